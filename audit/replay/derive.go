package replay

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/feed"
	"example.org/assay/internal/naming"
)

// Origin returns a realtime day as the origin feed might hold it: the same rows
// in the same order, with that feed's further fields. Every lot gets the top
// grade and no size. Those are made up, so the day is marked synthetic.
func (d Day) Origin() Day {
	d.Feed, d.Synthetic, d.ServedOrder = lots.Settled, true, false
	d.Dataset, d.Edition, d.Parent = "", "", ""
	if closes := d.Feed.Closes(d.Date); d.MeasuredAt.Before(closes) {
		d.MeasuredAt = closes
	}
	d.Rows = slices.Clone(d.Rows)
	added := settledFields()
	for i := range d.Rows {
		row := &d.Rows[i]
		for f, v := range added {
			row.SetValue(f, v)
		}
		packages := number(row, feed.Quantity)
		row.SetValue(feed.TotalPrice, feed.Number(packages*number(row, feed.Price)))
		row.SetValue(feed.TotalSize, feed.Number(packages*number(row, feed.UnitSize)))
	}
	return d
}

// settledFields stand in for what the realtime feed does not say of a lot.
func settledFields() map[feed.Field]*feed.Value {
	return map[feed.Field]*feed.Value{
		feed.GradeCode: feed.String("11"), feed.Grade: feed.String("특"),
		feed.SizeCode: feed.String("100"), feed.Size: feed.String("."),
		feed.Line2: feed.String("1"), feed.Shipment: feed.Null,
	}
}

// number reads a field, and returns 0 if it is no number.
func number(row *feed.Row, f feed.Field) float64 {
	if x, ok := row.Value(f).Float(); ok {
		return x
	}
	return 0
}

// Totals returns the day as katSale serves it: a row for each market, house,
// variety, grade, size, pack, origin and method. Weights are in kg. The sums
// include negative lots, and avgprc is the plain mean of the lots' prices. Re-sent
// copies and lots with no price add nothing.
func (d Day) Totals() []feed.Row {
	rows, _ := d.totals(d.order())
	return rows
}

// totalsManifest describes so many totals that were added up from the day. They
// agree with its lots by construction, so they must never pass for real ones.
func (d Day) totalsManifest(rows int) lots.Manifest {
	m := d.Manifest
	m.Feed, m.Synthetic, m.ServedOrder = lots.Totals, true, false
	m.Dataset, m.Edition, m.Parent, m.Announced, m.DayTotal = "", "", "", rows, 0
	if m.Completeness.Complete() && m.WholeDay() {
		m.DayTotal = rows
	}
	if closes := m.Feed.Closes(m.Date); m.MeasuredAt.Before(closes) {
		m.MeasuredAt = closes
	}
	return m
}

// totalFields are those that the lots of a total share, besides their pack.
var totalFields = []feed.Field{
	feed.Date, feed.MarketCode, feed.Market, feed.HouseCode, feed.House, feed.ClassCode, feed.Class,
	feed.ProductCode, feed.Product, feed.VarietyCode, feed.Variety, feed.GradeCode, feed.Grade, feed.SizeCode, feed.Size,
	feed.PackagingCode, feed.Packaging, feed.OriginCode, feed.Origin, feed.Method,
}

