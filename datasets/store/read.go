package store

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"example.org/assay/datasets/feed"
	"example.org/assay/datasets/internal/rowfile"
	"example.org/assay/datasets/lots"
)

// Table reads the named columns of a snapshot, and decodes no others.
func (s *Store) Table(snap Snapshot, columns ...lots.Column) (*lots.Table, error) {
	return s.TableOf(snap, nil, columns...)
}

// TableOf is [Store.Table] for the rows of some products, or of all if none is
// given. The product column still has the name of every product in the snapshot.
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

// Verify reads a snapshot in full and proves its rows against its digest.
func (s *Store) Verify(snap Snapshot) error {
	_, err := read(s, snap, func(f *rowfile.File) (struct{}, error) {
		rows, err := f.Rows()
		if err == nil && rowfile.Digest(snap.Feed, snap.Date, rows) != snap.Digest {
			err = errors.New("its rows do not match their digest")
		}
		return struct{}{}, err
	})
	return err
}

// read checks a snapshot's file of rows, and decodes it.
func read[T any](s *Store, snap Snapshot, decode func(*rowfile.File) (T, error)) (v T, err error) {
	path := filepath.Join(s.dir, snap.rowsPath())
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
		return v, err
	}
	defer func() { _ = f.Close() }() // it was only read
	sum := newChecksum()
	size, err := io.Copy(sum, f)
	if err != nil {
		return v, err
	}
	if sum.String() != snap.Checksum {
		return v, errors.New("it was cut short or altered: its checksum differs from its manifest's")
	}
	file, err := rowfile.Open(f, size)
	if err != nil {
		return v, err
	}
	if file.Len() != snap.Rows {
		return v, fmt.Errorf("it has %d rows, and its manifest says %d", file.Len(), snap.Rows)
	}
	return decode(file)
}
