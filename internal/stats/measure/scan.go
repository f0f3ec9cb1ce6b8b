package measure

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"sync"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/lang"
	"example.org/assay/internal/refuse"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/warn"
	"example.org/assay/stats/evidence"
	"example.org/assay/stats/result"
)

// ErrNotLots is the error of a measurement of lots that is pointed at [lots.Totals].
var ErrNotLots = errors.New(`the feed totals has no lots; leave out --feed, and "compare", "measure prices" and "measure reconcile" read the totals beside the lots`)

// screened is a pair, and why the evidence gate would refuse it.
type screened struct {
	stats.Pair
	refused evidence.Reason // "" if the gate would answer
	whole   stats.Pair      // before narrowing
	doubts  store.Doubts
	totals  *stats.Totals // of its day and product, in a scan that needs totals
	settled settlement    // in any other scan
}

// complete reports whether the pair has all the feed's lots, be they few or none.
func (p screened) complete() bool {
	return p.refused == "" || p.refused == evidence.TooThin || p.refused == evidence.NoneTraded
}

// The reasons that a scan adds to the gate's.
const (
	noProduct evidence.Reason = "no_product" // the rows that name none are no pair
	noTotals  evidence.Reason = "no_totals"
)

// usualProducts is about how many products a full day has.
const usualProducts = 256

// A survey is what a scan saw. Its sample counts the pairs that were kept.
type survey struct {
	result.Header
	kept    []stats.Key
	days    map[lots.Date]store.Day
	refused map[stats.Key]evidence.Reason // the pairs that were not kept
	houses  []lots.Venue                  // that were read, if the query names some
}

func newSurvey() survey {
	seen := survey{days: map[lots.Date]store.Day{}, refused: map[stats.Key]evidence.Reason{}}
	seen.Sample.Unit = "pairs"
	return seen
}

func (s *survey) wasKept(key stats.Key) bool {
	_, kept := slices.BinarySearchFunc(s.kept, key, func(a, b stats.Key) int {
		return cmp.Or(cmp.Compare(a.Date, b.Date), cmp.Compare(a.Product, b.Product))
	})
	return kept
}

// idle reports whether a pair is known to have no lot.
func (s *survey) idle(key stats.Key) bool {
	if reason, refused := s.refused[key]; refused {
		return reason == evidence.NoneTraded
	}
	day, held := s.days[key.Date]
	return held && !s.wasKept(key) && day.For(key.Product).Doubts.Whole() // no snapshot of the day names it
}

// known reports whether a pair was kept, or is known to have no lot.
func (s *survey) known(key stats.Key) bool { return s.wasKept(key) || s.idle(key) }

// scan calls record with every pair that the query selects, refused or not, for
// several days at once. It hands the records that are kept to collect, in the
// order of date and product.
func scan[R any](ctx context.Context, s *store.Store, q Query, columns []lots.Column,
	record func(screened) (r R, keep bool), collect func(R),
) (survey, error) {
	seen := newSurvey()
	days, err := seen.selectLots(s, q)
	if err == nil {
		err = scanner[R]{columns: columns, record: record, collect: collect}.run(ctx, s, q, days, &seen)
	}
	return seen, err
}

// selectLots returns a query's days, and counts the pairs of those that were not looked at.
func (s *survey) selectLots(from *store.Store, q Query) ([]store.Day, error) {
	if q.Feed == lots.Totals {
		return nil, ErrNotLots
	}
	days, unseen, err := selectDays(from, q.Filter, &s.Header)
	s.Sample.Exclude(string(evidence.NotLooked), len(unseen)*len(union(nil, q.Products)))
	return days, err
}

// A scanner is what [scan] is given, and what only some scans need.
type scanner[R any] struct {
	columns []lots.Column
	record  func(screened) (r R, keep bool)
	collect func(R)

	totals        totalsDays
	totalsColumns []lots.Column
	needsTotals   bool                                  // a pair without them is refused
	endDay        func(day store.Day, markets []string) // after its records are collected; see dayReader
}

