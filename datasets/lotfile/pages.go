package lotfile

import (
	"fmt"
	"maps"
	"slices"

	"example.org/assay/datasets/internal/cells"
	"example.org/assay/datasets/internal/tabular"
)

// paging is what the envelopes of one day prove together. They do not show a
// query's filter, so they can prove that rows are missing, but never what the
// rows are complete for.
type paging struct {
	announced int    // zero if the pages do not tell
	flaw      string // why they are not every page exactly once
	short     bool   // rows are known to be missing
	oneQuery  bool   // no two have the same number
	fromFirst bool   // they are pages 1 to k of one query
}

// replies returns what the envelopes in a group's files say of its day.
func (g *group) replies() (replies []tabular.Reply) {
	for _, p := range g.parts {
		if p.page != nil {
			replies = append(replies, tabular.Reply{Page: *p.page, Rows: p.rows.Len()})
		}
		for _, r := range p.nested {
			if date, err := (cells.Notation{}).Date(cells.Of(r.Date)); err != nil || date == g.Date {
				replies = append(replies, r)
			}
		}
	}
	return replies
}

// checkPages judges a day's replies.
func checkPages(pages []tabular.Reply) paging {
	numbers := map[int]bool{}
	byTotal := map[int][]tabular.Reply{}
	rows := 0
	for _, p := range pages {
		numbers[p.Number], byTotal[p.Total], rows = true, append(byTotal[p.Total], p), rows+p.Rows
	}
	totals := slices.Sorted(maps.Keys(byTotal))
	if len(pages) == 0 || len(numbers) < len(pages) { // several queries, such as one for each market
		for _, total := range totals {
			if pg := checkQueries(byTotal[total], total); pg.flaw != "" {
				return paging{flaw: pg.flaw, short: pg.short}
			}
		}
		return paging{announced: rows}
	}
	largest := totals[len(totals)-1]
	pg := checkQueries(pages, largest)
	pg.announced, pg.oneQuery = largest, true
	if len(totals) > 1 {
		pg.flaw = fmt.Sprintf("the feed's total moved between %d and %d while it was paged, so pages repeat and miss rows", totals[0], largest)
		pg.fromFirst = false
	}
	return pg
}

// checkQueries judges the pages of one or more queries with the same total.
func checkQueries(pages []tabular.Reply, total int) paging {
	times := map[int]int{}
	rows, queries := 0, 0
	for _, p := range pages {
		number := max(p.Number, 1)
		times[number]++
		rows, queries = rows+p.Rows, max(queries, times[number])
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
