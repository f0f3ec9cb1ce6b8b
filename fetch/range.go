package fetch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"
	"sync"
	"time"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
)

// Held is the outcome of a day that [Client.Range] did not need to fetch.
const Held store.Outcome = "held"

const (
	// restAfterLook keeps a range that is run again soon from starting over.
	restAfterLook = 6 * time.Hour
	// patience is how many days in a row may find the feed down.
	patience = 3
)

// Range brings the store up to date from one day to another, both included. It
// yields what [Client.Day] returns for each day, or a receipt that says [Held].
// It yields nothing for a day that has no rows yet and has not closed.
//
// It first fetches the days that are missing, damaged, not trusted or were still
// open, oldest first because those expire first. Then it looks again at recent
// days that the feed may have revised, unless it did so in the last six hours.
// Last it asks after awaited markets, and fetches and yields their day again if
// there is news. Each day is stored as it comes, so a range that was cut off
// loses only the day in hand.
//
// A failed day does not end the range, unless the next would fail too: a bad
// key, the daily quota, a lasting outage, the disk, or the context.
func (c *Client) Range(ctx context.Context, from, to lots.Date) iter.Seq2[store.Receipt, error] {
	return func(yield func(store.Receipt, error) bool) {
		held, due, err := c.plan(ctx, from, to)
		if err != nil {
			yield(store.Receipt{}, err)
			return
		}
		var done []store.Receipt
		for _, snap := range held {
			if done = append(done, store.Receipt{Judged: snap, Outcome: Held}); !yield(done[len(done)-1], nil) {
				return
			}
		}
		down := 0
		hopeless := func(err error) bool {
			if down++; !is[*requestError](err) {
				down = 0
			}
			return down == patience || endsRange(err)
		}
		for i, date := range due {
			var receipt store.Receipt
			receipt, err = c.dayAfter(ctx, date, err)
			if !errors.Is(err, errNotYet) && !yield(receipt, err) {
				return
			}
			if hopeless(err) {
				if left := len(due) - i - 1; left > 0 {
					c.tell.notice("stopped with %d of %d days not tried; the same command goes on from here", left, len(due))
				}
				return
			} else if err == nil {
				done = append(done, receipt)
			}
		}
		past := c.history(from, to)
		for _, receipt := range done {
			news, err := c.hasNews(ctx, receipt, past)
			if err != nil {
				receipt, err = store.Receipt{}, cmp.Or(ctx.Err(), explain(receipt.Date, err))
			} else if news {
				receipt, err = c.Day(ctx, receipt.Date)
			} else {
				continue
			}
			if !yield(receipt, err) || hopeless(err) {
				return
			}
		}
	}
}

func endsRange(err error) bool {
	return isFinal(codeOf(err)) || err != nil && !is[*Error](err) && !is[*store.DamagedError](err)
}

// dayAfter is [Client.Day], given how the day before failed. While a settled
// feed has no rows at all, a look at the largest markets stands for a whole day,
// so that a range into years that it lacks does not use up the quota.
func (c *Client) dayAfter(ctx context.Context, date lots.Date, before error) (store.Receipt, error) {
	if c.options.Feed.IsSettled() && errors.Is(before, errUnproven) && c.closed(date) {
		if found, err := c.answers(ctx, date); err != nil {
			return store.Receipt{}, cmp.Or(ctx.Err(), explain(date, err))
		} else if !found {
			return store.Receipt{}, c.unproven(date)
		}
	}
	return c.Day(ctx, date)
}

// hasNews reports whether a day should be fetched again for its awaited markets:
// because the days around it now show that one is missing, or because the feed's
// total has changed since the store saw it.
func (c *Client) hasNews(ctx context.Context, r store.Receipt, past history) (bool, error) {
	snap := r.Snapshot
	if snap.Route != lots.Fetched || !r.Doubts.Usable() || snap.Rows == 0 || !c.feedHas(snap.Date) {
		return false, nil
	}
	present, err := c.venuesOf(snap)
	if err != nil {
		return false, nil // the next range finds the damage, and fetches the day
	}
	if slices.ContainsFunc(c.awaited(snap.Date, present, past, past.trusted(snap.Manifest)), func(v lots.Venue) bool {
		return !slices.ContainsFunc(snap.Awaited, func(a lots.Venue) bool { return idOf(a) == idOf(v) })
	}) {
		return true, nil
	}
	for _, q := range c.queries(snap.Date) {
		market, had := q.codes[0], snap.Rows
		if r.Outcome != Held || !slices.ContainsFunc(snap.Awaited, func(v lots.Venue) bool { return market == "" || v.MarketCode == market }) {
			continue
		} else if market != "" {
			had = present[venueID{market: market}].rows
		}
		if p, err := c.get(ctx, request{q, 1, 1}); err != nil || p.Total != had {
			return err == nil, err
		}
	}
	return false, nil
}

// plan splits a range into the days that the store holds and those to fetch.
func (c *Client) plan(ctx context.Context, from, to lots.Date) (held []store.Judged, due []lots.Date, err error) {
	_, fromErr := lots.ParseDate(string(from))
	_, toErr := lots.ParseDate(string(to))
	switch err := cmp.Or(fromErr, toErr); {
	case err != nil:
		return nil, nil, err
	case from > to:
		return nil, nil, fmt.Errorf("the range starts on %s, after its end on %s", from, to)
	case to > c.today().AddDays(1): // an evening's lots belong to the next day
		return nil, nil, errors.New("the range ends in the future; end it with today")
	}
	// Synthetic rows and extracts count as held only when the feed is a replay.
	isReplay := sync.OnceValues(func() (bool, error) {
		p, err := c.get(ctx, request{c.queries(to)[0], 1, 1})
		return p.replay != "", err
	})
	orphans, err := c.store.Orphans(store.Filter{Feed: c.options.Feed, From: from, To: to})
	if err != nil {
		return nil, nil, err
	}
	past := c.history(from, to)
	var recent []lots.Date
	for date := from; date <= to; date = date.AddDays(1) {
		snap, ok := past.newest(date, realDay)
		if copied, found := past.newest(date, fromReplay); !ok && found && !c.options.Again {
			if ok, err = isReplay(); err != nil {
				return nil, nil, cmp.Or(ctx.Err(), explain(date, err))
			}
			snap = copied
		}
		doubted := distrustedLook(snap) != nil || snap.RowsLost > 0 || unexplainedEmpty(snap.Snapshot)
		if i := slices.IndexFunc(orphans, func(o store.Orphan) bool { return o.Date == date }); i >= 0 {
			c.tell.notice("%v; verify the store", orphans[i].Err())
			doubted = true
		}
		switch {
		case !ok, c.options.Again, c.feedHas(date) && doubted, !c.sound(snap.Snapshot):
			due = append(due, date)
		case snap.Revisable() && !c.mayHaveExpired(date) && c.options.Now().Sub(snap.MeasuredAt) >= restAfterLook:
			recent = append(recent, date)
		default:
			held = append(held, snap)
		}
	}
	return held, append(due, recent...), nil
}

// sound reports whether a snapshot's file is there and whole.
func (c *Client) sound(snap store.Snapshot) bool {
	err := c.store.Check(snap)
	if err != nil {
		c.tell.notice("%v; fetching the day again", err)
	}
	return err == nil
}
