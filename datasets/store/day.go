package store

import (
	"cmp"
	"slices"
	"strconv"

	"example.org/assay/datasets/lots"
)

// A Day is the selected snapshots of one settlement day of one feed, judged.
type Day struct {
	Date lots.Date
	// Snapshots is never empty. It runs from oldest to newest, and at equal
	// times from narrowest to widest.
	Snapshots []Judged

	held []Snapshot // all that they were judged against
}

// For returns the snapshot that answers for a product: the newest that is
// complete for it. If none is, it returns the one that best shows why.
func (d Day) For(product string) Judged {
	if j, ok := d.newest(func(j Judged) bool { return j.CompleteFor(product) }); ok {
		return j.About(product)
	}
	return d.Best().About(product)
}

// Best returns the snapshot that best stands for the day as a whole: the
// newest complete whole day, or else the newest that is complete for some
// products, or else the newest.
func (d Day) Best() Judged {
	if j, ok := d.newest(func(j Judged) bool { return j.Completeness.Complete() && j.WholeDay() }); ok {
		return j
	}
	if j, ok := d.newest(func(j Judged) bool { return j.Completeness.Complete() }); ok {
		return j
	}
	return d.Snapshots[len(d.Snapshots)-1]
}

func (d Day) newest(ok func(Judged) bool) (Judged, bool) {
	for _, j := range slices.Backward(d.Snapshots) {
		if ok(j) {
			return j, true
		}
	}
	return Judged{}, false
}

// Others returns the day's other sets of rows, selected or not. Nobody may say
// that a lot did not trade without looking for it in these.
func (d Day) Others(j Judged) []Snapshot {
	return filter(byRows(d.held), func(s Snapshot) bool { return s.Digest != j.Digest && s.Rows > 0 })
}

// Version is a key that changes whenever the day's judgement may have.
func (d Day) Version() string {
	key := []byte(strconv.FormatBool(d.Snapshots[0].Doubts.Orphaned) + strconv.FormatBool(d.Snapshots[0].Doubts.Unchecked))
	for _, snap := range d.held {
		key = append(key, snap.file...)
	}
	return string(key)
}

// byRows keeps one snapshot of each set of rows.
func byRows(snaps []Snapshot) []Snapshot {
	met := map[string]bool{}
	return filter(snaps, func(s Snapshot) bool {
		first := !met[s.Digest]
		met[s.Digest] = true
		return first
	})
}

// A Selection is the days that a filter selects, in order.
type Selection struct {
	Days []Day
	// Orphaned are the days with rows that no manifest names, whether or not they are among Days.
	Orphaned []lots.Date

	from, to lots.Date
}

// Days selects days and judges them. They are from the realtime feed unless the
// filter names another. Where a day has real snapshots its synthetic ones are
// left out, so that made-up rows never answer in place of real ones.
func (s *Store) Days(f Filter) (Selection, error) {
	f.Feed = cmp.Or(f.Feed, lots.Realtime)
	days, orphans, err := s.judge(f)
	if err != nil {
		return Selection{}, err
	}
	sel := Selection{from: f.From, to: f.To}
	sel.Days = slices.CompactFunc(days, func(a, b Day) bool { return a.Date == b.Date }) // the real one is first
	for _, o := range orphans {
		sel.Orphaned = append(sel.Orphaned, o.Date)
	}
	sel.Orphaned = slices.Compact(sel.Orphaned)
	return sel, nil
}

// List returns every selected snapshot, judged, in the order of [Store.Snapshots].
// Like that, it returns those that can be read beside an error for the others.
func (s *Store) List(f Filter) ([]Judged, error) {
	days, _, err := s.judge(f)
	var all []Judged
	for _, day := range days {
		all = append(all, day.Snapshots...)
	}
	slices.SortStableFunc(all, func(a, b Judged) int { return inOrder(a.Snapshot, b.Snapshot) })
	return all, err
}

// PreferReal returns the real days if there is one, and otherwise all of them.
// One figure never mixes real days with synthetic ones.
func (sel Selection) PreferReal() Selection {
	if actual := filter(sel.Days, func(d Day) bool { return !d.Snapshots[0].Synthetic }); len(actual) > 0 {
		sel.Days = actual
	}
	return sel
}

// Missing returns the days of which there is no snapshot, from the filter's first
// to its last. Where it names none, the first or last day held stands in. Hardly any
// market trades on a Sunday, so one is missing only if it is all that was asked for.
func (sel Selection) Missing() (missing []lots.Date) {
	first, last, held := sel.from, sel.to, sel.Days
	if len(held) > 0 {
		first, last = cmp.Or(first, held[0].Date), cmp.Or(last, held[len(held)-1].Date)
	}
	if first == "" || last == "" {
		return nil
	}
	for t, end := first.Time(), last.Time(); !t.After(end); t = t.AddDate(0, 0, 1) {
		if date := lots.DateOf(t); len(held) > 0 && held[0].Date == date {
			held = held[1:]
		} else if !date.IsDayOff() || first == last {
			missing = append(missing, date)
		}
	}
	return missing
}
