package replay

import (
	"cmp"
	"slices"
	"sync/atomic"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
)

// A table is what one path serves of one day.
type table struct {
	day    *Day
	about  lots.Manifest // of the rows
	rows   []feed.Row
	behind func(row int) []int // the day's lots that a row stands for
	order  []entry             // as served
	steps  atomic.Int64        // how far the Loading fault has come
}

// An entry is a row of one of a page's tables.
type entry struct{ table, row int32 }

type tableKey struct {
	day  *Day
	path string
}

func newTable(day *Day, r Request) *table {
	t := &table{day: day, about: day.Manifest}
	var order []int
	switch {
	case r.Service == Lots, day.Feed == lots.Totals:
		t.rows, order = day.Rows, day.order()
		t.behind = func(row int) []int { return []int{row} }
	case r.Service == Totals:
		rows, behind := day.totals(day.order())
		t.rows, t.about, order = rows, day.totalsManifest(len(rows)), count(len(rows))
		t.behind = func(row int) []int { return behind[row] }
	case r.Service == Codes:
		t.rows = day.codes(codeTables[r.Path])
		order, t.behind = count(len(t.rows)), func(int) []int { return nil }
	}
	t.order = make([]entry, len(order))
	for i, row := range order {
		t.order[i].row = int32(row)
	}
	return t
}

func (t *table) size() int { return t.day.size() }

// order returns the indexes of the day's rows, as they are served.
func (d Day) order() []int {
	order := count(len(d.Rows))
	if d.ServedOrder || d.Feed.IsSettled() {
		return order
	}
	awarded := make([]string, len(d.Rows))
	for i := range awarded {
		awarded[i] = d.Rows[i].Get(feed.AwardedAt)
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Or(cmp.Compare(awarded[b], awarded[a]), cmp.Compare(a, b)) })
	return order
}

// count returns the numbers from 0 to n-1.
func count(n int) []int {
	numbers := make([]int, n)
	for i := range numbers {
		numbers[i] = i
	}
	return numbers
}

// table returns what the request's path serves of a date, or nil if the source
// has no such day. Totals that it lacks are added up from the origin feed's lots,
// or else the realtime ones.
func (h *handler) table(r Request, date lots.Date) (*table, error) {
	feeds := map[Service][]lots.Feed{Lots: {r.Feed}, Totals: {lots.Totals, lots.Settled, lots.Realtime}, Codes: {lots.Realtime, lots.Settled}}
	for _, from := range feeds[r.Service] {
		if day, err := h.source(from, date); err != nil {
			return nil, err
		} else if day != nil {
			return h.tables.get(tableKey{day, r.Path}, func() (*table, error) { return newTable(day, r), nil })
		}
	}
	return nil, nil
}

// dates returns the days that a request asks for, newest first. A code table
// is of no day, which is written "".
func (r Request) dates() []lots.Date {
	if r.Service == Codes {
		return []lots.Date{""}
	}
	var dates []lots.Date
	for date := r.To; date != "" && date >= r.From; date = date.AddDays(-1) {
		dates = append(dates, date)
	}
	return dates
}
