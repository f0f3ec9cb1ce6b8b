package lots

// A Lot is one sale. A number that the source lacks is NaN.
type Lot struct {
	Market, House    string
	Product, Variety string
	Origin, Grade    string
	Slip             string  // the consignment's number within its house
	Line             string  // on its slip
	LoadedAt         string  // when the feed loaded the row, as "2026-08-14 13:46:10"
	Price            float64 // won per package
	Quantity         float64 // packages
	UnitSize         float64 // content of a package, in the source's unit
	PackKg           float64 // the same in kilograms
	NoPack           bool    // it came as money and weight, so its "package" is one kilogram of it
	Resent           bool    // a later copy of this row exists
	Repeated         bool    // a twin comes before it, and nothing says whether they are one sale
	Doubled          bool    // nearly every row of its product at its house has a twin
}

// TableOf returns a table of the lots, with every column.
func TableOf(lots []Lot) *Table {
	t := NewTable(len(lots))
	text := func(c Column, get func(Lot) string) {
		text, known := Text{Codes: make([]int32, len(lots))}, map[string]int32{}
		for i, l := range lots {
			code, ok := known[get(l)]
			if !ok {
				code, text.Names = int32(len(text.Names)), append(text.Names, get(l))
				known[get(l)] = code
			}
			text.Codes[i] = code
		}
		t.SetText(c, text)
	}
	number := func(c Column, get func(Lot) float64) {
		values := make([]float64, len(lots))
		for i, l := range lots {
			values[i] = get(l)
		}
		t.SetNumbers(c, values)
	}
	flag := func(c Column, get func(Lot) bool) {
		flags := make([]bool, len(lots))
		for i, l := range lots {
			flags[i] = get(l)
		}
		t.SetFlags(c, flags)
	}
	text(MarketName, func(l Lot) string { return l.Market })
	text(House, func(l Lot) string { return l.House })
	text(Product, func(l Lot) string { return l.Product })
	text(Variety, func(l Lot) string { return l.Variety })
	text(Origin, func(l Lot) string { return l.Origin })
	text(Grade, func(l Lot) string { return l.Grade })
	text(Slip, func(l Lot) string { return l.Slip })
	text(Line, func(l Lot) string { return l.Line })
	text(LoadedAt, func(l Lot) string { return l.LoadedAt })
	number(Price, func(l Lot) float64 { return l.Price })
	number(Quantity, func(l Lot) float64 { return l.Quantity })
	number(UnitSize, func(l Lot) float64 { return l.UnitSize })
	number(PackKg, func(l Lot) float64 { return l.PackKg })
	flag(NoPack, func(l Lot) bool { return l.NoPack })
	flag(Resent, func(l Lot) bool { return l.Resent })
	flag(Repeated, func(l Lot) bool { return l.Repeated })
	flag(Doubled, func(l Lot) bool { return l.Doubled })
	return t
}
