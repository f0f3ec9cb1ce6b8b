package fetch

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"example.org/assay/internal/feed"
	"example.org/assay/internal/naming"
)

const (
	// searchRequests is what a search may take of the daily quota.
	searchRequests = 1500
	// rereads is how often the pages of a query that cannot be narrowed are read
	// again, as long as that brings new rows.
	rereads = 8
)

// A search looks for the rows that a day's pages missed, because tied rows
// changed order between the requests.
type search struct {
	*Client
	requests int
}

func (s *search) spend(requests int) error {
	if s.requests += requests; s.requests > searchRequests {
		return fmt.Errorf("the search for the rest would take over %d requests", searchRequests)
	}
	return nil
}

func (s *search) run(ctx context.Context, steps []step) error {
	if err := s.spend(len(steps)); err != nil {
		return err
	}
	return s.Client.run(ctx, steps)
}

// fill tries to make a query whole, by the cheapest means first: pages that
// straddle the old ones, then narrower queries by the conditions from the given
// one on, and then the same pages again. The query may still be short after it.
func (s *search) fill(ctx context.Context, p *pager, condition int) error {
	if p.whole() {
		return nil
	}
	if err := s.run(ctx, p.seams()); err != nil {
		return err
	}
	for ; condition < len(conditions) && !p.whole(); condition++ {
		if addsUp, err := s.narrow(ctx, p, condition); addsUp || err != nil {
			return err
		}
	}
	for i, before := 0, -1; i < rereads && !p.whole() && p.proved.size > before; i++ {
		before = p.proved.size
		var steps []step
		for number := range p.pages() {
			steps = append(steps, p.look(p.request(number+1)))
		}
		if err := s.run(ctx, steps); err != nil {
			return err
		}
	}
	return nil
}

// narrow asks once for each value of a condition, and fills the parts that are
// short. It reports whether the parts' totals add up to the query's.
func (s *search) narrow(ctx context.Context, p *pager, condition int) (addsUp bool, err error) {
	known := p.proved.split(conditions[condition])
	if p.codes[condition] != "" || len(known) == 0 {
		return false, nil
	}
	if conditions[condition] == feed.MarketCode { // every row of a small one may have been missed
		for _, m := range naming.Roster() {
			if known[m.Code] == nil {
				known[m.Code] = newBag()
			}
		}
	}
	if len(known) == 1 {
		return false, nil
	}
	var queries []query
	for _, code := range slices.Sorted(maps.Keys(known)) {
		q := p.query
		q.codes[condition] = code
		queries = append(queries, q)
	}
	if err := s.spend(len(queries)); err != nil {
		return false, err
	}
	parts, err := s.openAll(ctx, queries)
	if err != nil {
		return false, err
	}
	total := 0
	for _, part := range parts {
		if total += part.total; total > p.total || part.replay != p.replay {
			return false, inconsistent("%v does not fit the wider query", part.request(1))
		}
		if err := part.add(known[part.codes[condition]]); err != nil {
			return false, err
		}
		if err := p.add(part.proved); err != nil {
			return false, err
		}
	}
	for _, part := range parts {
		if p.whole() || part.whole() {
			continue
		}
		if err = s.run(ctx, part.rest(func(int) {})); err == nil {
			err = s.fill(ctx, part, condition+1)
		}
		if err := cmp.Or(p.add(part.proved), err); err != nil { // what was found is kept in any case
			return false, err
		}
	}
	return total == p.total, nil
}

// seams returns the steps that read across the start of each page which repeats
// a row of an earlier one. A row that was missed in a short tie lies there.
func (p *pager) seams() []step {
	firstPage := make(map[uint64]int, len(p.hashes))
	var steps []step
	last := 0
	for i, hash := range p.hashes {
		page := i / p.size
		if first, seen := firstPage[hash]; !seen {
			firstPage[hash] = page
		} else if first < page && last < page {
			last = page
			if size := sizeAcross(page*p.size, p.size); size > 0 {
				steps = append(steps, p.look(request{p.query, page*p.size/size + 1, size}))
			}
		}
	}
	return steps
}

// sizeAcross returns the page size below a limit that puts a position nearest
// to the middle of a long page, or 0 if every size makes it the start of one.
func sizeAcross(position, limit int) int {
	best, margin := 0, 0
	for size := 2; size < limit; size++ {
		if m := min(position%size, size-position%size); m > margin {
			best, margin = size, m
		}
	}
	return best
}
