package layout

import (
	"fmt"

	"example.org/assay/internal/stats"
	"example.org/assay/reports"
)

func flips(f stats.Flips) reports.Document {
	main := reports.Table{Columns: append(rateColumns("flip", "flips"), "ranking changes from")}
	against := reports.Table{Title: "Against another count", Columns: append(rateColumns("flip", "their flips"), "Fisher's p")}
	for _, kind := range []struct {
		name, change string
		stats.FlipRate
	}{
		{"unit", "mean package price to mean won/kg", f.Unit},
		{"outlier", "mean won/kg to median won/kg", f.Outlier},
		{"combined", "mean package price to median won/kg", f.Combined},
	} {
		main.Add(append(rateRow(kind.name, kind.Rate), reports.Text(kind.change))...)
		if kind.Against != nil {
			against.Add(append(rateRow(kind.name, kind.Against.Rate), reports.Number(kind.Against.P, 3))...)
		}
	}
	products := reports.Table{Title: "By product", Columns: []string{"product", "pairs", "unit", "outlier", "combined"}}
	for _, p := range f.Products {
		products.Add(reports.Text(p.Product), reports.Int(p.Unit.N), reports.Int(p.Unit.K), reports.Int(p.Outlier.K), reports.Int(p.Combined.K))
	}
	return reports.Document{
		Title:  "Flips: how often the top market depends on the statistic",
		Tables: []reports.Table{main, against, products},
		Notes:  []string{"The intervals treat pairs as independent, which the pairs of one product are not."},
	}
}

func spreads(s stats.Spreads) reports.Document {
	t := reports.Table{Title: "Widest first", Columns: []string{
		"date", "product", "spread", "high", "high won/kg", "high lots", "high kg", "low", "low won/kg", "low lots", "low kg", "note",
	}}
	for _, p := range s.Pairs {
		row := append(make([]reports.Cell, 0, len(t.Columns)), reports.Text(p.Date), reports.Text(p.Product), reports.Percent(p.Spread))
		for _, end := range []stats.End{p.High, p.Low} {
			row = append(row, reports.Text(end.Market), won(end.Median), reports.Int(end.Lots), kilos(end.PackKg))
		}
		t.Add(append(row, textIf(p.UnlikePacks, "unlike packs"))...)
	}
	return reports.Document{
		Title: "Spreads: the highest market median over the lowest",
		Lead: []string{
			fmt.Sprintf("Min %s, median %s, max %s.", percent(s.Min), percent(s.Median), percent(s.Max)),
			fmt.Sprintf("In %s pairs the two markets sell unlike packs.", kOfN(s.UnlikePacks)),
		},
		Tables: []reports.Table{t},
	}
}

func outliers(o stats.Outliers) reports.Document {
	t := reports.Table{Title: "Largest first, in won/kg", Columns: []string{
		"date", "product", "market", "lots", "effect", "dearest", "mean", "mean without", "median", "note",
	}}
	for _, c := range o.Cases {
		t.Add(reports.Text(c.Date), reports.Text(c.Product), reports.Text(c.Market), reports.Int(c.Lots), reports.Percent(c.Effect),
			won(c.Dearest), won(c.Mean), won(c.MeanWithout), won(c.Median), textIf(c.Skewed, "skewed"))
	}
	return reports.Document{
		Title: "Outliers: the share of a market's mean that is owed to its dearest lot",
		Lead: []string{fmt.Sprintf("Median effect %s, max %s. Skewed: %s of the pairs' markets.",
			percent(o.Effect.Median), percent(o.Effect.Max), kOfN(o.Skewed))},
		Tables: []reports.Table{t},
	}
}
