package fetch

import (
	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/datasets/loss"
	"example.org/assay/internal/feed"
)

// venues are the markets and auction houses that traded on a day, by their codes.
type venues map[venueID]venueRows

type venueID struct{ market, house string }

type venueRows struct {
	lots.Venue
	rows int
}

func idOf(v lots.Venue) venueID { return venueID{v.MarketCode, v.HouseCode} }

func venuesIn(rows []feed.Row) venues {
	byNames := map[[4]string]int{}
	for i := range rows {
		r := &rows[i]
		byNames[[4]string{r.Get(feed.Market), r.Get(feed.MarketCode), r.Get(feed.House), r.Get(feed.HouseCode)}]++
	}
	houses := map[lots.Venue]int{}
	for v, n := range byNames {
		houses[loss.VenueOf(v[0], v[1], v[2], v[3])] += n
	}
	return withMarkets(houses)
}

// withMarkets returns the houses that have a code, and the markets of all.
func withMarkets(houses map[lots.Venue]int) venues {
	all := venues{}
	add := func(v lots.Venue, n int) {
		old, ok := all[idOf(v)]
		if ok && old.String() > v.String() { // of two names for one code, always the same
			v = old.Venue
		}
		all[idOf(v)] = venueRows{v, old.rows + n}
	}
	for v, n := range houses {
		if v.MarketCode != "" {
			add(lots.Venue{Market: v.Market, MarketCode: v.MarketCode}, n)
		}
		if v.HouseCode != "" {
			add(v, n)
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
	t, err := c.store.Table(snap, loss.Columns...)
	if err != nil {
		return nil, err
	}
	all := withMarkets(loss.Count(t, nil).Venues())
	c.venues.Store(snap.Digest, all)
	return all, nil
}
