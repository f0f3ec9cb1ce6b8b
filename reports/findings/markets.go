package findings

import (
	"context"
	"errors"
	"slices"
	"strings"

	"example.org/assay/internal/stats"
	"example.org/assay/internal/stats/measure"
	"example.org/assay/reports/chart"
	"example.org/assay/reports/page"
	"example.org/assay/stats/evidence"
	"example.org/assay/stats/result"
)

// errChanged means that a pair could be compared when the report began, and no longer can.
var errChanged = errors.New("the store changed while the report was being made; run it again")

// byProduct makes a section with a card for each product.
func (r *report) byProduct(title, lead string, card func(product) (page.Card, error)) (page.Section, error) {
	if r.basis.Sample.N == 0 {
		return page.Section{Title: title, Lead: r.nothingToCompare()}, nil
	}
	s := page.Section{Title: title, Lead: []string{lead}}
	for _, p := range r.products {
		c, err := card(p)
		if err != nil {
			return s, err
		}
		s.Cards = append(s.Cards, c)
	}
	return s, nil
}

// answer returns the gate's answer for a pair that can be compared.
func (r *report) answer(ctx context.Context, key stats.Key, quick bool) (result.Envelope[evidence.Verdict], error) {
	e, err := measure.Compare(ctx, r.Store, r.Query.Filter,
		evidence.Question{Product: key.Product, Date: key.Date, Method: r.Query.Method, Quick: quick, Language: r.Language})
	if err == nil && e.Result.Answer == nil {
		err = errChanged
	}
	return e, err
}

func (r *report) medians(ctx context.Context) (page.Section, error) {
	return r.byProduct(r.pick("Market medians", "시장별 중앙값"), r.pick(
		"Each product on the latest day on which it can be compared. Where intervals overlap widely, or a market has too few slips for one, the order could be chance. The scales do not start at zero.",
		"품목마다 비교할 수 있는 가장 최근 날의 가격입니다. 구간이 많이 겹치거나 출하가 적어 구간이 없는 시장의 순위는 우연일 수 있습니다. 가로축은 0에서 시작하지 않습니다."),
		func(p product) (page.Card, error) {
			e, err := r.answer(ctx, p.latest(), false)
			if err != nil {
				return page.Card{}, err
			}
			command := r.compareCommand(p.latest())
			v := e.Result
			c := chart.Intervals{
				Frame: r.frame(v.Product+" · "+string(v.Date),
					r.say("Median won/kg. n = %[1]s lots in %[2]d markets.", "kg당 가격의 중앙값. 시장 %[2]d곳, n = %[1]s건.", number(e.Sample.N), v.Compared), command),
				ValueHead:   r.pick("won/kg", "원/kg"),
				CountHead:   r.pick("lots", "건수"),
				IntervalKey: r.pick("95% interval", "95% 구간"),
				BareKey:     r.pick("no interval: untested", "구간 없음: 검증하지 않음"),
				StrongKey:   r.pick("top", "1위"),
			}
			for _, m := range v.Markets {
				if m.Wins != nil {
					c.BareKey = r.pick("no interval: too few slips", "구간 없음: 출하 건수 부족")
				}
				c.Rows = append(c.Rows, chart.Estimate{
					Label: r.label(m.Market), Value: m.Median, Interval: (*[2]float64)(m.Interval), Count: m.Lots, Strong: slices.Contains(v.Top, m.Market),
				})
			}
			notes := []string{v.Seen}
			for _, note := range r.notes(e.Header) {
				if !strings.Contains(v.Headline, note) {
					notes = append(notes, note)
				}
			}
			return page.Card{Chart: c, Text: []string{v.Headline}, Notes: []string{strings.Join(notes, " ")}, Command: command}, nil
		})
}

func (r *report) ranks(ctx context.Context) (page.Section, error) {
	flips, err := measure.Flips(ctx, r.Store, r.query())
	if err != nil {
		return page.Section{}, err
	}
	return r.byProduct(r.pick("How ranks move", "계산 방법별 순위"), r.pick(
		"One day's markets, ranked in three ways. The mean package price rewards big boxes, and the mean won/kg can follow one odd lot. A market that comes first in any way is in colour.",
		"하루의 시장 순위를 세 가지 방법으로 매겼습니다. 포장당 평균은 상자가 클수록 높아지고, kg당 평균은 특이한 거래 한 건에도 흔들립니다. 한 번이라도 1위인 시장은 색으로 표시했습니다."),
		func(p product) (page.Card, error) {
			key, why := r.example(p, flips.Result.Pairs)
			e, err := r.answer(ctx, key, true)
			if err != nil {
				return page.Card{}, err
			}
			command := r.compareCommand(key, "--format", "json") // only JSON has the mean package price
			c := chart.Slopes{
				Frame: r.frame(key.Product+" · "+string(key.Date), r.say("n = %[1]s in %[2]s.", "시장 %[2]s, n = %[1]s.",
					r.lots(e.Sample.N), r.markets(e.Result.Compared))+" "+why, command),
				Columns: []string{r.pick("mean per package", "포장당 평균"), r.pick("mean won/kg", "kg당 평균"), r.pick("median won/kg", "kg당 중앙값")},
			}
			first := 0
			if slices.ContainsFunc(flips.Result.Pairs, func(t stats.Tops) bool { return t.Key == key && len(t.MeanPackage) == 0 }) {
				first, c.Columns = 1, c.Columns[1:]
			}
			for _, m := range e.Result.Markets {
				c.Lines = append(c.Lines, chart.Slope{Label: m.Market, Values: []float64{m.MeanPackage, m.Mean, m.Median}[first:], EndLabel: r.english(m.Market)})
			}
			return page.Card{Chart: c, Command: command}, nil
		})
}

// example picks the day that shows a product's ranks moving. That day is not
// typical, so the sentence says how it was picked and how many days are like it.
func (r *report) example(p product, pairs []stats.Tops) (key stats.Key, why string) {
	flipped := 0
	for _, pair := range pairs {
		first := pair.MeanPackage
		if len(first) == 0 { // its lots have no pack
			first = pair.Mean
		}
		if pair.Product == p.name && stats.Flipped(first, pair.Median) {
			key, flipped = pair.Key, flipped+1
		}
	}
	if flipped == 0 {
		return p.latest(), r.say("The latest day. On none of its %s do the first and the last ranking differ at the top.",
			"가장 최근 날입니다. %s 중 첫째와 셋째 방법의 1위가 다른 날은 없었습니다.", r.dayCount(len(p.pairs)))
	}
	return key, r.say("The latest day on which the first and the last ranking differ at the top, as they do on %s.",
		"첫째와 셋째 방법의 1위가 다른 날(%s) 가운데 가장 최근입니다.", r.kOfN(stats.NewRate(flipped, len(p.pairs)), r.dayCount))
}
