package store

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"example.org/assay/datasets/internal/rowfile"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/datasets/loss"
)

// A comparison is what the snapshots of one day show of each other. It depends on
// them alone: not on what is selected, or on when and how each came to be stored.
type comparison struct {
	of         []finding // in the order of the snapshots
	unreadable bool
}

// A finding is what one snapshot lacks.
type finding struct {
	rowsLost  int
	lossNote  string     // empty unless the loss was found here
	fuller    []Snapshot // those whose rows it has lost
	awaited   []lots.Venue
	unseen    []lots.Unseen
	unchecked bool
}

// compareOnce compares a day's snapshots, and remembers the result.
func (s *Store) compareOnce(held []Snapshot) comparison {
	var key strings.Builder
	for _, snap := range held {
		key.WriteString(snap.file)
	}
	if known, ok := s.memory.comparisons.Load(key.String()); ok {
		return known.(comparison)
	}
	found := compare(held, s.tally)
	if len(held) > 1 && !found.unreadable { // damage may be repaired
		s.memory.comparisons.Store(key.String(), found)
	}
	return found
}

// A comparer has a day's snapshots, and a tally of each one's rows if they are not all the same.
type comparer struct {
	held    []Snapshot
	tallies map[string]*loss.Tally // by digest; nil if the rows cannot be read
}

func compare(held []Snapshot, tally func(Snapshot) (*loss.Tally, error)) (found comparison) {
	c := comparer{held, map[string]*loss.Tally{}}
	if distinct := byRows(held); len(distinct) > 1 {
		for _, snap := range distinct {
			t, err := tally(snap)
			c.tallies[snap.Digest], found.unreadable = t, found.unreadable || err != nil
		}
	}
	found.of = make([]finding, len(held))
	for i, snap := range held {
		found.of[i] = c.losses(snap)
		found.of[i].awaited = c.awaited(snap)
	}
	var sound []Snapshot
	for i, snap := range held {
		if snap.Completeness.Complete() && found.of[i].rowsLost == 0 && checkTime(snap.Manifest, time.Now()) == nil {
			sound = append(sound, snap)
		}
	}
	for i, snap := range held {
		found.of[i].unseen = c.unseen(snap, sound)
	}
	return found
}

// losses holds a snapshot to every one that is no later, complete or not, so that
// small losses cannot add up. It keeps any loss that a copy came with, until half of those rows are back.
func (c comparer) losses(snap Snapshot) (f finding) {
	if !snap.Completeness.Complete() { // it is known to be short, and its own note says why
		return finding{rowsLost: snap.RowsLost, unchecked: snap.Unchecked}
	}
	for _, other := range slices.Backward(c.held) {
		inScope, anyInScope := c.scope(other, snap)
		switch {
		case other.MeasuredAt.After(snap.MeasuredAt) || !anyInScope:
		case other.Digest == snap.Digest:
			f.rowsLost, f.unchecked = max(f.rowsLost, other.RowsLost), f.unchecked || other.Unchecked
		default:
			if sameScope := slices.Equal(other.Products, snap.Products); sameScope && 2*(snap.Rows-other.Rows) < other.RowsLost {
				f.rowsLost = max(f.rowsLost, other.RowsLost)
			}
			var lost loss.Loss
			if then, now := c.tallies[other.Digest], c.tallies[snap.Digest]; then != nil && now != nil {
				lost = loss.Between(then, now, snap.WholeDay(), inScope)
			} else if snap.WholeDay() {
				lost = loss.BySize(other.Rows, snap.Rows)
			}
			if lost.Rows > 0 {
				f.rowsLost, f.fuller = max(f.rowsLost, lost.Rows), append(f.fuller, other)
				f.lossNote = cmp.Or(f.lossNote, lost.What+" since "+other.MeasuredAt.Format("2006-01-02 15:04"))
			}
		}
	}
	return f
}

