package fetch

import (
	"fmt"
	"slices"
	"strings"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
)

// A need is a field that a row cannot be measured without.
type need struct {
	field  feed.Field
	what   string
	number bool
	// optional ones are missed only in a row that has an unknown field in their
	// place, since some sources do without them.
	optional bool
}

var lotNeeds = []need{
	{field: feed.Product, what: "product"},
	{field: feed.Price, what: "price", number: true},
	{field: feed.Market, what: "market"},
	{field: feed.UnitSize, what: "size", number: true},
	{field: feed.Quantity, what: "quantity", number: true, optional: true},
	{field: feed.Unit, what: "unit", optional: true},
}

var totalNeeds = []need{
	{field: feed.Product, what: "product"},
	{field: feed.Market, what: "market"},
	{field: feed.House, what: "house"},
	{field: feed.TotalSize, what: "weight", number: true},
	{field: feed.TotalPrice, what: "money", number: true},
}

const changedFields = "The feed may have changed its fields. Look for a newer assay."

// malformed names the needed fields that any row lacks, or that many rows leave
// empty or unreadable, as a few real ones do. It reports whether only a few rows
// are at fault.
func malformed(from lots.Feed, rows []feed.Row) (flaw string, rare bool) {
	needed := lotNeeds
	if from == lots.Totals {
		needed = totalNeeds
	}
	many := func(n int) bool { return n > 0 && n == len(rows) || n > max(5, len(rows)/10) }
	var flaws []string
	worst := 0
	for _, f := range needed {
		get := feed.Getter(f.field)
		absent, useless := 0, 0
		for i := range rows {
			v := get(&rows[i])
			switch {
			case v == nil && f.optional && rows[i].Unknown() == nil:
			case v == nil:
				absent++
			case strings.TrimSpace(v.Text()) == "", f.number && !isNumber(v):
				useless++
			}
		}
		if absent > 0 || many(useless) {
			flaws = append(flaws, fmt.Sprintf("%s (%s)", f.field, f.what))
			worst = max(worst, absent+useless)
		}
	}
	if len(flaws) == 0 {
		return "", false
	}
	flaw = fmt.Sprintf("has no usable %s in %d of its %d rows", strings.Join(flaws, ", "), worst, len(rows))
	if from != lots.Totals && slices.ContainsFunc(rows, func(r feed.Row) bool { return r.Value(feed.MeanPrice) != nil }) {
		flaw += ", which look like the totals of katSale and not like lots"
	}
	return flaw, !many(worst)
}

func isNumber(v *feed.Value) bool {
	_, ok := v.Float()
	return ok
}
