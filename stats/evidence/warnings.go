package evidence

import (
	"slices"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/lang"
	"example.org/assay/internal/naming"
	"example.org/assay/internal/warn"
	"example.org/assay/stats/result"
)

// warnOfMarkets warns of what weakens the ranking.
func (d *decision) warnOfMarkets(a *Answer) {
	if s := d.pair.Spread(); s.UnlikePacks {
		d.warn(warn.UnlikePacks.With(kilos(s.High.PackKg), s.High.Market, kilos(s.Low.PackKg), s.Low.Market))
	}
	var skewed []string
	for _, m := range a.Markets {
		if m.Skewed {
			skewed = append(skewed, m.Market)
		}
	}
	if len(skewed) > 0 {
		d.warn(warn.Skewed.With(list(skewed)))
	}
	if len(a.Thin) > 0 {
		d.warn(warn.ThinMarkets.With(lotsByMarket(a.Thin)))
	}
	if n := d.pair.Repeated(); n > 0 {
		d.warn(warn.RepeatedRows.With(grouped(n)))
	}
	if n := d.pair.LeftOut.Total(); n > 0 {
		d.warn(warn.RowsLeftOut.With(grouped(n), grouped(d.pair.Rows)))
	}
	d.warn(UnusableWarnings(d.out.Sample)...)
	if near := nearest(d.q.Product, d.Table.Text(lots.Product).Names, related); len(near) > 0 {
		d.warn(warn.NearProducts.With(list(near)))
	}
}

// mostUnusable is the share of lots with no price or no weight that goes with an ordinary answer. It was chosen, not derived.
const mostUnusable = 0.1

// UnusableWarnings warns if a sample of lots left out more than a tenth of them for want of a price or a weight.
func UnusableWarnings(s result.Sample) []result.Warning {
	unusable := s.Excluded["no_price"] + s.Excluded["no_weight"]
	if all := s.N + s.Excluded["thin_market"] + unusable; float64(unusable) > mostUnusable*float64(all) {
		return []result.Warning{warn.ManyUnusable.With(grouped(unusable), grouped(all))}
	}
	return nil
}

// Caveats returns what a manifest says of its own limits, to go with any price from it.
func Caveats(m lots.Manifest) (warnings []result.Warning) {
	if m.Completeness == lots.Declared {
		warnings = append(warnings, warn.DeclaredComplete)
	}
	if m.Revisable() {
		warnings = append(warnings, warn.MayBeRevised)
	}
	if m.StandsFor.Original != "" {
		warnings = append(warnings, warn.StandIn)
	}
	if m.TimeAssumed {
		warnings = append(warnings, warn.TimeAssumed)
	}
	return warnings
}

// DoubtWarnings words the doubts that qualify an answer. Those that prevent one are refusals.
func DoubtWarnings(date lots.Date, d store.Doubts) (warnings []result.Warning) {
	add := func(applies bool, w result.Warning) {
		if applies {
			warnings = append(warnings, w)
		}
	}
	var lacking []string
	for _, u := range d.Lacking() {
		lacking = append(lacking, u.Market+" "+u.Product)
	}
	add(len(d.Awaited) > 0, warn.Awaited.With(date, lots.VenueNames(d.Awaited)))
	add(d.RowsLost > 0, warn.RowsLost.With(date, grouped(d.RowsLost)))
	add(lacking != nil && d.RowsLost == 0, warn.LotsUnseen.With(date, lang.Some(lacking, named)))
	add(len(d.Doubled) > 0, CopiesWarning([]lots.Date{date}, d.Doubled))
	add(d.Orphaned, warn.OrphanedRows.With(date))
	add(d.Unchecked, warn.Unchecked.With(date))
	if newer := d.PassedOver; newer != nil {
		add(newer.RowsLost > 0, warn.NewerSetAside.With(date, grouped(newer.RowsLost)))
		add(newer.RowsLost == 0, warn.NewerIncomplete.With(date))
	}
	return warnings
}

// HouseWarnings names the typed auction houses that are none of those seen, so that
// a mistyped name is not taken for a lack of trade.
func HouseWarnings(typed []string, seen []lots.Venue) (warnings []result.Warning) {
	var names []string
	for _, v := range seen {
		names = append(names, naming.BareHouse(v.House))
	}
	for _, name := range typed {
		if !slices.ContainsFunc(seen, func(v lots.Venue) bool { return naming.IsHouse(name, v.Market, v.House) }) {
			warnings = append(warnings, warn.HouseNotSeen.With(name, lang.DidYouMean(Suggest(naming.BareHouse(name), names))))
		}
	}
	return warnings
}

// named is how many days, markets or houses a warning lists.
const named = 4

// CopiesWarning names the houses whose rows seem to stand twice on some days.
func CopiesWarning(days []lots.Date, doubled []lots.HouseProduct) result.Warning {
	var houses []string
	for _, h := range doubled {
		houses = append(houses, h.String())
	}
	return warn.Copies.With(lang.Some(days, named), lang.Some(slices.Compact(slices.Sorted(slices.Values(houses))), named))
}
