package store

import (
	"math"

	"example.org/assay/datasets/internal/rowfile"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
)

// Lots returns the lot of each row, as it would be read once it was stored.
func (d Draft) Lots() []lots.Lot {
	resent := rowfile.FindCopies(d.Feed, d.Rows).Flags(lots.Resent, len(d.Rows))
	all := make([]lots.Lot, len(d.Rows))
	for i := range d.Rows {
		row := &d.Rows[i]
		number := func(f feed.Field) float64 {
			if x, ok := row.Value(f).Float(); ok {
				return x
			}
			return math.NaN()
		}
		all[i] = lots.Lot{
			Market: row.Get(feed.Market), House: row.Get(feed.House), Product: row.Get(feed.Product), Variety: row.Get(feed.Variety),
			Origin: row.Get(feed.Origin), Grade: row.Get(feed.Grade), Slip: row.Get(feed.Slip), Line: row.Get(feed.Line), LoadedAt: row.Get(feed.LoadedAt),
			Price: number(feed.Price), Quantity: number(feed.Quantity), UnitSize: number(feed.UnitSize), PackKg: rowfile.PackKg(row), Resent: resent[i],
			NoPack: row.Get(feed.UnitCode) == rowfile.NoPackCode,
		}
	}
	return all
}
