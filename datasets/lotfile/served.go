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
	if r.Columns == nil {
		if row.Value(feed.Price) == nil && row.Value("avgprc") != nil {
			return errTotals
		}
		for _, c := range rowfile.Columns {
			if v := row.Value(c.Field); v != nil {
				r.Columns = append(r.Columns, Column{Header: string(c.Field), ReadAs: string(c.Name), Example: v.Text()})
			}
		}
		if row.Value(feed.Price) == nil && row.Value(feed.Product) == nil {
			return fmt.Errorf("it is not a lot: it has neither %s nor %s", feed.Product, feed.Price)
		}
	}
	if r.Market != "" && marketOf(row) == nil {
		row.Set(feed.Market, r.Market)
	}
	for _, n := range numbers {
		if v := n.of(row); !isDecimal(v.Text()) {
			if _, ok := v.Float(); !ok && strings.TrimSpace(v.Text()) != "" {
				r.note("unreadable_number", "with an unreadable "+n.name+", kept as served and used in no figure", r.Rows+1, v.Text())
			}
		}
	}
	return r.add(row)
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
