package report

import (
	"context"
	"errors"
	"strings"

	"example.org/assay/cmd/internal/layout"
	"example.org/assay/reports/chart"
	"example.org/assay/reports/page"
	"example.org/assay/stats"
	"example.org/assay/stats/evidence"
	"example.org/assay/stats/measure"
	"example.org/assay/stats/result"
)

// errChanged is for a pair that could be compared when the report began.
var errChanged = errors.New("the store changed while the report was being made; run it again")

// byProduct makes a section with a card for each product.
func (r *Report) byProduct(title, lead string, card func(*product) (page.Card, error)) (page.Section, error) {
	if r.Pairs() == 0 {
		return page.Section{Title: title, Lead: r.nothingToCompare()}, nil
	}
	s := page.Section{Title: title, Lead: []string{lead}}
	for i := range r.products {
		c, err := card(&r.products[i])
		if err != nil {
			return s, err
		}
		s.Cards = append(s.Cards, c)
	}
	return s, nil
}

// answer returns the gate's answer for a product's latest pair.
func (r *Report) answer(ctx context.Context, p *product) (result.Envelope[evidence.Verdict], stats.Key, error) {
	key := p.pairs[len(p.pairs)-1].Key
	if p.latest == nil {
		e, err := measure.Compare(ctx, r.Store, r.Query.Filter, evidence.Question{Product: key.Product, Date: key.Date, Method: r.Query.Method, Language: r.Language})
		if err == nil && e.Result.Answer == nil {
			err = errChanged
		}
		if err != nil {
			return e, key, err
		}
		p.latest = &e
	}
	return *p.latest, key, nil
}

func (r *Report) medians(ctx context.Context) (page.Section, error) {
	return r.byProduct(r.pick("Market medians", "시장별 중앙값"), r.pick(
		"Each product on the latest day on which it can be compared. Where intervals overlap widely, or a market has too few slips for one, the order could be chance. The scales do not start at zero.",
		"품목마다 비교할 수 있는 가장 최근 날의 가격입니다. 구간이 많이 겹치거나 출하가 적어 구간이 없는 시장의 순위는 우연일 수 있습니다. 가로축은 0에서 시작하지 않습니다."),
		func(p *product) (page.Card, error) {
			e, key, err := r.answer(ctx, p)
			if err != nil {
				return page.Card{}, err
			}
			command := r.compareCommand(key)
			c, _ := layout.Medians(e, r.Language)
			c.Frame = r.frame(c.Title, c.Subtitle, command)
			notes := []string{e.Result.Seen}
			for _, note := range r.notes(e.Header) {
				if !strings.Contains(e.Result.Headline, note) {
					notes = append(notes, note)
				}
			}
			return page.Card{Chart: c, Text: []string{e.Result.Headline}, Notes: []string{strings.Join(notes, " ")}, Command: command}, nil
		})
}

func (r *Report) ranks(ctx context.Context) (page.Section, error) {
	return r.byProduct(r.pick("How ranks move", "계산 방법별 순위"), r.pick(
		"The same markets on the same day, ranked in three ways. The mean package price rewards big boxes, and the mean won/kg can follow one odd lot. A market that comes first in any way is in colour.",
		"같은 날, 같은 시장의 순위를 세 가지 방법으로 매겼습니다. 포장당 평균은 상자가 클수록 높아지고, kg당 평균은 특이한 거래 한 건에도 흔들립니다. 한 번이라도 1위인 시장은 색으로 표시했습니다."),
		func(p *product) (page.Card, error) {
			e, key, err := r.answer(ctx, p)
			if err != nil {
				return page.Card{}, err
			}
			command := r.compareCommand(key, "--format", "json") // only JSON has the mean package price
			c := chart.Slopes{
				Frame: r.frame(key.Product+" · "+string(key.Date), r.say("Rank, dearest first. n = %[1]s in %[2]d markets.", "비싼 순서. 시장 %[2]d곳, n = %[1]s.",
					r.lots(e.Sample.N), e.Result.Compared), command),
				Columns: []string{r.pick("mean per package", "포장당 평균"), r.pick("mean won/kg", "kg당 평균"), r.pick("median won/kg", "kg당 중앙값")},
			}
			for _, m := range e.Result.Markets {
				c.Lines = append(c.Lines, chart.Slope{Label: m.Market, Values: []float64{m.MeanPackage, m.Mean, m.Median}})
			}
			return page.Card{Chart: c, Command: command}, nil
		})
}
