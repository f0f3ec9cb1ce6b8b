package fetch

import (
	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/loss"
)

// venues are the markets and auction houses that traded on a day, by their codes.
type venues map[venueID]venueRows

type venueID struct{ market, house string }

type venueRows struct {
	lots.Venue
	rows int
}

func idOf(v lots.Venue) venueID { return venueID{v.MarketCode, v.HouseCode} }

func venuesIn(t loss.Tally) venues {
	all := venues{}
	add := func(v lots.Venue, n int) {
		old, ok := all[idOf(v)]
		if ok && old.String() > v.String() { // of two names for one code, always the same
			v = old.Venue
		}
		all[idOf(v)] = venueRows{v, old.rows + n}
	}
	for s, n := range t {
		market := s.WholeMarket()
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
	t, err := loss.Stored(c.store, snap)
	if err != nil {
		return nil, err
	}
	all := venuesIn(t)
	c.venues.Store(snap.Digest, all)
	return all, nil
}
