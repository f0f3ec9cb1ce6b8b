package store

import (
	"bytes"
	"cmp"
	"errors"
	"os"
	"path/filepath"

	"example.org/assay/datasets/internal/rowfile"
	"example.org/assay/internal/feed"
)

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
