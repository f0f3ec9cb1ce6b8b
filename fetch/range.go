package fetch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"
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
//
// It first fetches the days that are missing or were still open, oldest first
// because those expire first. Then it looks again at recent days that the feed
// may have revised, unless it did so in the last six hours. Each day is stored
// as it comes, so a range that was cut off loses only the day in hand.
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
		for _, snap := range held {
			if !yield(store.Receipt{Snapshot: snap, Outcome: Held}, nil) {
				return
			}
		}
		down := 0
		for i, date := range due {
			receipt, err := c.Day(ctx, date)
			if down++; !is[*requestError](err) {
				down = 0
			}
			if !yield(receipt, err) {
				return
			}
			if left := len(due) - i - 1; left > 0 && (down == patience || endsRange(err)) {
				c.tell.notice("stopped with %d of %d days not tried; the same command goes on from here", left, len(due))
				return
			}
		}
	}
}

func endsRange(err error) bool {
	return isFinal(codeOf(err)) || err != nil && !is[*Error](err) && !is[*store.DamagedError](err)
}

// plan splits a range into the days that the store holds and those to fetch.
func (c *Client) plan(ctx context.Context, from, to lots.Date) (held []store.Snapshot, due []lots.Date, err error) {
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
	var recent []lots.Date
	for date := from; date <= to; date = date.AddDays(1) {
		good := slices.DeleteFunc(c.held(date), func(s store.Snapshot) bool {
			return c.options.Again || !s.Completeness.Complete() || !s.Closed() || s.TimeAssumed
		})
		slices.Reverse(good)
		i := slices.IndexFunc(good, func(s store.Snapshot) bool { return s.WholeDay() && !s.Synthetic })
		if copied := slices.IndexFunc(good, fromReplay); i < 0 && copied >= 0 {
			if replay, err := isReplay(); err != nil {
				return nil, nil, cmp.Or(ctx.Err(), explain(date, err))
			} else if replay {
				i = copied
			}
		}
		switch {
		case i < 0:
			due = append(due, date)
		case good[i].Revisable() && !c.mayHaveExpired(date) && c.options.Now().Sub(good[i].MeasuredAt) >= restAfterLook:
			recent = append(recent, date)
		default:
			held = append(held, good[i])
		}
	}
	return held, append(due, recent...), nil
}

func fromReplay(s store.Snapshot) bool {
	return len(s.Source) == 1 && strings.HasPrefix(s.Source[0], replaySource)
}
