package store

import (
	"bytes"
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"slices"

	"example.org/assay/datasets/internal/rowfile"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
)

// Every copy of stored rows is read here: an export, an extract, a bundle or a
// published dataset. So this is where an imported file's other columns, such as
// growers' names and telephone numbers, are left out.

// Identity returns the digest by which results and claims know the snapshot: its
// own, or its original's if it is a copy without the other columns.
func (snap Snapshot) Identity() string { return cmp.Or(snap.StandsFor.Original, snap.Digest) }

// mayBePrivate reports whether the rows may have fields that the feed did not serve.
func (snap Snapshot) mayBePrivate() bool { return snap.Route != lots.Fetched }

// OtherColumns returns the names of the columns that a copy of the snapshot
// leaves out, unless [Part.OtherColumns] is set.
func (s *Store) OtherColumns(snap Snapshot) ([]string, error) {
	if !snap.mayBePrivate() {
		return nil, nil
	}
	return read(s, snap, (*rowfile.File).OtherFields)
}

// A ColumnCopy is a copy of a part, column by column.
type ColumnCopy struct {
	lots.Manifest
	Digest string
	Batch  *rowfile.Batch
}

// CopyColumns reads a part.
func (s *Store) CopyColumns(p Part) (c ColumnCopy, err error) {
	snap := p.Snapshot.Snapshot
	c = ColumnCopy{Manifest: p.Manifest(), Digest: snap.Digest}
	if c.Batch, err = s.Batch(snap, p.Only); err != nil {
		return c, err
	}
	var dropped []string
	if snap.mayBePrivate() && !p.OtherColumns {
		dropped, err = c.Batch.DropOtherFields()
	}
	if err != nil || len(dropped) == 0 && len(p.Only) == 0 {
		return c, err
	}
	digester := rowfile.NewDigester(snap.Feed, snap.Date)
	err = c.Batch.EachRow(digester.Add)
	if c.Digest = digester.Sum(); len(p.Only) == 0 {
		c.StandsFor = lots.StandIn{Original: snap.Identity(), Copy: c.Digest}
	}
	return c, err
}

// Copy is [Store.CopyColumns], row by row.
func (s *Store) Copy(p Part) (Draft, error) {
	c, err := s.CopyColumns(p)
	if err != nil {
		return Draft{}, err
	}
	defer c.Batch.Release()
	d := Draft{Manifest: c.Manifest, Rows: make([]feed.Row, 0, c.Batch.Len)}
	err = c.Batch.EachRow(func(row *feed.Row) { d.Rows = append(d.Rows, *row) })
	return d, err
}

// Pack returns a copy of a snapshot with its rows as a Parquet file, for [Unpack].
// The rows are proved against their digest first.
func (s *Store) Pack(snap Snapshot, otherColumns bool) (Snapshot, []byte, error) {
	others, err := s.OtherColumns(snap)
	if err := cmp.Or(err, s.Verify(snap)); err != nil {
		return snap, nil, err
	}
	if otherColumns || len(others) == 0 {
		data, err := os.ReadFile(filepath.Join(s.dirOf(snap), snap.rowsPath()))
		return snap, data, diskError(err)
	}
	d, err := s.Copy(Part{Snapshot: Judged{Snapshot: snap}})
	if err != nil {
		return snap, nil, err
	}
	return d.Stream().encode()
}

// Unpack returns the rows in a file of [Store.Pack], if they are those of the snapshot's digest.
// Nothing else in the file is believed: a store derives its columns anew.
func Unpack(snap Snapshot, data []byte) ([]feed.Row, error) {
	file, err := rowfile.Open(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	rows, err := file.Rows()
	if err == nil && rowfile.Digest(snap.Feed, snap.Date, rows) != snap.Digest {
		return nil, errors.New("its rows do not match their digest")
	}
	return rows, err
}

// Lacks returns those of another store's snapshots for which this one has no
// manifest that says as much of the same rows.
func (s *Store) Lacks(theirs []Snapshot) []Snapshot {
	return filter(theirs, func(snap Snapshot) bool {
		held, _ := s.Snapshots(snap.day()) // what cannot be read is not held
		return !slices.ContainsFunc(held, func(own Snapshot) bool {
			if snap.Dataset == "" { // joining one loses nothing
				own.Dataset, own.Edition = "", ""
			}
			return snap.repeats(own)
		})
	})
}