// scope tells the products for which snap should have the rows of other: its own,
// but for those whose loss the owner has accepted since other was measured.
func (c comparer) scope(other, snap Snapshot) (inScope func(product string) bool, some bool) {
	accepted := filter(c.held, func(a Snapshot) bool {
		since := !a.MeasuredAt.Before(other.MeasuredAt) && (a.Digest != other.Digest || a.Digest == snap.Digest)
		return a.Accepted.Loss && a.Completeness.Complete() && since && (!a.MeasuredAt.After(snap.MeasuredAt) || a.Digest == snap.Digest)
	})
	inScope = func(product string) bool {
		return (snap.WholeDay() || slices.Contains(snap.Products, product)) &&
			!slices.ContainsFunc(accepted, func(a Snapshot) bool { return a.CompleteFor(product) })
	}
	if snap.WholeDay() {
		return inScope, !slices.ContainsFunc(accepted, Snapshot.WholeDay)
	}
	return inScope, slices.ContainsFunc(snap.Products, inScope)
}

// awaited returns what a snapshot awaits itself, and what earlier ones awaited
// that has neither come nor been given up by the owner.
func (c comparer) awaited(snap Snapshot) (awaited []lots.Venue) {
	past := filter(c.held, func(s Snapshot) bool { return !s.MeasuredAt.After(snap.MeasuredAt) })
	for _, other := range past {
		if other.Accepted.Absence {
			awaited = nil
		}
		for _, v := range other.Awaited {
			came := func(since Snapshot) bool {
				t := c.tallies[since.Digest]
				return since.Digest != other.Digest && !since.MeasuredAt.Before(other.MeasuredAt) && t != nil && t.Has(v)
			}
			if !slices.ContainsFunc(past, came) {
				awaited = append(awaited, v)
			}
		}
	}
	slices.SortStableFunc(awaited, func(a, b lots.Venue) int {
		return cmp.Or(cmp.Compare(a.MarketCode, b.MarketCode), cmp.Compare(a.HouseCode, b.HouseCode))
	})
	return slices.CompactFunc(awaited, func(a, b lots.Venue) bool {
		return a.MarketCode == b.MarketCode && a.HouseCode == b.HouseCode
	})
}

// unseen returns the lots that other snapshots have more of. The later ones say
// nothing against snap once one of them is sound, for it is then just revised.
func (c comparer) unseen(snap Snapshot, sound []Snapshot) (unseen []lots.Unseen) {
	revisions := filter(sound, func(s Snapshot) bool { return s.MeasuredAt.After(snap.MeasuredAt) })
	for _, other := range c.held {
		if other.MeasuredAt.After(snap.MeasuredAt) && slices.ContainsFunc(revisions, Snapshot.WholeDay) {
			break
		}
		held, _ := c.scope(other, snap)
		inScope := func(product string) bool {
			moot := other.MeasuredAt.After(snap.MeasuredAt) && slices.ContainsFunc(revisions, func(r Snapshot) bool { return r.CompleteFor(product) })
			return held(product) && !moot
		}
		if now, then := c.tallies[snap.Digest], c.tallies[other.Digest]; other.Digest == snap.Digest {
			unseen = append(unseen, filter(other.Unseen, func(u lots.Unseen) bool { return inScope(u.Product) })...)
		} else if now != nil && then != nil && snap.Completeness.Complete() {
			unseen = append(unseen, now.Unseen(then, other.Unseen, inScope)...)
		}
	}
	slices.SortFunc(unseen, func(a, b lots.Unseen) int {
		return cmp.Or(cmp.Compare(a.Product, b.Product), cmp.Compare(a.Market, b.Market), cmp.Compare(b.Lots, a.Lots))
	})
	return slices.CompactFunc(unseen, func(a, b lots.Unseen) bool { return a.Product == b.Product && a.Market == b.Market })
}

func (s *Store) tally(snap Snapshot) (*loss.Tally, error) { return read(s, snap, tallyOf) }

func tallyOf(f *rowfile.File) (*loss.Tally, error) {
	t, err := f.Table(nil, loss.Columns...)
	if err != nil {
		return nil, err
	}
	defer rowfile.Recycle(t)
	return loss.Count(t, f.Details()), nil
}
