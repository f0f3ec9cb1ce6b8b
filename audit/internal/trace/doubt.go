package trace

import (
	"cmp"
	"math"
	"slices"

	"example.org/assay/audit/internal/truth"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/lang"
)

// A ledger holds what has been traced in one run.
type ledger struct {
	*Run
	lots   []lots.Lot      // of every product
	priced map[string]bool // the markets whose own average is shown
	prices []float64       // that were traced
	fixed  []figure        // the numbers that are no prices, such as a fee
}

// doubt finds a number in a run's outputs that is shown as a price, and that is not
// traced to the lots. To lie among them is not enough, for most wrong prices do.
func (d Days) doubt(r *Run) lang.Text {
	l := ledger{Run: r, lots: (truth.Statistic{}).Lots(r.Feed, r.Rows), priced: map[string]bool{}}
	meanings := map[string]Meaning{}
	for _, slot := range r.order {
		if m, ok := d.meaning(slot); ok && d.fitsItsPlace(m) {
			meanings[slot] = m
			for _, f := range r.figures(m) {
				l.priced[f.market], l.prices = true, append(l.prices, f.value)
				if !f.beside || r.answer(m.Statistic, f.back).Allows(f.nearestMarket(), f.value) {
					l.priced[f.nearestMarket()] = true
				}
			}
		}
	}
	var untraced []figure
	for _, slot := range r.order {
		numbers := Meaning{slot: slot, market: allMarkets}
		figures, rises, paired := r.figures(numbers), d.rises(numbers), d.all(numbers, func(*Run, figure) bool { return true })
		m, known := meanings[slot]
		for _, f := range figures {
			switch market := f.nearestMarket(); {
			case cmp.Or(f.heading, r.Product) != r.Product, cmp.Or(f.date, r.Date) < r.Date: // of other lots
			case known && (m.market != allMarkets || !f.beside || l.priced[market]): // or the price of all passes for one market's
			case !l.shownAsPrice(f, rises):
				l.fixed = append(l.fixed, f)
			case len(figures) >= leastPrices && l.isLot(f), r.isTotal(f):
			case l.priced[market] && l.isLot(f) && !averageLabel().MatchString(f.label), r.isAverage(f, paired):
				l.prices = append(l.prices, f.value)
			default:
				untraced = append(untraced, f)
			}
		}
	}
	if untraced = slices.DeleteFunc(untraced, l.isDifference); len(untraced) == 0 {
		return lang.Text{}
	}
	return lang.Text{
		English: `The tool shows %.0[2]f won for %[1]s. That is no median, mean or weighted mean of those lots in the unit shown, and was not traced to a lot, a total or a difference. If it is an average of the tool's own, state "average: other" under statistic in a profile.`,
		Korean:  `도구가 %[1]s에 %.0[2]f원을 보여 줍니다. 적힌 단위로는 그 거래의 중앙값도, 평균도, 가중 평균도 아니고, 개별 거래나 합계나 차액으로도 확인되지 않습니다. 도구 나름의 평균이라면 프로필의 statistic에 "average: other"를 적으세요.`,
	}.With(MarketName(untraced[0].nearestMarket()), untraced[0].value)
}

// MarketName words a market, or all of them.
func MarketName(market string) lang.Text {
	return lang.Text{English: cmp.Or(market, "all markets"), Korean: cmp.Or(market, "전체 시장")}
}

// nearestMarket returns the first that a place names or stands under, or [truth.AllMarkets].
func (p *place) nearestMarket() string {
	if len(p.markets) == 0 {
		return truth.AllMarkets
	}
	return p.markets[0]
}

// fitsItsPlace reports whether a meaning agrees with the unit written by its numbers. An unknown
// average must be stated in the profile and, in a column of markets, be of each one's own lots.
func (d Days) fitsItsPlace(m Meaning) bool {
	inColumn := len(d.Runs[0].figures(m)) > 1 && d.all(m, func(_ *Run, f figure) bool { return f.beside })
	inUnit := d.labelled(m).Per == m.Per || d.Selected && m.Average == d.Claimed.Average && m.Per == d.Claimed.Per
	return inUnit && (m.Average != truth.Other || d.Claimed.Average == truth.Other && (m.dated || m.market != allMarkets || !inColumn))
}

