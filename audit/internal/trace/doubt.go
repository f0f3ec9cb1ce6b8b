package trace

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"example.org/assay/audit/internal/truth"
	"example.org/assay/internal/lang"
)

// doubt finds a number in a family of outputs that is shown as a price, and that nothing explains.
func (d Days) doubt(family string) lang.Text {
	first := d.Runs[0]
	var others []Meaning
	priced := map[string]bool{} // the markets that have a price with a meaning
	for _, slot := range first.order {
		numbers := Meaning{slot: slot, market: allMarkets}
		if numbers.Output() != family {
			continue
		}
		if m, ok := d.meaning(slot); ok && d.fitsItsPlace(m) {
			for _, f := range first.figures(m) {
				priced[f.nearestMarket()] = true
			}
		} else {
			others = append(others, numbers)
		}
	}
	for _, m := range others {
		for _, f := range first.figures(m) {
			market := f.nearestMarket()
			aboutOtherLots := first.answer(exact[0], 0).Price(market) == 0 ||
				cmp.Or(f.heading, first.Product) != first.Product || cmp.Or(f.date, first.Date) != first.Date
			if !aboutOtherLots && d.shownAsPrice(m, f, priced[market]) && !d.derived(m) {
				return lang.Text{
					English: "The tool shows %.0[2]f won for %[1]s, whose median is %.0[3]f won/kg. No average of those lots gives that in the unit shown, nor does a total or a difference. If it is right, name the tool's answer with selectors in a profile.",
					Korean:  "도구가 %[1]s에 %.0[2]f원을 보여 줍니다. 그 중앙값은 kg당 %.0[3]f원이고, 적힌 단위로는 어느 평균도, 합계나 차액도 그 값이 되지 않습니다. 맞는 값이라면 프로필의 선택자로 도구의 답을 알려 주세요.",
				}.With(MarketName(market), f.value, first.answer(exact[0], 0).Price(market))
			}
		}
	}
	return lang.Text{}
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

// fitsItsPlace reports whether a meaning agrees with the unit written by its
// numbers. In a column of markets, an unknown average must also be of each one's own lots.
func (d Days) fitsItsPlace(m Meaning) bool {
	inColumn := len(d.Runs[0].figures(m)) > 1 && d.all(m, func(_ *Run, f figure) bool { return f.beside })
	return d.labelled(m).Per == m.Per && (m.Average != truth.Other || m.dated || m.market != allMarkets || !inColumn)
}

// shownAsPrice reports whether a reader would take a figure for a price: by its
// label, or because it stands by a market and moves with the planted prices. Beside
// a market's real price, a fixed amount below that of any lot is a fee.
func (d Days) shownAsPrice(m Meaning, f figure, priced bool) bool {
	lotsPer := func(per string) truth.Answer { return d.Runs[0].answer(statistic(truth.Other, per), 0) }
	amongLots := lotsPer(truth.PerKg).Allows(truth.AllMarkets, f.value) || lotsPer(truth.PerPackage).Allows(truth.AllMarkets, f.value)
	switch {
	case perKgLabel.MatchString(f.label):
		return d.rises(m) || amongLots || !priced || f.value > lotsPer(truth.PerKg).Price(truth.AllMarkets)
	case priceLabel.MatchString(f.label):
		return d.rises(m) || amongLots
	}
	return d.rises(m) && f.beside
}

// derived reports whether each of a slot's numbers is, on both days, something other
// than the day's price that its lots account for.
func (d Days) derived(m Meaning) bool {
	return d.all(m, func(r *Run, f figure) bool {
		return r.isTotal(f.value) || r.isDifference(m, f) || r.isEarlierPrice(f.value)
	})
}

// isTotal reports whether a number is what a lot, a market or all markets took,
// in won or in thousands, 만, millions or 억.
func (r *Run) isTotal(value float64) bool {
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
	return slices.ContainsFunc(totals, func(total float64) bool { return math.Abs(total-value) < 1 })
}

// isDifference reports whether a figure is the gap between two others in its
// output, as a market's lead is, or a price less a fee.
func (r *Run) isDifference(m Meaning, f figure) bool {
	shown := map[float64]bool{}
	for _, slot := range r.order {
		if strings.HasPrefix(slot, m.Output()+"\x00") && slot != m.slot {
			for _, h := range r.slots[slot] {
				shown[math.Round(h.value)] = h.market == ""
			}
		}
	}
	for lower, isNumber := range shown {
		if higher := lower + math.Round(f.value); isNumber && lower > 1 && (shown[higher-1] || shown[higher] || shown[higher+1]) {
			return true
		}
	}
	return false
}

// isEarlierPrice reports whether a number lies among the prices of an earlier day that was served.
func (r *Run) isEarlierPrice(value float64) bool {
	for back := range r.Sales {
		for _, per := range []string{truth.PerKg, truth.PerPackage} {
			if back > 0 && r.answer(statistic(truth.Other, per), back).Allows(truth.AllMarkets, value) {
				return true
			}
		}
	}
	return false
}
