package replay

import (
	"math/rand/v2"
	"slices"

	"example.org/assay/internal/feed"
)

// The faults in this file serve a wrong day in replies that are well formed.

func (p *page) row(e entry) *feed.Row { return &p.tables[e.table].rows[e.row] }

// without drops rows from the day, and the total agrees.
func without(name Fault, summary string, choose func(p *page) func(position int, row *feed.Row) bool) effect {
	return effect{name: name, summary: summary, before: func(p *page) {
		if len(p.order) == 0 {
			return
		}
		drop := choose(p)
		var kept []entry
		for position, e := range p.order {
			if !drop(position, p.row(e)) {
				kept = append(kept, e)
			}
		}
		p.hold(kept, "replayed with the fault "+string(name))
	}}
}

// allButEvery chooses all rows but every nth.
func allButEvery(n int) func(*page) func(int, *feed.Row) bool {
	return func(*page) func(int, *feed.Row) bool {
		return func(position int, _ *feed.Row) bool { return position%n != 0 }
	}
}

// commonest chooses the rows that have the day's commonest value of a field.
func commonest(f feed.Field) func(*page) func(int, *feed.Row) bool {
	return func(p *page) func(int, *feed.Row) bool {
		counts, top := map[string]int{}, ""
		for _, e := range p.order {
			value := p.row(e).Get(f)
			if counts[value]++; counts[value] > counts[top] {
				top = value
			}
		}
		return func(_ int, row *feed.Row) bool { return row.Get(f) == top }
	}
}

// rewritten changes each row as it goes out.
func rewritten(name Fault, summary string, rewrite func(*feed.Row)) effect {
	return effect{name: name, summary: summary, after: func(p *page) { p.rewrite = rewrite }}
}

func renamed(name Fault, f feed.Field) effect {
	return rewritten(name, "the field "+string(f)+" has another name", func(row *feed.Row) { rename(row, f, f+"_v2") })
}

func rename(row *feed.Row, from, to feed.Field) {
	row.SetValue(to, row.Value(from))
	row.SetValue(from, nil)
}

// asTotal gives a row the fields of katSale, which serves totals and not lots.
func asTotal(row *feed.Row) {
	row.SetValue(feed.LowPrice, row.Value(feed.Price))
	row.SetValue(feed.HighPrice, row.Value(feed.Price))
	rename(row, feed.Price, feed.MeanPrice)
	for _, f := range []feed.Field{feed.Quantity, feed.AwardedAt, feed.LoadedAt, feed.Slip, feed.Line} {
		row.SetValue(f, nil)
	}
}

// shuffleTies puts the rows of each award time in a new order for each request.
func (p *page) shuffleTies() {
	random := rand.New(rand.NewPCG(uint64(p.Number), 0))
	p.order = slices.Clone(p.order)
	awarded := func(e entry) string { return p.row(e).Get(feed.AwardedAt) }
	for rest := p.order; len(rest) > 0; {
		n := 1
		for n < len(rest) && awarded(rest[n]) == awarded(rest[0]) {
			n++
		}
		random.Shuffle(n, func(i, j int) { rest[i], rest[j] = rest[j], rest[i] })
		rest = rest[n:]
	}
}

// shuffleAll treats the day as one tie. The order depends only on the page that
// is asked for, so reading a page again shows nothing amiss.
func (p *page) shuffleAll() {
	p.order = slices.Clone(p.order)
	rand.New(rand.NewPCG(uint64(p.Page), uint64(p.size))).Shuffle(len(p.order), func(i, j int) { p.order[i], p.order[j] = p.order[j], p.order[i] })
}
