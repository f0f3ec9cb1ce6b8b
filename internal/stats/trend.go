package stats

import (
	"maps"
	"math"
	"slices"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/stats/num"
)

// MinTrendDays is the number of days that need a match a week earlier for a trend.
const MinTrendDays = 3

// A Trend is how the price of like goods moved from one week to the next. Each
// day is set against the same weekday a week earlier, on the goods that one
// market sold on both. So neither the mix of goods nor the weekday moves it.
type Trend struct {
	Product string    `json:"product"`
	From    lots.Date `json:"from"` // the first day with a lot
	To      lots.Date `json:"to"`
	// Change is the mean of the days' changes, on the log scale: -0.14 means 14% less
	// than a week earlier. It, Interval and PlainChange are nil with too few Days.
	Change   *float64  `json:"weekly_change"`
	Interval *Interval `json:"interval"`
	Clear    bool      `json:"clear"` // the interval excludes zero
	// PlainChange is that of the medians of all lots on the same days. What it has
	// over Change is owed to the mix of goods and markets.
	PlainChange *float64   `json:"plain_weekly_change"`
	Days        int        `json:"days"`    // with a match
	Matches     int        `json:"matches"` // counted once a day
	Lots        int        `json:"lots"`
	NoOrigin    int        `json:"no_origin"` // of Lots, which are left out
	ByDay       []DayTrend `json:"by_day"`
}

// A DayTrend is one day against the same weekday a week earlier.
type DayTrend struct {
	Date    lots.Date `json:"date"`
	Change  float64   `json:"weekly_change"` // the median over its matches
	Matches int       `json:"matches"`
}

// Trends are those of some products, by name.
type Trends struct {
	Products []Trend `json:"products"`
}

// Levels are a pair's log prices, in a form that another day's can be matched with.
type Levels struct {
	Key
	lots, noOrigin int
	plain          float64
	byGoods        map[marketGoods]float64
}

type marketGoods struct {
	market, variety, town, grade string
	mg                           float64 // of a pack, rounded
}

// Levels prices each market's goods at the median of their slips' medians. It reads [MatchColumns].
func (p Pair) Levels() Levels {
	d, l := p.day, Levels{Key: p.Key, lots: p.Lots(), byGoods: map[marketGoods]float64{}}
	variety, origin, grade := d.text(lots.Variety), d.text(lots.Origin), d.text(lots.Grade)
	house, slip := d.text(lots.House).Codes, d.text(lots.Slip).Codes
	towns := make([]string, len(origin.Names))
	for code, name := range origin.Names {
		towns[code] = originTown(name)
	}
	var all []float64
	slips := map[marketGoods]map[[2]int32][]float64{}
	for _, m := range p.Markets {
		for _, row := range m.rows {
			all = append(all, d.perKg(row))
			goods := marketGoods{m.Name, variety.At(int(row)), towns[origin.Codes[row]], grade.At(int(row)), math.Round(d.packKg(row) * 1e6)}
			if goods.town == "" {
				l.noOrigin++
				continue
			}
			if slips[goods] == nil {
				slips[goods] = map[[2]int32][]float64{}
			}
			key := [2]int32{house[row], slip[row]}
			slips[goods][key] = append(slips[goods][key], d.perKg(row))
		}
	}
	for goods, bySlip := range slips {
		var logs []float64
		for _, prices := range bySlip {
			logs = append(logs, num.MedianLog(prices))
		}
		l.byGoods[goods] = num.Median(logs)
	}
	if len(all) > 0 {
		l.plain = num.MedianLog(all)
	}
	return l
}

// A TrendPool gathers days, and holds the levels of the last week only. The zero TrendPool has none.
type TrendPool struct {
	products map[string]*trendDays
}

type trendDays struct {
	Trend
	week  [7]Levels // by weekday
	plain float64   // the sum of the days' log changes
}

// Add adds a pair. A product's pairs must come in the order of their dates.
func (p *TrendPool) Add(l Levels) {
	if p.products == nil {
		p.products = map[string]*trendDays{}
	}
	t := entry(p.products, l.Product)
	if t.From == "" {
		t.Product, t.From = l.Product, l.Date
	}
	t.To, t.Lots, t.NoOrigin = l.Date, t.Lots+l.lots, t.NoOrigin+l.noOrigin
	before := &t.week[l.Date.Time().Weekday()]
	var changes []float64
	for goods, level := range l.byGoods {
		if earlier, sold := before.byGoods[goods]; sold {
			changes = append(changes, level-earlier)
		}
	}
	if len(changes) > 0 && before.Date == l.Date.AddDays(-7) {
		t.ByDay = append(t.ByDay, DayTrend{l.Date, math.Expm1(num.Median(changes)), len(changes)})
		t.Days, t.Matches, t.plain = t.Days+1, t.Matches+len(changes), t.plain+l.plain-before.plain
	}
	*before = l
}

// Result sums up the days so far, with Student's 95% interval over the days.
func (p *TrendPool) Result() (r Trends) {
	for _, name := range slices.Sorted(maps.Keys(p.products)) {
		t := p.products[name]
		if n := float64(t.Days); t.Days >= MinTrendDays {
			var mean, squares float64
			for _, day := range t.ByDay {
				mean += math.Log1p(day.Change) / n
			}
			for _, day := range t.ByDay {
				squares += math.Pow(math.Log1p(day.Change)-mean, 2)
			}
			margin := num.StudentsT(0.975, n-1) * math.Sqrt(squares/(n-1)/n)
			t.Change, t.PlainChange = new(math.Expm1(mean)), new(math.Expm1(t.plain/n))
			t.Interval, t.Clear = &Interval{math.Expm1(mean - margin), math.Expm1(mean + margin)}, math.Abs(mean)-margin > tolerance
		}
		r.Products = append(r.Products, t.Trend)
	}
	return r
}

// Measured reports whether any product has a change.
func (r Trends) Measured() bool {
	return slices.ContainsFunc(r.Products, func(t Trend) bool { return t.Change != nil })
}
