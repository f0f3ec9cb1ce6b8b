package measure

import (
	"slices"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/stats"
)

// An opening tells which markets were open on a day: those that have a row of any product.
type opening struct {
	anyRow  bool
	markets []string
	asked   int // of those, the ones that the query takes in
}

// manyMarkets is from how many markets on it means something that a day has under half of them. It was chosen, not derived.
const manyMarkets = 10

// mostlyClosedBeside reports whether under half as many markets were open as on another day, and fewer of those asked about.
func (o opening) mostlyClosedBeside(other opening) bool {
	return len(other.markets) >= manyMarkets && 2*len(o.markets) < len(other.markets) && o.asked < other.asked
}

// newOpening counts the names of a day's column of markets.
func newOpening(day store.Day, markets []string, n stats.Narrowing) opening {
	o := opening{anyRow: day.Best().Rows > 0}
	for _, market := range union(nil, markets) {
		if market == "" {
			continue
		}
		if o.markets = append(o.markets, market); n.Takes(lots.Venue{Market: market}) {
			o.asked++
		}
	}
	return o
}

// readOpening returns a day's opening, and whether it has a row from any of the markets or houses that a query names.
func readOpening(s *store.Store, day store.Day, q Query) (o opening, ownOpen bool, err error) {
	j := day.Best()
	if len(q.Products) > 0 {
		j = day.For(q.Products[0])
	}
	houses, err := housesOf(s, j.Snapshot)
	var markets []string
	for _, v := range houses {
		markets = append(markets, v.Market)
	}
	return newOpening(day, markets, q.Narrowing), slices.ContainsFunc(slices.Concat(houses, j.Doubts.Awaited), q.Narrowing.Takes), err
}
