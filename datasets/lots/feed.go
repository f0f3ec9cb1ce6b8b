package lots

import (
	"fmt"
	"slices"
	"time"
)

// A Feed is one of the government's feeds. Their rows are never pooled.
type Feed string

// The feeds.
const (
	Realtime Feed = "realtime" // lots as they are awarded, kept for about a month
	Settled  Feed = "origin"   // settled lots with their grade, back to 2016
	// Totals has no lots. A row is what one auction house settled of some goods in a
	// day: it has a [TotalKg] and a [TotalWon], and no [Price] or [Quantity].
	Totals Feed = "totals"
)

// Feeds returns every feed.
func Feeds() []Feed { return []Feed{Realtime, Settled, Totals} }

// ParseFeed returns the feed named s.
func ParseFeed(s string) (Feed, error) {
	if f := Feed(s); slices.Contains(Feeds(), f) {
		return f, nil
	}
	return "", fmt.Errorf("there is no feed %q; choose realtime, origin or totals", s)
}

// IsSettled reports whether the feed has its rows from the houses' settlements.
// Such a feed keeps them for years, and is asked one market at a time.
func (f Feed) IsSettled() bool { return f == Settled || f == Totals }

// RevisionDays is how long after a settlement day rows are known to arrive.
const RevisionDays = 7

// Closes returns the moment from which the feed holds nearly all of day d: 18:00
// on the day or, since co-operatives settle late, four days later on a settled feed.
func (f Feed) Closes(d Date) time.Time {
	if f.IsSettled() {
		d = d.AddDays(4)
	}
	return d.Time().Add(18 * time.Hour)
}
