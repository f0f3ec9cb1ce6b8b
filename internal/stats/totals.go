package stats

import (
	"cmp"
	"math"
	"slices"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
	"example.org/assay/internal/stats/num"
)

// TotalsColumns are the columns that [NewTotals] reads. A narrowing and a grouping add their own.
var TotalsColumns = []lots.Column{
	lots.MarketName, lots.Product, lots.House, lots.PackKg, lots.TotalKg, lots.TotalWon, lots.Doubled,
	lots.Variety, verbatimColumn,
}

// verbatimColumn has a row's other fields as JSON, among them its highest price.
const verbatimColumn lots.Column = "verbatim"

// Totals are what the auction houses settled on one day. They are for one goroutine at a time.
type Totals struct {
	columns
	date      lots.Date
	byProduct num.Buckets
	houses    []lots.Venue
}

// NewTotals prepares a table of the feed [lots.Totals].
func NewTotals(date lots.Date, table *lots.Table) *Totals {
	t := &Totals{columns: newColumns(table, lots.PackKg), date: date, houses: HousesOf(table)}
	t.byProduct.Sort(t.product.Codes, int32(len(t.product.Names)))
	return t
}

// Products returns the names of the products that were settled, sorted.
func (t *Totals) Products() []string { return t.product.Names[1:] } // the first name is empty

// rows returns the rows of a product that a narrowing picks.
func (t *Totals) rows(product string, n Narrowing) []int32 {
	code, ok := t.product.Code(product)
	if !ok {
		return nil
	}
	picks := n.picker(&t.columns)
	return slices.DeleteFunc(slices.Clone(t.byProduct.Of(code)), func(row int32) bool { return !picks(row) })
}

// SalesBy groups the totals of a product that a narrowing picks. A lot that cannot be a sale
// is taken out of the row that shows it to be there. Mostly a house corrects it before it settles.
func (t *Totals) SalesBy(product string, n Narrowing, by Grouping, impossible []Suspect) Sales {
	s := Sales{Date: t.date}
	won, kg, doubled := t.table.Numbers(lots.TotalWon), t.table.Numbers(lots.TotalKg), t.table.Flags(lots.Doubled)
	picked := slices.DeleteFunc(t.rows(product, n), func(row int32) bool { return math.IsNaN(won[row] + kg[row]) })
	if len(picked) == 0 {
		return s
	}
	less := map[int32]volume{}
	for _, lot := range impossible {
		if lot.Packages == nil {
			continue
		}
		v := volume{won: *lot.Packages * lot.PackagePrice, kg: *lot.Packages * lot.PackKg}
		if i := slices.IndexFunc(picked, func(row int32) bool {
			return won[row]-less[row].won >= v.won*(1-tolerance) && kg[row]-less[row].kg >= v.kg*(1-tolerance) && t.shows(row, lot)
		}); i >= 0 {
			less[picked[i]] = volume{won: less[picked[i]].won + v.won, kg: less[picked[i]].kg + v.kg}
		}
	}
	groups := by.of(&t.columns)
	count, all := groups.split(picked)
	s.parts = make([]part, 0, count)
	for rows := range all {
		part, sum := groups.newPart(rows[0]), volumeSum{}
		for _, row := range rows {
			v := volume{won: won[row] - less[row].won, kg: kg[row] - less[row].kg, rows: 1}
			if doubled[row] {
				v.doubled = 1
			}
			sum.add(v)
		}
		part.volume = sum.total()
		s.parts = append(s.parts, part)
	}
	return s
}

// shows reports whether a row is of a lot's house and variety, and has a price as high as the lot's.
func (t *Totals) shows(row int32, lot Suspect) bool {
	text := func(c lots.Column) string { return t.text(c).At(int(row)) }
	var rest feed.Row
	if text(lots.MarketName) != lot.Market || text(lots.House) != lot.House || text(lots.Variety) != lot.Variety ||
		rest.UnmarshalJSON([]byte(text(verbatimColumn))) != nil {
		return false
	}
	highest, _ := rest.Value(feed.HighPrice).Float()
	return highest >= lot.PackagePrice
}

// A Settled is what a market settled of some goods.
type Settled struct {
	Market string   `json:"market"`
	Kg     *float64 `json:"settled_kg"` // nil if its rows seem to stand twice
}

// Markets returns the markets whose totals show trade in a product that a narrowing picks, by name.
func (t *Totals) Markets(product string, n Narrowing) (markets []Settled) {
	for _, p := range t.SalesBy(product, n, Grouping{}, nil).parts {
		if m := (Settled{Market: p.market}); p.kg > 0 {
			if p.known() {
				m.Kg = &p.kg
			}
			markets = append(markets, m)
		}
	}
	slices.SortFunc(markets, func(a, b Settled) int { return cmp.Compare(a.Market, b.Market) })
	return markets
}
