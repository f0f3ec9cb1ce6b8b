package agent

import (
	"cmp"
	"slices"
	"time"

	"golang.org/x/sync/singleflight"

	"example.org/assay/cmd/advisor/internal/question"
	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
)

const (
	// recentDays is how many usable days a question with no date may go back.
	recentDays = 7
	// lexiconDays is how many of those days supply product names to the lexicon.
	lexiconDays = 3
)

// A storeReader lists the store anew for each request. It caches only what is
// computed from snapshots, which never change.
type storeReader struct {
	store    *store.Store
	filter   store.Filter
	listings singleflight.Group
	names    cache[heldNames]
	lexicons cache[*question.Lexicon]
	products cache[[]Product]
}

// A view is the part of the store that one reply can depend on.
type view struct {
	asked  []store.Day // the day that the question names, if it is held
	recent []store.Day // the newest usable days, newest first
	// err is why the days that the question needs could not be listed.
	err error
}

func (s *storeReader) viewFor(date lots.Date, now time.Time) (v view) {
	v.recent, v.err = joinFlight(&s.listings, "recent", func() ([]store.Day, error) { return s.recent(now) })
	if date != "" {
		v.asked, v.err = s.days(date, date)
	}
	return v
}

// recent looks back in growing steps, so that a large store costs no more than
// a small one.
func (s *storeReader) recent(now time.Time) ([]store.Day, error) {
	var found []store.Day
	to := lots.DateOf(now)
	for _, span := range []int{10, 30, 120, 480, 0} {
		var from lots.Date // the last step takes all that is left
		if span > 0 {
			from = to.AddDays(1 - span)
		}
		days, err := s.usable(from, to, now)
		if err != nil {
			return nil, err
		}
		if found = append(found, days...); len(found) >= recentDays {
			return found[:recentDays], nil
		}
		to = to.AddDays(-span)
	}
	return found, nil
}

// usable returns the days on which the gate could answer something, newest first.
func (s *storeReader) usable(from, to lots.Date, now time.Time) ([]store.Day, error) {
	days, err := s.days(from, to)
	slices.Reverse(days)
	return slices.DeleteFunc(days, func(d store.Day) bool {
		return s.isOpen(d.Date, now) || !slices.ContainsFunc(d.Snapshots, isUsable)
	}), err
}

func isUsable(j store.Judged) bool { return j.Doubts.Usable() && j.Rows > 0 }

func (s *storeReader) isOpen(date lots.Date, now time.Time) bool {
	return now.Before(cmp.Or(s.filter.Feed, lots.Realtime).Closes(date))
}

func (s *storeReader) days(from, to lots.Date) ([]store.Day, error) {
	f := s.filter
	f.From, f.To = from, to
	sel, err := s.store.Days(f)
	return sel.Days, err
}

// snapshotsKey is a cache key that changes whenever one of the days gains a snapshot.
func snapshotsKey(days ...[]store.Day) string {
	var id []byte
	for _, day := range slices.Concat(days...) {
		id = append(id, day.Version()...)
	}
	return string(id)
}

// lexicon returns the names of the day asked about and of the newest days.
func (s *storeReader) lexicon(v view) *question.Lexicon {
	days := slices.Concat(v.asked, v.recent[:min(len(v.recent), lexiconDays)])
	// An unreadable snapshot is skipped here. A comparison that needs it reports the error.
	lexicon, _ := s.lexicons.get(snapshotsKey(days), func() (*question.Lexicon, error) {
		held := map[string]question.Held{}
		var houses []lots.Venue
		var failed error
		for _, day := range days {
			for _, snap := range snapshotsInUse(day) {
				names, err := s.names.get(snap.Digest, func() (heldNames, error) { return s.readNames(snap.Snapshot) })
				failed = cmp.Or(failed, err)
				houses = append(houses, names.houses...)
				for product, more := range names.byProduct {
					h := held[product]
					held[product] = question.Held{
						Varieties: union(h.Varieties, more.Varieties), Grades: union(h.Grades, more.Grades), Origins: union(h.Origins, more.Origins),
					}
				}
			}
		}
		return question.NewLexicon(held, houses), failed
	})
	return lexicon
}

// snapshotsInUse returns the snapshots of a day that answer for some product.
func snapshotsInUse(day store.Day) []store.Judged {
	return slices.DeleteFunc(slices.Clone(day.Snapshots), func(j store.Judged) bool {
		return j.Digest != day.Best().Digest && len(j.AnswersFor) == 0
	})
}

// heldNames are a snapshot's products, each with what its lots are called, and its auction houses.
type heldNames struct {
	byProduct map[string]question.Held
	houses    []lots.Venue
}

func (s *storeReader) readNames(snap store.Snapshot) (heldNames, error) {
	table, err := s.store.Table(snap, lots.Product, lots.Variety, lots.Grade, lots.Origin, lots.MarketName, lots.House)
	if err != nil {
		return heldNames{}, err
	}
	// namesBy returns the names in a column, for each code of another.
	namesBy := func(by, c lots.Column) [][]string {
		groups, text := table.Text(by), table.Text(c)
		names, seen := make([][]string, len(groups.Names)), make([]bool, len(groups.Names)*len(text.Names))
		for row, group := range groups.Codes {
			if i := int(group)*len(text.Names) + int(text.Codes[row]); !seen[i] {
				seen[i], names[group] = true, append(names[group], text.At(row))
			}
		}
		return names
	}
	varieties, grades, origins := namesBy(lots.Product, lots.Variety), namesBy(lots.Product, lots.Grade), namesBy(lots.Product, lots.Origin)
	held := heldNames{byProduct: map[string]question.Held{}}
	for i, product := range table.Text(lots.Product).Names {
		if varieties[i] != nil {
			held.byProduct[product] = question.Held{Varieties: varieties[i], Grades: grades[i], Origins: origins[i]}
		}
	}
	for i, houses := range namesBy(lots.MarketName, lots.House) {
		for _, house := range houses {
			held.houses = append(held.houses, lots.Venue{Market: table.Text(lots.MarketName).Names[i], House: house})
		}
	}
	return held, nil
}

func union(a, b []string) []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b))))
}
