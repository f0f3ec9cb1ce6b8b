package layout

import (
	"example.org/assay/internal/stats"
	"example.org/assay/reports"
	"example.org/assay/stats/result"
)

func flips(l result.Language, f stats.Flips) reports.Document {
	main := reports.Table{Columns: append(rateColumns("flip", "flips"), "ranking changes from")}
	against := reports.Table{Title: l.Pick("Against another count", "다른 집계와의 비교"), Columns: append(rateColumns("flip", "their flips"), "Fisher's p")}
	for _, kind := range []struct {
		name, change string
		stats.FlipRate
	}{
		{"unit", l.Pick("mean package price to mean won/kg", "포장당 평균에서 kg당 평균으로"), f.Unit},
		{"outlier", l.Pick("mean won/kg to median won/kg", "kg당 평균에서 kg당 중앙값으로"), f.Outlier},
		{"combined", l.Pick("mean package price to median won/kg", "포장당 평균에서 kg당 중앙값으로"), f.Combined},
	} {
		main.Add(append(rateRow(term(l, kind.name), kind.Rate), reports.Text(kind.change))...)
		if kind.Against != nil {
			against.Add(append(rateRow(term(l, kind.name), kind.Against.Rate), reports.Number(kind.Against.P, 3))...)
		}
	}
	products := reports.Table{Title: l.Pick("By product", "품목별"), Columns: []string{"product", "pairs", "unit", "outlier", "combined"}}
	for _, p := range f.Products {
		products.Add(reports.Text(p.Product), reports.Int(p.Outlier.N), reports.Int(p.Unit.K), reports.Int(p.Outlier.K), reports.Int(p.Combined.K))
	}
	return reports.Document{
		Title: l.Pick("Flips: how often the top market depends on the statistic",
			"1위 바뀜: 계산 방법에 따라 1위 시장이 달라지는 빈도"),
		Tables: []reports.Table{main, against, products},
		Notes: []string{l.Pick("The intervals treat pairs as independent, which the pairs of one product are not.",
			"구간은 각 쌍이 독립이라고 보고 구했지만, 같은 품목의 쌍은 독립이 아닙니다.")},
	}
}

func spreads(l result.Language, s stats.Spreads) reports.Document {
	t := reports.Table{Title: l.Pick("Widest first", "격차가 큰 순"), Columns: []string{
		"date", "product", "spread", "high", "high won/kg", "high lots", "high kg", "low", "low won/kg", "low lots", "low kg", "note",
	}}
	for _, p := range s.Pairs {
		row := append(make([]reports.Cell, 0, len(t.Columns)), reports.Day(p.Date), reports.Text(p.Product), reports.Percent(p.Spread))
		for _, end := range []stats.End{p.High, p.Low} {
			row = append(row, reports.Text(end.Market), won(end.Median), reports.Int(end.Lots), ofPack(end.PackKg, kilos))
		}
		t.Add(append(row, wordIf(l, p.UnlikePacks, "unlike packs"))...)
	}
	return reports.Document{
		Title: l.Pick("Spreads: the highest market median over the lowest",
			"격차: 가장 낮은 시장 중앙값 대비 가장 높은 시장 중앙값"),
		Lead: []string{
			l.Say("Min %s, median %s, max %s.", "최소 %s, 중앙값 %s, 최대 %s.", percent(s.Min), percent(s.Median), percent(s.Max)),
			l.Say("In %s pairs the two markets sell unlike packs.",
				"두 시장의 포장이 크게 다른 쌍: %s.", kOfN(l, s.UnlikePacks)),
		},
		Tables: []reports.Table{t},
	}
}

func outliers(l result.Language, o stats.Outliers) reports.Document {
	t := reports.Table{Title: l.Pick("Largest first, in won/kg", "영향이 큰 순, 원/kg"), Columns: []string{
		"date", "product", "market", "lots", "effect", "dearest", "mean", "mean without", "median", "note",
	}}
	for _, c := range o.Cases {
		t.Add(reports.Day(c.Date), reports.Text(c.Product), reports.Text(c.Market), reports.Int(c.Lots), reports.Percent(c.Effect),
			won(c.Dearest), won(c.Mean), won(c.MeanWithout), won(c.Median), wordIf(l, c.Skewed, "skewed"))
	}
	return reports.Document{
		Title: l.Pick("Outliers: the share of a market's mean that is owed to its dearest lot",
			"이상값: 가장 비싼 한 건이 시장 평균에서 차지하는 몫"),
		Lead: []string{l.Say("Median effect %s, max %s. Skewed: %s of the pairs' markets.",
			"영향의 중앙값 %s, 최대 %s. 평균이 치우친 시장: %s.",
			percent(o.Effect.Median), percent(o.Effect.Max), kOfN(l, o.Skewed))},
		Tables: []reports.Table{t},
	}
}
