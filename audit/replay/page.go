package replay

import (
	"cmp"
	"slices"
	"sync/atomic"

	"example.org/assay/datasets/feed"
	"example.org/assay/datasets/lots"
)

// A sortedDay is a day with the order in which its rows are served.
type sortedDay struct {
	day   *Day
	order []int        // indexes into day.Rows, as served
	steps atomic.Int64 // how far the Loading fault has come
}

func sortDay(day *Day) *sortedDay {
	order := make([]int, len(day.Rows))
	awarded := make([]string, len(day.Rows))
	for i := range order {
		order[i], awarded[i] = i, day.Rows[i].Get(feed.AwardedAt)
	}
	if !day.ServedOrder && day.Feed != lots.Settled {
		slices.SortFunc(order, func(a, b int) int { return cmp.Or(cmp.Compare(awarded[b], awarded[a]), cmp.Compare(a, b)) })
	}
	return &sortedDay{day: day, order: order}
}

// A page is a successful reply in the making. Faults change it on the way.
type page struct {
	Request
	sorted *sortedDay // nil if the source has no such day
	held   *snapshot  // nil likewise
	order  []int      // the rows that the feed holds

	size, total int
	rows        []int
	code        string // the result code
	noItems     string // how JSON shows that there are no rows
	bare        bool   // a single row goes without its array
}

func (p *page) apply(change func(*page)) {
	if change != nil {
		change(p)
	}
}

// fill finds the rows that match the request, and keeps this page's.
func (p *page) fill() {
	conditions, ok := p.conditions()
	if !ok {
		return
	}
	first := int64(p.Page-1) * int64(p.size)
	for _, i := range p.order {
		if slices.ContainsFunc(conditions, func(holds condition) bool { return !holds(&p.sorted.day.Rows[i]) }) {
			continue
		}
		if int64(p.total) >= first && len(p.rows) < p.size {
			p.rows = append(p.rows, i)
		}
		p.total++
	}
}

// served returns the page's rows as they go out.
func (p *page) served() []feed.Row {
	fields, date := p.fields(), feed.String(string(p.Date))
	rows := make([]feed.Row, len(p.rows))
	for n, i := range p.rows {
		row := p.sorted.day.Rows[i]
		if p.sorted.day.Date != p.Date {
			row.SetValue(feed.Date, date)
		}
		if fields == nil {
			rows[n] = row
		}
		for _, f := range fields {
			rows[n].SetValue(f, row.Value(f))
		}
	}
	return rows
}

// hold keeps only some of the day's rows, and marks the day partial in the header.
func (p *page) hold(order []int, why string) {
	if len(order) < len(p.order) {
		p.order = order
		p.held.Rows, p.held.Completeness, p.held.Note = len(order), lots.Partial, why
	}
}

// loadingSteps is how many requests a loading day takes to become whole.
const loadingSteps = 100

// load starts with the older half of the day. With each request newer rows
// push in ahead, so that offsets repeat rows and miss others.
func (p *page) load() {
	if p.sorted != nil {
		left := max(0, loadingSteps+1-int(p.sorted.steps.Add(1)))
		p.hold(p.order[len(p.order)/2*left/loadingSteps:], "replayed while loading")
	}
}