// totals returns the totals in the order of their first lots, and the lots behind each.
func (d Day) totals(order []int) (rows []feed.Row, behind [][]int) {
	behind = d.group(order, append([]feed.Field{feed.Unit, feed.UnitSize}, totalFields...))
	rows = d.project(behind, totalFields)
	if d.Synthetic { // an origin day that was made from a realtime one still has its re-sent copies
		d.Feed = lots.Realtime
	}
	sales := store.Draft(d).Lots()
	kgCode, kg := feed.String("12"), feed.String("kg")
	for n, group := range behind {
		var money, packages, prices, priced, low, high float64
		for _, i := range group {
			if price, quantity := number(&d.Rows[i], feed.Price), number(&d.Rows[i], feed.Quantity); price != 0 && !sales[i].Resent {
				money, packages, prices, priced = money+price*quantity, packages+quantity, prices+price, priced+1
				low, high = min(cmp.Or(low, price), price), max(cmp.Or(high, price), price)
			}
		}
		first, row := &d.Rows[group[0]], &rows[n]
		size, unitCode, unit := number(first, feed.UnitSize), first.Value(feed.UnitCode), first.Value(feed.Unit)
		if weight := sales[group[0]].PackKg; weight > 0 {
			size, unitCode, unit = weight, kgCode, kg
		}
		row.SetValue(feed.UnitCode, unitCode)
		row.SetValue(feed.Unit, unit)
		for f, x := range map[feed.Field]float64{
			feed.UnitSize: size, feed.TotalSize: size * packages, feed.TotalPrice: money,
			feed.MeanPrice: prices / max(1, priced), feed.LowPrice: low, feed.HighPrice: high,
		} {
			row.SetValue(f, feed.Number(math.Round(1000*x)/1000))
		}
	}
	return rows, behind
}

// codeTables are the fields of katCode's tables, by path.
var codeTables = map[string][]feed.Field{
	codesPath + "goods":            {feed.ClassCode, feed.Class, feed.ProductCode, feed.Product, feed.VarietyCode, feed.Variety},
	codesPath + "wholesaleMarkets": {feed.MarketCode, feed.Market},
	codesPath + "grades":           {feed.GradeCode, feed.Grade},
	codesPath + "packagings":       {feed.PackagingCode, feed.Packaging},
	codesPath + "sizes":            {feed.SizeCode, feed.Size},
	codesPath + "corps":            {feed.HouseCode, feed.House},
	codesPath + "units":            {feed.UnitCode, feed.Unit},
	codesPath + "placeOrigins":     {feed.OriginCode, feed.Origin},
}

// codes returns the codes and names that the day's lots use, in code order.
// The table of markets is the whole roster.
func (d Day) codes(fields []feed.Field) []feed.Row {
	if fields[0] == feed.MarketCode {
		roster := naming.Roster()
		rows := make([]feed.Row, len(roster))
		for i, m := range roster {
			rows[i].Set(feed.MarketCode, m.Code)
			rows[i].Set(feed.Market, m.Name)
		}
		return rows
	}
	rows := slices.DeleteFunc(d.project(d.group(count(len(d.Rows)), fields), fields), func(row feed.Row) bool {
		return slices.ContainsFunc(fields, func(f feed.Field) bool { return row.Get(f) == "" })
	})
	slices.SortFunc(rows, func(a, b feed.Row) int {
		return slices.CompareFunc(fields, fields, func(f, _ feed.Field) int { return cmp.Compare(a.Get(f), b.Get(f)) })
	})
	return rows
}

// group gathers the rows that agree in some fields, in the order of each group's first.
func (d Day) group(order []int, fields []feed.Field) (groups [][]int) {
	getters := make([]func(*feed.Row) *feed.Value, len(fields))
	for i, f := range fields {
		getters[i] = feed.Getter(f)
	}
	places := map[string]int{}
	var key []byte
	for _, i := range order {
		key = key[:0]
		for _, get := range getters {
			key = append(append(key, strings.TrimSpace(get(&d.Rows[i]).Text())...), 0xFF) // which no UTF-8 holds
		}
		n, ok := places[string(key)]
		if !ok {
			n, groups = len(groups), append(groups, nil)
			places[string(key)] = n
		}
		groups[n] = append(groups[n], i)
	}
	return groups
}

// project returns a row for each group, with some fields of its first lot.
func (d Day) project(groups [][]int, fields []feed.Field) []feed.Row {
	rows, missing := make([]feed.Row, len(groups)), settledFields()
	for _, f := range fields {
		get, set := feed.Getter(f), feed.Setter(f)
		for n, group := range groups {
			set(&rows[n], cmp.Or(get(&d.Rows[group[0]]), missing[f]))
		}
	}
	return rows
}
