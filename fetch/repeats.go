package fetch

import (
	"maps"
	"slices"

	"example.org/assay/datasets/feed"
)

// repeats returns the steps that check the rows which appear on two pages.
//
// Identical rows can be real. They are also what is left when a row slips from
// one page to the next and hides another, which no total shows. So both pages
// must read the same again, and where one request can hold both places, it must
// show the row twice.
func (r *pager) repeats() ([]step, error) {
	last := make(map[uint64]int, len(r.rows))
	doubted := map[int]bool{}    // by page number
	seams := map[request][]int{} // a repeated row's position, by the request that spans its two places
	for j, hash := range r.hashes {
		if i, seen := last[hash]; seen && i/r.size != j/r.size && r.rows[i].Equal(&r.rows[j]) {
			doubted[i/r.size+1], doubted[j/r.size+1] = true, true
			if req, ok := r.spanning(i, j); ok {
				seams[req] = append(seams[req], j)
			}
		}
		last[hash] = j
	}
	var steps []step
	for _, number := range slices.Sorted(maps.Keys(doubted)) {
		if r.copiesEarlier(number) {
			return nil, inconsistent("%v repeats an earlier page", r.request(number))
		}
		if number > 1 { // the first is read again in any case
			steps = append(steps, r.reread(number))
		}
	}
	for req, positions := range seams {
		steps = append(steps, step{r, req, func(rows []feed.Row) error {
			for _, j := range positions {
				if copies(rows, &r.rows[j]) < 2 {
					return inconsistent("a row slipped onto %v from the page before", r.request(j/r.size+1))
				}
			}
			return nil
		}})
	}
	return steps, nil
}

// spanning returns a request whose page holds positions i and j, which lie on
// neighbouring pages. Its page is centred on their seam as nearly as can be.
func (r *pager) spanning(i, j int) (request, bool) {
	seam := j / r.size * r.size
	best, margin := 0, 0
	for size := 2; size < r.size; size++ {
		if m := min(seam%size, size-seam%size); m > margin {
			best, margin = size, m
		}
	}
	if best == 0 || i/best != j/best {
		return request{}, false
	}
	return request{r.query, seam/best + 1, best}, true
}

// copiesEarlier reports whether a page has the very rows that an earlier page
// begins with, as it would if the feed ignored the page number. A page of
// identical rows does not count, since those can be real.
func (r *pager) copiesEarlier(number int) bool {
	from, to := r.span(r.request(number))
	page := r.hashes[from:to]
	if slices.Min(page) == slices.Max(page) {
		return false
	}
	for start := 0; start < from; start += r.size {
		if slices.Equal(r.hashes[start:start+len(page)], page) {
			return true
		}
	}
	return false
}

func copies(rows []feed.Row, row *feed.Row) (n int) {
	for i := range rows {
		if rows[i].Equal(row) {
			n++
		}
	}
	return n
}
