package findings

import (
	"cmp"
	"context"
	"slices"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/stats/measure"
	"example.org/assay/reports"
	"example.org/assay/reports/page"
	"example.org/assay/stats/evidence"
)

// opening answers what a manager asks, each product in a sentence with its sample and how sure it is.
func (r *report) opening(ctx context.Context) ([]page.Card, error) {
	if len(r.products) == 0 {
		return r.whyNoAnswer(ctx)
	}
	return gather(ctx, r.whoPaidMore, r.priceMoves, r.volumeMoves, r.tradeCovered)
}

// A cardMaker gives no card if the data cannot answer its question.
type cardMaker func(context.Context) ([]page.Card, error)

func gather(ctx context.Context, makers ...cardMaker) (all []page.Card, err error) {
	for _, maker := range makers {
		cards, err := maker(ctx)
		if err != nil {
			return nil, err
		}
		all = append(all, cards...)
	}
	return all, nil
}

// pointCard has a point for each of the report's products of which a command says something, the surest first.
func pointCard[T any](r *report, a answer[T], title, note string, say func(product string) page.Point) []page.Card {
	card := page.Card{Title: title}
	for _, p := range r.products {
		if point := say(p.name); point.Text != "" {
			point.Subject = r.heading(p.name)
			card.Points = append(card.Points, point)
		}
	}
	if len(card.Points) == 0 {
		return nil
	}
	slices.SortStableFunc(card.Points, func(a, b page.Point) int { return cmp.Compare(b.Trust, a.Trust) })
	card.Notes = []string{note}
	return []page.Card{a.sign(r, card)}
}

// find returns the first item that fits, or else the zero one.
func find[T any](items []T, fits func(T) bool) (item T) {
	if i := slices.IndexFunc(items, fits); i >= 0 {
		return items[i]
	}
	return item
}

// priceMoves sets the report's last week against the one before, which may lie before the report.
func (r *report) priceMoves(ctx context.Context) ([]page.Card, error) {
	q := request{name: "measure trend", products: names(r.products), from: max(r.from, r.latest.AddDays(-6)).AddDays(-7), to: r.latest}
	a, err := ask[stats.Trends](ctx, r, q)
	return pointCard(r, a, r.pick("Did prices rise or fall?", "값은 올랐나, 내렸나?"),
		r.say("The same goods in the same market, on the days to %s against a week earlier.", "%s까지의 날들을 일주일 전의 같은 시장, 같은 상품과 비교했습니다.", q.to),
		func(product string) page.Point {
			t := find(a.Result.Products, func(t stats.Trend) bool { return t.Product == product })
			if t.Change == nil {
				return page.Point{}
			}
			p := page.Point{
				Verdict: r.pick("Unclear", "불확실"), Text: r.pick("No clear change in a week.", "일주일 전과 뚜렷한 차이가 없습니다."),
				Sample: r.say("n = %s. 95%% interval %s.", "n = %s. 95%% 구간 %s.", r.dayCount(t.Days), r.between(signed(t.Interval[0]), signed(t.Interval[1]))),
			}
			if t.Clear {
				p.Trust, p.Verdict = page.Firm, r.pick("Clear", "뚜렷함")
				p.Text = r.say("Prices were %s than a week earlier.", "값이 일주일 전보다 %s.", r.change(*t.Change, "higher", "lower", "올랐습니다", "내렸습니다"))
			}
			return p
		}), err
}

// volumeMoves gives the latest week that has enough days to compare. It goes by weeks even
// for one day, since a Monday against a Saturday would only show that Mondays are busier.
func (r *report) volumeMoves(ctx context.Context) ([]page.Card, error) {
	q := request{
		name: "measure prices", products: names(r.products), flags: []string{"--period", "week"}, json: len(r.products) > mostProducts,
		from: max(r.from, measure.Weekly.Start(r.latest).AddDays(-7)), to: r.latest,
	}
	a, err := ask[measure.PriceList](ctx, r, q)
	return pointCard(r, a, r.pick("How much was sold?", "물량은 얼마나 되었나?"),
		r.pick("All markets together. The median also moves with the varieties and packs sold.", "모든 시장의 합계입니다. 중앙값은 팔린 품종과 포장에 따라서도 움직입니다."),
		func(product string) page.Point {
			var latest *measure.PeriodPrice
			for _, p := range a.Result.Prices {
				if p.Product == product && p.Tonnes != nil && p.Median != nil && (latest == nil || p.Days >= min(latest.Days, stats.MinTrendDays)) {
					latest = p
				}
			}
			if latest == nil {
				return page.Point{}
			}
			return r.volumePoint(latest, q)
		}), err
}

