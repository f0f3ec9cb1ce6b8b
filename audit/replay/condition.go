package replay

import (
	"maps"
	"slices"
	"strings"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
)

// A condition is a test of one field that a row must pass.
type condition func(*feed.Row) bool

func conditionName(f feed.Field, op string) string { return "cond[" + string(f) + "::" + op + "]" }

var (
	dateOperators = []string{"EQ", "GTE", "LTE", "GT", "LT"}
	// listedCodes are the fields on which the specification lists EQ.
	listedCodes = []feed.Field{feed.MarketCode, feed.HouseCode, feed.ClassCode, feed.ProductCode, feed.VarietyCode}
	// names are the fields on which clients send EQ and LIKE all the same.
	names = []feed.Field{feed.Market, feed.House, feed.Class, feed.Product, feed.Variety, feed.Origin, feed.OriginCode}
)

// supports reports whether the request's service answers a condition, and
// whether its specification says so.
func (r Request) supports(f feed.Field, op string) (known, listed bool) {
	matches := op == "EQ" || op == "LIKE"
	switch {
	case r.Service == Codes:
		return matches && slices.Contains(codeTables[r.Path], f), op == "EQ"
	case f == feed.Date:
		// The real feed may well answer a range with one end, which a source cannot.
		return op == "EQ" || slices.Contains(dateOperators, op) && r.From != "", op == "EQ"
	case f == feed.AwardedAt:
		return op == "LIKE" && r.Feed == lots.Realtime, true
	case f == feed.Grade, f == feed.GradeCode:
		return matches && r.Feed == lots.Settled, false
	case slices.Contains(listedCodes, f):
		return op == "EQ", true
	}
	return matches && slices.Contains(names, f), false
}

// conditions returns the request's tests of a row, which leave out the date,
// and the names of those that are unlisted or unknown.
func (r Request) conditions() (tests []condition, unlisted, unknown []string) {
	for _, name := range slices.Sorted(maps.Keys(r.Query)) {
		want := r.Query.Get(name)
		if !strings.HasPrefix(name, "cond") || want == "" {
			continue
		}
		field, op, _ := strings.Cut(strings.TrimSuffix(strings.TrimPrefix(name, "cond["), "]"), "::")
		f := feed.Field(field)
		known, listed := r.supports(f, op)
		if !known || name != conditionName(f, op) {
			unknown = append(unknown, name)
			continue
		}
		if !listed {
			unlisted = append(unlisted, name)
		}
		switch get := feed.Getter(f); {
		case f == feed.Date:
		case op == "LIKE":
			tests = append(tests, func(row *feed.Row) bool { return strings.Contains(get(row).Text(), want) })
		default:
			tests = append(tests, func(row *feed.Row) bool { return strings.TrimSpace(get(row).Text()) == want })
		}
	}
	return tests, unlisted, unknown
}

// answerable reports whether the request can match rows: all its conditions
// are known, and one on a settled feed names its market.
func (r Request) answerable() bool {
	return len(r.Unknown) == 0 && (r.Feed != lots.Settled || r.Query.Get(feed.MarketCode.Equals()) != "")
}
