package fetch

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/feed"
)

const (
	// retentionDays is the age from which the realtime feed may have dropped a
	// day, or a part of it.
	retentionDays = 28
	// lookBackDays reaches past the longest holiday.
	lookBackDays = 7
)

func (c *Client) today() lots.Date { return lots.DateOf(c.options.Now()) }

// mayHaveExpired reports whether a day is near the end of the realtime feed's memory.
func (c *Client) mayHaveExpired(date lots.Date) bool {
	return date <= c.today().AddDays(-retentionDays)
}

// feedHas reports whether asking for a day again can bring all of it.
func (c *Client) feedHas(date lots.Date) bool {
	return c.options.Feed.IsSettled() || !c.mayHaveExpired(date)
}

func (c *Client) closed(date lots.Date) bool {
	return !c.options.Now().Before(c.options.Feed.Closes(date))
}

// corroborate looks at older days where a day's own pages cannot prove it: when
// it is empty, and when it is old enough to have been cut short.
func (c *Client) corroborate(ctx context.Context, d *store.Draft, expires bool, past history) error {
	empty, old := len(d.Rows) == 0, expires && c.mayHaveExpired(d.Date)
	if empty && !d.Closed() {
		if slices.ContainsFunc(past.trusted(d.Manifest), func(j store.Judged) bool { return j.Rows > 0 }) {
			return nil // it will be judged a loss
		}
		return notYet(d.Manifest)
	}
	if !empty && !old {
		return nil
	}
	for back := 1; back <= lookBackDays; back++ {
		if found, err := c.answers(ctx, d.Date.AddDays(-back)); err != nil {
			return fmt.Errorf("looking back at %s: %w", d.Date.AddDays(-back), err)
		} else if found {
			return nil
		}
	}
	if empty {
		return c.unproven(d.Date)
	}
	if d.Completeness.Complete() {
		d.Completeness, d.DayTotal, d.Note = lots.Unknown, 0, "the oldest day that the feed keeps, so it may be cut short"
		c.tell.notice("%s is %s; it is not counted. Use --feed origin for the whole day", d.Date, d.Note)
	}
	return nil
}

var (
	errNotYet   = errors.New("the feed has no rows, and the day has not closed")
	errUnproven = fmt.Errorf("the feed has no rows for this day, and none for the %d days before", lookBackDays)
)

func notYet(m lots.Manifest) error {
	return &Error{m.Date, errNotYet, fmt.Sprintf("Nothing was stored. Fetch it after %s KST.", m.Feed.Closes(m.Date).Format("2006-01-02 15:04"))}
}

func (c *Client) unproven(date lots.Date) error {
	remedy := "Nothing was stored: an outage looks the same as a day without trades. Try again later."
	if c.options.Feed.IsSettled() {
		remedy += " The feed may also not reach back so far."
	} else if c.mayHaveExpired(date) {
		remedy = "The realtime feed forgets a day after about a month. Use --feed origin for older days."
	}
	return &Error{date, errUnproven, remedy}
}

// witnesses returns the few queries that show whether the feed has a day at all:
// on a settled feed, those of 서울가락 and 대구북부.
func (c *Client) witnesses(date lots.Date) []query {
	return slices.DeleteFunc(c.queries(date), func(q query) bool { return !slices.Contains([]string{"", garak.MarketCode, "220001"}, q.codes[0]) })
}

// answers reports whether the feed has rows of a day.
func (c *Client) answers(ctx context.Context, date lots.Date) (bool, error) {
	for _, q := range c.witnesses(date) {
		p, err := c.get(ctx, request{q, 1, 1})
		if err != nil {
			return false, err
		}
		if len(p.Rows) > 0 && p.Rows[0].Get(feed.Date) == string(date) {
			return true, nil
		}
	}
	return false, nil
}