// shownAsPrice reports whether a reader would take a figure for a price: by its label,
// because it moves with the planted prices, or because it stands where a market's price
// would. Beside a market's real price, a fixed amount below that of any lot is a fee.
func (l *ledger) shownAsPrice(f figure, rises bool) bool {
	priced, amongAll := l.priced[f.nearestMarket()], l.among(truth.AllMarkets, f.value)
	switch {
	case perKgLabel().MatchString(f.label):
		return rises || amongAll || !priced || f.value > l.answer(exact[0], 0).Price(truth.AllMarkets)
	case priceLabel().MatchString(f.label):
		return rises || amongAll || f.beside && !priced
	}
	return rises && (f.beside || amongAll) || l.passesForOwn(f) && len(f.numbers) == 1 && !kgLabel().MatchString(f.label)
}

// among reports whether a number lies between a market's cheapest lot and its dearest.
func (r *Run) among(market string, value float64) bool {
	return r.answer(statistic(truth.Other, truth.PerKg), 0).Allows(market, value) || r.answer(statistic(truth.Other, truth.PerPackage), 0).Allows(market, value)
}

// passesForOwn reports whether a figure stands by a market that has no other price, and lies among its lots.
func (l *ledger) passesForOwn(f figure) bool {
	return f.beside && !l.priced[f.nearestMarket()] && l.among(f.nearestMarket(), f.value)
}

// isLot reports whether a figure is the price of a single lot.
func (l *ledger) isLot(f figure) bool {
	perKg := perKgLabel().MatchString(f.label)
	return slices.ContainsFunc(l.lots, func(lot lots.Lot) bool {
		return (math.Abs(lot.Price/lot.PackKg-f.value) < 1 || !perKg && math.Abs(lot.Price-f.value) < 1) && (!f.beside || slices.Contains(f.markets, lot.Market))
	})
}

// isAverage reports whether a figure is one that its slot cannot show: that of an earlier day or of
// a week, of a market whose name we cannot read, or in a slot that the other day lacks.
func (r *Run) isAverage(f figure, paired bool) bool {
	return slices.ContainsFunc(exact, func(s truth.Statistic) bool {
		found, weeks := len(f.markets) == 0 && r.owner(Meaning{Statistic: s}, f) != "", map[int][]lots.Lot{}
		for back, sales := range r.Sales {
			if back >= 0 {
				found = found || (back > 0 || !paired) && r.answer(s, back).Allows(f.nearestMarket(), f.value)
				weeks[back/7] = append(weeks[back/7], s.Lots(r.Feed, sales)...)
			}
		}
		for _, week := range weeks {
			found = found || len(week) > len(r.Sales[0]) && s.Answer(r.Scope, week).Allows(f.nearestMarket(), f.value)
		}
		return found && (s.Per == truth.PerKg || !perKgLabel().MatchString(f.label))
	})
}

// isTotal reports whether a figure is what a lot, a market or all markets took,
// in won or in thousands, 만, millions or 억.
func (r *Run) isTotal(f figure) bool {
	byMarket := map[string]float64{}
	var totals []float64
	for _, l := range (truth.Statistic{}).Lots(r.Feed, r.Sales[0]) {
		took := l.Price * l.Quantity
		byMarket[l.Market] += took
		byMarket[truth.AllMarkets] += took
		totals = append(totals, took)
	}
	for _, took := range byMarket {
		totals = append(totals, took, took/1e3, took/1e4, took/1e6, took/1e8)
	}
	return !perKgLabel().MatchString(f.label) && slices.ContainsFunc(totals, func(total float64) bool { return math.Abs(total-f.value) < 1 })
}

// isDifference reports whether a figure is a traced price less another, as a market's lead is, or less a fee.
func (l *ledger) isDifference(f figure) bool {
	isGapTo := func(lower float64) bool {
		return lower > 1 && slices.ContainsFunc(l.prices, func(higher float64) bool { return math.Abs(higher-lower-f.value) < 1.5 })
	}
	return !l.passesForOwn(f) && slices.ContainsFunc(l.prices, isGapTo) || slices.ContainsFunc(l.fixed, func(fee figure) bool {
		return (fee.place == f.place || priceLabel().MatchString(fee.label)) && isGapTo(fee.value)
	})
}
