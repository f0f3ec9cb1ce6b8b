package sample

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
)

// How often things go wrong.
const (
	lateSlips    = 0.005  // loaded on the next day
	resentSlips  = 0.15   // in the houses that re-send at all
	gramSlips    = 0.1    // of packs up to 1 kg, stated in grams
	mistypedLots = 0.0002 // for each kind of mistake
)

// A day is one settlement day in the making.
type day struct {
	*world
	date     lots.Date
	midnight time.Time
	rand     *rand.Rand
	slips    map[string]int // by house
	texts    map[string]*feed.Value
	numbers  map[float64]*feed.Value
	rows     []feed.Row
}

func newDay(date lots.Date, seed uint64) *day {
	w := newWorld(seed)
	return &day{
		world: w, date: date, midnight: date.Time(), rand: w.random("day", string(date)),
		slips: map[string]int{}, texts: map[string]*feed.Value{}, numbers: map[float64]*feed.Value{},
	}
}

// trade returns n rows, newest award first.
func (d *day) trade(n int) []feed.Row {
	d.rows = make([]feed.Row, 0, n+256)
	for len(d.rows) < n {
		d.sellSlip()
	}
	order, awarded := make([]int, n), make([]string, n) // rows are too large to sort in place
	for i := range order {
		order[i], awarded[i] = i, d.rows[i].Get(feed.AwardedAt)
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Or(cmp.Compare(awarded[b], awarded[a]), cmp.Compare(a, b)) })
	served := make([]feed.Row, n)
	for i, row := range order {
		served[i] = d.rows[row]
	}
	return served
}

// sellSlip adds one consignment: a few lots that share a grower, and so share
// most of their price.
func (d *day) sellSlip() {
	r := d.rand
	m, p := d.markets[pick(r, d.marketShares)], d.products[pick(r, d.productShares)]
	variety := min(r.IntN(len(p.varieties)), r.IntN(len(p.varieties)))
	pack := p.packs[d.choice(len(p.packs)-2, "pack", m.Code, p.name)+r.IntN(3)]
	house := fmt.Sprintf("%s%02d", m.Code, 1+r.IntN(m.houses))
	awarded := d.midnight.Add(m.opens + time.Duration(min(r.Int64N(int64(m.hours)), r.Int64N(int64(m.hours))))) // trade thins out
	loaded := awarded.Truncate(time.Hour).Add(106 * time.Minute)
	if r.Float64() < lateSlips {
		loaded = loaded.Add(30 * time.Hour)
	}
	perKg := p.price * d.effect(0.25, p.name, p.varieties[variety]) * d.effect(0.1, p.name, m.Code) *
		d.effect(0.08, p.name, string(d.date)) * math.Pow(pack/p.packs[2], -0.15) * math.Exp(0.25*r.NormFloat64())

	row := d.slipRow(m, house, p, variety, pack)
	d.set(&row, feed.LoadedAt, loaded.Format(time.DateTime))
	first := len(d.rows)
	for line := range 1 + min(int(5.5*r.ExpFloat64()), 60) {
		awarded = awarded.Add(time.Duration(r.IntN(5)) * time.Second)
		d.set(&row, feed.AwardedAt, awarded.Format(time.DateTime))
		d.set(&row, feed.Line, strconv.Itoa(line+1))
		d.setNumber(&row, feed.Price, 100*math.Ceil(perKg*pack*math.Exp(0.2*r.NormFloat64())/100))
		d.setNumber(&row, feed.Quantity, math.Ceil(25*r.ExpFloat64()))
		d.rows = append(d.rows, d.mistype(row))
	}
	if d.choice(4, "resends", house) == 0 && r.Float64() < resentSlips {
		for _, again := range d.rows[first:] {
			d.set(&again, feed.LoadedAt, loaded.Add(time.Hour).Format(time.DateTime))
			d.rows = append(d.rows, again)
		}
	}
}

// slipRow returns the fields that the lots of a new slip share.
func (d *day) slipRow(m market, house string, p product, variety int, pack float64) feed.Row {
	d.slips[house]++
	origin := d.rand.IntN(len(origins))
	varietyCode := fmt.Sprintf("%02d", variety+1)
	unit, unitCode := "kg", "12"
	if pack <= 1 && d.rand.Float64() < gramSlips {
		unit, unitCode, pack = "g", "11", pack*1000
	}
	var row feed.Row
	for _, f := range []struct {
		field feed.Field
		text  string
	}{
		{feed.Date, string(d.date)}, {feed.Slip, strconv.Itoa(d.slips[house])}, {feed.Method, "경매"},
		{feed.MarketCode, m.Code}, {feed.Market, m.Name},
		{feed.HouseCode, house}, {feed.House, m.Name + " 가상청과" + house[len(house)-1:]},
		{feed.ClassCode, p.class.code}, {feed.Class, p.class.name},
		{feed.ProductCode, p.code}, {feed.Product, p.name},
		{feed.VarietyCode, varietyCode}, {feed.Variety, p.varieties[variety]},
		{feed.HouseProductCode, p.class.code + p.code + varietyCode},
		{feed.HouseProduct, p.name}, {feed.HouseVariety, p.varieties[variety]},
		{feed.OriginCode, strconv.Itoa(100000 + 1000*origin)}, {feed.Origin, origins[origin]},
		{feed.PackagingCode, "101"}, {feed.Packaging, "상자"},
		{feed.UnitCode, unitCode}, {feed.Unit, unit},
	} {
		d.set(&row, f.field, f.text)
	}
	d.setNumber(&row, feed.UnitSize, pack)
	return row
}

// mistype now and then gives a row one of the faults that real rows have.
func (d *day) mistype(row feed.Row) feed.Row {
	price, _ := row.Value(feed.Price).Float()
	switch int(d.rand.Float64() / mistypedLots) {
	case 0:
		d.setNumber(&row, feed.Price, price*100)
	case 1:
		d.setNumber(&row, feed.Price, 0)
	case 2:
		d.setNumber(&row, feed.Quantity, -1)
	case 3:
		d.set(&row, feed.Unit, ".")
		d.set(&row, feed.UnitCode, "10")
	case 4:
		row.SetValue(feed.HouseProduct, feed.Null)
	}
	return row
}

func (d *day) set(row *feed.Row, f feed.Field, text string) {
	v := d.texts[text]
	if v == nil {
		v = feed.String(text)
		d.texts[text] = v
	}
	row.SetValue(f, v)
}

func (d *day) setNumber(row *feed.Row, f feed.Field, x float64) {
	if d.numbers[x] == nil {
		d.numbers[x] = feed.Number(x)
	}
	row.SetValue(f, d.numbers[x])
}
