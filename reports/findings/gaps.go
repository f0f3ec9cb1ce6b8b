package findings

import (
	"context"
	"slices"

	"example.org/assay/internal/reports/layout"
	"example.org/assay/internal/stats/gaps"
	"example.org/assay/internal/stats/measure"
	"example.org/assay/internal/warn"
	"example.org/assay/reports/page"
)

// gaps sets each market against the product's largest, on the same goods.
func (r *report) gaps(ctx context.Context) (page.Section, error) {
	title := r.pick("The same goods, over many days", "같은 상품의 시장별 가격 차이")
	if r.basis.Sample.N == 0 {
		return page.Section{Title: title, Lead: r.nothingToCompare()}, nil
	}
	e, err := measure.Gaps(ctx, r.Store, r.query(), measure.GapOptions{})
	if err != nil || len(e.Result.Gaps) == 0 {
		return page.Section{Title: title, Lead: []string{r.say(
			"Nothing is shown, because no two markets sold the same goods on %d of these days.",
			"같은 상품을 함께 거래한 날이 %d일 이상인 두 시장이 없어 표시하지 않습니다.", gaps.MinDays)}}, err
	}
	lead := r.pick(
		"Two markets are compared only on lots of the same variety, pack and town of origin, sold on the same day. About one in twenty pairs of markets with no true gap is clear by chance. A gap is what was paid, before freight and fees, and no forecast.",
		"같은 날 거래된, 품종·포장·산지가 같은 상품끼리만 비교합니다. 실제로는 차이가 없어도 스무 쌍에 한 쌍쯤은 우연히 뚜렷하게 나옵니다. 운송비와 수수료를 빼기 전의 지난 가격이며, 예측이 아닙니다.")
	if e.Result.NoGrade > 0 {
		lead += " " + warn.GapsUngraded.In(r.Language).Message
	}
	if e.Result.NoVariety > 0 {
		lead += " " + warn.NoVariety.With(e.Result.NoVariety).In(r.Language).Message
	}
	return r.byProduct(title, lead, func(p product) (page.Card, error) {
		i := slices.IndexFunc(e.Result.Products, func(g gaps.Product) bool { return g.Product == p.name })
		if i < 0 {
			return page.Card{}, errChanged
		}
		return r.gapCard(e.Result.Products[i]), nil
	})
}

func (r *report) gapCard(p gaps.Product) page.Card {
	q := r.Query
	q.Products = []string{p.Product}
	card := page.Card{Command: r.measureCommand("gaps", q)}
	if len(p.AgainstReference) == 0 {
		card.Title, card.Figure = p.Product, r.pick("Not known", "알 수 없음")
		if len(p.TooFewDays) > 0 {
			card.Notes = []string{layout.MarketsWithoutGap(r.Language, p)}
		}
		return card
	}
	c := layout.GapChart(r.Language, p)
	c.Frame = r.frame(c.Title, c.Subtitle, card.Command)
	for i, row := range c.Rows {
		c.Rows[i].Label = r.label(row.Label)
	}
	card.Chart = c
	card.Text = []string{r.say("Among all its markets, the gap is clear for %[1]s of %[2]s pairs of markets. %[3]s of its %[4]s found a match.",
		"모든 시장을 둘씩 비교하면 %[2]s쌍 중 %[1]s쌍에서 차이가 뚜렷합니다. 거래 %[4]s 중 %[3]s가 다른 시장의 같은 상품과 짝지어졌습니다.",
		number(p.Clear.K), number(p.Clear.N), percent(float64(p.Matched)/float64(p.Lots)), r.lots(p.Lots))}
	if t := p.TrackRecord; t.Baseline.N > 0 {
		card.Text = append(card.Text, r.say("In the backtest, one day's medians took a side on %[1]s clear gaps. The gaps held in %[2]s of those, and the medians in %[3]s.",
			"과거 검증에서 하루치 중앙값과 견줄 수 있었던 %[1]s번 중, 이 방법은 %[2]s번, 중앙값은 %[3]s번 맞았습니다.", number(t.Baseline.N), number(t.Ours.K), number(t.Baseline.K)))
	}
	return card
}
