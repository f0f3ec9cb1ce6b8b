package store

import (
	"cmp"

	"example.org/assay/datasets/internal/rowfile"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
)

// Every copy of stored rows is read here: an export, an extract, a bundle, a replay or a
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
