package lotfile

import (
	"errors"
	"fmt"
	"strings"

	"example.org/assay/datasets/feed"
	"example.org/assay/datasets/internal/rowfile"
)

var errTotals = errors.New("these are totals, not lots: they have an average or a sum and no price of one sale. " +
	"No median can be had from them, and they must not be mixed with lots")

var numbers = [...]struct {
	name string
	of   func(*feed.Row) *feed.Value
}{{"price", feed.Getter(feed.Price)}, {"quantity", feed.Getter(feed.Quantity)}, {"unit_size", feed.Getter(feed.UnitSize)}}

// addServed takes a row that has the feed's own names, and keeps it as served.
func (r *reader) addServed(row *feed.Row) error {
	r.rowNumber = r.Rows + 1
	if r.Columns == nil && r.section.stated == nil {
		if err := r.checkFirst(row); err != nil {
			return err
		}
	}
	if r.Columns == nil {
		r.Columns = []Column{}
		for _, c := range rowfile.Columns {
			if v := row.Value(c.Field); v != nil {
				r.Columns = append(r.Columns, Column{Header: string(c.Field), ReadAs: string(c.Name), Example: v.Text()})
			}
		}
	}
	if !r.section.isCopy() {
		r.composeRow(row)
	}
	for _, n := range numbers {
		if v := n.of(row); !isDecimal(v.Text()) {
			if _, ok := v.Float(); !ok && strings.TrimSpace(v.Text()) != "" {
				r.note("unreadable_number", "with an unreadable "+n.name+", kept as served and used in no figure", v.Text())
			}
		}
	}
	return r.add(row)
}

// checkFirst makes sure that a file is one of lots. A later row may lack a
// field, and is then left out of the figures that need it.
func (r *reader) checkFirst(row *feed.Row) error {
	has := func(f feed.Field) bool { return row.Value(f) != nil }
	switch {
	case !has(feed.Price) && (has("avgprc") || has(feed.TotalPrice)):
		return errTotals
	case !has(feed.Price) && !has(feed.Product):
		return fmt.Errorf("it is not a lot: it has neither %s nor %s", feed.Product, feed.Price)
	case !has(feed.Market) && !has(feed.MarketCode) && r.Market == "":
		return fmt.Errorf("it has no %s; give --market NAME", feed.Market)
	}
	return nil
}

// composeRow joins the Hangul of a row that was saved letter by letter.
func (r *reader) composeRow(row *feed.Row) {
	if product, market := productOf(row).Text(), marketOf(row).Text(); compose(product) == product && compose(market) == market {
		return
	}
	for field, v := range row.All() {
		if text := compose(v.Text()); text != v.Text() && v.IsString() {
			if r.values.composed[v] == nil {
				if r.values.composed == nil {
					r.values.composed = map[*feed.Value]*feed.Value{}
				}
				r.values.composed[v] = feed.String(text)
				r.values.size += len(text) + valueOverhead
			}
			row.SetValue(field, r.values.composed[v])
		}
	}
}

// isDecimal is a quick test for the numbers that the feed writes.
func isDecimal(s string) bool {
	points := 0
	for _, c := range []byte(s) {
		if c == '.' {
			points++
		} else if c < '0' || c > '9' {
			return false
		}
	}
	return points <= 1 && points < len(s) && len(s) < 10+points*3
}
