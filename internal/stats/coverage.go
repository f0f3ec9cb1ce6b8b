package stats

import "example.org/assay/internal/naming"

// Coverage is how much of a day some of its rows show. What the data cannot
// tell is nil, and never 0.
type Coverage struct {
	Seen  int      `json:"seen"`
	Total *int     `json:"total"`
	Share *float64 `json:"share"`

	MarketsSeen   int  `json:"markets_seen"`
	MarketsTraded *int `json:"markets_traded"`
	MarketsListed int  `json:"markets_listed"`
	MissedListed  int  `json:"missed_listed"`
	MissedTraded  *int `json:"missed_traded"`

	Largest       *Share `json:"largest"`        // with its share of the rows seen
	LargestMissed *Share `json:"largest_missed"` // with its share of the day

	SeenShares []Share `json:"seen_shares"`
	DayShares  []Share `json:"day_shares"`
}

// Cover compares the rows seen with all of the day's. If those are not known,
// day is nil and total is the size announced for the day, or 0.
func Cover(seen, day RowCounts, total int) Coverage {
	c := Coverage{Seen: seen.total(), SeenShares: seen.shares(), MarketsListed: len(naming.Roster()), MissedListed: len(seen.absent())}
	if c.MarketsSeen = len(c.SeenShares); c.MarketsSeen > 0 {
		c.Largest = &c.SeenShares[0]
	}
	if day != nil {
		total, c.DayShares = day.total(), day.shares()
		c.MarketsTraded, c.MissedTraded = new(len(c.DayShares)), new(0)
	}
	if day != nil || total > 0 {
		c.Total, c.Share = &total, ratio(c.Seen, total)
	}
	for _, s := range c.DayShares {
		if seen[s.Market] == 0 {
			if *c.MissedTraded++; c.LargestMissed == nil {
				c.LargestMissed = &s
			}
		}
	}
	return c
}
