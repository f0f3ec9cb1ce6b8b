package loss

import (
	"cmp"
	"maps"
	"strings"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/feed"
)

// A Tally counts a day's rows by auction house and product.
type Tally map[Stall]int

// A Stall is one product at one auction house.
type Stall struct {
	lots.Venue
	Product string
}

// WholeMarket returns the stall's market. An imported day may lack the code.
func (s Stall) WholeMarket() lots.Venue {
	if s.MarketCode == "" {
		m, _ := lots.FindMarket(s.Market)
		s.MarketCode = cmp.Or(m.Code, s.Market)
	}
	return lots.Venue{Market: s.Market, MarketCode: s.MarketCode}
}

// stallOf takes the codes as a spreadsheet may have saved them, such as 110001.0.
func stallOf(market, marketCode, house, houseCode, product string) Stall {
	return Stall{lots.Venue{Market: market, MarketCode: strings.TrimSuffix(marketCode, ".0"), House: house, HouseCode: strings.TrimSuffix(houseCode, ".0")}, product}
}

// Add counts a row.
func (t Tally) Add(r *feed.Row) {
	t[stallOf(r.Get(feed.Market), r.Get(feed.MarketCode), r.Get(feed.House), r.Get(feed.HouseCode), r.Get(feed.Product))]++
}

// Stored counts the rows of a snapshot.
func Stored(s *store.Store, snap store.Snapshot) (Tally, error) {
	const marketCode, houseCode lots.Column = "market_code", "house_code"
	table, err := s.Table(snap, lots.MarketName, marketCode, lots.House, houseCode, lots.Product)
	if err != nil {
		return nil, err
	}
	defer store.Recycle(table)
	markets, marketCodes := table.Text(lots.MarketName), table.Text(marketCode)
	houses, houseCodes, products := table.Text(lots.House), table.Text(houseCode), table.Text(lots.Product)
	t := Tally{}
	for i := range table.Len() {
		t[stallOf(markets.At(i), marketCodes.At(i), houses.At(i), houseCodes.At(i), products.At(i))]++
	}
	return t, nil
}

// keepScope drops the rows that are blank or outside a manifest's scope.
func (t Tally) keepScope(m lots.Manifest) {
	maps.DeleteFunc(t, func(s Stall, _ int) bool { return s == Stall{} || !m.CompleteFor(s.Product) })
}

func (t Tally) has(field func(Stall) string) bool {
	for s := range t {
		if field(s) != "" {
			return true
		}
	}
	return false
}
