package layout

import (
	"fmt"

	"example.org/assay/internal/claims"
	"example.org/assay/internal/claims/leaks"
	"example.org/assay/reports"
)

func scan(s *claims.Scan) reports.Document {
	unbound := reports.Table{Title: "Unbound", Columns: []string{"where", "number", "context"}}
	for _, n := range s.Unbound {
		unbound.Add(reports.Text(n.Where()), reports.Text(n.Text), reports.Text(n.Context))
	}
	files := reports.Table{Title: "By file", Columns: []string{"file", "numbers", "bound", "given", "share bound"}}
	for _, f := range s.Files {
		if f.Numbers > 0 {
			files.Add(reports.Text(f.File), reports.Int(f.Numbers), reports.Int(f.Bound), reports.Int(f.Given), reports.Percent(f.Share))
		}
	}
	lead := fmt.Sprintf("%d of %d numbers are bound (%s), %d are marked as given, and %d are unbound.",
		s.Bound, s.Numbers, reports.Percent(s.Share), s.Given, len(s.Unbound))
	return reports.Document{Title: "Numbers in prose", Lead: []string{lead}, Tables: []reports.Table{unbound, files}}
}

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
