package layout

import (
	"fmt"

	"example.org/assay/reports"
	"example.org/assay/stats"
	"example.org/assay/stats/evidence"
	"example.org/assay/stats/measure"
	"example.org/assay/stats/result"
)

// Of lays out the result of a command that reads the store. It panics on a
// result of any other type.
func Of(e result.Envelope[any], l evidence.Language) reports.Document {
	switch r := e.Result.(type) {
	case nil:
		return reports.Document{Title: "Nothing to measure"}
	case evidence.Verdict:
		return Verdict(l, e.Header, r)
	case measure.Listing:
		return Snapshots(r)
	case measure.History:
		return Diff(r)
	case stats.Flips:
		return Flips(r)
	case stats.Spreads:
		return Spreads(r)
	case stats.Outliers:
		return Outliers(r)
	case measure.FirstPages:
		return Coverage(r)
	case stats.Markets:
		return Markets(r)
	case stats.Quality:
		return Quality(r)
	case measure.PriceList:
		return Prices(r)
	case stats.Mix:
		return Mix(r)
	case stats.Stability:
		return Stability(r)
	case stats.Thresholds:
		return Thresholds(r)
	case measure.Robustness:
		return Sensitivity(r)
	case measure.Revised:
		return Revisions(r)
	}
	panic(fmt.Sprintf("layout: no layout for %T", e.Result))
}
