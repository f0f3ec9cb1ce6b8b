package replay

import (
	"cmp"
	"slices"
	"sync"
	"time"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/feed"
)

// A Day is rows to serve, and what is known of them. If the manifest's
// ServedOrder is set the rows go out as they stand, and otherwise newest award
// first. Those of the origin feed always go out as they stand.
type Day struct {
	lots.Manifest
	Rows []feed.Row
}

// At returns the day as it stood at an earlier moment: without the rows that
// were loaded after t. For real rows that is a reconstruction which nobody
// measured, so its completeness is unknown.
func (d Day) At(t time.Time) Day {
	if !t.Before(d.MeasuredAt) {
		return d
	}
	limit := t.In(lots.KST).Format(time.DateTime)
	d.Rows = slices.DeleteFunc(slices.Clone(d.Rows), func(row feed.Row) bool { return row.Get(feed.LoadedAt) > limit })
	d.MeasuredAt, d.Announced, d.DayTotal, d.Parent = t, len(d.Rows), 0, ""
	if d.Completeness.Complete() && !d.Synthetic {
		d.Completeness, d.Note = lots.Unknown, "rebuilt from load times"
	}
	if d.Completeness.Complete() && d.WholeDay() {
		d.DayTotal = len(d.Rows)
	}
	return d
}

// A Source returns the day to serve for a feed and date, or nil if it has none.
// It is called for every request, possibly from several goroutines. It should
// return the same pointer for the same rows, and never change them. With no
// date it is asked for the day whose lots fill the code tables: its newest.
type Source func(lots.Feed, lots.Date) (*Day, error)

// Days serves each day under its own feed and date.
func Days(days ...Day) Source {
	return func(from lots.Feed, date lots.Date) (*Day, error) {
		var newest *Day
		for i := range days {
			switch day := &days[i]; {
			case day.Feed != from:
			case day.Date == date:
				return day, nil
			case date == "" && len(day.Rows) > 0 && (newest == nil || day.Date > newest.Date):
				newest = day
			}
		}
		return newest, nil
	}
}

// AnyDate serves one day whatever feed and date are asked for, which suits a
// client that can only ask for today. The rows go out with the settlement date
// that was asked for, and are otherwise unchanged.
func AnyDate(day Day) Source {
	return func(lots.Feed, lots.Date) (*Day, error) { return &day, nil }
}

// Stored serves the snapshots that a filter selects: each product from the one
// that answers for it. Snapshots that are added later are served too.
func Stored(s *store.Store, f store.Filter) Source {
	var read recent[string, *Day]
	return func(from lots.Feed, date lots.Date) (*Day, error) {
		if f.Feed != "" && from != f.Feed || date != "" && (date < f.From || f.To != "" && date > f.To) {
			return nil, nil
		}
		one := f
		one.Feed, one.From, one.To = from, cmp.Or(date, f.From), cmp.Or(date, f.To)
		sel, err := s.Days(one)
		days := sel.Days
		if date == "" {
			days = slices.DeleteFunc(days, func(d store.Day) bool { return d.Best().Rows == 0 })
		}
		if err != nil || len(days) == 0 {
			return nil, err
		}
		day := days[len(days)-1]
		return read.get(day.Version(), func() (*Day, error) {
			merged, err := s.Merge(day)
			return (*Day)(&merged), err
		})
	}
}

// At serves each of the source's days as [Day.At] gives it.
func (s Source) At(t time.Time) Source {
	var earlier recent[*Day, *Day]
	return func(from lots.Feed, date lots.Date) (*Day, error) {
		day, err := s(from, date)
		if day == nil || err != nil {
			return nil, err
		}
		return earlier.get(day, func() (*Day, error) { return new(day.At(t)), nil })
	}
}

// WithOrigin serves a realtime day's [Day.Origin] where the source has no
// day of the origin feed.
func (s Source) WithOrigin() Source {
	var derived recent[*Day, *Day]
	return func(from lots.Feed, date lots.Date) (*Day, error) {
		day, err := s(from, date)
		if day != nil || err != nil || from != lots.Settled {
			return day, err
		}
		if day, err = s(lots.Realtime, date); day == nil || err != nil {
			return nil, err
		}
		return derived.get(day, func() (*Day, error) { return new(day.Origin()), nil })
	}
}

func (d *Day) size() int { return len(d.Rows) }

// recent remembers the last few values that were made, because a day is too
// slow to prepare for each request and too large to keep for ever.
type recent[K comparable, V interface{ size() int }] struct {
	mu     sync.Mutex
	keys   []K
	values []V
	rows   int
}

// Days are forgotten when more than daysKept of them hold more than rowsKept.
const daysKept, rowsKept = 3, 400_000

func (r *recent[K, V]) get(key K, build func() (V, error)) (V, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if i := slices.Index(r.keys, key); i >= 0 {
		return r.values[i], nil
	}
	v, err := build()
	if err != nil {
		return v, err
	}
	r.keys, r.values, r.rows = append(r.keys, key), append(r.values, v), r.rows+v.size()
	for len(r.keys) > daysKept && r.rows > rowsKept {
		r.rows -= r.values[0].size()
		r.keys, r.values = slices.Delete(r.keys, 0, 1), slices.Delete(r.values, 0, 1)
	}
	return v, nil
}
