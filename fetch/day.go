package fetch

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"example.org/assay/datasets/feed"
	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
)

const credit = "Korea Agro-Fisheries & Food Trade Corporation (aT), through data.go.kr"

// attempts is how often a day is read before it is given up as still changing.
const attempts = 3

// Day fetches a day and stores it, whatever the store holds already.
//
// A failure of the feed is an [*Error], and stores nothing, with one exception.
// A day that went empty or lost an auction house is stored as partial, and then
// both its receipt and the error are returned.
func (c *Client) Day(ctx context.Context, date lots.Date) (store.Receipt, error) {
	if _, err := lots.ParseDate(string(date)); err != nil {
		return store.Receipt{}, err
	}
	draft, err := c.readStable(ctx, date)
	if ctx.Err() != nil {
		return store.Receipt{}, ctx.Err()
	} else if err != nil {
		return store.Receipt{}, explain(date, err)
	}
	var doubt error
	if loss := c.loss(draft); loss != "" && c.options.Accept {
		draft.Note = "accepted that it " + loss
	} else if loss != "" {
		draft.Completeness, draft.Note, draft.DayTotal = lots.Partial, loss, 0
		doubt = &Error{date, errors.New("the day " + loss), "It is stored as partial, and the earlier snapshot still answers. " +
			"If the loss is right, fetch this day again with --accept."}
	}
	receipts, err := c.store.Put(ctx, draft)
	if err != nil {
		return store.Receipt{}, err
	}
	return receipts[0], doubt
}

// readStable reads a day until it does not change during one attempt.
func (c *Client) readStable(ctx context.Context, date lots.Date) (store.Draft, error) {
	for attempt := 1; ; attempt++ {
		draft, err := c.read(ctx, date)
		if !is[inconsistency](err) {
			return draft, err
		}
		if attempt == attempts {
			return draft, fmt.Errorf("the pages did not add up in %d readings: %w", attempts, err)
		}
		c.tell.notice("%s: %v; reading the day again", date, err)
		if err := sleep(ctx, c.options.Backoff<<attempt); err != nil {
			return draft, err
		}
	}
}

// read reads a day once. The first pages are read again last of all, so a
// change to the day during any other request is noticed.
func (c *Client) read(ctx context.Context, date lots.Date) (store.Draft, error) {
	began := c.options.Now()
	pagers, err := c.gather(ctx, date)
	if err != nil {
		return store.Draft{}, err
	}
	var repeats, firstPages []step
	for _, r := range pagers {
		steps, err := r.repeats()
		if err != nil {
			return store.Draft{}, err
		}
		repeats, firstPages = append(repeats, steps...), append(firstPages, r.reread(1))
	}
	if err := c.run(ctx, repeats); err != nil {
		return store.Draft{}, err
	}

	rows := join(pagers)
	draft := store.Draft{Rows: rows, Manifest: lots.Manifest{
		Feed: c.options.Feed, Date: date, MeasuredAt: began.Truncate(time.Millisecond),
		Completeness: lots.Counted, Announced: len(rows), DayTotal: len(rows), ServedOrder: len(pagers) == 1,
		Source: []string{c.address}, Credit: credit,
	}}
	expires := c.options.Feed == lots.Realtime
	if header := pagers[0].replay; header != "" {
		if expires, err = inherit(&draft, header); err != nil {
			return store.Draft{}, err
		}
	}
	if err := c.corroborate(ctx, &draft, expires); err != nil {
		return store.Draft{}, err
	}
	return draft, c.run(ctx, firstPages)
}

// gather reads every page of every query of a day.
func (c *Client) gather(ctx context.Context, date lots.Date) ([]*pager, error) {
	c.tell.restart()
	queries := c.queries(date)
	pagers := make([]*pager, len(queries))
	open := func(ctx context.Context, i int) (err error) {
		pagers[i], err = c.open(ctx, queries[i])
		return err
	}
	// One request goes alone, so that a bad key is sent only once.
	if err := open(ctx, 0); err != nil {
		return nil, err
	}
	if err := c.each(ctx, len(queries)-1, func(ctx context.Context, i int) error { return open(ctx, i+1) }); err != nil {
		return nil, err
	}
	var steps []step
	total := 0
	for _, r := range pagers {
		if r.replay != pagers[0].replay {
			return nil, inconsistent("the replay changed its snapshot at %v", r.request(1))
		}
		if total += r.total; total > feed.MaxRows {
			return nil, fmt.Errorf("the markets together are over the limit of %d rows", feed.MaxRows)
		}
		steps = append(steps, c.rest(r)...)
	}
	return pagers, c.run(ctx, steps)
}

func join(pagers []*pager) []feed.Row {
	if len(pagers) == 1 {
		return pagers[0].rows
	}
	var parts [][]feed.Row
	for _, r := range pagers {
		parts = append(parts, r.rows)
	}
	return slices.Concat(parts...)
}
