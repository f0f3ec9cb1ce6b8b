package stats

import (
	"cmp"
	"slices"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/stats/num"
)

// SuspectColumns are the columns that [Pair.Suspects] adds.
var SuspectColumns = []lots.Column{lots.Variety, lots.Quantity, lots.House, lots.Slip, lots.Line}

// A lot is held to the medians of its variety, or of its product if the variety has
// too few lots, over all markets of its day. These limits were chosen, not derived.
const (
	fewestAlike       = 3
	highPrice         = 5  // times the median won/kg
	lowPrice          = 20 // that fraction of it
	impossiblePrice   = 20 // times the median won/kg, together with
	impossiblePackage = 10 // times the median won per package, since a small pack is dear by the kilo
	impossibleKg      = 100_000
)

// A Suspicion is why a lot looks mistyped.
type Suspicion string

// The suspicions. A lot with one of the first two cannot be a sale.
const (
	ImpossiblePrice  Suspicion = "impossible_price"
	ImpossibleWeight Suspicion = "impossible_weight"
	HighPrice        Suspicion = "high_price"
	LowPrice         Suspicion = "low_price"
)

// A Suspect is a lot that looks mistyped, with what it takes to find it in a house's books.
type Suspect struct {
	Key
	Market  string    `json:"market"`
	House   string    `json:"house"`
	Slip    string    `json:"slip"`
	Line    string    `json:"line"`
	Variety string    `json:"variety"`
	Reason  Suspicion `json:"reason"`
	// InSums is false for a lot that cannot be a sale, unless the rules are the published ones.
	InSums       bool     `json:"in_sums"`
	PackagePrice float64  `json:"package_price,omitzero"`
	Packages     *float64 `json:"packages"`
	PackKg       float64  `json:"pack_kg,omitzero"`
	PerKg        float64  `json:"won_per_kg"`
	UsualPerKg   float64  `json:"usual_won_per_kg"` // the median that it was held to
}

type oddLot struct {
	reason Suspicion
	usual  float64
}

// Suspects returns the pair's lots that look mistyped. Narrowing a pair changes
// none of their verdicts. It reads [SuspectColumns].
func (p Pair) Suspects() (found []Suspect) {
	odd := p.day.oddLots(p.Product)
	if len(odd) == 0 {
		return nil
	}
	for _, m := range p.Markets {
		for _, row := range m.rows {
			if lot, ok := odd[row]; ok {
				found = append(found, p.suspect(row, lot))
			}
		}
	}
	return found
}

func (p Pair) suspect(row int32, lot oddLot) Suspect {
	d := p.day
	text := func(c lots.Column) string { return d.text(c).At(int(row)) }
	s := Suspect{
		Key: p.Key, Market: text(lots.MarketName), House: text(lots.House), Slip: text(lots.Slip), Line: text(lots.Line), Variety: text(lots.Variety),
		Reason: lot.reason, InSums: d.sums(lot), PackKg: d.packKg(row), PerKg: d.perKg(row), UsualPerKg: lot.usual,
	}
	if s.PackKg == 0 {
		return s
	}
	s.PackagePrice = d.price[row]
	if n := d.table.Numbers(lots.Quantity)[row]; n > 0 {
		s.Packages = &n
	}
	return s
}

// sums reports whether a lot counts in sums of money and weight.
func (d *Day) sums(lot oddLot) bool {
	return d.method.Rules == lots.Published || lot.reason != ImpossiblePrice && lot.reason != ImpossibleWeight
}

// oddLots returns the suspect lots of a product, by row.
func (d *Day) oddLots(product string) map[int32]oddLot {
	code, ok := d.product.Code(product)
	if !ok {
		return nil
	}
	s, variety, quantity := d.selectProduct(code), d.text(lots.Variety), d.table.Numbers(lots.Quantity)
	rows, keys := d.spareRows[:0], d.spareKeys[:0]
	for cell := s.from; cell < s.to; cell++ {
		rows = append(rows, s.rows(cell, usable)...)
	}
	numbers, last, number := map[int32]int32{}, int32(-1), int32(0)
	for _, row := range rows {
		if v := variety.Codes[row]; v != last {
			last, number = v, numberOf(numbers, v)
		}
		keys = append(keys, number)
	}
	d.spareRows, d.spareKeys = rows, keys
	byVariety, odd := d.spareBuckets.Sort(keys, int32(len(numbers))), map[int32]oddLot{}
	ofProduct := usualPrices{day: d, rows: rows}
	for number := range int32(len(numbers)) {
		alike := byVariety.Of(number)
		for i, place := range alike {
			alike[i] = rows[place]
		}
		usual := &ofProduct
		if len(alike) >= fewestAlike {
			usual = &usualPrices{day: d, rows: alike}
		}
		for _, row := range alike {
			if reason := usual.judge(row, quantity[row]); reason != "" {
				odd[row] = oddLot{reason, usual.perKg}
			}
		}
	}
	return odd
}

// usualPrices are the medians of some rows, each found when it is first needed.
type usualPrices struct {
	day               *Day
	rows              []int32
	perKg, perPackage float64
}

func (u *usualPrices) judge(row int32, packages float64) Suspicion {
	d := u.day
	if u.perKg == 0 {
		u.perKg = num.Median(d.pricesOf(u.rows))
	}
	switch price := d.perKg(row); {
	case packages*d.kg[row] >= impossibleKg:
		return ImpossibleWeight
	case len(u.rows) < fewestAlike: // of two lots, either could be the odd one
	case price >= impossiblePrice*u.perKg && d.price[row] >= impossiblePackage*u.packagePrice():
		return ImpossiblePrice
	case price >= highPrice*u.perKg:
		return HighPrice
	case price*lowPrice <= u.perKg:
		return LowPrice
	}
	return ""
}

func (u *usualPrices) packagePrice() float64 {
	if u.perPackage == 0 {
		prices := slices.Grow(u.day.scratch[:0], len(u.rows))
		for _, row := range u.rows {
			prices = append(prices, u.day.price[row])
		}
		u.perPackage = num.Median(prices)
	}
	return u.perPackage
}

// SortSuspects sorts the lots that are in no sum first, and then the dearest against their like.
func SortSuspects(all []Suspect) []Suspect {
	summed := map[bool]int{true: 1}
	slices.SortFunc(all, func(a, b Suspect) int {
		return cmp.Or(summed[a.InSums]-summed[b.InSums], cmp.Compare(b.PerKg/b.UsualPerKg, a.PerKg/a.UsualPerKg),
			cmp.Compare(a.Date, b.Date), cmp.Compare(a.Product, b.Product), cmp.Compare(a.Market, b.Market), cmp.Compare(a.House, b.House),
			cmp.Compare(a.Slip, b.Slip), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Variety, b.Variety), cmp.Compare(a.PackKg, b.PackKg),
			cmp.Compare(*cmp.Or(a.Packages, new(0.0)), *cmp.Or(b.Packages, new(0.0))))
	})
	return all
}