func (r *report) volumePoint(p *measure.PeriodPrice, q request) page.Point {
	when, before := r.say("in the week of %s", "%s 주간", p.Period), r.say("in that of %s", "%s 주간", p.Before)
	if p.Before == p.Period.AddDays(-7) {
		before = r.pick("the week before", "그 전 주")
	}
	var shared string
	switch {
	case q.from == q.to && p.Before == p.Period.AddDays(-7):
		before = r.pick("a week earlier", "일주일 전")
	case p.DaysCompared < p.Days:
		shared = r.say(", over the %s that both have", "겹치는 %s 기준으로 ", r.dayCount(p.DaysCompared))
	case len(p.DaysMissing) > 0:
		before += r.pick(" on the same weekdays", "의 같은 요일")
	}
	if q.from == q.to {
		when = r.say("on %s", "%s", q.to)
	} else if len(p.DaysMissing) > 0 {
		when = r.say("in part of the week of %s", "%s 주간의 일부 날에", p.Period)
	}
	point := page.Point{
		Verdict: r.pick("Feed only", "경매 자료 기준"),
		Text:    r.say("%[1]s t %[2]s", "%[2]s %[1]s톤", reports.Number(*p.Tonnes, 1), when),
		Sample:  r.say("n = %s, at a median of %s won/kg.", "n = %s, 중앙값은 kg당 %s원.", r.lots(p.Lots), won(*p.Median)),
	}
	if p.VolumeChange != nil {
		point.Text += r.say(", %[1]s than %[2]s%[3]s", "으로, %[3]s%[2]s보다 %[1]s", r.change(*p.VolumeChange, "more", "less", "늘었습니다", "줄었습니다"), before, shared)
	}
	point.Text += "."
	if p.VolumeSource == stats.FromTotals {
		point.Trust, point.Verdict = page.Firm, r.pick("Settled", "정산 기준")
	}
	return point
}

// tradeCovered says how much of the settled trade the lots cover, or that no totals tell.
func (r *report) tradeCovered(ctx context.Context) ([]page.Card, error) {
	title := r.pick("How much of the trade does the data cover?", "자료는 실제 거래를 얼마나 담고 있나?")
	missed := r.pick("The feed leaves out many private-treaty sales, so more may have been sold than it shows.",
		"정가·수의 거래는 경매 자료에서 빠지는 일이 많아, 실제 거래량은 더 많을 수 있습니다.")
	a, err := ask[stats.Reconciliation](ctx, r, r.request("measure reconcile"))
	if a.Result.Covered == nil {
		return []page.Card{{Title: title, Command: a.command, Text: []string{
			r.pick("Not known: no settled totals of these days are held. ", "이 기간의 정산 자료가 없어 알 수 없습니다. ") + missed}}}, err
	}
	houses := a.Result.Houses
	note := r.say("Checked on %s only, at the auction houses whose totals are held. ", "%s에 정산 자료가 있는 법인만 대조했습니다. ",
		r.between(string(houses[0].Date), string(houses[len(houses)-1].Date)))
	return pointCard(r, a, title, note+missed, func(product string) page.Point {
		sum := find(a.Result.Products, func(s stats.WeightSum) bool { return s.Product == product })
		if sum.Covered == nil {
			return page.Point{}
		}
		share, kg := percent(*sum.Covered), reports.Number(*sum.SettledKg, 0)
		p := page.Point{
			Trust: page.Firm, Verdict: r.pick("Checked", "대조함"),
			Text:   r.say("The data holds %[1]s of the %[2]s kg settled.", "정산된 %[2]skg의 %[1]s가 자료에 있습니다.", share, kg),
			Sample: r.say("n = %s, each one auction house on one day.", "n = %s(법인 한 곳의 하루가 한 사례).", r.count(sum.HouseDays, "case", "개 사례")),
		}
		if !r.allChecked(product, houses) {
			p.Trust, p.Verdict = page.Open, r.pick("Partly checked", "일부만 대조")
			p.Text = r.say("Where it could be checked, the data holds %[1]s of the %[2]s kg settled.", "대조할 수 있었던 정산 물량 %[2]skg 가운데 %[1]s가 자료에 있습니다.", share, kg)
		}
		return p
	}), err
}

// allChecked reports whether a product's lots were set beside whole totals on every working day and
// at every house. Lots over a house's totals fail too, since in the sum they hide what another lacks.
func (r *report) allChecked(product string, houses []stats.HouseDay) bool {
	checked := map[lots.Date]bool{}
	for _, h := range houses {
		if h.Product != product {
			continue
		}
		if h.Covered == nil || h.Outcome == stats.Over || h.TotalsNotWhole || h.LotsNotWhole {
			return false
		}
		checked[h.Date] = true
	}
	return !slices.ContainsFunc(r.days, func(d store.Day) bool { return !checked[d.Date] && !d.Date.IsDayOff() && d.Best().Rows > 0 })
}

// whyNoAnswer opens a report in which no markets can be compared.
func (r *report) whyNoAnswer(ctx context.Context) ([]page.Card, error) {
	card, err := r.unusableDays(ctx, r.pick("The data cannot say which market paid more", "이 자료로는 어느 시장의 값이 높았는지 알 수 없습니다"))
	card.Text = append(r.productChoice(), r.pick("Markets are compared only on a whole day that was collected after it closed.", "시장 비교에는 마감 뒤에 수집한 하루 전체의 자료가 필요합니다."))
	if r.basis.Sample.Excluded[string(evidence.TooThin)] > 0 {
		card.Text[len(card.Text)-1] = r.pick("The whole days have too few lots to compare, or too few markets.", "온전한 날에도 비교하기에는 거래나 시장이 너무 적습니다.")
	}
	return []page.Card{card}, err
}
