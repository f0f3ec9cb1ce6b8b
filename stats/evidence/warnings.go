package evidence

import (
	"example.org/assay/datasets/lots"
	"example.org/assay/stats/result"
)

// warnOfMarkets warns of what weakens the ranking.
func (d *decision) warnOfMarkets(a *Answer) {
	if s := d.pair.Spread(); s.UnlikePacks {
		d.warn(result.WarnUnlikePacks.With(kilos(s.High.PackKg), s.High.Market, kilos(s.Low.PackKg), s.Low.Market))
	}
	var skewed []string
	for _, m := range a.Markets {
		if m.Skewed {
			skewed = append(skewed, m.Market)
		}
	}
	if len(skewed) > 0 {
		d.warn(result.WarnSkewed.With(list(skewed)))
	}
	if len(a.Thin) > 0 {
		d.warn(result.WarnThinMarkets.With(lotsByMarket(a.Thin)))
	}
	if n := d.pair.LeftOut.Total(); n > 0 {
		d.warn(result.WarnRowsLeftOut.With(grouped(n), grouped(d.pair.Rows)))
	}
	if near := nearest(d.q.Product, d.Table.Text(lots.Product).Names, related); len(near) > 0 {
		d.warn(result.WarnNearProducts.With(list(near)))
	}
}

// Doubts returns the warnings that go with any figure from a snapshot.
func Doubts(m lots.Manifest, l Language) []result.Warning {
	var warnings []result.Warning
	if m.Completeness == lots.Declared {
		warnings = append(warnings, result.WarnDeclaredComplete.In(l))
	}
	if len(m.Awaited) > 0 {
		warnings = append(warnings, result.WarnAwaited.With(m.Date, lots.VenueNames(m.Awaited)).In(l))
	}
	if m.Revisable() {
		warnings = append(warnings, result.WarnMayBeRevised.In(l))
	}
	if m.TimeAssumed {
		warnings = append(warnings, result.WarnTimeAssumed.In(l))
	}
	return warnings
}
