package lotfile

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
)

// paging is what the envelopes of one day prove together. They do not show a
// query's filter, so they can prove that rows are missing, but never what the
// rows are complete for.
type paging struct {
	announced int    // zero if the pages do not tell
	flaw      string // why they are not every page exactly once
	short     bool   // rows are known to be missing
	fromFirst bool   // they are pages 1 to k of one query
}

// checkPages judges parts that are all pages, and puts one query's in order.
func checkPages(pages []*part) paging {
	numbers := map[int]bool{}
	byTotal := map[int][]*part{}
	rows := 0
	for _, p := range pages {
		numbers[p.page.Number] = true
		byTotal[p.page.Total] = append(byTotal[p.page.Total], p)
		rows += p.rows.Len()
	}
	totals := slices.Sorted(maps.Keys(byTotal))
	if len(numbers) < len(pages) { // several queries, such as one for each market
		for _, total := range totals {
			if pg := checkQueries(byTotal[total], total); pg.flaw != "" {
				return paging{flaw: pg.flaw, short: pg.short}
			}
		}
		return paging{announced: rows}
	}
	slices.SortFunc(pages, func(a, b *part) int { return cmp.Compare(a.page.Number, b.page.Number) })
	largest := totals[len(totals)-1]
	pg := checkQueries(pages, largest)
	pg.announced = largest
	if len(totals) > 1 {
		pg.flaw = fmt.Sprintf("the feed's total moved between %d and %d while it was paged, so pages repeat and miss rows", totals[0], largest)
		pg.fromFirst = false
	}
	return pg
}

// checkQueries judges the pages of one or more queries with the same total.
func checkQueries(pages []*part, total int) paging {
	times := map[int]int{}
	rows, queries := 0, 0
	for _, p := range pages {
		number := max(p.page.Number, 1)
		times[number]++
		rows, queries = rows+p.rows.Len(), max(queries, times[number])
	}
	pg := paging{fromFirst: true}
	for number := 1; number <= len(times); number++ {
		if times[number] != queries {
			pg.fromFirst, pg.flaw = false, fmt.Sprintf("page %d is missing", number)
			break
		}
	}
	if want := total * queries; rows != want {
		pg.short, pg.flaw = rows < want, fmt.Sprintf("the pages hold %d rows, and the feed announced %d", rows, want)
	}
	return pg
}
