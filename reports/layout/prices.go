package layout

import (
	"slices"

	"example.org/assay/reports"
	"example.org/assay/stats/measure"
)

func prices(list measure.PriceList) reports.Document {
	t := reports.Table{Columns: []string{
		"period", "product", "median won/kg", "weighted won/kg", "tonnes", "lots", "change", "since", "days missing", "note",
	}}
	if list.By != "" {
		t.Columns = slices.Insert(t.Columns, 2, string(list.By))
	}
	for _, p := range list.Prices {
		var change, since reports.Cell
		if p.Change != nil {
			change, since = reports.Percent(*p.Change), reports.Text(p.Before)
		}
		var missing []string
		for _, day := range p.DaysMissing {
			missing = append(missing, day.Time().Format("Mon"))
		}
		row := []reports.Cell{
			reports.Text(p.Period), reports.Text(p.Product), won(p.Median), orUnknown(p.Weighted, won),
			orUnknown(p.Tonnes, func(x float64) reports.Cell { return reports.Number(x, 1) }),
			reports.Int(p.Lots), change, since, reports.List(missing), textIf(p.Skewed, "skewed"),
		}
		if list.By != "" {
			row = slices.Insert(row, 2, reports.Text(p.Group))
		}
		t.Add(row...)
	}
	return reports.Document{
		Title: "Prices", Tables: []reports.Table{t},
		Notes: []string{"The change is that of the median. It mixes a change of price with a change in the goods sold."},
	}
}
