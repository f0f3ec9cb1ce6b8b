package replay

import (
	"slices"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
)

// A page is a successful reply in the making. Faults change it on the way.
type page struct {
	Request
	tables []*table    // of the days asked for that the source has
	dates  []lots.Date // under which each was asked for
	held   *snapshot   // nil unless the reply holds rows of one day
	order  []entry     // the rows that the feed holds

	size, total int
	rows        []entry
	daysOff     int             // added to the date that rows carry
	code        string          // the result code
	noItems     string          // how JSON shows that there are no rows
	bare        bool            // a single row goes without its array
	rewrite     func(*feed.Row) // changes each row as it goes out
}

// add puts a day's rows behind those that the feed holds already.
func (p *page) add(t *table, date lots.Date) {
	if len(p.tables) == 0 {
		p.order = slices.Clip(t.order)
	} else {
		for _, e := range t.order {
			p.order = append(p.order, entry{int32(len(p.tables)), e.row})
		}
	}
	p.tables, p.dates = append(p.tables, t), append(p.dates, date)
	if p.Service != Codes && p.Date != "" {
		p.held = &snapshot{t.about, len(t.rows)}
	}
}

func (p *page) apply(change func(*page)) {
	if change != nil {
		change(p)
	}
}

// fill finds the rows that match the request, and keeps this page's.
func (p *page) fill() {
	if !p.answerable() {
		return
	}
	conditions, _, _ := p.conditions()
	first := int64(p.Page-1) * int64(p.size)
	for _, e := range p.order {
		if slices.ContainsFunc(conditions, func(holds condition) bool { return !holds(&p.tables[e.table].rows[e.row]) }) {
			continue
		}
		if int64(p.total) >= first && len(p.rows) < p.size {
			p.rows = append(p.rows, e)
		}
		p.total++
	}
}

// served returns the page's rows as they go out.
func (p *page) served() []feed.Row {
	fields := p.fields()
	rows := make([]feed.Row, len(p.rows))
	for n, e := range p.rows {
		t, date := p.tables[e.table], p.dates[e.table]
		row := t.rows[e.row]
		if date != "" && (date != t.day.Date || p.daysOff != 0) {
			row.Set(feed.Date, string(date.AddDays(p.daysOff)))
		}
		if p.rewrite != nil {
			p.rewrite(&row)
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

// lots returns the lots that the page's rows stand for, by the date asked for.
func (p *page) lots() map[lots.Date][]int {
	byDate := map[lots.Date][]int{}
	for _, e := range p.rows {
		if behind := p.tables[e.table].behind(int(e.row)); behind != nil {
			byDate[p.dates[e.table]] = append(byDate[p.dates[e.table]], behind...)
		}
	}
	return byDate
}

// hold keeps only some of the rows, and marks the day partial in the header.
func (p *page) hold(order []entry, why string) {
	if len(order) < len(p.order) && p.held != nil {
		p.held.Rows, p.held.Completeness, p.held.Note = len(order), lots.Partial, why
	}
	p.order = order
}

// loadingSteps is how many requests a loading day takes to become whole.
const loadingSteps = 100

// load starts with the older half of the day. With each request newer rows
// push in ahead, so that offsets repeat rows and miss others.
func (p *page) load() {
	if len(p.tables) > 0 {
		newest := p.tables[0]
		left := max(0, loadingSteps+1-int(newest.steps.Add(1)))
		p.hold(p.order[len(newest.order)/2*left/loadingSteps:], "replayed while loading")
	}
}
