package layout

import (
	"fmt"
	"slices"
	"strings"

	"example.org/assay/internal/stats"
	"example.org/assay/internal/stats/measure"
	"example.org/assay/reports"
)

func diff(h measure.History) reports.Document {
	lead := fmt.Sprintf("From %s to %s KST, %s", moment(h.Before), moment(h.After), rowsChanged(h.RowChange))
	d := revision("Revisions of "+string(h.Date), lead, stepTable("From each measurement to the next", h.Steps), h.Revision)
	if len(h.Products) > 0 {
		d.Notes = append(d.Notes, "Only these products were compared: "+strings.Join(h.Products, ", ")+".")
	}
	return d
}

func revisions(r measure.Revised) reports.Document {
	lead := fmt.Sprintf("%s days changed between their first and last measurement: %s", kOfN(r.DaysRevised), rowsChanged(r.RowChange))
	return revision("Revisions", lead, stepTable("By day", r.Days), r.Revision)
}

func rowsChanged(c stats.RowChange) string {
	return fmt.Sprintf("%s rows were added and %s removed, so %s became %s.",
		reports.Int(c.Added), reports.Int(c.Removed), reports.Int(c.RowsBefore), reports.Int(c.RowsAfter))
}

func revision(title, lead string, steps reports.Table, r stats.Revision) reports.Document {
	d := reports.Document{Title: title, Lead: []string{lead, "No pair could be ranked both times."}}
	if r.TopChanged.N > 0 {
		d.Lead[1] = fmt.Sprintf("The top market changed in %s pairs that could be ranked both times.", kOfN(r.TopChanged))
	}
	markets := reports.Table{Title: "Markets that changed", Columns: slices.Concat([]string{"market"}, changeColumns)}
	for _, m := range r.Markets {
		markets.Add(changeRow(m.RowChange, reports.Text(m.Market))...)
	}
	tops := reports.Table{Title: "Tops that changed, by median won/kg", Columns: []string{"date", "product", "before", "after"}}
	for _, p := range r.Pairs {
		tops.Add(reports.Text(p.Date), reports.Text(p.Product), reports.List(p.Before), reports.List(p.After))
	}
	d.Tables = []reports.Table{steps, markets, tops}
	if r.Removed > 0 {
		d.Notes = []string{"No row has a key, so an edited row counts as one removed and one added."}
	}
	return d
}

var changeColumns = []string{"rows before", "added", "removed", "rows after"}

func changeRow(c stats.RowChange, labels ...reports.Cell) []reports.Cell {
	return append(labels, reports.Int(c.RowsBefore), reports.Int(c.Added), reports.Int(c.Removed), reports.Int(c.RowsAfter))
}

func stepTable(title string, steps []measure.Step) reports.Table {
	t := reports.Table{Title: title, Columns: slices.Concat([]string{"date", "from", "to", "scope"}, changeColumns)}
	for _, s := range steps {
		t.Add(changeRow(s.RowChange, reports.Text(s.Date), moment(s.Before), moment(s.After), scope(s.Products))...)
	}
	return t
}
