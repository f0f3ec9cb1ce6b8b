package lots

import (
	"fmt"
	"time"
)

// A Feed is one of the government's lot feeds. Their rows are never pooled.
type Feed string

// The feeds.
const (
	Realtime Feed = "realtime" // lots as they are awarded, kept for about a month
	Settled  Feed = "origin"   // settled lots with their grade, back to 2016
)

// ParseFeed returns the feed named s.
func ParseFeed(s string) (Feed, error) {
	if f := Feed(s); f == Realtime || f == Settled {
		return f, nil
	}
	return "", fmt.Errorf("there is no feed %q; choose realtime or origin", s)
}

// RevisionDays is how long after a settlement day rows are known to arrive.
const RevisionDays = 7

// Closes returns the moment from which the feed holds nearly all of day d:
// 18:00 on the day, and four days later on the settled feed.
func (f Feed) Closes(d Date) time.Time {
	if f == Settled {
		d = d.AddDays(4)
	}
	return d.Time().Add(18 * time.Hour)
}
