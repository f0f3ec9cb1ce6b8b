package lotfile

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"example.org/assay/datasets/internal/columns"
	"example.org/assay/datasets/internal/hint"
	"example.org/assay/datasets/internal/tabular"
	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/feed"
	"example.org/assay/internal/naming"
	"example.org/assay/internal/warn"
)

// A File is something to read lots from.
type File struct {
	Name   string // for messages
	Source string // for manifests; if it is empty, the last element of Name
	Open   func() (io.ReadCloser, error)
}

// Path returns the file or the folder at a path.
func Path(path string) File {
	return File{Name: path, Open: func() (io.ReadCloser, error) { return os.Open(path) }}
}

// An Import is files that were read in full and found sound.
type Import struct {
	Files    []Reading
	Warnings []warn.Warning
	days     []*group
}

// A Reading says how one file was read.
type Reading struct {
	File     string   `json:"file"`
	Format   string   `json:"format"`
	Encoding string   `json:"encoding,omitzero"`
	Rows     int      `json:"rows"`
	Columns  []Column `json:"columns"`
}

// A Column says what one column of a file was read as.
type Column struct {
	Header  string `json:"header"`
	ReadAs  string `json:"read_as"` // the name in a snapshot; empty if it has no part in any figure
	Example string `json:"example"`
	Note    string `json:"note,omitzero"`
}

// Read reads the files as one measurement: the rows of each settlement day are
// put together, in the order of the files. Only an export or an extract, which
// says what it is, stays apart.
func Read(ctx context.Context, o Options, files ...File) (*Import, error) {
	im, err := read(ctx, o, files)
	if cause, ok := errors.AsType[*fs.PathError](err); ok && strings.HasPrefix(filepath.Base(cause.Path), "assay-import-") { // a temporary file
		err = &store.DiskError{Err: fmt.Errorf("%w; make room there, or set TMPDIR to another folder", err)}
	}
	return im, hint.Spell(err, asField)
}

func read(ctx context.Context, o Options, files []File) (*Import, error) {
	if err := o.check(); err != nil {
		return nil, err
	}
	if o.Now.IsZero() {
		o.Now = time.Now()
	}
	if m, ok := naming.FindMarket(o.Market); ok {
		o.Market = m.Name
	}
	encoding, _ := ParseEncoding(string(o.Encoding)) // empty unless it is given
	program, _ := o.program()                        // it was checked
	im := &importer{options: o, batch: newBatch(), mapping: o.mapping(), remarkers: map[string]columns.Remarker{}}
	im.reader = tabular.Reader{Encoding: string(encoding), Sheet: o.Sheet, HeaderScore: im.mapping.HeaderScore, IsRemark: im.isRemark, Rows: program}
	for _, f := range files {
		if err := im.readFile(ctx, f, false); ctx.Err() != nil {
			return nil, ctx.Err()
		} else if err != nil {
			return nil, fmt.Errorf("%s: %w", f.Name, err)
		}
	}
	if entry, header := im.mapping.Unused(); entry != "" {
		return nil, hint.Add(fmt.Errorf("no file has a column %q", header), "correct %s. The columns are %.400s", hint.Map.To("%s", entry), im.headers())
	}
	groups, err := im.groups()
	if err != nil {
		return nil, err
	}
	for _, g := range groups {
		if err := cmp.Or(ctx.Err(), im.describe(g)); err != nil {
			return nil, fmt.Errorf("%s: %w", g.Date, err)
		}
		if o.Accept && g.Completeness.Complete() && !g.Accepted.Loss {
			g.Accepted.Loss, g.Note = true, "accepted that it may have lost rows"
		}
	}
	return &Import{Files: im.readings, Warnings: im.warnings, days: groups}, nil
}

// An importer is the state of one call of Read.
type importer struct {
	options  Options
	mapping  *columns.Options
	reader   tabular.Reader
	batch    *batch
	readings []Reading
	warnings []warn.Warning

	remarkers   map[string]columns.Remarker // by name
	tablesRead  int
	lastUndated string // the last table whose rows took the date of the options
}

func (im *importer) warn(w warn.Warning) {
	if !slices.Contains(im.warnings, w) {
		im.warnings = append(im.warnings, w)
	}
}

// headers lists the columns of the files read.
func (im *importer) headers() string {
	var headers []string
	for _, r := range im.readings {
		for _, c := range r.Columns {
			if !slices.Contains(headers, c.Header) {
				headers = append(headers, c.Header)
			}
		}
	}
	return strings.Join(headers, ", ")
}

// Streams yields the days in order, as a store takes them with no day's rows in memory.
func (im *Import) Streams() iter.Seq[store.Stream] {
	return func(yield func(store.Stream) bool) {
		for _, g := range im.days {
			if !yield(store.Stream{Manifest: g.Manifest, Len: g.len, Rows: g.rows}) {
				return
			}
		}
	}
}

// Days yields the days in order. It holds only one day's rows at a time.
func (im *Import) Days() iter.Seq2[store.Draft, error] {
	return func(yield func(store.Draft, error) bool) {
		for _, g := range im.days {
			day := store.Draft{Manifest: g.Manifest, Rows: slices.Grow([]feed.Row(nil), g.len)}
			err := g.each(func(row *feed.Row) { day.Rows = append(day.Rows, *row) })
			if !yield(day, err) {
				return
			}
		}
	}
}

// A group is the parts that make one snapshot.
type group struct {
	lots.Manifest
	parts []*part
	len   int // its rows
}

func (g *group) rows(yield func(*feed.Row, error) bool) {
	for _, p := range g.parts {
		for row, err := range p.rows.All {
			if !yield(row, err) {
				return
			}
		}
	}
}

// each visits the rows. A visit must copy the row to keep it.
func (g *group) each(visit func(*feed.Row)) error {
	for row, err := range g.rows {
		if err != nil {
			return err
		}
		visit(row)
	}
	return nil
}

// groups sorts the parts into snapshots.
func (im *importer) groups() ([]*group, error) {
	var groups []*group
	type key struct {
		feed lots.Feed
		date lots.Date
	}
	pooled := map[key]*group{}
	for _, p := range im.batch.parts {
		k := key{cmp.Or(im.options.Feed, p.feed, lots.Realtime), p.date}
		if k.feed == lots.Realtime && p.feed == lots.Settled && p.stated == nil {
			im.warn(warn.FeedOverridden.With(p.file))
		}
		if p.unitAssumed && k.feed != lots.Totals {
			im.warn(warn.SomeUnitsAssumed)
		}
		g := pooled[k]
		if g == nil || p.stated != nil {
			g = &group{Manifest: lots.Manifest{Feed: k.feed, Date: k.date}}
			groups = append(groups, g)
		}
		if p.stated == nil {
			pooled[k] = g
		}
		g.parts, g.len = append(g.parts, p), g.len+p.rows.Len()
	}
	slices.SortStableFunc(groups, func(a, b *group) int { return cmp.Compare(a.Date, b.Date) })
	switch {
	case len(groups) == 0:
		return nil, hint.New("there are no rows, so there is no day", "to record a day without trades, give %s", hint.Date)
	case im.options.DayTotal > 0 && len(groups) > 1:
		return nil, hint.Add(fmt.Errorf("the files hold %d days", len(groups)), "%s is the size of one day, so import them one by one", hint.DayTotal)
	}
	return groups, nil
}
