package catalog

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"net/http"
	"slices"
	"strings"

	"example.org/assay/datasets/lotfile"
	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/datasets/sample"
	"example.org/assay/internal/warn"
)

// PullOptions say where a pull gets its files. The zero PullOptions downloads them.
type PullOptions struct {
	// Mirror is a folder that holds the files as DATASET/NAME. With a mirror
	// nothing is downloaded, even if it lacks a file.
	Mirror string
	// Client makes the requests. If it is nil, a default client does.
	Client *http.Client
	// Progress, if set, is called before each file is read, counting from 1.
	Progress func(name string, n, of int)
}

// Pulled is what a pull stored, and what its user should know.
type Pulled struct {
	Receipts []store.Receipt
	Warnings []warn.Warning
}

// Pull checks the dataset's files against their hashes and stores its
// snapshots, all of them or none. Pulling again changes nothing.
//
// A file that cannot be had is an [*UnavailableError], and one with other
// content than was pinned a [*MismatchError]. A file with no hash in the
// dataset is pinned by its first pull into a store.
func (d *Dataset) Pull(ctx context.Context, s *store.Store, o PullOptions) (Pulled, error) {
	if !d.CanPull() {
		return Pulled{}, &UnavailableError{d.Name, errors.New("it has no files to pull. " + d.HowToGet())}
	}
	if d.isSample() {
		receipts, err := d.Put(ctx, s, sampleDays)
		return Pulled{Receipts: receipts}, err
	}
	if d.Digest != "" {
		index, err := d.readIndex(ctx, o)
		if err != nil {
			return Pulled{}, err
		}
		receipts, err := d.Put(ctx, s, d.publishedDays(ctx, o, index))
		return Pulled{Receipts: receipts}, err
	}
	var pulled Pulled
	var imports []*lotfile.Import
	done := 0
	for _, files := range d.measurements() {
		var sources []lotfile.File
		for _, f := range files {
			done++
			source, warning, err := d.source(ctx, s, o, f, done)
			if err != nil {
				return Pulled{}, err
			}
			sources, pulled.Warnings = append(sources, source), append(pulled.Warnings, warning...)
		}
		im, err := lotfile.Read(ctx, d.spec.Import.options(files[0].measuredAt), sources...)
		if err != nil {
			return Pulled{}, lotfile.SpellOptions(err, asKey)
		}
		imports, pulled.Warnings = append(imports, im), append(pulled.Warnings, im.Warnings...)
	}
	var err error
	pulled.Receipts, err = d.PutImports(ctx, s, imports...)
	return pulled, err
}

// Put stores days as snapshots of the dataset, all of them or none. On a nil
// Dataset it stores them as members of none.
func (d *Dataset) Put(ctx context.Context, s *store.Store, days iter.Seq2[store.Draft, error]) ([]store.Receipt, error) {
	return s.PutStreams(ctx, func(yield func(store.Stream, error) bool) {
		for day, err := range days {
			if d.mark(&day.Manifest); !yield(day.Stream(), err) {
				return
			}
		}
	})
}

// PutImports is [Dataset.Put] for the days of some imports, with no day's rows in memory.
func (d *Dataset) PutImports(ctx context.Context, s *store.Store, imports ...*lotfile.Import) ([]store.Receipt, error) {
	return s.PutStreams(ctx, func(yield func(store.Stream, error) bool) {
		for _, im := range imports {
			for day := range im.Streams() {
				if d.mark(&day.Manifest); !yield(day, nil) {
					return
				}
			}
		}
	})
}

// mark makes a manifest that of a member of the dataset, if there is one.
func (d *Dataset) mark(m *lots.Manifest) {
	if d != nil {
		m.Dataset, m.Edition, m.Credit = d.Name, d.edition(), cmp.Or(m.Credit, d.Credit)
	}
}

func sampleDays(yield func(store.Draft, error) bool) {
	for i := range sample.Default.Days {
		manifest, rows := sample.Default.Day(sample.Default.From.AddDays(i))
		if !yield(store.Draft{Manifest: manifest, Rows: rows}, nil) {
			return
		}
	}
}

// measurements groups the files by the time at which they were measured.
func (d *Dataset) measurements() [][]file {
	var groups [][]file
	for _, f := range d.spec.Files {
		i := slices.IndexFunc(groups, func(g []file) bool { return g[0].measuredAt.Equal(f.measuredAt) })
		if i < 0 {
			i, groups = len(groups), append(groups, nil)
		}
		groups[i] = append(groups[i], f)
	}
	return groups
}

// source returns the nth file for reading. A pinned file is got only when its
// turn comes, so that a large dataset is never in memory whole.
func (d *Dataset) source(ctx context.Context, s *store.Store, o PullOptions, f file, n int) (lotfile.File, []warn.Warning, error) {
	source := lotfile.File{Name: f.Name, Source: cmp.Or(f.URL, f.Name)}
	var warnings []warn.Warning
	var data []byte
	if f.SHA256 == "" {
		// The manifests keep the hash in the file's address, as a fragment.
		source.Source += "#sha256="
		if f.SHA256 = d.recorded(s, source.Source); f.SHA256 == "" {
			var err error
			if data, err = d.get(ctx, o, f); err != nil {
				return source, nil, fmt.Errorf("%s: %w", f.Name, err)
			}
			f.SHA256 = hash(data)
			warnings = append(warnings, warn.HashRecorded.With(f.Name, f.SHA256))
		}
		source.Source += f.SHA256
	}
	source.Open = func() (io.ReadCloser, error) {
		if o.Progress != nil {
			o.Progress(f.Name, n, len(d.spec.Files))
		}
		data, err := d.check(ctx, o, f, data)
		return io.NopCloser(bytes.NewReader(data)), err
	}
	return source, warnings, nil
}

// recorded returns the hash that follows prefix in a source of the dataset's snapshots.
func (d *Dataset) recorded(s *store.Store, prefix string) string {
	snaps, _ := s.Snapshots(d.Filter()) // verify reports damage; a pull may mend it
	for _, snap := range snaps {
		for _, source := range snap.Source {
			if sum, ok := strings.CutPrefix(source, prefix); ok {
				return sum
			}
		}
	}
	return ""
}
