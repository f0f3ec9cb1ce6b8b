package store

import (
	"cmp"
	"errors"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"example.org/assay/datasets/lots"
)

// A Filter selects snapshots. A field left at zero selects everything.
type Filter struct {
	Feed     lots.Feed
	From, To lots.Date // both included
	AsOf     time.Time // measured no later than this
	Dataset  string
	Edition  string
	// CameAs makes Dataset and Edition those that the snapshots had where they were published.
	CameAs bool
	Pins   []Pin
}

// A Pin selects the snapshots with a digest. If there is none it selects the copies
// that stand for it, or else those cut from it.
// When the same rows were seen more than once, MeasuredAt picks the sighting.
type Pin struct {
	Digest     string
	MeasuredAt time.Time
}

// fit ranks a snapshot as the one that is meant. It is 0 for any other.
func (p Pin) fit(snap Snapshot) (rank int) {
	switch p.Digest {
	case snap.Digest:
		rank = 5
	case snap.Identity():
		rank = 3
	case snap.Parent:
		rank = 1
	default:
		return 0
	}
	if snap.MeasuredAt.Equal(p.MeasuredAt) {
		rank++
	}
	return rank
}

// Snapshots returns the selected manifests as they were stored, by feed and date,
// oldest first. To read their rows for a figure, use [Store.Days] instead. If some manifests in the range of dates cannot be read, it returns the others
// together with an error that joins one error for each.
func (s *Store) Snapshots(f Filter) ([]Snapshot, error) {
	if s.loan != nil {
		return s.snapshotsWithLoan(f)
	}
	names, err := s.manifestNames(f)
	if err != nil {
		return nil, err
	}
	var snaps []Snapshot
	var errs []error
	for _, name := range names {
		if snap, err := s.readManifest(name); err != nil {
			errs = append(errs, err)
		} else {
			snaps = append(snaps, snap)
		}
	}
	slices.SortStableFunc(snaps, inOrder)
	return f.pick(snaps), errors.Join(errs...)
}

// pick applies the filter, but for its feed and dates.
func (f Filter) pick(snaps []Snapshot) []Snapshot {
	snaps = filter(snaps, func(snap Snapshot) bool {
		return (f.AsOf.IsZero() || !snap.MeasuredAt.After(f.AsOf)) && f.inDataset(snap)
	})
	if len(f.Pins) > 0 {
		return pinned(snaps, f.Pins)
	}
	return snaps
}

func (f Filter) inDataset(snap Snapshot) bool {
	is := func(m lots.Membership) bool {
		return (f.Dataset == "" || m.Dataset == f.Dataset) && (f.Edition == "" || m.Edition == f.Edition)
	}
	if f.CameAs && f.Dataset != "" {
		return snap.Dataset != "" && slices.ContainsFunc(snap.CameAs, is)
	}
	return is(lots.Membership{Dataset: snap.Dataset, Edition: snap.Edition})
}

// inOrder orders snapshots so that the last of a day is the first to answer.
func inOrder(a, b Snapshot) int {
	breadth := func(s Snapshot) int {
		if s.WholeDay() {
			return math.MaxInt
		}
		return len(s.Products)
	}
	accepts := func(s Snapshot) int {
		if s.Accepted == (lots.Acceptance{}) {
			return 0
		}
		return 1
	}
	// An original comes after the copy that stands for it.
	return cmp.Or(cmp.Compare(a.Feed, b.Feed), cmp.Compare(a.Date, b.Date), a.MeasuredAt.Compare(b.MeasuredAt),
		cmp.Compare(breadth(a), breadth(b)), cmp.Compare(a.Rows, b.Rows), cmp.Compare(accepts(a), accepts(b)),
		cmp.Compare(a.Identity(), b.Identity()), cmp.Compare(b.StandsFor.Copy, a.StandsFor.Copy))
}

// pinned keeps the snapshots that best fit a pin.
func pinned(snaps []Snapshot, pins []Pin) []Snapshot {
	best := make([]int, len(pins))
	for i, p := range pins {
		for _, snap := range snaps {
			best[i] = max(best[i], p.fit(snap))
		}
	}
	return filter(snaps, func(snap Snapshot) bool {
		for i, p := range pins {
			if best[i] > 0 && p.fit(snap) == best[i] {
				return true
			}
		}
		return false
	})
}

// manifestNames lists the manifests of the filter's feed and dates, and passes
// over files that the store did not write.
func (s *Store) manifestNames(f Filter) ([]string, error) {
	folders, err := s.folders(manifestTree, f)
	var names []string
	for _, folder := range folders {
		for _, file := range folder.files {
			if manifestName.MatchString(file) {
				names = append(names, filepath.Join(folder.dir, file))
			}
		}
	}
	return names, err
}

// A folder is one day's files in one tree of the store.
type folder struct {
	feed  lots.Feed
	date  lots.Date
	dir   string
	files []string
}

// folders lists a tree for the filter's feed and dates. Asking for one day lists
// one folder, however large the store is.
func (s *Store) folders(tree string, f Filter) (folders []folder, err error) {
	for _, from := range lots.Feeds() {
		if f.Feed != "" && f.Feed != from {
			continue
		}
		names := []string{"date=" + string(f.From)}
		if f.From == "" || f.From != f.To {
			if names, err = s.entries(filepath.Join(tree, "feed="+string(from))); err != nil {
				return nil, err
			}
		}
		for _, name := range names {
			day, ok := strings.CutPrefix(name, "date=")
			date, err := lots.ParseDate(day)
			if !ok || err != nil || date < f.From || f.To != "" && date > f.To {
				continue
			}
			dir := partition(tree, from, date)
			files, err := s.entries(dir)
			if err != nil {
				return nil, err
			}
			folders = append(folders, folder{from, date, dir, files})
		}
	}
	return folders, nil
}

// entries lists a folder of the store. What is missing, or is a stray file
// with a folder's name, is empty.
func (s *Store) entries(dir string) ([]string, error) {
	path := filepath.Join(s.dir, dir)
	entries, err := os.ReadDir(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		if info, statErr := os.Stat(path); statErr != nil || info.IsDir() {
			return nil, &DiskError{err}
		}
	}
	names := make([]string, len(entries))
	for i, e := range entries {
		names[i] = e.Name()
	}
	return names, nil
}
