package probe

import (
	"fmt"

	"example.org/assay/reports"
	"example.org/assay/stats/result"
)

// Document lays a record out as one table.
func (r Record) Document(result.Header) reports.Document {
	t := reports.Table{Columns: []string{"experiment", "arm", "k", "n", "95% low", "95% high", "errors", "cut", "mean s", "median attempts", "p"}}
	d := reports.Document{Title: "Probe of the model " + r.Model}
	for _, e := range r.Experiments {
		for i, arm := range e.Arms {
			var attempts, p reports.Cell
			if arm.MedianAttempts > 0 {
				attempts = reports.Number(arm.MedianAttempts, -1)
			}
			if e.P != nil && i == 1 {
				p = reports.Number(*e.P, 3)
			}
			t.Add(reports.Text(e.Name), reports.Text(arm.Name), reports.Int(arm.K), reports.Int(arm.N),
				reports.Percent(arm.Interval[0]), reports.Percent(arm.Interval[1]), reports.Int(arm.Errors), reports.Int(arm.Cut), reports.Number(arm.Seconds.Mean, 2), attempts, p)
		}
		d.Notes = append(d.Notes, fmt.Sprintf("%s counts how often %s.", e.Name, e.Counts))
	}
	d.Tables = []reports.Table{t}
	return d
}
