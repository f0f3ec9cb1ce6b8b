package fetch

import (
	"cmp"
	"context"
	"fmt"
	"hash/maphash"
	"slices"

	"golang.org/x/sync/errgroup"

	"example.org/assay/datasets/feed"
)

// A pager holds the rows of one query, gathered page by page.
type pager struct {
	query
	replay string // the first page's feed.ReplayHeader
	total  int
	size   int // of every page but the last
	rows   []feed.Row
	hashes []uint64 // of the rows
}

// maxPages keeps a feed that sends tiny pages from using up a day's quota.
const maxPages = 5000

// open reads a query's first page, which tells how many follow. Their size is
// that of the rows received, since the feed cuts a page without saying so.
func (c *Client) open(ctx context.Context, q query) (*pager, error) {
	first := request{q, 1, feed.MaxPageRows}
	p, err := c.get(ctx, first)
	if err != nil {
		return nil, err
	}
	r := &pager{query: q, replay: p.replay, total: p.Total, size: first.size}
	if n := len(p.Rows); 0 < n && n < p.Total {
		r.size = n
	}
	if r.total > feed.MaxRows || r.pages() > maxPages {
		return nil, fmt.Errorf("%d rows in pages of %d are over the limit of %d rows or %d pages", r.total, r.size, feed.MaxRows, maxPages)
	}
	if err := r.check(r.request(1), p); err != nil {
		return nil, err
	}
	r.rows = p.Rows
	c.tell.advance(q.date, len(p.Rows), r.total)
	return r, nil
}

func (r *pager) pages() int { return (r.total + r.size - 1) / r.size }

func (r *pager) request(number int) request { return request{r.query, number, r.size} }

// span returns the positions of the rows that a request should bring.
func (r *pager) span(req request) (from, to int) {
	return min((req.number-1)*req.size, r.total), min(req.number*req.size, r.total)
}

// check compares a page with its request and with the first page.
func (r *pager) check(req request, p page) error {
	switch from, to := r.span(req); {
	case p.Total != r.total:
		return inconsistent("the total went from %d to %d at %v", r.total, p.Total, req)
	case p.replay != r.replay:
		return inconsistent("the replay changed its snapshot at %v", req)
	case p.Number != req.number && p.Number != 0:
		return inconsistent("%v came as page %d", req, p.Number)
	case len(p.Rows) != to-from:
		return inconsistent("%v has %d rows, and should have %d of %d", req, len(p.Rows), to-from, r.total)
	case p.Size != req.size && p.Size != len(p.Rows) && p.Size != 0 && req.number > 1: // a first page has no offset to get wrong
		return inconsistent("%v was counted in pages of %d, not of %d", req, p.Size, req.size)
	}
	for i := range p.Rows {
		if date := p.Rows[i].Get(feed.Date); date != string(r.date) && date != "" {
			return inconsistent("%v has a row of another day", req)
		}
		if r.market != "" && p.Rows[i].Get(feed.MarketCode) != r.market {
			return inconsistent("%v has a row of another market", req)
		}
	}
	return nil
}

// keep puts a checked page in its place. Pages may be kept at the same time.
func (r *pager) keep(req request, rows []feed.Row) {
	from, _ := r.span(req)
	var buf []byte
	for i := range rows {
		buf = rows[i].AppendJSON(buf[:0])
		r.rows[from+i], r.hashes[from+i] = rows[i], maphash.Bytes(seed, buf)
	}
}

var seed = maphash.MakeSeed()

// A step is one request, and what to do with its rows once they are checked.
type step struct {
	pager   *pager
	request request
	then    func([]feed.Row) error
}

// rest makes room for all rows, and returns the steps that read the pages after the first.
func (c *Client) rest(r *pager) []step {
	first := r.rows
	r.rows, r.hashes = make([]feed.Row, r.total), make([]uint64, r.total)
	r.keep(r.request(1), first)
	var steps []step
	for number := 2; number <= r.pages(); number++ {
		req := r.request(number)
		steps = append(steps, step{r, req, func(rows []feed.Row) error {
			r.keep(req, rows)
			c.tell.advance(r.date, len(rows), 0)
			return nil
		}})
	}
	return steps
}

// reread returns the step that requires a page to be as it was.
func (r *pager) reread(number int) step {
	req := r.request(number)
	return step{r, req, func(rows []feed.Row) error {
		from, to := r.span(req)
		if !slices.EqualFunc(rows, r.rows[from:to], func(a, b feed.Row) bool { return a.Equal(&b) }) {
			return inconsistent("%v changed between two reads", req)
		}
		return nil
	}}
}

// run does the steps in parallel.
func (c *Client) run(ctx context.Context, steps []step) error {
	return c.each(ctx, len(steps), func(ctx context.Context, i int) error {
		s := steps[i]
		p, err := c.get(ctx, s.request)
		if err := cmp.Or(err, s.pager.check(s.request, p)); err != nil {
			return err
		}
		return s.then(p.Rows)
	})
}

// each does n jobs on the client's workers, and stops all at the first error.
func (c *Client) each(ctx context.Context, n int, job func(ctx context.Context, i int) error) error {
	g, ctx := errgroup.WithContext(ctx)
	g.SetLimit(c.options.Workers)
	for i := range n {
		g.Go(func() error { return job(ctx, i) })
	}
	return g.Wait()
}
