package store

import (
	"bytes"
	"cmp"
	"errors"
	"runtime"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"example.org/assay/datasets/internal/rowfile"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/datasets/loss"
)

// judge is the one place that decides how far a snapshot is trusted. Each selected
// snapshot is judged against all that the store held of its day at f.AsOf, selected
// or not. A day's real snapshots and its synthetic ones make two days, in that order.
func (s *Store) judge(f Filter) ([]Day, []Orphan, error) {
	all, unreadable := s.Snapshots(Filter{Feed: f.Feed, From: f.From, To: f.To})
	orphans, err := s.orphans(f, all)
	if err != nil {
		return nil, nil, err
	}
	all = Filter{AsOf: f.AsOf}.pick(all)
	selected := map[string]bool{}
	for _, snap := range f.pick(all) {
		selected[snap.file] = true
	}
	isSelected := func(snap Snapshot) bool { return selected[snap.file] }
	days := filter(groupByDay(all), func(d Day) bool { return slices.ContainsFunc(d.held, isSelected) })

	hidden := make([]bool, len(days)) // synthetic days behind real ones
	for i := 1; i < len(days); i++ {
		hidden[i] = days[i].Date == days[i-1].Date && days[i].held[0].Feed == days[i-1].held[0].Feed
	}
	var g errgroup.Group
	g.SetLimit(runtime.GOMAXPROCS(0))
	for i := range days {
		g.Go(func() error {
			d := &days[i]
			orphaned := slices.ContainsFunc(orphans, func(o Orphan) bool { return o.Feed == d.held[0].Feed && o.Date == d.Date })
			s.addCopies(d.held)
			d.Snapshots = verdicts(d.held, s.compareOnce(d.held), orphaned, isSelected)
			if !hidden[i] {
				d.assignAnswers()
			}
			return nil
		})
	}
	return days, orphans, errors.Join(unreadable, g.Wait())
}

// groupByDay groups snapshots that are in order. The days are not yet judged.
func groupByDay(snaps []Snapshot) (days []Day) {
	for len(snaps) > 0 {
		first, n := snaps[0], 1
		for n < len(snaps) && snaps[n].Feed == first.Feed && snaps[n].Date == first.Date {
			n++
		}
		for _, synthetic := range []bool{false, true} {
			if held := filter(snaps[:n], func(s Snapshot) bool { return s.Synthetic == synthetic }); held != nil {
				days = append(days, Day{Date: first.Date, held: held})
			}
		}
		snaps = snaps[n:]
	}
	return days
}

// mostUnseen is how many unseen markets a manifest lists, those that matter first.
// It must fit a spreadsheet's cell and an HTTP header.
const mostUnseen = 50

// verdicts judges the selected snapshots of a day by what comparing them found.
func verdicts(held []Snapshot, found comparison, orphaned bool, selected func(Snapshot) bool) (judged []Judged) {
	now := time.Now()
	for i, snap := range held {
		if !selected(snap) {
			continue
		}
		f := found.of[i]
		snap.RowsLost, snap.Awaited, snap.Unseen, snap.Unchecked = f.rowsLost, f.awaited, f.unseen, f.unchecked || found.unreadable
		if f.lossNote != "" {
			snap.Note = f.lossNote
		}
		j := Alone(snap.Manifest)
		snap.Manifest, snap.Unchecked = j.Manifest, snap.Unchecked || orphaned
		j.Snapshot, j.Doubts.Doubled, j.Doubts.Orphaned = snap, snap.Doubled, orphaned
		if len(j.Unseen) > mostUnseen {
			lacking := j.Doubts.Lacking()
			minor := filter(j.Unseen, func(u lots.Unseen) bool { return !loss.Matters(u) })
			slices.SortStableFunc(minor, func(a, b lots.Unseen) int { return cmp.Compare(a.Of-a.Lots, b.Of-b.Lots) })
			j.Unseen, j.Unchecked = append(lacking, minor...)[:mostUnseen], j.Unchecked || len(lacking) > mostUnseen
		}
		switch future := checkTime(snap.Manifest, now); {
		case j.Doubts.Incomplete != "":
		case future != nil:
			j.distrust(FromFuture, lots.Unknown, future.Error())
		case slices.ContainsFunc(f.fuller, selected):
			j.distrust(SetAside, lots.Partial, f.lossNote)
		}
		judged = append(judged, j)
	}
	for i := range judged {
		for _, later := range judged[i+1:] {
			passed := &judged[i].Doubts.PassedOver
			if later.Doubts.Incomplete != "" && later.MeasuredAt.After(judged[i].MeasuredAt) && (*passed == nil || later.WholeDay() || later.RowsLost > 0) {
				*passed = &later.Snapshot
			}
		}
	}
	return judged
}

// assignAnswers writes down what [Day.For] gives.
func (d *Day) assignAnswers() {
	var taken []string
	for i := range slices.Backward(d.Snapshots) {
		j := &d.Snapshots[i]
		if !j.Doubts.Usable() {
			continue
		}
		if j.AnswersRest = j.WholeDay(); j.AnswersRest {
			return
		}
		j.AnswersFor = filter(j.Products, func(product string) bool { return !slices.Contains(taken, product) })
		taken = append(taken, j.AnswersFor...)
	}
}

// Try returns how a day would be judged if it were stored. It stores nothing.
func (s *Store) Try(d Stream) (Judged, error) {
	snap, data, err := d.encode()
	if err != nil {
		return Judged{}, err
	}
	// Damage must not stop new measurements from being kept.
	held, _ := s.Snapshots(snap.day())
	held = append(filter(held, func(old Snapshot) bool { return old.Synthetic == snap.Synthetic }), snap)
	slices.SortStableFunc(held, inOrder)
	s.addCopies(held)
	found := compare(held, func(other Snapshot) (*loss.Tally, error) {
		if other.Digest != snap.Digest {
			return s.tally(other)
		}
		file, err := rowfile.Open(bytes.NewReader(data), int64(len(data)))
		if err != nil {
			return nil, err
		}
		return tallyOf(file)
	})
	judged := verdicts(held, found, false, func(Snapshot) bool { return true })
	return judged[slices.IndexFunc(judged, func(j Judged) bool { return j.file == "" })], nil
}
