package layout

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/lang"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/stats/measure"
	"example.org/assay/reports"
	"example.org/assay/reports/chart"
	"example.org/assay/stats/result"
)

// SyntheticStamp is the [chart.Frame.Stamp] of a chart of synthetic data.
var SyntheticStamp = lang.Text{English: "SYNTHETIC DATA: not real markets", Korean: "가상 데이터: 실제 시장과 무관합니다"}

// PriceChart draws the median and the volume over time, for the products or
// groups with the most lots. A period that is not known is a shaded gap.
func PriceChart(l result.Language, h result.Header, list measure.PriceList) chart.Trend {
	c := chart.Trend{
		ValueHead:  l.Pick("Median won/kg (not from zero)", "kg당 중앙값(원, 0에서 시작하지 않음)"),
		AmountHead: l.Pick("Tonnes", "물량(톤)"),
		MissingKey: l.Pick("not known", "자료 없음"),
		PartialKey: l.Pick("partly known", "일부만 수집"),
		WeakKey:    l.Say("%d lots or fewer", "%d건 이하", stats.FewLots),
	}
	all := priceSeries(list)
	shown := all[:min(len(all), chart.TrendColors)]
	var products []string
	for _, s := range shown {
		if !slices.Contains(products, s.product) {
			products = append(products, s.product)
		}
	}
	stepOf := map[lots.Date]int{}
	for i, days := range list.Periods() {
		stepOf[days[0]], c.Steps = i, append(c.Steps, priceStep(list, products, days))
	}
	n := 0
	for _, s := range shown {
		line := chart.TrendSeries{Label: s.group}
		if len(products) > 1 || s.group == "" && len(list.Groups) == 0 {
			line.Label = strings.TrimSpace(s.product + " " + s.group)
		}
		line.Label = cmp.Or(line.Label, l.Pick("not stated", "기재 없음"))
		for _, p := range s.prices {
			point := chart.TrendPoint{
				Step: stepOf[p.Period], Value: *p.Median, Amount: math.NaN(), Weak: p.Lots <= stats.FewLots,
				Tip: l.Say("%s: %s won/kg, n = %s", "%s: kg당 %s원, n = %s", p.Period, won(*p.Median), reports.Int(p.Lots)),
			}
			if p.Tonnes != nil {
				point.Amount, point.Tip = *p.Tonnes, point.Tip+l.Say(", %s t", ", %s톤", tonnes(*p.Tonnes))
				point.Tip += textIf(p.VolumeSource == stats.FromTotals, l.Pick(" settled", " 정산")).String()
			}
			line.Points = append(line.Points, point)
		}
		c.Series, n = append(c.Series, line), n+s.lots
	}

	c.Title = strings.Join(append(products, conditions(list.Narrowed)...), ", ") + l.Say(" · %s to %s", " · %s ~ %s", list.From, list.To)
	c.Subtitle = l.Say("Price and volume by %s. n = %s lots.", "%s별 가격과 물량. n = %s건.", periodNames[list.Period], reports.Int(n))
	if slices.ContainsFunc(list.Prices, func(p *measure.PeriodPrice) bool { return p.VolumeSource == stats.FromTotals }) {
		c.Subtitle += l.Pick(" Volumes are settled totals where those are whole, and otherwise lots.", " 물량은 정산 자료가 온전한 기간에는 정산 물량, 그 밖에는 경매 자료의 물량입니다.")
	}
	if len(shown) < len(all) {
		c.Subtitle += l.Say(" Only the %[1]d of %[2]s with the most lots are drawn.", " %[2]s개 중 거래가 많은 %[1]d개만 그렸습니다.", len(shown), reports.Int(len(all)))
	}
	if h.Synthetic {
		c.Stamp = SyntheticStamp.In(l)
	}
	return c
}

var periodNames = map[measure.Period]lang.Text{
	measure.Daily: {English: "day", Korean: "날짜"}, measure.Weekly: {English: "week", Korean: "주"}, measure.Monthly: {English: "month", Korean: "월"},
}

// A series is the prices of one product and group.
type series struct {
	product, group string
	lots           int
	prices         []*measure.PeriodPrice
}

// priceSeries returns every series, with the most lots first.
func priceSeries(list measure.PriceList) []series {
	byName := map[[2]string]series{}
	for _, p := range list.Prices {
		if p.Median == nil {
			continue
		}
		name := [2]string{p.Product, p.Series()}
		s := byName[name]
		byName[name] = series{name[0], name[1], s.lots + p.Lots, append(s.prices, p)}
	}
	return slices.SortedFunc(maps.Values(byName), func(a, b series) int {
		return cmp.Or(cmp.Compare(b.lots, a.lots), cmp.Compare(a.product, b.product), cmp.Compare(a.group, b.group))
	})
}

// priceStep says how much of a period is known. A missing Sunday, when hardly any
// market trades, does not make a week or a month partial.
func priceStep(list measure.PriceList, products []string, days []lots.Date) chart.TrendStep {
	step := chart.TrendStep{Label: days[0].Time().Format("01-02"), Missing: true}
	if list.Period == measure.Monthly {
		step.Label = days[0].Time().Format("2006-01")
	}
	for _, product := range products {
		for _, day := range days {
			_, missing := slices.BinarySearch(list.Missing[product], day)
			step.Missing = step.Missing && missing
			step.Partial = step.Partial || missing && !day.IsDayOff()
		}
	}
	return step
}
