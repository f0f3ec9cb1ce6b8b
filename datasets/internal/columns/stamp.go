package columns

import (
	"fmt"
	"strings"

	"example.org/assay/datasets/internal/rowfile"
	"example.org/assay/datasets/internal/tabular"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
	"example.org/assay/internal/warn"
)

// A Stamp is one of the columns by which an export says where a row comes from.
// A snapshot's Parquet file says the same once, in its footer.
type Stamp struct {
	column *column // nil if the table has none
	footer string
}

// Of returns the stamp of a lot, or "".
func (s *Stamp) Of(l *Lot) string {
	if s.column == nil {
		return s.footer
	}
	return strings.Trim(s.column.of(l.record).Text, " ")
}

// Stamps are a table's stamps.
type Stamps struct {
	Day, Feed, Measured, Completeness, Synthetic, Snapshot, Manifest Stamp

	rest, resent Stamp
}

// IsExport reports whether the table has the columns of an export or a snapshot.
func (t *Table) IsExport() bool { return t.exact || t.Completeness.column != nil }

func (t *Table) findStamps() {
	of := func(r role) Stamp { return Stamp{column: t.byRole[r]} }
	orFooter := func(r role) Stamp {
		if t.source.Format != tabular.Parquet {
			return of(r)
		}
		return Stamp{t.byRole[r], t.source.Metadata["assay."+string(r)]}
	}
	t.Stamps = Stamps{
		Feed: orFooter(rowfile.FeedColumn), Measured: orFooter(rowfile.MeasuredColumn), Synthetic: orFooter(rowfile.SyntheticColumn),
		Day: of(rowfile.DateColumn), Completeness: of(rowfile.CompletenessColumn), Snapshot: of(rowfile.SnapshotColumn),
		Manifest: of(rowfile.ManifestColumn), rest: of(rowfile.VerbatimColumn),
	}
	if t.byRole[lots.LoadedAt] == nil { // with load times, it is derived anew
		t.resent = of(lots.Resent)
	}
}

// fillVerbatim gives a lot of an export the fields that its cells could not hold.
func (t *Table) fillVerbatim(l *Lot) error {
	if strings.EqualFold(t.resent.Of(l), "true") {
		t.log.Note(warn.RowsMarkedResent, "")
	}
	rest := t.rest.Of(l)
	if rest == "" {
		return nil
	}
	var fields feed.Row
	before := t.verbatim.Size()
	if _, err := t.verbatim.Scan([]byte(rest), &fields); err != nil {
		return fmt.Errorf("its verbatim cell is damaged: %w", err)
	}
	t.countBytes(t.verbatim.Size() - before)
	for field, v := range fields.All() {
		l.Row.SetValue(field, v)
	}
	return nil
}
