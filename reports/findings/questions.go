package findings

import (
	"context"
	"slices"

	"golang.org/x/sync/errgroup"

	"example.org/assay/internal/lang"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/stats/measure"
	"example.org/assay/reports/page"
)

// questions answers a question on each card.
func (r *report) questions(ctx context.Context) (page.Section, error) {
	s := page.Section{Title: r.pick("Findings", "주요 결과")}
	if r.basis.Sample.N == 0 {
		s.Lead = r.nothingToCompare()
		return s, nil
	}
	s.Lead = []string{r.pick(
		"A pair is one product on one day, and its top market is the one with the highest median won/kg. The intervals treat pairs as independent, which the pairs of one product are not.",
		"하루와 품목 하나의 조합을 한 쌍으로 세며, 1위는 kg당 가격의 중앙값이 가장 높은 시장입니다. 구간은 쌍들이 서로 독립이라고 보고 구했지만, 같은 품목의 쌍들은 독립이 아닙니다.")}
	// A measurement of few days leaves cores idle, so two run at a time.
	g, ctx := errgroup.WithContext(ctx)
	g.SetLimit(2)
	parts := []func(context.Context) ([]page.Card, error){
		finding(r, "spreads", r.query(), measure.Spreads, r.spreadFinding),
		finding(r, "flips", r.query(), measure.Flips, r.flipFinding),
		finding(r, "outliers", r.query(), measure.Outliers, r.outlierFinding),
		finding(r, "thresholds", r.resampled(), thresholds, r.supportFinding, r.leadFinding, r.sizeFinding),
		finding(r, "mix", r.resampled(), measure.Mix, r.mixFinding),
		finding(r, "stability", r.query(), measure.Stability, r.stabilityFinding),
		finding(r, "quality", r.query(), measure.Quality, r.lateFinding),
		r.coveredFinding,
	}
	cards := make([][]page.Card, len(parts))
	for i, part := range parts {
		g.Go(func() (err error) {
			cards[i], err = part(ctx)
			return err
		})
	}
	err := g.Wait()
	s.Cards = slices.Concat(cards...)
	return s, err
}

// finding makes a measurement, and a card for each way of wording it.
func finding[T any](r *report, name string, q measure.Query, compute measurement[T], words ...func(T) page.Card) func(context.Context) ([]page.Card, error) {
	return func(ctx context.Context) (cards []page.Card, err error) {
		e, err := compute(ctx, r.Store, q)
		if err != nil {
			return nil, err
		}
		if e.Sample.N == 0 && e.Sample.Unit == r.basis.Sample.Unit {
			return nil, errChanged
		}
		for _, word := range words {
			card := word(e.Result)
			card.Notes = slices.Concat(card.Notes, r.latestDaysNote(q), r.notes(e.Header))
			card.Command = r.measureCommand(name, q)
			cards = append(cards, card)
		}
		return cards, nil
	}
}

// latestDaysNote says so if a figure covers fewer days than the page.
func (r *report) latestDaysNote(q measure.Query) []string {
	if q.From == r.Query.From {
		return nil
	}
	return []string{r.say("Only the latest days are used here, from %s.", "여기에는 %s부터의 최근 자료만 썼습니다.", q.From)}
}

// rateCard answers a card's question with so many of the pairs. Its note gives
// their share and its interval, and then whatever more there is to say.
func (r *report) rateCard(title string, rate stats.Rate, text, more string) page.Card {
	return page.Card{Title: title, Figure: r.kOfN(rate, r.pairs), Text: []string{text}, Notes: []string{r.share(rate, r.pairs) + more}}
}

// unknown answers a card's question with why the data cannot.
func (r *report) unknown(title, why string) page.Card {
	return page.Card{Title: title, Figure: r.pick("Not known", "알 수 없음"), Text: []string{why}}
}

func (r *report) spreadFinding(s stats.Spreads) page.Card {
	note := "n = " + r.pairs(len(s.Pairs)) + "."
	if k := s.UnlikePacks.K; k > 0 {
		note += r.say(" In %s the two markets' packs differ four times or more, so their goods probably differ too.",
			" 그중 %s은 두 시장의 포장 무게가 4배 이상 달라, 같은 상품이 아닐 수 있습니다.", r.pairs(k))
	}
	return page.Card{
		Title:  r.pick("How far apart are the markets?", "시장 간 가격 차이는 얼마나 큰가?"),
		Figure: percent(*s.Median),
		Text: []string{r.say(
			"In the median pair, the highest market median was %s above the lowest. The narrowest gap was %s and the widest %s.",
			"가장 비싼 시장은 가장 싼 시장보다 보통(중앙값) %s 높았습니다. 차이는 가장 작을 때 %s, 가장 클 때 %s였습니다.",
			percent(*s.Median), percent(*s.Min), percent(*s.Max))},
		Notes: []string{note},
	}
}

func (r *report) flipFinding(f stats.Flips) page.Card {
	title := r.pick("Does the kind of average matter?", "계산 방법에 따라 1위가 바뀌는가?")
	if f.Combined.N == 0 {
		return r.unknown(title, r.pick("The lots have no pack, so they have no package price.", "포장 단위가 없는 거래라 포장당 가격이 없습니다."))
	}
	var byProduct []string
	for _, p := range f.Products {
		byProduct = append(byProduct, p.Product+" "+number(p.Combined.K)+"/"+number(p.Combined.N))
	}
	return r.rateCard(title, f.Combined.Rate, r.say(
		"The mean package price and the median won/kg name different top markets in %s. Pricing by the kilogram changes the top in %s, and then taking the median changes it in %s.",
		"포장당 평균가로 본 1위와 kg당 중앙값으로 본 1위는 %s에서 달랐습니다. kg당 가격으로 환산할 때 %s, 이어서 평균을 중앙값으로 바꿀 때 %s에서 1위가 바뀝니다.",
		r.pairs(f.Combined.K), number(f.Unit.K)+r.pick("", "쌍"), number(f.Outlier.K)+r.pick("", "쌍")),
		r.say(" By product: %s.", " 품목별: %s.", lang.Some(byProduct, namesInSentence).In(r.Language)))
}

func (r *report) outlierFinding(o stats.Outliers) page.Card {
	title := r.pick("How far can one lot move a mean?", "거래 한 건이 평균을 얼마나 움직이는가?")
	if len(o.Cases) == 0 {
		return r.unknown(title, r.pick("No ranked market has two lots.", "순위에 든 시장 중 거래가 두 건 이상인 곳이 없습니다."))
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
	title := r.pick("Do late rows change the top?", "늦게 들어온 거래가 1위를 바꾸는가?")
	if q.LateChangesTop.N == 0 {
		return r.unknown(title, r.pick("The rows do not say when they were loaded.", "자료에 거래가 입력된 시각이 없습니다."))
	}
	return r.rateCard(title, q.LateChangesTop, r.say("%s (%s) were loaded after their day. Without them the top market changes in %s.",
		"%s(%s)이 정산일이 지난 뒤에 입력되었습니다. 이를 뺐을 때 1위가 바뀌는 경우는 %s입니다.",
		r.kOfN(q.Late, r.rows), percent(*q.Late.Share), r.pairs(q.LateChangesTop.K)),
		r.say(" Of all %s, the rules leave out %s as re-sent or unusable.",
			" 전체 %s 중 중복 전송되었거나 쓸 수 없는 %s행은 모든 가격 계산에서 뺐습니다.", r.rows(q.Rows), number(q.LeftOut.Total())))
}
