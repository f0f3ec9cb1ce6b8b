package lotfile

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"example.org/assay/datasets/internal/cells"
	"example.org/assay/datasets/internal/columns"
	"example.org/assay/datasets/internal/hint"
	"example.org/assay/datasets/internal/rowfile"
	"example.org/assay/datasets/internal/tabular"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
	"example.org/assay/internal/warn"
)

var numbers = [...]struct {
	name string
	of   func(*feed.Row) *feed.Value
}{{"price", priceOf}, {"quantity", feed.Getter(feed.Quantity)}, {"unit_size", feed.Getter(feed.UnitSize)}}

// readObjects reads rows of JSON or XML. If a file's first row has the feed's
// own names, all are kept as served. Otherwise it is a spreadsheet that was
// saved as JSON, and is read as one.
func (f *fileImporter) readObjects(t *tabular.Table) error {
	if err := f.beginObjects(t); err != nil {
		return err
	}
	first, err := t.Peek(1)
	if len(first) == 0 {
		return err
	}
	served := f.section.isCopy() || t.Page != nil && priceOf(first[0].Object) != nil
	if !served {
		f.addPartitions(t, func(key string) bool { return f.mapping.RolesIn(first[0].Object)[f.mapping.Role(key)] })
	}
	if !served && f.flattened == nil && f.Columns == nil && (len(f.options.Map) > 0 || !f.mapping.HasFeedNames(first[0].Object)) {
		f.flattened = newSheet(f)
	}
	if !served && f.flattened != nil {
		return f.flattened.read(t.Flatten(f.flattened.Header()))
	}
	if f.Columns == nil {
		if err := f.checkFirstServed(first[0].Object, t.Titles); err != nil {
			return err
		}
		f.Columns, f.unlisted = []Column{}, slices.Clone(servedColumns())
	}
	return t.Each(func(row tabular.Row) error {
		f.log.Row = row.Number
		f.batch.newText += row.Bytes
		if err := f.addServed(row.Object); err != nil {
			return fmt.Errorf("row %d: %w", row.Number, err)
		}
		return nil
	})
}

// checkFirstServed makes sure that a file's first row is a lot. A later row may
// lack a field, and is then left out of the figures that need it.
func (f *fileImporter) checkFirstServed(row *feed.Row, titles []string) error {
	switch has := func(f feed.Field) bool { return row.Value(f) != nil }; {
	case f.section.stated != nil:
		return nil
	case !has(feed.Price) && !has(feed.Product):
		return fmt.Errorf("row 1: it is not a lot: it has neither %s nor %s", feed.Product, feed.Price)
	case !has(feed.Market) && !has(feed.MarketCode) && f.options.Market == "":
		return hint.Add(fmt.Errorf("row 1: it has no %s", feed.Market), "give %s", hint.Market.To("NAME"))
	}
	f.served = columns.Served()
	f.tables = append(f.tables, f.served)
	return f.served.CheckNote(strings.Join(titles, "\t"))
}

// isServedTotal reports whether a row has an average or a sum, and no price of one sale.
func isServedTotal(row *feed.Row) bool {
	return priceOf(row).Text() == "" && (row.Value(feed.MeanPrice) != nil || priceOf(row) == nil && row.Value(feed.TotalPrice) != nil)
}

func (f *fileImporter) addServed(row *feed.Row) error {
	switch totals := f.options.Feed == lots.Totals; {
	case f.section.stated != nil:
	case !totals && isServedTotal(row):
		return columns.ErrTotals
	case totals && (priceOf(row).Text() != "" || row.Get(feed.Quantity) != ""):
		return columns.ErrLots
	}
	f.listFields(row)
	for _, field := range row.Unknown() {
		if dateOf(row).Text() == "" && f.section.onlyDate == "" {
			if err := f.mapping.CheckDay(string(field), cells.Of(row.Get(field))); err != nil {
				return err
			}
		}
		if f.served != nil && f.section.page == nil && f.section.stated == nil && row.Value(field).IsString() {
			if err := f.checkRemark(f.served, tabular.Remark{Name: string(field), Text: row.Get(field)}); err != nil {
				return err
			}
		}
		if !slices.ContainsFunc(f.Columns, func(c Column) bool { return c.Header == string(field) }) {
			if len(f.Columns) == maxListedFields {
				return fmt.Errorf("the rows have more names of fields than the limit of %d", maxListedFields)
			}
			f.Columns = append(f.Columns, Column{Header: string(field), Example: row.Value(field).Text(), Note: columns.KeptNote})
		}
	}
	f.checkServed(row)
	_, err := f.add(f.section, row)
	return err
}

const maxListedFields = 1000

// listFields adds to the file's columns the feed's fields that this row is the first to have.
func (f *fileImporter) listFields(row *feed.Row) {
	f.unlisted = slices.DeleteFunc(f.unlisted, func(c servedColumn) bool {
		v := c.of(row)
		if v != nil {
			f.Columns = append(f.Columns, Column{Header: string(c.Field), ReadAs: string(c.Name), Example: v.Text()})
		}
		return v != nil
	})
}

// A servedColumn is one of the feed's fields.
type servedColumn struct {
	rowfile.Column
	of func(*feed.Row) *feed.Value
}

var servedColumns = sync.OnceValue(func() (all []servedColumn) {
	for _, c := range rowfile.Columns {
		all = append(all, servedColumn{c, feed.Getter(c.Field)})
	}
	return all
})

// checkServed notes a row's unreadable numbers, and joins its Hangul if that
// was saved letter by letter.
func (f *fileImporter) checkServed(row *feed.Row) {
	decomposed := func(v *feed.Value) bool { return v.IsString() && cells.Compose(v.Text()) != v.Text() }
	if !f.section.isCopy() && (decomposed(productOf(row)) || decomposed(marketOf(row))) {
		for field, v := range row.All() {
			if decomposed(v) {
				row.SetValue(field, f.batch.share(cells.Compose(v.Text())))
			}
		}
	}
	for _, n := range numbers {
		if _, ok := n.of(row).Float(); !ok && strings.TrimSpace(n.of(row).Text()) != "" {
			f.log.Note(warn.RowsUnreadable.With(n.name), n.of(row).Text())
		}
	}
}
