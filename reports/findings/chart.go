package findings

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"example.org/assay/reports/chart"
	"example.org/assay/reports/layout"
)

// Charts returns the names that [Report.Chart] takes.
func Charts() []string {
	var ids []string
	for _, s := range chartSections {
		ids = append(ids, s.id)
	}
	return ids
}

// A NoChartError says why the data cannot support a chart.
type NoChartError struct{ Why string }

func (e *NoChartError) Error() string { return e.Why }

// Chart returns the first chart of a section, to stand alone: it is wider, and
// carries its command and the data's credit.
func (r *Report) Chart(ctx context.Context, name string) (chart.Chart, error) {
	i := slices.Index(Charts(), name)
	if i < 0 {
		return nil, fmt.Errorf("there is no chart %q", name)
	}
	single := *r
	single.alone = true
	s, err := chartSections[i].fill(&single, ctx)
	if err != nil {
		return nil, err
	}
	for _, card := range s.Cards {
		if card.Chart != nil {
			return card.Chart, nil
		}
	}
	return nil, &NoChartError{strings.Join(s.Lead, " ")}
}

// frame returns the frame of a chart that a command gives.
func (r *Report) frame(title, subtitle, command string) chart.Frame {
	f := chart.Frame{Title: title, Subtitle: subtitle, Stamp: layout.Stamp(r.synthetic(), r.Language)}
	if r.alone {
		f.Width, f.Footer = 720, strings.Join(append([]string{command}, r.credits()...), " · ")
	}
	return f
}
