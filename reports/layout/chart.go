package layout

import (
	"slices"

	"example.org/assay/reports"
	"example.org/assay/reports/chart"
	"example.org/assay/stats/evidence"
	"example.org/assay/stats/result"
)

// Medians draws an answer's market medians with their intervals and lot counts.
// It returns false for a refusal, which has no price to draw.
func Medians(e result.Envelope[evidence.Verdict], l evidence.Language) (chart.Intervals, bool) {
	v := e.Result
	if v.Answer == nil {
		return chart.Intervals{}, false
	}
	c := chart.Intervals{
		Frame: chart.Frame{
			Title: v.Product + " · " + string(v.Date),
			Subtitle: l.Say("Median won/kg. n = %[1]s lots in %[2]d markets.", "kg당 가격의 중앙값. 시장 %[2]d곳, n = %[1]s건.",
				reports.Int(e.Sample.N), v.Compared),
			Stamp: Stamp(e.Synthetic, l),
		},
		ValueHead:   l.Pick("won/kg", "원/kg"),
		CountHead:   l.Pick("lots", "건수"),
		IntervalKey: l.Pick("95% interval", "95% 구간"),
		BareKey:     l.Pick("no interval: too few slips", "구간 없음: 출하 건수 부족"),
		StrongKey:   l.Pick("top", "1위"),
	}
	if !slices.ContainsFunc(v.Markets, func(m evidence.Market) bool { return m.Wins != nil }) {
		c.BareKey = l.Pick("no interval: untested", "구간 없음: 검증하지 않음")
	}
	for _, m := range v.Markets {
		c.Rows = append(c.Rows, chart.Estimate{
			Label: m.Market, Value: m.Median, Interval: (*[2]float64)(m.Interval), Count: m.Lots, Strong: slices.Contains(v.Top, m.Market),
		})
	}
	return c, true
}

// Stamp returns the warning that every chart of synthetic data carries, and
// nothing for real data.
func Stamp(synthetic bool, l evidence.Language) string {
	if !synthetic {
		return ""
	}
	return l.Pick("SYNTHETIC DATA: not real markets", "가상 데이터: 실제 시장과 무관합니다")
}
