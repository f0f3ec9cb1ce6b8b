package layout

import (
	"fmt"

	"example.org/assay/internal/stats"
	"example.org/assay/reports"
)

func trends(r stats.Trends) reports.Document {
	t := reports.Table{Columns: []string{"product", "from", "to", "weekly change", "95% low", "95% high", "verdict", "days", "matches", "plain change"}}
	for _, p := range r.Products {
		var low, high reports.Cell
		verdict := "too few days"
		if p.Interval != nil {
			low, high, verdict = reports.Percent(p.Interval[0]), reports.Percent(p.Interval[1]), "unclear"
		}
		if p.Clear {
			verdict = "clear"
		}
		t.Add(reports.Text(p.Product), reports.Text(p.From), reports.Text(p.To), percent(p.Change), low, high, reports.Text(verdict),
			reports.Int(p.Days), reports.Int(p.Matches), percent(p.PlainChange))
	}
	return reports.Document{
		Title:  "Trend: the same variety, pack and origin in the same market, against a week earlier",
		Tables: []reports.Table{t},
		Notes: []string{
			fmt.Sprintf("A change needs %d days with a match on the same weekday a week earlier. Lots with no origin match nothing.", stats.MinTrendDays),
			"The plain change compares the medians of all lots on the same days, whatever the goods. A trend is what was paid, and no forecast.",
		},
	}
}