// run scans some days, and notes in seen what it saw.
func (sc scanner[R]) run(ctx context.Context, s *store.Store, q Query, days []store.Day, seen *survey) error {
	q.Products = union(nil, q.Products)
	columns := slices.Concat(q.Method.Columns(), q.Narrowing.Columns(), sc.columns)
	type entry struct {
		key     stats.Key
		refused evidence.Reason
		record  R
		keep    bool
	}
	type scanned struct {
		dayReader
		entries []entry
	}
	names := map[string]bool{}
	held := sync.OnceValue(func() []string { return productsHeld(s, slices.AppendSeq(slices.Clone(days), maps.Values(sc.totals))) })
	var missed misses
	var doubledDays []lots.Date
	var doubled []lots.HouseProduct
	err := eachDay(ctx, days, func(day store.Day) (scanned, error) {
		d := scanned{dayReader: dayReader{store: s, day: day, method: q.Method, columns: columns, asked: q.Products, held: held, narrowing: q.Narrowing, needsTotals: sc.needsTotals}}
		d.totals = totalsReader{store: s, days: sc.totals, columns: slices.Concat(q.Narrowing.Columns(), sc.totalsColumns)}
		d.entries = make([]entry, 0, cmp.Or(len(q.Products), usualProducts))
		err := d.eachPair(func(p screened) {
			if sc.needsTotals && p.complete() && p.totals == nil {
				p.refused = noTotals
			}
			rec, keep := sc.record(p)
			d.entries = append(d.entries, entry{p.Key, p.refused, rec, keep})
		})
		return d, err
	}, func(d scanned) {
		seen.days[d.day.Date] = d.day
		for _, j := range d.read {
			if len(j.Doubts.Doubled) > 0 { // one warning will do for all the days
				doubledDays, doubled, j.Doubts.Doubled = append(doubledDays, j.Date), append(doubled, j.Doubts.Doubled...), nil
			}
			AddInput(&seen.Header, j)
			seen.Add(evidence.Caveats(j.Manifest)...)
		}
		for _, name := range d.names {
			names[name] = true
		}
		missed.add(d.missed)
		for _, e := range d.entries {
			if e.keep {
				seen.kept = append(seen.kept, e.key)
				sc.collect(e.record)
			} else {
				seen.refused[e.key] = e.refused
				seen.Sample.Exclude(string(e.refused), 1)
			}
		}
		if sc.endDay != nil {
			sc.endDay(d.day, d.markets)
		}
	})
	seen.Sample.N = len(seen.kept)
	if doubled != nil {
		seen.Add(evidence.CopiesWarning(slices.Compact(doubledDays), doubled))
	}
	seen.warnOfTypos(q.Products, names)
	seen.Add(missed.warnings(q.Narrowing)...)
	seen.houses = slices.AppendSeq(seen.houses, maps.Keys(missed.houses))
	return cmp.Or(err, checkHouses(q.Narrowing, seen.houses))
}

// warnOfPairsLeftOut words the pairs that a scan left out, for a result whose sample is not the pairs.
func warnOfPairsLeftOut(h *result.Header) {
	for _, reason := range slices.Sorted(maps.Keys(h.Sample.Excluded)) {
		if reason != string(evidence.NoneTraded) {
			h.Add(warn.PairsLeftOut.With(refuse.LeftOutAs(reason), h.Sample.Excluded[reason]))
		}
	}
}

// warnOfTypos names the products asked for that are in none of the rows read.
func (s *survey) warnOfTypos(asked []string, held map[string]bool) {
	for _, product := range asked {
		if len(held) > 0 && !held[product] {
			s.Add(warn.ProductNotSeen.With(product, lang.DidYouMean(evidence.Suggest(product, slices.Collect(maps.Keys(held))))))
		}
	}
}
