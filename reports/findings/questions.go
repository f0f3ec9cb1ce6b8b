package findings

import (
	"context"

	"example.org/assay/internal/stats"
	"example.org/assay/reports/page"
)

// questions says how far one day's ranking can be trusted, with a question on each card.
func (r *report) questions(ctx context.Context) (s page.Section, err error) {
	if len(r.products) == 0 {
		return s, nil
	}
	s.Title = r.pick("How sure is one day's top market?", "하루의 1위는 얼마나 믿을 만한가?")
	s.Lead = []string{r.pick(
		"A pair is one product on one day, and its top market is the one with the highest median won/kg. The intervals treat pairs as independent, which the pairs of one product are not.",
		"하루와 품목 하나의 조합을 한 쌍으로 세며, 1위는 kg당 가격의 중앙값이 가장 높은 시장입니다. 구간은 쌍들이 서로 독립이라고 보고 구했지만, 같은 품목의 쌍들은 독립이 아닙니다.")}
	s.Cards, err = gather(ctx,
		finding(r, r.resampled("measure thresholds"), r.leadFinding, r.sizeFinding),
		finding(r, r.request("measure stability"), r.stabilityFinding),
		finding(r, r.resampled("measure mix"), r.mixFinding),
		finding(r, r.request("measure spreads"), r.spreadFinding),
		finding(r, r.request("measure flips"), r.flipFinding),
		finding(r, r.request("measure outliers"), r.outlierFinding),
		finding(r, r.request("measure quality"), r.lateFinding),
	)
	return s, err
}

// finding runs a command, and makes a card for each way of wording it that has a figure.
func finding[T any](r *report, q request, words ...func(T) page.Card) cardMaker {
	return func(ctx context.Context) (cards []page.Card, err error) {
		a, err := ask[T](ctx, r, q)
		if !a.found {
			return nil, err
		}
		for _, word := range words {
			if card := word(a.Result); card.Figure != "" {
				if q.from != r.from {
					card.Notes = append(card.Notes, r.say("Only the latest days are used here, from %s.", "여기에는 %s부터의 최근 자료만 썼습니다.", q.from))
				}
				cards = append(cards, a.sign(r, card))
			}
		}
		return cards, nil
	}
}

// rateCard answers a card's question with so many of the pairs, and notes their share and its interval.
func (r *report) rateCard(title string, rate stats.Rate, text string) page.Card {
	return page.Card{Title: title, Figure: r.kOfN(rate, r.pairs), Text: []string{text}, Notes: []string{r.share(rate, r.pairs)}}
}

func (r *report) spreadFinding(s stats.Spreads) page.Card {
	note := "n = " + r.pairs(len(s.Pairs)) + "."
	if k := s.UnlikePacks.K; k > 0 {
		note += r.say(" In %s the two markets' packs differ four times or more, so their goods probably differ too.",
			" 그중 %s은 두 시장의 포장 무게가 네 배 이상 달라, 같은 상품이 아닐 수 있습니다.", r.pairs(k))
	}
	return page.Card{
		Title:  r.pick("How far apart are the markets?", "시장 간 가격 차이는 얼마나 큰가?"),
		Figure: percent(*s.Median),
		Text: []string{r.pick("That is how far the highest market median lay above the lowest, in the median pair.",
			"가장 비싼 시장은 가장 싼 시장보다 보통(중앙값) 이만큼 높았습니다.")},
		Notes: []string{note},
	}
}

func (r *report) flipFinding(f stats.Flips) page.Card {
	title := r.pick("Does the kind of average matter?", "계산 방법에 따라 1위가 바뀌는가?")
	if f.Combined.N == 0 {
		return page.Card{}
	}
	return r.rateCard(title, f.Combined.Rate, r.say(
		"The mean package price and the median won/kg name different top markets in %s. Pricing by the kilogram changes the top in %s, and then taking the median changes it in %s.",
		"포장당 평균가로 본 1위와 kg당 중앙값으로 본 1위는 %s에서 달랐습니다. kg당 가격으로 환산할 때 %s, 이어서 평균을 중앙값으로 바꿀 때 %s에서 1위가 바뀝니다.",
		r.pairs(f.Combined.K), number(f.Unit.K)+r.pick("", "쌍"), number(f.Outlier.K)+r.pick("", "쌍")))
}

func (r *report) outlierFinding(o stats.Outliers) page.Card {
	title := r.pick("How far can one lot move a mean?", "거래 한 건이 평균을 얼마나 움직이는가?")
	if len(o.Cases) == 0 {
		return page.Card{}
	}
	c := o.Cases[0]
	return page.Card{
		Title:  title,
		Figure: r.say("up to %s", "최대 %s", percent(c.Effect)),
		Text: []string{r.say(
			"That much of the mean for %[1]s in %[2]s on %[3]s came from the dearest of its %[4]s: %[5]s won/kg with it, and %[6]s without. In the median case the share was %[7]s.",
			"%[3]s %[2]s의 %[1]s %[4]s 중 가장 비싼 한 건을 빼면, 평균이 kg당 %[5]s원에서 %[6]s원이 됩니다. 보통(중앙값)은 그 영향이 %[7]s였습니다.",
			c.Product, c.Market, c.Date, r.lots(c.Lots), won(c.Mean), won(c.MeanWithout), percent(*o.Effect.Median))},
		Notes: []string{r.say("n = %s, each one market in one pair.", "n = %s(쌍마다 시장 하나가 한 사례).", r.count(len(o.Cases), "case", "개 사례"))},
	}
}

func (r *report) lateFinding(q stats.Quality) page.Card {
	if q.LateChangesTop.N == 0 {
		return page.Card{}
	}
	return page.Card{
		Title: r.pick("Do late rows change the top?", "늦게 들어온 거래가 1위를 바꾸는가?"), Figure: r.kOfN(q.LateChangesTop, r.pairs),
		Text: []string{r.say("%s (%s) were loaded after their day. Without them the top market changes in %s.",
			"%s(%s)이 정산일이 지난 뒤에 입력되었습니다. 이를 뺐을 때 1위가 바뀌는 경우는 %s입니다.",
			r.kOfN(q.Late, r.rows), percent(*q.Late.Share), r.pairs(q.LateChangesTop.K))},
	}
}
