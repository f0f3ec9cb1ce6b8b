// Package layout has the layout of every kind of result, and their charts. Other
// programs reach it through reports/layout.
package layout

import (
	"fmt"
	"io"
	"strings"

	"example.org/assay/audit"
	"example.org/assay/internal/claims"
	"example.org/assay/internal/claims/leaks"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/stats/gaps"
	"example.org/assay/internal/stats/measure"
	"example.org/assay/reports"
	"example.org/assay/stats/evidence"
	"example.org/assay/stats/result"
)

// terminalRows is where a measurement's tables are cut on a terminal.
const terminalRows = 40

// Write writes a result in a format.
func Write[T any](w io.Writer, f reports.Format, l result.Language, e result.Envelope[T]) error {
	if f == reports.JSON {
		return reports.WriteJSON(w, e)
	}
	d, isMeasurement := measurement(e.Result)
	if !isMeasurement {
		var err error
		if d, err = Of(e, l); err != nil {
			return err
		}
	} else if f == reports.Terminal {
		shorten(d.Tables)
	}
	return reports.Write(w, f, e.Header, d)
}

// Of lays out a result. It fails if the result's type has no layout.
func Of[T any](e result.Envelope[T], l result.Language) (reports.Document, error) {
	switch v := any(e.Result).(type) {
	case interface {
		Document(result.Header) reports.Document
	}:
		return v.Document(e.Header), nil
	case evidence.Verdict:
		return Verdict(l, e.Header, v), nil
	case measure.History:
		return diff(v), nil
	case measure.Listing:
		return snapshots(v), nil
	case Preview:
		return dryRun(v), nil
	case audit.Scorecard:
		return scorecard(l, e.Header, v), nil
	case *claims.Report:
		return check(v), nil
	case *claims.Edit:
		return edit(v), nil
	case *claims.Scan:
		return scan(v), nil
	case *leaks.Report:
		return leakReport(v), nil
	case Trace:
		return trace(v), nil
	}
	d, ok := measurement(e.Result)
	if !ok {
		return d, fmt.Errorf("a result of type %T has no layout", e.Result)
	}
	return d, nil
}

// measurement lays out the result of a measurement, or reports that v is none.
func measurement(v any) (reports.Document, bool) {
	switch v := v.(type) {
	case nil:
		return reports.Document{Title: "Nothing to measure"}, true
	case stats.Flips:
		return flips(v), true
	case stats.Spreads:
		return spreads(v), true
	case stats.Outliers:
		return outliers(v), true
	case stats.Markets:
		return markets(v), true
	case stats.Quality:
		return quality(v), true
	case stats.Mix:
		return mix(v), true
	case stats.Stability:
		return stability(v), true
	case stats.Thresholds:
		return thresholds(v), true
	case gaps.Result:
		return marketGaps(v), true
	case measure.FirstPages:
		return coverage(v), true
	case measure.PriceList:
		return prices(v), true
	case measure.Robustness:
		return sensitivity(v), true
	case measure.Revised:
		return revisions(v), true
	}
	return reports.Document{}, false
}

// shorten cuts long tables, and says so in their titles.
func shorten(tables []reports.Table) {
	for i, t := range tables {
		if len(t.Rows) > terminalRows {
			tables[i].Rows = t.Rows[:terminalRows]
			tables[i].Title = strings.TrimSpace(fmt.Sprintf("%s (the first %d of %s; other formats have all)", t.Title, terminalRows, reports.Int(len(t.Rows))))
		}
	}
}
