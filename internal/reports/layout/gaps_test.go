package layout_test

import (
	"strings"
	"testing"

	"example.org/assay/internal/reports/layout"
	"example.org/assay/internal/stats/gaps"
	"example.org/assay/reports"
	"example.org/assay/stats/result"
)

func TestAGapLooksSureOnlyIfSuchGapsHaveHeld(t *testing.T) {
	for verdict, cell := range map[gaps.Verdict]string{gaps.Held: "│ clear │", gaps.NotHeld: "│ clear, but not held │", gaps.TooFewGaps: "│ clear, but untested │"} {
		p := gaps.Product{Product: "수박", TrackRecord: gaps.TrackRecord{Verdict: verdict}}
		p.AgainstReference = []gaps.Gap{{Product: "수박", A: "강릉", Gap: 1.021, Clear: true}}
		e := result.Envelope[any]{Result: gaps.Result{Products: []gaps.Product{p}}}
		e.Synthetic = true
		var table strings.Builder
		if err := layout.Write(&table, reports.Terminal, result.English, e); err != nil || !strings.Contains(table.String(), "% "+cell) {
			t.Errorf("%s: no %q in\n%s\n%v", verdict, cell, &table, err)
		}
		file, err := layout.SVG(result.English, e, "")
		svg, sure := string(file), verdict == gaps.Held
		if err != nil || strings.Contains(svg, ">clear<") != sure || strings.Contains(svg, "do not rely on these gaps") == sure || !strings.Contains(svg, "SYNTHETIC") {
			t.Errorf("%s: the chart is\n%s\n%v", verdict, svg, err)
		}
	}
}
