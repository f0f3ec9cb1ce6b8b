package fetch

import (
	"cmp"

	"example.org/assay/datasets/feed"
	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
)

// A tally counts a day's rows by auction house and product.
type tally map[stall]int

type stall struct {
	lots.Venue
	product string
}

// market returns the stall's whole market. An imported day may lack the code.
func (s stall) market() lots.Venue {
	if s.MarketCode == "" {
		m, _ := lots.FindMarket(s.Market)
		s.MarketCode = cmp.Or(m.Code, s.Market)
	}
	return lots.Venue{Market: s.Market, MarketCode: s.MarketCode}
}

func tallyRows(rows []feed.Row) tally {
	t := tally{}
	for i := range rows {
		r := &rows[i]
		venue := lots.Venue{Market: r.Get(feed.Market), MarketCode: r.Get(feed.MarketCode), House: r.Get(feed.House), HouseCode: r.Get(feed.HouseCode)}
		t[stall{venue, r.Get(feed.Product)}]++
	}
	return t
}

func (c *Client) tallyStored(snap store.Snapshot) (tally, error) {
	const marketCode, houseCode lots.Column = "market_code", "house_code"
	table, err := c.store.Table(snap, lots.MarketName, marketCode, lots.House, houseCode, lots.Product)
	if err != nil {
		return nil, err
	}
	defer store.Recycle(table)
	markets, marketCodes := table.Text(lots.MarketName), table.Text(marketCode)
	houses, houseCodes, products := table.Text(lots.House), table.Text(houseCode), table.Text(lots.Product)
	t := tally{}
	for i := range table.Len() {
		venue := lots.Venue{Market: markets.At(i), MarketCode: marketCodes.At(i), House: houses.At(i), HouseCode: houseCodes.At(i)}
		t[stall{venue, products.At(i)}]++
	}
	return t, nil
}

// venues are the markets and auction houses that traded on a day, by their codes.
type venues map[venueID]venueRows

type venueID struct{ market, house string }

type venueRows struct {
	lots.Venue
	rows int
}

func idOf(v lots.Venue) venueID { return venueID{v.MarketCode, v.HouseCode} }

func (t tally) venues() venues {
	all := venues{}
	add := func(v lots.Venue, n int) {
		old, ok := all[idOf(v)]
		if ok && old.String() > v.String() { // of two names for one code, always the same
			v = old.Venue
		}
		all[idOf(v)] = venueRows{v, old.rows + n}
	}
	for s, n := range t {
		market := s.market()
		if market.MarketCode != "" {
			add(market, n)
		}
		if s.MarketCode = market.MarketCode; s.HouseCode != "" {
			add(s.Venue, n)
		}
	}
	return all
}

func (all venues) has(v lots.Venue) bool { return all[idOf(v)].rows > 0 }

// venuesOf returns a snapshot's venues, and remembers them.
func (c *Client) venuesOf(snap store.Snapshot) (venues, error) {
	if known, ok := c.venues.Load(snap.Digest); ok {
		return known.(venues), nil
	}
	t, err := c.tallyStored(snap)
	if err != nil {
		return nil, err
	}
	all := t.venues()
	c.venues.Store(snap.Digest, all)
	return all, nil
}
