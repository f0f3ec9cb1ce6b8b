package catalog

import (
	"context"
	"fmt"
	"iter"
	"slices"

	"github.com/go-json-experiment/json"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/feed"
)

// A published dataset has a Parquet file for each set of rows, and an index of its
// snapshots. The index has every manifest and the digest of its rows, so its own
// SHA-256 is the digest of the whole.

// An entry is a snapshot in the index.
type entry struct {
	lots.Manifest
	Rows   int    `json:"rows"`
	Digest string `json:"digest"`
}

func indexFile(dataset, digest string) string { return fmt.Sprintf("%s-%.16s.json", dataset, digest) }

func rowsFile(dataset string, snap store.Snapshot) string {
	return fmt.Sprintf("%s-%s-%s-%.16s.parquet", dataset, snap.Feed, snap.Date, snap.Digest)
}

// read returns the content of a listed file, once it has matched its hash.
func (d *Dataset) read(ctx context.Context, o PullOptions, name string) ([]byte, error) {
	i := slices.IndexFunc(d.spec.Files, func(f file) bool { return f.Name == name })
	if i < 0 {
		return nil, fmt.Errorf("the dataset file does not list %s", name)
	}
	if o.Progress != nil {
		o.Progress(name, i+1, len(d.spec.Files))
	}
	data, err := d.check(ctx, o, d.spec.Files[i], nil)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return data, nil
}

func (d *Dataset) readIndex(ctx context.Context, o PullOptions) (index []entry, err error) {
	name := indexFile(d.Name, d.Digest)
	data, err := d.read(ctx, o, name)
	if err != nil {
		return nil, err
	} else if got := hash(data); got != d.Digest {
		return nil, fmt.Errorf("%s: %w", name, &MismatchError{name, got, d.Digest})
	}
	if err := json.Unmarshal(data, &index); err != nil || len(index) == 0 {
		return nil, fmt.Errorf("%s is no list of snapshots", name)
	}
	return index, nil
}

// publishedDays yields a published dataset's snapshots. It holds one set of rows at a time.
func (d *Dataset) publishedDays(ctx context.Context, o PullOptions, index []entry) iter.Seq2[store.Draft, error] {
	return func(yield func(store.Draft, error) bool) {
		var rows []feed.Row
		var name string
		for _, e := range index {
			var err error
			if snap := (store.Snapshot{Manifest: e.Manifest, Digest: e.Digest}); name != rowsFile(d.Name, snap) {
				name = rowsFile(d.Name, snap)
				rows, err = d.readRows(ctx, o, name, snap)
			}
			if e.Route = lots.Imported; !yield(store.Draft{Manifest: e.Manifest, Rows: rows}, err) {
				return
			}
		}
	}
}

func (d *Dataset) readRows(ctx context.Context, o PullOptions, name string, snap store.Snapshot) ([]feed.Row, error) {
	data, err := d.read(ctx, o, name)
	if err != nil {
		return nil, err
	}
	rows, err := store.Unpack(snap, data)
	if err != nil {
		return nil, &store.DamagedError{Path: name, Err: err}
	}
	return rows, nil
}
