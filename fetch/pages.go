package fetch

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"golang.org/x/sync/errgroup"

	"example.org/assay/internal/feed"
)

// A pager holds the rows of one query, gathered page by page.
type pager struct {
	query
	replay string // the first page's feed.ReplayHeader
	total  int
	size   int // of every page but the last

	paged  [][]feed.Row // as the pages gave them
	hashes []uint64     // of those rows
	proved *bag
}

// maxPages keeps a feed that sends tiny pages from using up a day's quota.
const maxPages = 5000

// open reads a query's first page, which tells how many follow. Their size is
// that of the rows received, since the feed cuts a page without saying so.
func (c *Client) open(ctx context.Context, q query) (*pager, error) {
	first, err := c.get(ctx, request{q, 1, feed.MaxPageRows})
	if err != nil {
		return nil, err
	}
	p := &pager{query: q, replay: first.replay, total: first.Total, size: feed.MaxPageRows, paged: [][]feed.Row{first.Rows}}
	if n := len(first.Rows); 0 < n && n < p.total {
		p.size = n
	}
	if p.total > feed.MaxRows || p.pages() > maxPages {
		return nil, fmt.Errorf("%d rows in pages of %d are over the limit of %d rows or %d pages", p.total, p.size, feed.MaxRows, maxPages)
	}
	p.proved, p.hashes = bagOf(first.Rows)
	return p, p.check(p.request(1), first)
}

// openAll opens queries in parallel.
func (c *Client) openAll(ctx context.Context, queries []query) ([]*pager, error) {
	pagers := make([]*pager, len(queries))
	return pagers, c.each(ctx, len(queries), func(ctx context.Context, i int) (err error) {
		pagers[i], err = c.open(ctx, queries[i])
		return err
	})
}

func (p *pager) pages() int { return (p.total + p.size - 1) / p.size }

func (p *pager) request(number int) request { return request{p.query, number, p.size} }

func (p *pager) whole() bool { return p.proved.size == p.total }

// add adds rows to those that are proved.
func (p *pager) add(b *bag) error {
	if p.proved.merge(b) > p.total {
		return inconsistent("the replies hold more different rows than their total of %d", p.total)
	}
	return nil
}

// rows returns the proved rows, and whether they are in the order of the pages.
func (p *pager) rows() (rows []feed.Row, served bool) {
	if p.whole() && p.proved.proves(p.hashes) {
		return slices.Concat(p.paged...), true
	}
	return p.proved.sorted(), false
}

// check compares a page with its request and with the first page.
func (p *pager) check(req request, got page) error {
	switch want := min(req.number*req.size, p.total) - min((req.number-1)*req.size, p.total); {
	case got.Total != p.total:
		return inconsistent("the total went from %d to %d at %v", p.total, got.Total, req)
	case got.replay != p.replay:
		return inconsistent("the replay changed its snapshot at %v", req)
	case got.Number != req.number && got.Number != 0:
		return inconsistent("%v came as page %d", req, got.Number)
	case len(got.Rows) != want:
		return inconsistent("%v has %d rows, and should have %d of %d", req, len(got.Rows), want, p.total)
	case got.Size != req.size && got.Size != len(got.Rows) && got.Size != 0 && req.number > 1: // a first page has no offset to get wrong
		return inconsistent("%v was counted in pages of %d, not of %d", req, got.Size, req.size)
	}
	for i := range got.Rows {
		if date := got.Rows[i].Get(feed.Date); date != string(p.date) && date != "" {
			return inconsistent("%v has a row of another day", req)
		}
		for j, want := range p.codes {
			if want != "" && cmp.Or(got.Rows[i].Get(conditions[j]), want) != want {
				return inconsistent("%v has a row of another %s", req, conditionNames[j])
			}
		}
	}
	return nil
}

// A step is one request, and what to do with its rows once they are checked.
type step struct {
	pager   *pager
	request request
	then    func([]feed.Row) error
}

// rest returns the steps that read the pages after the first. Each of them
// reports its number of rows.
func (p *pager) rest(report func(rows int)) []step {
	p.hashes = append(p.hashes, make([]uint64, p.total-len(p.hashes))...)
	var steps []step
	for number := 2; number <= p.pages(); number++ {
		p.paged = append(p.paged, nil)
		steps = append(steps, step{p, p.request(number), func(rows []feed.Row) error {
			b, hashes := bagOf(rows)
			p.paged[number-1] = rows
			copy(p.hashes[(number-1)*p.size:], hashes)
			report(len(rows))
			return p.add(b)
		}})
	}
	return steps
}

// look returns the step that adds a page's rows to those that are proved.
func (p *pager) look(req request) step {
	return step{p, req, func(rows []feed.Row) error {
		b, _ := bagOf(rows)
		return p.add(b)
	}}
}

// confirm returns the step that requires the first page to bring nothing new.
func (p *pager) confirm() step {
	return step{p, p.request(1), func(rows []feed.Row) error {
		if _, hashes := bagOf(rows); !p.proved.proves(hashes) {
			return inconsistent("%v changed between two reads", p.request(1))
		}
		return nil
	}}
}

// run does the steps in parallel.
func (c *Client) run(ctx context.Context, steps []step) error {
	return c.each(ctx, len(steps), func(ctx context.Context, i int) error {
		s := steps[i]
		got, err := c.get(ctx, s.request)
		if err := cmp.Or(err, s.pager.check(s.request, got)); err != nil {
			return err
		}
		return s.then(got.Rows)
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
