package trace

import (
	"maps"
	"slices"
	"strings"

	"example.org/assay/audit/internal/archive"
	"example.org/assay/internal/feed"
)

// Rows says where a tool lists or saves the rows themselves.
type Rows struct {
	// Layout names the fields that are compared. A number's saved name is its slot.
	archive.Layout
	price Meaning
	size  []int // its rows, and the numbers in each
	whole bool  // it had every lot of both plain days
}

// Output returns the family of the outputs that hold the rows.
func (rows *Rows) Output() string { return rows.price.Output() }

// Read returns the rows in a run's outputs.
func (rows *Rows) Read(r *Run) archive.Contents {
	r.parse(rows.Output())
	var found []map[string]any
	for _, h := range r.slots[rows.price.slot] {
		row := map[string]any{string(feed.Date): string(h.date), string(feed.Market): h.nearestMarket()}
		for _, n := range h.numbers {
			row[n.slot] = n.value
		}
		found = append(found, row)
	}
	return archive.Holding(found)
}

// leastPrices is how many of a day's prices make a list of rows, and not a summary or an echo in a log.
const leastPrices = 10

// rows finds the slot that holds the most prices of single rows, and then the fields beside it.
func (d Days) rows() (best *Rows) {
	first := d.Runs[0]
	for _, field := range []feed.Field{feed.Price, feed.MeanPrice, feed.TotalPrice} {
		for _, slot := range first.order {
			hits := first.slots[slot]
			rows := &Rows{price: Meaning{slot: slot}, size: []int{len(hits), len(hits[0].numbers)}}
			if (best == nil || slices.Compare(rows.size, best.size) > 0) && d.both(func(r *Run) bool { return r.holdsPrices(slot, field) }) {
				rows.Fields, best = map[feed.Field]string{field: slot}, rows
			}
		}
	}
	if best == nil {
		return nil
	}
	compare := func(r *Run) archive.Diff { return best.Compare(archive.Contents{}, best.Read(r), r.Rows, r.Sales[0]) }
	try := func(field feed.Field, name string) {
		if best.Fields[field] != "" || first.Sales[0][0].Get(field) == "" {
			return
		}
		best.Fields[field] = name
		underOwnName := strings.HasSuffix(name, "."+string(field))
		if !underOwnName && !d.both(func(r *Run) bool { return compare(r).Altered == 0 }) {
			delete(best.Fields, field)
		}
	}
	row := first.slots[best.price.slot][0]
	if try(feed.Market, string(feed.Market)); !row.timed { // a time of day is the award's, which may be the day before
		try(feed.Date, string(feed.Date))
	}
	for _, n := range row.numbers {
		if !slices.Contains(slices.Collect(maps.Values(best.Fields)), n.slot) && !strings.HasSuffix(n.slot, "."+string(feed.UnitSize)) {
			for _, field := range []feed.Field{feed.Quantity, feed.TotalSize, feed.TotalPrice} {
				try(field, n.slot)
			}
		}
	}
	best.whole = d.both(func(r *Run) bool { return compare(r).Lost == 0 })
	return best
}

// holdsPrices reports whether a slot has many of the planted values of a field.
func (r *Run) holdsPrices(slot string, field feed.Field) bool {
	if len(r.slots[slot]) < leastPrices {
		return false
	}
	planted, found := map[float64]bool{}, map[float64]bool{}
	for i := range r.Sales[0] {
		if x, ok := r.Sales[0][i].Value(field).Float(); ok {
			planted[x] = true
		}
	}
	for _, h := range r.slots[slot] {
		if planted[h.value] {
			found[h.value] = true
		}
	}
	return len(found) >= leastPrices
}
