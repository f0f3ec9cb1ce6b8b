package catalog

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"go.yaml.in/yaml/v3"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/userfile"
)

// PublishOptions say what to publish, and how it is described.
type PublishOptions struct {
	Name   string
	Dir    string
	Filter store.Filter
	// About and Credit are added to what the snapshots say. Author goes into the citation.
	About, Credit, Author string
	// OtherColumns is as in [store.Part].
	OtherColumns bool
}

// Published is what [Publish] wrote.
type Published struct {
	File      string           `json:"file"` // the dataset file
	Digest    string           `json:"digest"`
	About     string           `json:"about"`
	Credit    string           `json:"credit"`
	Citation  string           `json:"citation"`
	Files     int              `json:"files"` // besides the dataset file
	Bytes     int              `json:"bytes"`
	Snapshots []store.Snapshot `json:"-"` // as the store holds them
}

// ErrNothingToPublish is the error of [Publish] for an empty selection.
var ErrNothingToPublish = errors.New("the store holds no such snapshot, so nothing was published; assay list shows what it holds")

// Publish writes the selected snapshots, with every revision, as a dataset that
// [Dataset.Pull] reads. The files lie side by side, since some hosts have no folders.
//
// It deletes nothing. It replaces an earlier edition only with one that has all
// of its snapshots, and only once every file is written.
func Publish(ctx context.Context, s *store.Store, o PublishOptions) (p Published, err error) {
	if err := cmp.Or(checkName(o.Name), checkNotBuiltIn(o.Name)); err != nil {
		return p, err
	}
	if p.Snapshots, err = toPublish(s, o.Filter); err != nil {
		return p, err
	}
	w := &publisher{PublishOptions: o, packed: map[string]store.Snapshot{}}
	if w.left, err = leftOut(s, p.Snapshots); err != nil {
		return p, err
	}
	if err := os.MkdirAll(o.Dir, 0o777); err != nil {
		return p, &store.DiskError{Err: err}
	}
	if w.staging, err = os.MkdirTemp(o.Dir, ".assay-"); err != nil {
		return p, &store.DiskError{Err: err}
	}
	defer func() { err = errors.Join(err, os.RemoveAll(w.staging)) }()
	for _, snap := range p.Snapshots {
		if err := cmp.Or(ctx.Err(), w.add(s, snap)); err != nil {
			return p, err
		}
	}
	index, err := json.Marshal(w.index) // on one line, which git cannot turn into CRLF
	if err != nil {
		return p, err
	}
	p.File, p.Digest = filepath.Join(o.Dir, o.Name+".yaml"), hash(index)
	if err := cmp.Or(w.checkKeepsEarlier(ctx, p.File), w.stage(indexFile(o.Name, p.Digest), index)); err != nil {
		return p, err
	}
	w.files = slices.Concat(w.files[len(w.files)-1:], w.files[:len(w.files)-1]) // the index is read first
	p.describe(o)
	p.Files, p.Bytes = len(w.files), w.bytes
	return p, w.commit(p)
}

// toPublish returns the selected snapshots. Whoever pulls them judges them anew,
// so they go as they were stored, unless a dataset leaves out some that count
// against them: each then carries its doubts.
func toPublish(s *store.Store, f store.Filter) ([]store.Snapshot, error) {
	snaps, err := s.Snapshots(f)
	orphans, orphansErr := s.Orphans(f)
	switch err := cmp.Or(err, orphansErr); {
	case err != nil:
		return nil, err
	case len(orphans) > 0:
		return nil, orphans[0].Err()
	case len(snaps) == 0:
		return nil, ErrNothingToPublish
	case f.Dataset == "":
		return snaps, nil
	}
	for i, snap := range snaps {
		f.Feed, f.From, f.To, f.Pins = snap.Feed, snap.Date, snap.Date, []store.Pin{{Digest: snap.Digest, MeasuredAt: snap.MeasuredAt}}
		judged, err := s.List(f)
		if err != nil {
			return nil, err
		}
		j := judged[0]
		snaps[i].RowsLost, snaps[i].Awaited, snaps[i].Unseen, snaps[i].Unchecked = j.RowsLost, j.Awaited, j.Unseen, j.Unchecked
	}
	return snaps, nil
}

// memberships returns the datasets that a snapshot is in.
func memberships(snap store.Snapshot) []lots.Membership {
	if snap.Dataset == "" {
		return nil
	}
	return append(slices.Clone(snap.CameAs), lots.Membership{Dataset: snap.Dataset, Edition: snap.Edition})
}

// leftOut counts, for each dataset, the store's snapshots that are not among the selected ones.
func leftOut(s *store.Store, selected []store.Snapshot) (map[lots.Membership]int, error) {
	left := map[lots.Membership]int{}
	count := func(snaps []store.Snapshot, n int) {
		for _, snap := range snaps {
			for _, m := range memberships(snap) {
				left[m] += n
			}
		}
	}
	if count(selected, -1); len(left) == 0 {
		return left, nil
	}
	all, err := s.Snapshots(store.Filter{})
	count(all, 1)
	return left, err
}

// A publisher gathers a dataset's files in a hidden folder.
type publisher struct {
	PublishOptions
	staging string
	index   []entry
	files   []file
	bytes   int
	packed  map[string]store.Snapshot // the copy of each set of rows, by its digest in the store
	left    map[lots.Membership]int   // how many snapshots of each dataset are not published
}

