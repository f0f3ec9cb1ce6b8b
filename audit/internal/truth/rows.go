package truth

import (
	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/feed"
)

// Lots returns the lot of each row. A row of katSale's totals counts as one lot:
// at what it took for a package if the mean is weighted, and otherwise at avgprc.
func (s Statistic) Lots(from lots.Feed, rows []feed.Row) []lots.Lot {
	all := store.Draft{Manifest: lots.Manifest{Feed: from}, Rows: rows}.Lots()
	for i := range rows {
		if mean, ok := rows[i].Value(feed.MeanPrice).Float(); ok {
			takings, _ := rows[i].Value(feed.TotalPrice).Float()
			sold, _ := rows[i].Value(feed.TotalSize).Float()
			if all[i].Price, all[i].Quantity = mean, sold/all[i].UnitSize; s.Average == WeightedMean {
				all[i].Price = takings / all[i].Quantity
			}
		}
	}
	return all
}

// Columns are those that [ByProduct] reads.
var Columns = []lots.Column{
	lots.MarketName, lots.House, lots.Product, lots.Variety, lots.Origin, lots.Price, lots.Quantity, lots.UnitSize, lots.PackKg, lots.Resent, lots.Repeated,
}

// ByProduct returns the lots of a table, under their products.
func ByProduct(t *lots.Table) map[string][]lots.Lot {
	market, house, product, variety, origin := t.Text(lots.MarketName), t.Text(lots.House), t.Text(lots.Product), t.Text(lots.Variety), t.Text(lots.Origin)
	price, quantity, size, kg := t.Numbers(lots.Price), t.Numbers(lots.Quantity), t.Numbers(lots.UnitSize), t.Numbers(lots.PackKg)
	resent := t.Flags(lots.Resent)
	all := map[string][]lots.Lot{}
	for i := range t.Len() {
		name := product.At(i)
		all[name] = append(all[name], lots.Lot{
			Market: market.At(i), House: house.At(i), Product: name, Variety: variety.At(i), Origin: origin.At(i),
			Price: price[i], Quantity: quantity[i], UnitSize: size[i], PackKg: kg[i], Resent: resent[i],
		})
	}
	return all
}

// DaysBetween counts the days from one date to another.
func DaysBetween(from, to lots.Date) int { return int(to.Time().Sub(from.Time()).Hours() / 24) }
