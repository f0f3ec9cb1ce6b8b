package store

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"example.org/assay/datasets/internal/rowfile"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
)

// Table reads the named columns of a snapshot, and decodes no others.
func (s *Store) Table(snap Snapshot, columns ...lots.Column) (*lots.Table, error) {
	return s.TableOf(snap, nil, columns...)
}

// TableOf is [Store.Table] for the rows of some products, or of all if none is
// given. A column of text, such as that of the products, still has every name in the snapshot.
func (s *Store) TableOf(snap Snapshot, products []string, columns ...lots.Column) (*lots.Table, error) {
	return read(s, snap, func(f *rowfile.File) (*lots.Table, error) { return f.Table(products, columns...) })
}

// Recycle lets later reads reuse the memory of a table that the store gave. It
// is never required. Afterwards neither t nor its columns may be used.
func Recycle(t *lots.Table) { rowfile.Recycle(t) }

// Rows reads a snapshot's rows exactly as they were served.
func (s *Store) Rows(snap Snapshot) ([]feed.Row, error) {
	return read(s, snap, (*rowfile.File).Rows)
}

// EachRow visits a snapshot's rows of some products, or of all if none is given,
// without holding them all. A visit must copy the row to keep it.
func (s *Store) EachRow(snap Snapshot, products []string, visit func(*feed.Row)) error {
	return s.checked(snap, func(f *rowfile.File) error { return f.EachRow(products, visit) })
}

// Verify reads a snapshot in full. It proves its rows against its digest, and
// its columns, such as pack_kg and resent, against its rows.
func (s *Store) Verify(snap Snapshot) error {
	return s.checked(snap, func(f *rowfile.File) error {
		digest, err := f.Verify(snap.Feed, snap.Date)
		if digest != "" && digest != snap.Digest {
			err = errors.New("its rows do not match their digest")
		}
		return err
	})
}

// VerifyAll is [Store.Verify] for many snapshots, on all cores. It returns each
// one's error, or nil. A file of rows that serves several is read once.
func (s *Store) VerifyAll(ctx context.Context, snaps []Snapshot) []error {
	errs, files := make([]error, len(snaps)), map[string]func() error{}
	var g errgroup.Group
	g.SetLimit(min(runtime.GOMAXPROCS(0), 8))
	for i, snap := range snaps {
		file := snap.rowsPath() + snap.Checksum
		if files[file] == nil {
			files[file] = sync.OnceValue(func() error { return s.Verify(snap) })
		}
		verify := files[file]
		g.Go(func() error {
			if errs[i] = ctx.Err(); errs[i] == nil {
				errs[i] = verify()
			}
			return nil
		})
	}
	_ = g.Wait() // the errors are in errs
	return errs
}

// Check makes sure that a snapshot's file is there and has its checksum. It is
// much quicker than [Store.Verify], because it decodes no rows.
func (s *Store) Check(snap Snapshot) error {
	return s.checked(snap, func(*rowfile.File) error { return nil })
}

// vouchedFor reports whether another manifest of the same rows has this checksum.
// Two stores write the same rows under one name with different footers, so
// copying one over the other leaves two manifests and either file.
func (s *Store) vouchedFor(snap Snapshot, sum string) bool {
	held, _ := s.Snapshots(snap.day()) // those that can be read
	return slices.ContainsFunc(held, func(other Snapshot) bool { return other.Digest == snap.Digest && other.Checksum == sum })
}

// Batch reads every column of a snapshot's rows of some products, or of all if none is given.
func (s *Store) Batch(snap Snapshot, products []string) (*rowfile.Batch, error) {
	return read(s, snap, func(f *rowfile.File) (*rowfile.Batch, error) { return f.Batch(products) })
}

// read decodes a snapshot's file, with its copies marked by today's rules.
func read[T any](s *Store, snap Snapshot, decode func(*rowfile.File) (T, error)) (v T, err error) {
	err = s.checked(snap, func(file *rowfile.File) error {
		if file.Outdated() {
			copies, err := s.copiesIn(snap, file)
			if err != nil {
				return err
			}
			file.UseCopies(copies)
		}
		v, err = decode(file)
		return err
	})
	return v, err
}

// checked checks a snapshot's file against its manifest, and gives it to decode.
func (s *Store) checked(snap Snapshot, decode func(*rowfile.File) error) error {
	return s.open(snap, func(f *os.File, size int64) error {
		sum := newChecksum()
		if _, err := io.Copy(sum, f); err != nil {
			return err
		}
		if sum.String() != snap.Checksum && !s.vouchedFor(snap, sum.String()) {
			return errors.New("it was cut short or altered: its checksum differs from its manifest's")
		}
		file, err := rowfile.Open(f, size)
		if err != nil {
			return err
		}
		if file.Len() != snap.Rows {
			return fmt.Errorf("it has %d rows, and its manifest says %d", file.Len(), snap.Rows)
		}
		return decode(file)
	})
}

// open gives a snapshot's file to use. An error of use counts as damage to the file.
func (s *Store) open(snap Snapshot, use func(f *os.File, size int64) error) (err error) {
	path := filepath.Join(s.dirOf(snap), snap.rowsPath())
	defer func() {
		_, disk := errors.AsType[*fs.PathError](err)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			err = &DamagedError{path, errors.New("it is missing")}
		case disk:
			err = &DiskError{err}
		case err != nil:
			err = &DamagedError{path, err}
		}
	}()
	f, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = f.Close() }() // it was only read
	info, err := f.Stat()
	if err != nil {
		return err
	}
	return use(f, info.Size())
}
