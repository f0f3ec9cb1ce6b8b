package evidence

import (
	"example.org/assay/datasets/lots"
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
	if n := d.pair.LeftOut.Total(); n > 0 {
		d.warn(warn.RowsLeftOut.With(grouped(n), grouped(d.pair.Rows)))
	}
	if near := nearest(d.q.Product, d.Table.Text(lots.Product).Names, related); len(near) > 0 {
		d.warn(warn.NearProducts.With(list(near)))
	}
}

// Doubts returns the warnings that go with any figure from a snapshot.
func Doubts(m lots.Manifest, l result.Language) []result.Warning {
	var warnings []result.Warning
	if m.Completeness == lots.Declared {
		warnings = append(warnings, warn.DeclaredComplete.In(l))
	}
	if len(m.Awaited) > 0 {
		warnings = append(warnings, warn.Awaited.With(m.Date, lots.VenueNames(m.Awaited)).In(l))
	}
	if m.Revisable() {
		warnings = append(warnings, warn.MayBeRevised.In(l))
	}
	if m.TimeAssumed {
		warnings = append(warnings, warn.TimeAssumed.In(l))
	}
	return warnings
}
