package trace

import (
	"cmp"
	"slices"
	"strings"

	"example.org/assay/audit/internal/truth"
	"example.org/assay/internal/lang"
	"example.org/assay/internal/naming"
)

// fault finds a number that both days show to be something other than what it stands for.
func (d Days) fault(s *Shape) lang.Text {
	first := d.Runs[0]
	for _, slot := range first.order {
		if strings.HasSuffix(slot, "@") || slices.ContainsFunc(s.Held, func(m Meaning) bool { return m.slot == slot }) {
			continue
		}
		for _, held := range s.Held {
			m := Meaning{Statistic: held.Statistic, slot: slot, byHeading: held.byHeading}
			if !d.all(m, func(r *Run, f figure) bool { return r.owner(m, f) != "" }) {
				continue
			}
			misplaced := func(r *Run) int {
				return slices.IndexFunc(r.figures(m), func(f figure) bool { return f.beside && !slices.Contains(f.markets, r.owner(m, f)) })
			}
			if d.both(func(r *Run) bool { return misplaced(r) >= 0 }) {
				f := first.figures(m)[misplaced(first)]
				return lang.Text{
					English: "The tool shows %[1]s at %.0[2]f won. That is the price of %[3]s, and its own is %.0[4]f won.",
					Korean:  "도구가 %[1]s의 가격을 %.0[2]f원으로 보여 줍니다. 그것은 %[3]s의 가격이고, 맞는 값은 %.0[4]f원입니다.",
				}.With(f.market, f.value, first.owner(m, f), first.answer(m.Statistic, 0).Price(f.market))
			}
		}
		for _, market := range []int{allMarkets, 0} {
			m := Meaning{slot: slot, market: market}
			if d.all(m, func(r *Run, f figure) bool {
				packs, kg := r.sold(f.market)
				return kgLabel.MatchString(f.label) && f.value == packs && packs != kg
			}) {
				f := first.figures(m)[0]
				_, kg := first.sold(f.market)
				return lang.Text{
					English: "The tool shows %.0[1]f kg. That is the number of packs, and they weigh %.0[2]f kg.",
					Korean:  "도구가 %.0[1]fkg이라고 보여 줍니다. 그것은 포장 수이고, 무게는 %.0[2]fkg입니다.",
				}.With(f.value, kg)
			}
			if d.Told && len(s.Held) == 0 && d.pools(m) {
				return lang.Text{
					English: "Asked about %[1]s, the tool shows %.0[2]f won, which is the average of every product that it received.",
					Korean:  "%[1]s의 가격을 물었는데, 도구는 받은 모든 품목의 평균인 %.0[2]f원을 보여 줍니다.",
				}.With(first.Product, first.figures(m)[0].value)
			}
		}
	}
	return lang.Text{}
}

// doubt finds a market that an output shows with a price, but with none that follows
// its lots. Beside one that does, another figure may well be a fee or a difference.
func (d Days) doubt(family string) lang.Text {
	first := d.Runs[0]
	var shown []figure
	traced := map[string][]string{} // the markets, by the unit of their price
	for _, slot := range first.order {
		own := Meaning{slot: slot}
		if own.Output() != family {
			continue
		}
		shown = append(shown, first.figures(own)...)
		if m, ok := d.meaning(slot); ok {
			for _, f := range first.figures(m) {
				traced[m.Per] = append(traced[m.Per], f.markets...)
			}
		}
	}
	for _, f := range shown {
		among := func(per string) bool {
			return first.answer(statistic(truth.Other, per), 0).Allows(truth.AllMarkets, f.value)
		}
		switch {
		case slices.Contains(traced[truth.PerKg], f.market), first.answer(exact[0], 0).Price(f.market) == 0,
			cmp.Or(f.heading, first.Product) != first.Product, cmp.Or(f.date, first.Date) != first.Date:
		case perKgLabel.MatchString(f.label), priceLabel.MatchString(f.label) && !slices.Contains(traced[truth.PerPackage], f.market) &&
			(among(truth.PerKg) || among(truth.PerPackage)):
			return lang.Text{
				English: "The tool shows %.0[2]f won for %[1]s, whose median is %.0[3]f won/kg, and no average of its lots gives that in the unit shown. If it is right, name the tool's answer with selectors in a profile.",
				Korean:  "도구가 %[1]s에 %.0[2]f원을 보여 줍니다. 그 시장의 중앙값은 kg당 %.0[3]f원이고, 적힌 단위로는 어느 평균도 그 값이 되지 않습니다. 맞는 값이라면 프로필의 선택자로 도구의 답을 알려 주세요.",
			}.With(f.market, f.value, first.answer(exact[0], 0).Price(f.market))
		}
	}
	return lang.Text{}
}

// owner returns the market whose price a figure is, or "".
func (r *Run) owner(m Meaning, f figure) string {
	for _, market := range naming.Roster() {
		if r.answer(m.Statistic, 0).Allows(market.Name, f.value) {
			return market.Name
		}
	}
	return ""
}

// sold returns how much of the product a market sold, or all of them did.
func (r *Run) sold(market string) (packs, kg float64) {
	for _, l := range (truth.Statistic{}).Lots(r.Feed, r.Sales[0]) {
		if market == truth.AllMarkets || l.Market == market {
			packs, kg = packs+l.Quantity, kg+l.Quantity*l.PackKg
		}
	}
	return packs, kg
}

// pools reports whether a slot holds a mean over all the products served.
func (d Days) pools(m Meaning) bool {
	const everyProduct = -1 // in place of a day
	return m.market == allMarkets && slices.ContainsFunc(exact, func(s truth.Statistic) bool {
		return s.Average != truth.Median && d.all(m, func(r *Run, f figure) bool {
			r.Sales[everyProduct] = r.Rows
			return r.answer(s, everyProduct).Allows(f.market, f.value)
		})
	})
}
