package lotfile

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.org/assay/datasets/feed"
	"example.org/assay/datasets/internal/cells"
	"example.org/assay/datasets/internal/rowfile"
	"example.org/assay/datasets/internal/tabular"
	"example.org/assay/stats/result"
)

var errTotals = errors.New("these are totals, not lots: they have an average or a sum and no price of one sale. " +
	"No median can be had from them, and they must not be mixed with lots")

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
	served := t.Page != nil || f.section.isCopy()
	if !served && f.flattened == nil && f.Columns == nil && (len(f.options.Map) > 0 || !hasFeedNames(first[0].Object)) {
		f.flattened = newTable(f)
	}
	if !served && f.flattened != nil {
		return f.flattened.read(t.Flatten(f.flattened.header))
	}
	if f.Columns == nil {
		if err := f.describeServed(first[0].Object); err != nil {
			return err
		}
	}
	return t.Each(func(row tabular.Row) error {
		f.rowNumber = row.Number
		f.batch.newText += row.Bytes
		f.checkServed(row.Object)
		p, err := f.add(f.section, row.Object)
		if err != nil {
			return fmt.Errorf("row %d: %w", row.Number, err)
		} else if row.Number == 1024 { // a large file: room made now spares copying its rows as they come
			p.live = slices.Grow(p.live, min(t.Length*17/16, maxLiveBytes/rowBytes))
		}
		return nil
	})
}

// hasFeedNames reports whether no field of a row needs translating.
func hasFeedNames(row *feed.Row) bool {
	has := func(f feed.Field) bool { return row.Value(f) != nil }
	return has(feed.Price) && has(feed.Product) && has(feed.Market) && has(feed.UnitSize) || len(row.Unknown()) == 0
}

// describeServed lists the fields of a file's first row, and makes sure that it is
// a lot. A later row may lack a field, and is then left out of the figures that need it.
func (f *fileImporter) describeServed(row *feed.Row) error {
	f.Columns = []Column{}
	for _, c := range rowfile.Columns {
		if v := row.Value(c.Field); v != nil {
			f.Columns = append(f.Columns, Column{Header: string(c.Field), ReadAs: string(c.Name), Example: v.Text()})
		}
	}
	switch has := func(f feed.Field) bool { return row.Value(f) != nil }; {
	case f.section.stated != nil:
	case !has(feed.Price) && (has("avgprc") || has(feed.TotalPrice)):
		return errTotals
	case !has(feed.Price) && !has(feed.Product):
		return fmt.Errorf("row 1: it is not a lot: it has neither %s nor %s", feed.Product, feed.Price)
	case !has(feed.Market) && !has(feed.MarketCode) && f.options.Market == "":
		return fmt.Errorf("row 1: it has no %s; give --market NAME", feed.Market)
	}
	return nil
}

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
			f.note(result.WarnRowsUnreadable.With(n.name), n.of(row).Text())
		}
	}
}
