package trace

import (
	"slices"
	"strings"

	"example.org/assay/audit/internal/truth"
	"example.org/assay/internal/lang"
	"example.org/assay/internal/naming"
)

// fault finds a number that both days show to be something other than what it stands for.
func (d Days) fault(s *Shape) lang.Text {
	first := d.Runs[0]
	for _, m := range s.Held {
		said := m
		said.Statistic = d.labelled(m)
		leads := s.Price != nil && s.Price.slot == m.slot // the control judges that one
		if !leads && !d.all(said, func(r *Run, f figure) bool { return r.answer(said.Statistic, 0).Allows(f.market, f.value) }) {
			f := first.figures(m)[0]
			return lang.Text{
				English: "The tool shows %.0[2]f won for %[1]s. By the unit and the average that it names there, that should be %.0[3]f won.",
				Korean:  "도구가 %[1]s에 %.0[2]f원을 보여 줍니다. 그 자리에 적힌 단위와 평균으로는 %.0[3]f원이어야 합니다.",
			}.With(MarketName(f.market), f.value, first.answer(said.Statistic, 0).Price(f.market))
		}
	}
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
				return kgLabel().MatchString(f.label) && f.value == packs && packs != kg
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
