package lotfile

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/go-json-experiment/json"

	"example.org/assay/datasets/internal/hint"
	"example.org/assay/datasets/internal/rowfile"
	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/userfile"
	"example.org/assay/internal/warn"
)

// format is the version of exports and extracts. A columnar file has it under formatKey.
const format, formatKey = 1, "assay.format"

// A statement is what an export or an extract says of its own rows.
type statement struct {
	Format int `json:"format"`
	lots.Manifest
	Rows int `json:"rows"`
	// Digest shows whether the rows are still those that the manifest speaks
	// of. It is empty in the write-up's extract.
	Digest string `json:"digest"`
}

// statementOf returns what a copy of the day says of itself.
func statementOf(d store.Draft) statement {
	return newStatement(d.Manifest, len(d.Rows), rowfile.Digest(d.Feed, d.Date, d.Rows))
}

func newStatement(m lots.Manifest, rows int, digest string) statement {
	const maxSources = 100 // so that it fits a spreadsheet's cell
	s := statement{Format: format, Manifest: m, Rows: rows, Digest: digest}
	s.Source = s.Source[:min(len(s.Source), maxSources)]
	return s
}

func parseStatement(data []byte) (*statement, error) {
	var version struct {
		Format int `json:"format"`
	}
	if json.Unmarshal(data, &version) == nil && version.Format > format {
		return nil, userfile.CheckFormat(version.Format, format)
	}
	s := new(statement)
	if err := json.Unmarshal(data, s); err != nil || s.Format < 1 || s.Digest == "" || s.MeasuredAt.IsZero() {
		return nil, errors.New("its manifest is damaged; export the lots again")
	}
	_, feedErr := lots.ParseFeed(string(s.Feed))
	_, dateErr := lots.ParseDate(string(s.Date))
	if err := cmp.Or(feedErr, dateErr); err != nil {
		return nil, fmt.Errorf("its manifest is damaged: %w", err)
	}
	s.Manifest = s.Upgraded()
	return s, nil
}

// restate gives a group the manifest that its file states. Options may fill in
// what the file leaves open, and may not contradict it.
func (im *importer) restate(g *group) error {
	p := g.parts[0]
	m := p.stated.Manifest
	m.Feed, m.Source = cmp.Or(m.Feed, g.Feed), append(slices.Clone(m.Source), p.source)
	m.Dataset, m.Edition, m.CameAs = "", "", nil // a copy is no member of its origin's dataset
	m.Route, m.Synthetic = lots.Imported, m.Synthetic || p.synthetic
	if p.stated.Digest == "" && !m.MeasuredAt.IsZero() {
		im.warn(warn.NoManifest.With(p.file, m.Date, m.Completeness))
	}
	if m.MeasuredAt.IsZero() {
		m.MeasuredAt, m.TimeAssumed = g.MeasuredAt, g.TimeAssumed
	}
	digest := rowfile.NewDigester(m.Feed, m.Date)
	if err := g.each(digest.Add); err != nil {
		return err
	}
	if s := p.stated; s.Digest != "" && s.Digest != digest.Sum() {
		m.Note = "changed since it was exported"
		m.ServedOrder, m.Parent, m.Accepted = false, "", lots.Acceptance{}
		if g.len < s.Rows {
			m.Completeness = lots.Partial
		} else if m.Completeness != lots.Partial {
			m.Completeness = lots.Unknown
		}
		im.warn(warn.ChangedCopy.With(p.file, m.Date, s.Rows, g.len, m.Completeness))
	}
	g.Manifest = m

	stated := func(option hint.Option, what string) error {
		return hint.New(p.file+" states that "+what, "%s cannot change that, so leave it out", option)
	}
	switch {
	case im.options.Complete != "" && !m.Completeness.Complete():
		return stated(hint.Complete, "its completeness is "+string(m.Completeness))
	case im.options.Complete == WholeDay && !m.WholeDay():
		return stated(hint.Complete.To("day"), "it holds some products only")
	case !im.options.MeasuredAt.IsZero() && !im.options.MeasuredAt.Equal(m.MeasuredAt):
		return stated(hint.MeasuredAt, "it was measured at "+m.MeasuredAt.Format(time.RFC3339))
	case im.options.Feed != "" && im.options.Feed != m.Feed:
		return stated(hint.Feed, "it is from the "+string(m.Feed)+" feed")
	case im.options.DayTotal != 0 && m.DayTotal == 0:
		return stated(hint.DayTotal, "the day's total is unknown")
	case im.options.DayTotal != 0 && im.options.DayTotal != m.DayTotal:
		return stated(hint.DayTotal, fmt.Sprint("the day's total is ", m.DayTotal))
	case m.DayTotal != 0 && m.DayTotal < g.len && m.Completeness.Complete():
		return fmt.Errorf("%s has %d rows, but says that the whole day has %d", p.file, g.len, m.DayTotal)
	}
	return nil
}
