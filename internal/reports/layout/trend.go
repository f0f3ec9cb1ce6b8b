package layout

import (
	"example.org/assay/internal/stats"
	"example.org/assay/reports"
	"example.org/assay/stats/result"
)

func trends(l result.Language, r stats.Trends) reports.Document {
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
		t.Add(reports.Text(p.Product), reports.Day(p.From), reports.Day(p.To), percent(p.Change), low, high, word(l, verdict),
			reports.Int(p.Days), reports.Int(p.Matches), percent(p.PlainChange))
	}
	return reports.Document{
		Title: l.Pick("Trend: the same variety, pack and origin in the same market, against a week earlier",
			"추세: 같은 시장의 같은 품종·포장·산지를 일주일 전과 비교"),
		Tables: []reports.Table{t},
		Notes: []string{
			l.Say("A change needs %d days with a match on the same weekday a week earlier. Lots with no origin match nothing.",
				"증감을 구하려면 일주일 전 같은 요일과 같은 상품이 있는 날이 %d일 필요합니다. 산지가 없는 거래는 비교하지 않습니다.", stats.MinTrendDays),
			l.Pick("The plain change compares the medians of all lots on the same days, whatever the goods. A trend is what was paid, and no forecast.",
				"단순 증감은 상품을 가리지 않고 같은 날들의 중앙값을 비교한 것입니다. 추세는 실제로 받은 값이며 예측이 아닙니다."),
		},
	}
}
