package findings

import (
	"context"
	"slices"
	"strings"

	"example.org/assay/internal/stats"
	"example.org/assay/reports/chart"
	"example.org/assay/reports/page"
	"example.org/assay/stats/evidence"
)

// topsOfTheDay names the top market of the last day, for each of the three largest products.
func (r *report) topsOfTheDay(ctx context.Context) (cards []page.Card, err error) {
	for _, p := range r.products[:min(len(r.products), 3)] {
		a, err := ask[evidence.Verdict](ctx, r, p.lastDay())
		if err != nil {
			return nil, err
		} else if a.Result.Answer == nil {
			continue
		}
		v := a.Result
		point := page.Point{
			Subject: r.heading(p.name),
			Text:    r.say("%s had the highest median, %s won/kg.", "%s의 중앙값이 kg당 %s원으로 가장 높았습니다.", strings.Join(v.Top, r.pick(" and ", ", ")), won(v.Markets[0].Median)),
			Sample:  r.say("n = %[1]s there, of %[2]s in %[3]s.", "n = %[1]s(시장 %[3]s의 %[2]s 중).", r.lots(v.Markets[0].Lots), number(a.Sample.N)+r.pick("", "건"), r.markets(v.Compared)),
		}
		switch v.Lead {
		case stats.Clear:
			point.Trust, point.Verdict = page.Firm, r.pick("Clear", "뚜렷함")
		case stats.Unclear:
			point.Verdict, point.Text = r.pick("Unclear", "불확실"), point.Text+r.pick(" Its lead may not be real.", " 1위라고 단정할 수는 없습니다.")
		case stats.Untested:
			point.Verdict = r.pick("Untested", "검증 전")
		}
		cards = append(cards, a.sign(r, page.Card{
			Title: r.say("Which market paid most on %s?", "%s에 값이 가장 높았던 시장은?", v.Date), Points: []page.Point{point},
			Notes: []string{r.pick("The markets may have sold different goods.", "시장마다 판 상품이 다를 수 있습니다.")},
		}))
	}
	return cards, nil
}

func (r *report) medians(ctx context.Context) (page.Section, error) {
	return r.byProduct(r.pick("Every market, on the last day", "마지막 날의 시장별 가격"), r.pick(
		"These medians mix varieties and packs. Where intervals overlap widely, or a market has too few slips for one, the order could be chance. The scales do not start at zero.",
		"품종과 포장을 가리지 않은 중앙값입니다. 구간이 많이 겹치거나 출하가 적어 구간이 없는 시장의 순위는 우연일 수 있습니다. 가로축은 0에서 시작하지 않습니다."),
		func(p product) (page.Card, error) {
			a, err := ask[evidence.Verdict](ctx, r, p.lastDay())
			v := a.Result
			if v.Answer == nil {
				return page.Card{}, err
			}
			c := chart.Intervals{
				Frame: r.frame(v.Product+" · "+string(v.Date),
					r.say("Median won/kg. n = %[1]s in %[2]s.", "kg당 가격의 중앙값. 시장 %[2]s, n = %[1]s.", r.lots(a.Sample.N), r.markets(v.Compared)), a.command),
				ValueHead:   r.pick("won/kg", "원/kg"),
				CountHead:   r.pick("lots", "건수"),
				IntervalKey: r.pick("95% interval", "95% 구간"),
				BareKey:     r.pick("no interval: untested", "구간 없음: 검증하지 않음"),
				StrongKey:   r.pick("a clear lead", "뚜렷한 1위"),
			}
			for _, m := range v.Markets {
				if m.Wins != nil {
					c.BareKey = r.pick("no interval: too few slips", "구간 없음: 출하 건수 부족")
				}
				c.Rows = append(c.Rows, chart.Estimate{
					Label: r.name(m.Market), Value: m.Median, Interval: (*[2]float64)(m.Interval), Count: m.Lots,
					Strong: v.Lead == stats.Clear && slices.Contains(v.Top, m.Market),
				})
			}
			return a.sign(r, page.Card{Chart: c, Text: []string{r.name(v.Headline)}, Notes: []string{r.name(v.Seen)}}), err
		})
}

func (r *report) ranks(ctx context.Context) (page.Section, error) {
	return r.byProduct(r.pick("How ranks move", "계산 방법별 순위"), r.pick(
		"The last day's markets, ranked in three ways. The mean package price rewards big boxes, and the mean won/kg can follow one odd lot. A market that comes first in any way is in colour.",
		"마지막 날의 시장 순위를 세 가지 방법으로 매겼습니다. 포장당 평균은 상자가 클수록 높아지고, kg당 평균은 특이한 거래 한 건에도 흔들립니다. 한 번이라도 1위인 시장은 색으로 표시했습니다."),
		func(p product) (page.Card, error) {
			q := p.lastDay()
			q.json = true
			a, err := ask[evidence.Verdict](ctx, r, q)
			v := a.Result
			if v.Answer == nil {
				return page.Card{}, err
			}
			c := chart.Slopes{
				Frame:   r.frame(v.Product+" · "+string(v.Date), r.say("n = %[1]s in %[2]s.", "시장 %[2]s, n = %[1]s.", r.lots(a.Sample.N), r.markets(v.Compared)), a.command),
				Columns: []string{r.pick("mean per package", "포장당 평균"), r.pick("mean won/kg", "kg당 평균"), r.pick("median won/kg", "kg당 중앙값")},
			}
			first := 0
			if slices.ContainsFunc(v.Markets, func(m evidence.Market) bool { return m.MeanPackage == 0 }) { // its lots have no pack
				first, c.Columns = 1, c.Columns[1:]
			}
			for _, m := range v.Markets {
				c.Lines = append(c.Lines, chart.Slope{Label: r.name(m.Market), Values: []float64{m.MeanPackage, m.Mean, m.Median}[first:]})
			}
			return page.Card{Chart: c, Command: a.command}, err
		})
}
