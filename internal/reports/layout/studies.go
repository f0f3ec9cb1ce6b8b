package layout

import (
	"strings"

	"example.org/assay/internal/stats"
	"example.org/assay/internal/stats/measure"
	"example.org/assay/reports"
	"example.org/assay/stats/result"
)

func mix(l result.Language, m stats.Mix) reports.Document {
	t := reports.Table{Columns: append(rateColumns("alike in", "top changes"),
		"random lots", "random slips", "lots kept", "spread left", "too thin", "not stated")}
	control := func(c stats.MixControl) reports.Cell {
		if c.Draws == 0 {
			return unknown
		}
		return reports.Text(l.Say("%.0f to %.0f", "%.0f ~ %.0f", *c.Changed.Min, *c.Changed.Max))
	}
	for _, v := range m.Levels {
		t.Add(append(rateRow(term(l, v.Level), v.Changed), control(v.Random), control(v.RandomSlips),
			percent(v.LotsKept), percent(v.SpreadRemaining), reports.Int(v.TooThin), reports.Int(v.NotStated))...)
	}
	return reports.Document{
		Title: l.Pick("Mix: how often the top market changes within a pair's commonest goods",
			"상품 구성: 가장 흔한 상품끼리 비교하면 1위가 바뀌는 빈도"),
		Tables: []reports.Table{t},
		Notes: []string{l.Pick("The random columns give the tops that change in random subsets of the same size, drawn by lot and by whole slip.",
			"무작위 열은 같은 크기의 표본을 거래 단위와 출하 단위로 뽑았을 때 1위가 바뀐 수입니다.")},
	}
}

func stability(l result.Language, s stats.Stability) reports.Document {
	t := reports.Table{Columns: rateColumns("product", "top again")}
	t.Add(rateRow(term(l, "all"), s.Repeats)...)
	for _, p := range s.Products {
		t.Add(rateRow(p.Product, p.Repeats)...)
	}
	page := l.Pick("No two adjacent days are held in served order, so it is not known whether first pages repeat.",
		"제공된 순서대로 받은 연속된 날이 없어, 첫 페이지가 되풀이되는지 알 수 없습니다.")
	if p := s.FirstPage; p.SameMarkets.N > 0 {
		page = l.Say("The first page shows the same markets in %s steps; their median overlap is %s.",
			"첫 페이지의 시장이 전날과 같은 경우: %s. 겹치는 비율의 중앙값: %s.", kOfN(l, p.SameMarkets), percent(p.Overlap.Median))
	}
	return reports.Document{
		Title: l.Pick("Stability: how often the top market is top again on the next trading day",
			"안정성: 1위 시장이 다음 거래일에도 1위인 빈도"),
		Tables: []reports.Table{t},
		Notes: []string{
			l.Say("Median rank correlation: %s (n = %d).", "순위 상관의 중앙값: %s (n = %d).",
				orUnknown(s.RankCorrelation.Median, func(x float64) reports.Cell { return reports.Number(x, 2) }), s.RankCorrelation.N),
			l.Say("The day before's top beats the national median in %s steps, with a median gain of %s; in %d more it is not ranked. The goods may differ.",
				"전날의 1위가 전국 중앙값보다 높은 경우: %s. 이득의 중앙값은 %s이고, %d번은 순위에 들지 못했습니다. 물건이 다를 수 있습니다.",
				kOfN(l, s.Gained), percent(s.Gain.Median), s.TopUnranked),
			page,
		},
	}
}

func thresholds(l result.Language, th stats.Thresholds) reports.Document {
	t := reports.Table{Columns: []string{
		"lots asked", "lots drawn", "slips drawn", "draws", "median error", "90th percentile", "within error", "top survives",
	}}
	for _, s := range th.Sizes {
		t.Add(reports.Int(s.Lots), reports.Number(s.MeanLots, 1), reports.Number(s.MeanSlips, 1), reports.Int(s.Draws),
			reports.Percent(s.MedianError), reports.Percent(s.P90Error), reports.Percent(s.Within), percent(s.TopSurvives))
	}
	needed := l.Pick("more than any size tried", "시험한 어느 크기보다 많음")
	if th.Markets == 0 {
		needed = l.Pick("not known", "알 수 없음")
	} else if th.LotsNeeded != nil {
		needed = reports.Int(*th.LotsNeeded).String()
	}
	return reports.Document{
		Title: l.Pick("Thresholds: how many lots a market's median needs",
			"표본 크기: 시장 중앙값에 필요한 거래 건수"),
		Lead: []string{l.Say("Lots needed to stay within %s in nine draws of ten: %s (from %s well-filled markets of the pairs).",
			"열 번 중 아홉 번 오차 %s 이내에 들려면 필요한 건수: %s (거래가 충분한 시장 %s곳에서 추출).",
			reports.Percent(th.Error), needed, reports.Int(th.Markets))},
		Tables: []reports.Table{t},
		Notes: []string{l.Say("The real top market rests on %d lots or fewer in %s pairs, and on %d slips or fewer in %s. Its lead is clear in %s.",
			"실제 1위 시장의 거래가 %d건 이하인 쌍: %s. 출하가 %d건 이하인 쌍: %s. 차이가 뚜렷한 쌍: %s.",
			stats.FewLots, kOfN(l, th.Tops.FewLots), stats.FewSlips, kOfN(l, th.Tops.FewSlips), kOfN(l, th.Tops.ClearLead))},
	}
}

func sensitivity(l result.Language, r measure.Robustness) reports.Document {
	variant := func(name string) reports.Cell {
		if without, ok := strings.CutPrefix(name, "without "); ok {
			return reports.Text(l.Pick(name, without+" 제외"))
		}
		return word(l, name)
	}
	ranges := reports.Table{Columns: []string{"figure", "as asked", "n", "min", "min under", "max", "max under"}}
	variants := reports.Table{Title: l.Pick("Variants", "변형"), Columns: []string{"variant"}}
	for _, f := range r.Figures {
		ranges.Add(word(l, f.Name), percent(f.Value), reports.Int(f.N),
			percent(f.Min), variant(f.MinVariant), percent(f.Max), variant(f.MaxVariant))
		variants.Columns = append(variants.Columns, f.Name, "n")
	}
	for _, v := range r.Variants {
		row := []reports.Cell{variant(v.Variant)}
		for _, f := range v.Figures {
			row = append(row, percent(f.Value), reports.Int(f.N))
		}
		variants.Add(row...)
	}
	return reports.Document{Title: l.Say("Sensitivity: %s under other reasonable methods",
		"민감도: 다른 타당한 방법으로 구한 %s", r.Measurement), Tables: []reports.Table{ranges, variants}}
}