func (w *publisher) add(s *store.Store, snap store.Snapshot) error {
	packed, done := w.packed[snap.Digest]
	if !done {
		var data []byte
		var err error
		if packed, data, err = s.Pack(snap, w.OtherColumns); err != nil {
			return err
		}
		if err := w.stage(rowsFile(w.Name, packed), data); err != nil {
			return err
		}
		w.packed[snap.Digest] = packed
	}
	part := store.Part{Snapshot: store.Judged{Snapshot: snap}, OtherColumns: w.OtherColumns}
	e := entry{part.Manifest(), snap.Rows, packed.Digest}
	e.CameAs = slices.DeleteFunc(memberships(snap), func(m lots.Membership) bool { return m.Dataset == w.Name || w.left[m] > 0 })
	if e.Dataset, e.Edition, e.Route = "", "", lots.Imported; packed.Digest != snap.Digest {
		e.StandsFor = lots.StandIn{Original: snap.Identity(), Copy: packed.Digest}
	}
	w.index = append(w.index, e)
	return nil
}

func (w *publisher) stage(name string, data []byte) error {
	if slices.ContainsFunc(w.files, func(f file) bool { return f.Name == name }) { // rows that differed only in their other columns
		return nil
	}
	w.files, w.bytes = append(w.files, file{Name: name, SHA256: hash(data)}), w.bytes+len(data)
	if err := userfile.WriteFile(filepath.Join(w.staging, name), data); err != nil {
		return &store.DiskError{Err: err}
	}
	return nil
}

// checkKeepsEarlier refuses to replace a dataset file whose snapshots would be
// dropped. They may be the last copy of their days, or hold columns that are now left out.
func (w *publisher) checkKeepsEarlier(ctx context.Context, path string) error {
	const instead = "Publish under another name or into another folder, or remove that edition's files first"
	earlier, err := Load(path)
	var index []entry
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err == nil && earlier.Digest != "" {
		index, err = earlier.readIndex(ctx, PullOptions{})
	}
	if err != nil || index == nil {
		return fmt.Errorf("%s is not a whole dataset that publish wrote, so it was left alone\n%s", path, instead)
	}
	for _, old := range index {
		if !slices.ContainsFunc(w.index, func(e entry) bool { return e.Digest == old.Digest && e.MeasuredAt.Equal(old.MeasuredAt) }) {
			return fmt.Errorf("%s has a snapshot of %s that this edition lacks, or has with other columns, so it was left alone\n%s", path, old.Date, instead)
		}
	}
	return nil
}

// commit moves the files into place, and then writes the dataset file that names them.
func (w *publisher) commit(p Published) error {
	text, err := yaml.Marshal(struct {
		Format int
		Spec   spec `yaml:",inline"`
	}{format, spec{Name: w.Name, About: p.About, Credit: p.Credit, Citation: p.Citation, Digest: p.Digest, Files: w.files}})
	if err != nil {
		return err
	}
	for _, f := range w.files {
		if err := os.Rename(filepath.Join(w.staging, f.Name), filepath.Join(w.Dir, f.Name)); err != nil {
			return &store.DiskError{Err: err}
		}
	}
	if err := userfile.WriteFile(p.File, text); err != nil {
		return &store.DiskError{Err: err}
	}
	return nil
}

// describe writes the description, the credit and the citation. They depend on
// the snapshots alone, so that publishing again gives the same bytes.
func (p *Published) describe(o PublishOptions) {
	var credits, feeds, days []string
	year, synthetic := 0, 0
	for _, snap := range p.Snapshots {
		credits, feeds, days = append(credits, snap.Credit), append(feeds, string(snap.Feed)), append(days, string(snap.Date))
		if year = max(year, snap.MeasuredAt.Year()); snap.Synthetic {
			synthetic++
		}
	}
	days = distinct(days)
	span := strings.Join(distinct([]string{days[0], days[len(days)-1]}), " to ")
	p.About = fmt.Sprintf("%s Korea's wholesale produce auctions, %s, with every revision. Feeds: %s. Days: %d. Snapshots: %d.",
		o.About, span, strings.Join(distinct(feeds), ", "), len(days), len(p.Snapshots))
	kind := "Data set"
	if synthetic > 0 {
		p.About += fmt.Sprintf(" SYNTHETIC snapshots, which say nothing about real markets: %d.", synthetic)
		kind += " with synthetic data"
	}
	var parts []string // credits often share their first
	for part := range strings.SplitSeq(strings.Join(distinct(append(credits, o.Credit)), "; "), "; ") {
		if !slices.Contains(parts, part) {
			parts = append(parts, part)
		}
	}
	p.About, p.Credit = strings.TrimSpace(p.About), strings.Join(parts, "; ")
	p.Citation = fmt.Sprintf("%s (%d). %s: Korea's wholesale produce auctions, %s [%s]. sha256:%s", cmp.Or(o.Author, o.Name), year, o.Name, span, kind, p.Digest)
}

// distinct returns the texts that are not empty, sorted and once each.
func distinct(texts []string) []string {
	return slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(texts))), func(s string) bool { return s == "" })
}
