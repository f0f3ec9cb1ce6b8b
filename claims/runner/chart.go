package runner

import (
	"errors"
	"fmt"

	"example.org/assay/claims"
	"example.org/assay/reports/layout"
	"example.org/assay/stats/command"
	"example.org/assay/stats/result"
)

// draw returns the chart of a result. It names no snapshot, so the store, the bundle
// and a later sighting of the same rows all give the same bytes.
func draw(req claims.Request, c *command.Command, e result.Envelope[any]) ([]byte, error) {
	if !command.Charted(c.Name) {
		return nil, fmt.Errorf("%q has no chart", c.Name)
	}
	svg, err := layout.SVG(result.Language(req.Chart), e, "assay "+claims.Args(req.Command).String())
	if errors.Is(err, layout.ErrNothingToDraw) {
		return nil, &claims.MissingError{Reason: "its command found nothing to draw"}
	}
	return svg, err
}
