// Package store keeps snapshots on disk, and is the one judge of which answers for
// a day and product, and of every doubt about it.
//
// A snapshot is what a feed said about one settlement day at one moment: a
// small manifest that points at a Parquet file of rows. The store only grows,
// and neither file ever changes.
//
//	DIR/lots/feed=realtime/date=2026-08-28/DIGEST.parquet
//	DIR/snapshots/feed=realtime/date=2026-08-28/MEASURED-ID.json
//
// [Store.Put] writes, [Store.Days] selects and judges, and [Store.Table] and
// [Store.Rows] read. Any number of processes may do so at once. Every read checks both
// files, and damage is a [*DamagedError], never a figure and never a quiet
// return to an older snapshot. Rows whose manifest is gone are [Store.Orphans].
package store

import (
	"fmt"
	"path/filepath"
	"sync"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/userfile"
)

// A Store is a folder of snapshots.
type Store struct {
	dir     string
	waiting *func() // a pointer, so that stores can be compared
	loan    *loan   // see Borrow
	memory  *memory
}

// A memory keeps what was worked out from files, which never change.
type memory struct {
	comparisons sync.Map // by the manifests of a day
	copies      sync.Map // by digest; see copiesIn
}

// At returns the store in dir. A folder that does not exist is an empty store,
// and is made by the first write.
func At(dir string) *Store { return &Store{dir: dir, memory: new(memory)} }

// OnWait returns the same store, whose writes call f once if another writer has
// kept them waiting for a second.
func (s *Store) OnWait(f func()) *Store { return &Store{s.dir, &f, s.loan, s.memory} }

// Dir returns the store's folder.
func (s *Store) Dir() string { return s.dir }

const (
	rowsTree     = "lots"
	manifestTree = "snapshots"
)

// partition returns a day's folder in a tree. Only a checked feed and date may
// be given to it.
func partition(tree string, from lots.Feed, date lots.Date) string {
	return filepath.Join(tree, "feed="+string(from), "date="+string(date))
}

// A DamagedError names a file of the store that is not as it was written.
type DamagedError struct {
	Path string
	Err  error
}

func (e *DamagedError) Error() string { return fmt.Sprintf("%s is damaged: %v", e.Path, e.Err) }
func (e *DamagedError) Unwrap() error { return e.Err }

// A NewerError names a file that a later release wrote.
type NewerError struct {
	Path   string
	Format int
}

func (e *NewerError) Error() string {
	return fmt.Sprintf("%s: %v", e.Path, userfile.CheckFormat(e.Format, format))
}

// A DiskError is a failure of the file system, such as a full disk.
type DiskError struct {
	Err error
}

func (e *DiskError) Error() string { return "store: " + e.Err.Error() }
func (e *DiskError) Unwrap() error { return e.Err }
