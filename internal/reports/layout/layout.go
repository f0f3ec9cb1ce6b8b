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
		return writeJSON(w, e)
	}
	d, isMeasurement := measurement(l, e.Result)
	if !isMeasurement {
		var err error
		if d, err = Of(e, l); err != nil {
			return err
		}
	} else if f == reports.Terminal {
		shorten(l, d.Tables)
	}
	return reports.Write(w, f, e.Header, d)
}

// Unsaid returns the pressing warnings that are not among the sentences of a result in a format.
func Unsaid[T any](f reports.Format, l result.Language, e result.Envelope[T]) []result.Warning {
	var d reports.Document
	if f == reports.Markdown {
		return nil
	} else if _, isMeasurement := untranslated(l, e.Result); f == reports.Terminal && !isMeasurement {
		d, _ = Of(e, l) // with no layout, nothing was said
	}
	d.Language = l
	return d.Unsaid(e.Header)
}

func writeJSON[T any](w io.Writer, e result.Envelope[T]) error {
	switch v := any(e.Result).(type) {
	case measure.PriceList:
		rows := v.Prices
		v.Prices = nil
		return reports.WriteLongJSON(w, result.Envelope[any]{Header: e.Header, Result: v}, "prices", rows, appendPrice)
	case stats.Reconciliation:
		rows := v.Houses
		v.Houses = nil
		return reports.WriteLongJSON(w, result.Envelope[any]{Header: e.Header, Result: v}, "houses", rows, nil)
	}
	return reports.WriteJSON(w, e)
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
		return filled(translated(l, diff(l, v))), nil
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
	d, ok := measurement(l, e.Result)
	if !ok {
		return d, fmt.Errorf("a result of type %T has no layout", e.Result)
	}
	return filled(d), nil
}

// filled makes the rows that a document would only make as they are written.
func filled(d reports.Document) reports.Document {
	for _, tables := range [][]reports.Table{d.Tables, d.Sheets} {
		for i, t := range tables {
			tables[i] = t.Head(t.Len())
		}
	}
	if d.Flat != nil {
		d.Flat = new(d.Flat.Head(d.Flat.Len()))
	}
	return d
}

// SetSheets puts a result into a workbook, under a name.
func SetSheets[T any](book *reports.Workbook, name string, l result.Language, e result.Envelope[T]) (err error) {
	d, isMeasurement := measurement(l, e.Result)
	if !isMeasurement {
		if d, err = Of(e, l); err != nil {
			return err
		}
	}
	return book.Set(name, "assay "+claims.Args(e.Command).String(), e.Header, d)
}

// measurement lays out the result of a measurement, or reports that v is none.
func measurement(l result.Language, v any) (reports.Document, bool) {
	d, ok := untranslated(l, v)
	return translated(l, d), ok
}

func untranslated(l result.Language, v any) (reports.Document, bool) {
	switch v := v.(type) {
	case nil:
		return reports.Document{Title: l.Pick("Nothing to measure", "측정할 자료가 없습니다")}, true
	case stats.Flips:
		return flips(l, v), true
	case stats.Spreads:
		return spreads(l, v), true
	case stats.Outliers:
		return outliers(l, v), true
	case stats.Markets:
		return markets(l, v), true
	case stats.Quality:
		return quality(l, v), true
	case stats.Mix:
		return mix(l, v), true
	case stats.Stability:
		return stability(l, v), true
	case stats.Thresholds:
		return thresholds(l, v), true
	case stats.Reconciliation:
		return reconciliation(l, v), true
	case gaps.Result:
		return marketGaps(l, v), true
	case stats.Trends:
		return trends(l, v), true
	case measure.FirstPages:
		return coverage(l, v), true
	case measure.PriceList:
		return prices(l, v), true
	case measure.Robustness:
		return sensitivity(l, v), true
	case measure.Revised:
		return revisions(l, v), true
	}
	return reports.Document{}, false
}

// shorten cuts long tables, and says so in their titles.
func shorten(l result.Language, tables []reports.Table) {
	for i, t := range tables {
		if t.Len() > terminalRows {
			tables[i] = t.Head(terminalRows)
			tables[i].Title = strings.TrimSpace(l.Say("%s (the first %d of %s; other formats have all)", "%[1]s (%[3]s행 가운데 처음 %[2]d행, 다른 형식에는 모두 있음)",
				t.Title, terminalRows, reports.Int(t.Len())))
		}
	}
}
