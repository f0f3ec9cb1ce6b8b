package layout

import (
	"fmt"

	"example.org/assay/claims/leaks"
	"example.org/assay/reports"
)

func leakReport(r *leaks.Report) reports.Document {
	t := reports.Table{Columns: []string{"file", "line", "found"}}
	for _, l := range r.Leaks {
		line := reports.Int(l.Line)
		if l.Line == 0 {
			line = reports.Text("its name")
		}
		t.Add(reports.Text(l.File), line, reports.Text(l.Rule))
	}
	return reports.Document{Title: "Leaks", Lead: []string{fmt.Sprintf("%d found.", len(r.Leaks))}, Tables: []reports.Table{t}}
}
