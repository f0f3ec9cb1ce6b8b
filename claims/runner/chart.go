package runner

import (
	"errors"

	"example.org/assay/claims"
	"example.org/assay/reports/chart"
	"example.org/assay/reports/layout"
	"example.org/assay/stats/measure"
	"example.org/assay/stats/result"
)

// draw returns the chart of a result. It names no snapshot, so the store, the bundle
// and a later sighting of the same rows all give the same bytes.
func draw(req claims.Request, e result.Envelope[any]) ([]byte, error) {
	list, ok := e.Result.(measure.PriceList)
	if e.Result == nil {
		return nil, &claims.MissingError{Reason: "its command found nothing to draw"}
	} else if !ok {
		return nil, errors.New(`of the commands, only "measure prices" has a chart`)
	}
	c := layout.PriceChart(result.Language(req.Chart), e.Header, list)
	c.Width, c.Footer = 720, "assay "+claims.Args(req.Command).String()
	return chart.File(c), nil
}
