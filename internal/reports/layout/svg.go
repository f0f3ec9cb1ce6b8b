package layout

import (
	"errors"
	"fmt"
	"strings"

	"example.org/assay/internal/claims"
	"example.org/assay/internal/stats/gaps"
	"example.org/assay/internal/stats/measure"
	"example.org/assay/reports"
	"example.org/assay/reports/chart"
	"example.org/assay/stats/result"
)

// ErrNothingToDraw says that a result has no figures for its chart.
var ErrNothingToDraw = errors.New("there is nothing to draw")

// SVG returns the chart of a measurement that is [measure.Measurement.Charted], as a file with a footer.
func SVG(l result.Language, e result.Envelope[any], footer string) ([]byte, error) {
	frame := func(f *chart.Frame) {
		if f.Width, f.Footer = 720, footer; e.Synthetic {
			f.Stamp = strings.TrimSpace(f.Stamp + " " + SyntheticStamp.In(l))
		}
	}
	switch v := e.Result.(type) {
	case nil:
		return nil, ErrNothingToDraw
	case measure.PriceList:
		if e.Sample.N == 0 {
			return nil, ErrNothingToDraw
		}
		c := PriceChart(l, e.Header, v)
		frame(&c.Frame)
		return chart.File(c), nil
	case gaps.Result:
		if len(v.Products) > 1 {
			return nil, fmt.Errorf("a chart of gaps shows one product, and %d are selected", len(v.Products))
		} else if len(v.Products) == 0 || len(v.Products[0].AgainstReference) == 0 {
			return nil, ErrNothingToDraw
		}
		c := GapChart(l, v.Products[0])
		frame(&c.Frame)
		return chart.File(c), nil
	}
	return nil, fmt.Errorf("a result of type %T has no chart", e.Result)
}

// Footer returns what lets a chart stand alone: its command, its data and its warnings.
func Footer(l result.Language, h result.Header) string {
	parts := []string{"assay " + claims.Args(h.Command).String() + " ·", strings.TrimSpace(reports.BasisIn(l, h)[1] + " " + h.Asides(l))}
	for _, w := range h.Pressing(l) {
		parts = append(parts, w.Message)
	}
	return strings.Join(parts, " ")
}

// ClaimChart draws the result of a claim's command. It names no snapshot, so the store,
// the bundle and a later sighting of the same rows all give the same bytes.
func ClaimChart(req claims.Request, e result.Envelope[any]) ([]byte, error) {
	svg, err := SVG(result.Language(req.Chart), e, "assay "+claims.Args(req.Command).String())
	if errors.Is(err, ErrNothingToDraw) {
		return nil, &claims.MissingError{Reason: "its command found nothing to draw"}
	}
	return svg, err
}
