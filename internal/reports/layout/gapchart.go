package layout

import (
	"strings"

	"example.org/assay/internal/stats/gaps"
	"example.org/assay/reports"
	"example.org/assay/reports/chart"
	"example.org/assay/stats/result"
)

// GapChart draws each market's gap against a product's reference market. The track
// record and the markets left out are in its frame, so that they travel with the chart.
func GapChart(l result.Language, p gaps.Product) chart.Intervals {
	c := chart.Intervals{
		Relative:    true,
		ValueHead:   l.Pick("gap", "차이"),
		CountHead:   l.Pick("days", "일수"),
		IntervalKey: l.Pick("95% interval", "95% 구간"),
		StrongKey:   l.Pick("clear", "뚜렷함"),
	}
	c.Title = l.Say("%s · against %s", "%s · %s 대비", p.Product, p.Reference)
	c.Subtitle = l.Say("How much more each market paid for the same goods, in %%. %s to %s, n = %s days. ", "같은 상품에 더 치른 값(%%). %s ~ %s, n = %s일. ",
		p.From, p.To, reports.Int(p.Days)) + trackRecord(l, p.TrackRecord)
	if c.Doubted = p.TrackRecord.Verdict != gaps.Held; c.Doubted {
		verdict := l.Pick("Untested", "검증 전")
		if p.TrackRecord.Verdict == gaps.NotHeld {
			verdict = l.Pick("Has not held", "유지되지 않음")
		}
		c.Stamp = l.Say("%s: do not rely on these gaps.", "%s: 믿고 쓰기 어려운 차이입니다.", verdict)
	}
	if len(p.TooFewDays) > 0 {
		c.Subtitle += " " + MarketsWithoutGap(l, p)
	}
	for _, g := range p.AgainstReference {
		c.Rows = append(c.Rows, chart.Estimate{
			Label: g.A, Value: 100 * g.Gap, Interval: &[2]float64{100 * g.Interval[0], 100 * g.Interval[1]}, Count: g.Days, Strong: g.Clear,
		})
	}
	return c
}

// MarketsWithoutGap names the markets that [GapChart] cannot draw.
func MarketsWithoutGap(l result.Language, p gaps.Product) string {
	var names []string
	for _, m := range p.TooFewDays {
		names = append(names, m.Market)
	}
	return l.Say("Fewer than %[1]d days with a match against %[2]s: %[3]s.", "%[2]s 시장과 같은 상품을 거래한 날이 %[1]d일 미만인 시장: %[3]s.",
		gaps.MinDays, p.Reference, strings.Join(names, ", "))
}

func trackRecord(l result.Language, t gaps.TrackRecord) string {
	held := l.Say("In all its markets from %[3]s to %[4]s, clear gaps held over the next five days %[1]s of %[2]s times",
		"%[3]s ~ %[4]s 전체 시장에서 뚜렷한 차이는 %[2]s번 중 %[1]s번 다음 5거래일에도 유지되었습니다", reports.Int(t.Clear.K), reports.Int(t.Clear.N), t.From, t.To)
	switch t.Verdict {
	case gaps.Held:
		return held + "."
	case gaps.NotHeld:
		return held + l.Pick(", so do not rely on them.", ". 믿기 어렵습니다.")
	case gaps.TooFewGaps:
		return l.Pick("Too few clear gaps could be tested to tell whether they hold.", "검증할 수 있었던 뚜렷한 차이가 너무 적어, 유지되는지는 알 수 없습니다.")
	}
	return l.Say("It takes %d days to tell whether such gaps hold.", "차이가 유지되는지 알려면 %d일의 자료가 필요합니다.", gaps.BacktestDays)
}
