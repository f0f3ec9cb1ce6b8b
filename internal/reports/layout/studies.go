package layout

import (
	"fmt"

	"example.org/assay/internal/stats"
	"example.org/assay/internal/stats/measure"
	"example.org/assay/reports"
)

func mix(m stats.Mix) reports.Document {
	t := reports.Table{Columns: append(rateColumns("alike in", "top changes"),
		"random lots", "random slips", "lots kept", "spread left", "too thin", "not stated")}
	control := func(c stats.MixControl) reports.Cell {
		if c.Draws == 0 {
			return unknown
		}
		return reports.Text(fmt.Sprintf("%.0f to %.0f", *c.Changed.Min, *c.Changed.Max))
	}
	for _, l := range m.Levels {
		t.Add(append(rateRow(l.Level, l.Changed), control(l.Random), control(l.RandomSlips),
			percent(l.LotsKept), percent(l.SpreadRemaining), reports.Int(l.TooThin), reports.Int(l.NotStated))...)
	}
	return reports.Document{
		Title:  "Mix: how often the top market changes within a pair's commonest goods",
		Tables: []reports.Table{t},
		Notes:  []string{"The random columns give the tops that change in random subsets of the same size, drawn by lot and by whole slip."},
	}
}

func stability(s stats.Stability) reports.Document {
	t := reports.Table{Columns: rateColumns("product", "top again")}
	t.Add(rateRow("all", s.Repeats)...)
	for _, p := range s.Products {
		t.Add(rateRow(p.Product, p.Repeats)...)
	}
	page := "No two adjacent days are held in served order, so it is not known whether first pages repeat."
	if p := s.FirstPage; p.SameMarkets.N > 0 {
		page = fmt.Sprintf("The first page shows the same markets in %s steps; their median overlap is %s.", kOfN(p.SameMarkets), percent(p.Overlap.Median))
	}
	return reports.Document{
		Title:  "Stability: how often the top market is top again on the next trading day",
		Tables: []reports.Table{t},
		Notes: []string{
			fmt.Sprintf("Median rank correlation: %s (n = %d).",
				orUnknown(s.RankCorrelation.Median, func(x float64) reports.Cell { return reports.Number(x, 2) }), s.RankCorrelation.N),
			fmt.Sprintf("The day before's top beats the national median in %s steps, with a median gain of %s; in %d more it is not ranked. The goods may differ.",
				kOfN(s.Gained), percent(s.Gain.Median), s.TopUnranked),
			page,
		},
	}
}

func thresholds(th stats.Thresholds) reports.Document {
	t := reports.Table{Columns: []string{
		"lots asked", "lots drawn", "slips drawn", "draws", "median error", "90th percentile", "within error", "top survives",
	}}
	for _, s := range th.Sizes {
		t.Add(reports.Int(s.Lots), reports.Number(s.MeanLots, 1), reports.Number(s.MeanSlips, 1), reports.Int(s.Draws),
			reports.Percent(s.MedianError), reports.Percent(s.P90Error), reports.Percent(s.Within), percent(s.TopSurvives))
	}
	needed := "more than any size tried"
	if th.Markets == 0 {
		needed = "not known"
	} else if th.LotsNeeded != nil {
		needed = reports.Int(*th.LotsNeeded).String()
	}
	return reports.Document{
		Title: "Thresholds: how many lots a market's median needs",
		Lead: []string{fmt.Sprintf("Lots needed to stay within %s in nine draws of ten: %s (from %s well-filled markets of the pairs).",
			reports.Percent(th.Error), needed, reports.Int(th.Markets))},
		Tables: []reports.Table{t},
		Notes: []string{fmt.Sprintf("The real top market rests on %d lots or fewer in %s pairs, and on %d slips or fewer in %s. Its lead is clear in %s.",
			stats.FewLots, kOfN(th.Tops.FewLots), stats.FewSlips, kOfN(th.Tops.FewSlips), kOfN(th.Tops.ClearLead))},
	}
}

func sensitivity(r measure.Robustness) reports.Document {
	ranges := reports.Table{Columns: []string{"figure", "as asked", "n", "min", "min under", "max", "max under"}}
	variants := reports.Table{Title: "Variants", Columns: []string{"variant"}}
	for _, f := range r.Figures {
		ranges.Add(reports.Text(f.Name), percent(f.Value), reports.Int(f.N),
			percent(f.Min), reports.Text(f.MinVariant), percent(f.Max), reports.Text(f.MaxVariant))
		variants.Columns = append(variants.Columns, f.Name, "n")
	}
	for _, v := range r.Variants {
		row := []reports.Cell{reports.Text(v.Variant)}
		for _, f := range v.Figures {
			row = append(row, percent(f.Value), reports.Int(f.N))
		}
		variants.Add(row...)
	}
	return reports.Document{Title: "Sensitivity: " + r.Measurement + " under other reasonable methods", Tables: []reports.Table{ranges, variants}}
}
