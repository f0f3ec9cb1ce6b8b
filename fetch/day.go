package fetch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/feed"
)

const credit = "Korea Agro-Fisheries & Food Trade Corporation (aT), through data.go.kr"

// attempts is how often a day is read before it is given up as still changing.
const attempts = 3

// Day fetches a day and stores it, whatever the store holds already.
//
// A failure of the feed is an [*Error]. If rows came that cannot be trusted,
// because some are missing, lost or malformed, they are stored as partial, and
// both the receipt and the error are returned. Other failures store nothing.
func (c *Client) Day(ctx context.Context, date lots.Date) (store.Receipt, error) {
	if _, err := lots.ParseDate(string(date)); err != nil {
		return store.Receipt{}, err
	}
	past := c.history(date, date)
	d, err := c.readStable(ctx, date, past)
	if ctx.Err() != nil {
		return store.Receipt{}, ctx.Err()
	} else if err != nil {
		return store.Receipt{}, explain(date, err)
	}
	if err := c.describe(d, past); err != nil {
		return store.Receipt{}, err
	}
	receipts, err := c.store.Put(ctx, d.Draft)
	if err != nil {
		return store.Receipt{}, err
	}
	return receipts[0], cmp.Or(d.doubt, c.report(receipts[0].Judged))
}

// A draft is a day that was read, and is not stored yet.
type draft struct {
	store.Draft
	doubt error // why it is not trusted
}

// distrust marks the day as partial.
func (d *draft) distrust(why error, remedy string) {
	d.Completeness, d.Note = lots.Partial, why.Error()
	d.doubt = distrusted(d.Date, why, remedy)
}

func distrusted(date lots.Date, why error, remedy string) error {
	return &Error{date, fmt.Errorf("the day %w", why), "It is stored as partial, and any earlier whole snapshot still answers. " + remedy}
}

// readStable reads a day until it does not change during one attempt. If it never
// comes whole, the last rows that came are returned with their doubt.
func (c *Client) readStable(ctx context.Context, date lots.Date, past history) (*draft, error) {
	var last *draft
	for attempt := 1; ; attempt++ {
		d, err := c.read(ctx, date, past)
		if d != nil {
			last, err = d, errors.Unwrap(d.doubt)
		}
		switch again := is[inconsistency](err); {
		case last != nil && (!again || attempt == attempts):
			return last, nil
		case !again:
			return nil, err
		case attempt == attempts:
			return nil, fmt.Errorf("the pages did not add up in %d readings: %w", attempts, err)
		}
		c.tell.notice("%s: %v; reading the day again", date, err)
		if err := sleep(ctx, c.options.Backoff<<attempt); err != nil {
			return nil, err
		}
	}
}

// read reads a day once. The first pages are read again last of all, so a
// change to the day during any other request is noticed.
func (c *Client) read(ctx context.Context, date lots.Date, past history) (*draft, error) {
	began := c.options.Now()
	pagers, total, err := c.gather(ctx, date)
	if err != nil {
		return nil, err
	}
	d := new(draft)
	d.Manifest = lots.Manifest{
		Feed: c.options.Feed, Date: date, MeasuredAt: began.Truncate(time.Millisecond),
		Completeness: lots.Counted, Announced: total, DayTotal: total, Route: lots.Fetched, Source: []string{c.address}, Credit: credit,
	}
	missing := search{Client: c}
	var searchErr error
	var firstPages []step
	for _, p := range pagers {
		if searchErr == nil {
			searchErr = missing.fill(ctx, p, 0)
		}
		rows, served := p.rows()
		if d.ServedOrder = served && len(pagers) == 1; d.Rows == nil {
			d.Rows = rows
		} else {
			d.Rows = append(d.Rows, rows...)
		}
		if total > 0 || slices.Contains(c.witnesses(date), p.query) {
			firstPages = append(firstPages, p.confirm())
		}
	}

	expires := c.options.Feed == lots.Realtime
	if pagers[0].replay != "" {
		if expires, err = inherit(&d.Draft, pagers[0].replay); err != nil {
			return nil, err
		}
	}
	if searchErr != nil || len(d.Rows) != total {
		if flaw, _ := malformed(d.Feed, d.Rows); flaw != "" { // rows without their fields all look alike
			d.distrust(errors.New(flaw), changedFields)
			return d, nil
		}
		why := fmt.Errorf("gave %d of its %d rows, because its pages repeat some and miss others", len(d.Rows), total)
		if searchErr != nil {
			why = fmt.Errorf("%w, and %w", why, searchErr)
		}
		d.distrust(why, remedyFor(searchErr, "Try again later."))
		return d, nil
	}
	if err := c.corroborate(ctx, &d.Draft, expires, past); err != nil {
		return nil, err
	}
	if err := c.run(ctx, firstPages); err != nil {
		return nil, err
	}
	return d, nil
}

// gather reads every page of every query of a day.
func (c *Client) gather(ctx context.Context, date lots.Date) (pagers []*pager, total int, err error) {
	c.tell.restart()
	queries := c.queries(date)
	first, err := c.open(ctx, queries[0]) // alone, so that a bad key is sent only once
	if err != nil {
		return nil, 0, err
	}
	if pagers, err = c.openAll(ctx, queries[1:]); err != nil {
		return nil, 0, err
	}
	pagers = slices.Insert(pagers, 0, first)
	var steps []step
	for _, p := range pagers {
		if p.replay != first.replay {
			return nil, 0, inconsistent("the replay changed its snapshot at %v", p.request(1))
		}
		if total += p.total; total > feed.MaxRows {
			return nil, 0, fmt.Errorf("the markets together are over the limit of %d rows", feed.MaxRows)
		}
		c.tell.advance(date, p.proved.size, p.total)
		steps = append(steps, p.rest(func(rows int) { c.tell.advance(date, rows, 0) })...)
	}
	return pagers, total, c.run(ctx, steps)
}
