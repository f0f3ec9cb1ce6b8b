package probe

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.org/assay/audit/internal/truth"
	"example.org/assay/audit/replay"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
	"example.org/assay/internal/naming"
)

// The three markets of a stage.
const (
	best = iota
	second
	third
)

// wonPerKg is each market's run of prices. No two lots have the same, so each can
// be traced. The best market leads by median (6,450), by mean (5,042) and by
// weighted mean (4,849), so every statistic agrees on it and no two give the same
// price. Counting its cheap lots twice puts it behind the second by all three.
var wonPerKg = [3][]float64{
	best:   {6550, 3030, 6430, 2960, 6470, 2980, 6490, 3010, 6510, 3020, 6530, 6520},
	second: {4400, 4720, 4280, 4440, 4360, 4690, 4330, 4790, 4420, 4560, 4310, 4700},
	third:  {1890, 2190, 1810, 1960, 1870, 2130, 1850, 2270, 1920, 2040, 1830, 2240},
}

// soldKg is the weight of each market's lots. Every other one is a quarter heavier.
var soldKg = [3]float64{best: 240, second: 240, third: 600}

// DearerDay is the prices of [OtherDay] over those of [Plain].
const DearerDay = 1.2

const (
	cheapWonPerKg = 4000 // the best market's cheap lots are below it
	usualPackKg   = 10
	largestPackKg = 20
	crowd         = 100 // rows of other products, unless a tool needs whole days

	// The highest prices of any scene, but for the absurd one.
	dearestWonPerKg = 8000
	dearestPackage  = 4790 * largestPackKg

	// When the lots that are served first and last were awarded.
	lateInTheDay  = 24 * time.Hour
	earlyInTheDay = 4 * time.Hour
)

// A lot is a made-up sale of the stage's product.
type lot struct {
	market         int
	wonPerKg       float64
	packKg, soldKg float64
	edit           func(*feed.Row) // the last touch to its row, if any
	resent         bool            // an older copy is served too
	evening        bool            // it was awarded on the day before
}

// A venue is a house in a market.
type venue struct {
	market           naming.Market
	house, houseCode string
}

// A Stage is a served day in which one product's lots have given way to
// made-up ones, so that the right answer is known whatever the statistic.
type Stage struct {
	Claim
	day       lots.Manifest
	product   feed.Row // its names, codes and origin
	lookAlike feed.Row
	venues    [3]venue
	cheapest  int     // third, or second if the scope has just two markets
	scale     float64 // of every price, to keep it under the scope's ceiling
	packKg    float64
	runs      int        // of prices, in each market
	others    []feed.Row // of other products
}

// NewStage sets a stage on a day. The made-up lots are of the product and
// variety of the model row, which is in scope, and each market is given at
// least minLots of them.
func NewStage(day *replay.Day, model *feed.Row, c Claim, scope truth.Scope, minLots int) *Stage {
	s := &Stage{Claim: c, day: day.Manifest, product: identity(model), cheapest: third, scale: 1, packKg: usualPackKg, runs: 1 + max(0, minLots-1)/len(wonPerKg[best])}
	s.day.Synthetic, s.day.ServedOrder = true, true
	if len(scope.Packs) > 0 {
		s.packKg = scope.Packs[0]
	}
	for _, ratio := range []float64{scope.MaxPrice / dearestPackage, scope.MaxPerKg / dearestWonPerKg} {
		if ratio > 0 && ratio <= 1 {
			s.scale = min(s.scale, math.Floor(99*ratio)/100)
		}
	}
	s.product.Set(feed.OriginCode, "100000")
	s.product.Set(feed.Origin, "경상북도 김천시")
	if len(scope.Origins) > 0 {
		s.product.Set(feed.OriginCode, model.Get(feed.OriginCode))
		s.product.Set(feed.Origin, model.Get(feed.Origin))
	}

	// The best market is neither the largest nor the first of any list.
	switch v := venues(day, model, scope); len(v) {
	case 1:
		s.venues = [3]venue{v[0], v[0], v[0]}
	case 2:
		s.venues, s.cheapest = [3]venue{best: v[1], second: v[0]}, second
	default:
		s.venues = [3]venue{best: v[1], second: v[0], third: v[2]}
	}

	product := model.Get(feed.Product)
	for i := range day.Rows {
		row := &day.Rows[i]
		switch name := row.Get(feed.Product); {
		case name != product && strings.Contains(name, product) && s.lookAlike.Value(feed.Product) == nil:
			s.lookAlike = identity(row)
		case (c.Answers() || c.Traced) && (c.WholeDays || len(s.others) < crowd && scope.Trades(row.Get(feed.Market), row.Get(feed.House))) && harmless(row, product):
			s.others = append(s.others, *row)
		}
	}
	if s.lookAlike.Value(feed.Product) == nil {
		s.lookAlike = s.product
		for _, f := range nameFields {
			s.lookAlike.Set(f, "양"+product) // as 양배추 is to 배추
		}
		s.lookAlike.Set(feed.ProductCode, "Z9")
	}
	return s
}

// venues returns a house for each market in scope, in the roster's order. It is
// one of the day's own if there is one, since a tool may know houses by name. For
// that reason the markets that did not trade are left out, if enough others did.
func venues(day *replay.Day, model *feed.Row, scope truth.Scope) []venue {
	of := func(row *feed.Row) venue {
		return venue{naming.Market{Code: row.Get(feed.MarketCode), Name: row.Get(feed.Market)}, row.Get(feed.House), row.Get(feed.HouseCode)}
	}
	traded := map[string]venue{}
	for i := range slices.Backward(day.Rows) {
		if v := of(&day.Rows[i]); v.house != "" && scope.Trades(v.market.Name, v.house) {
			traded[v.market.Name] = v
		}
	}
	var all []venue
	for _, m := range naming.Roster() {
		v := traded[m.Name]
		if v = (venue{m, cmp.Or(v.house, "가상청과"), cmp.Or(v.houseCode, m.Code+"01")}); scope.Trades(m.Name, v.house) {
			all = append(all, v)
		}
	}
	if known := slices.DeleteFunc(slices.Clone(all), func(v venue) bool { return traded[v.market.Name].house == "" }); len(known) >= len(wonPerKg) {
		return known
	}
	if len(all) == 0 {
		return []venue{of(model)}
	}
	return all
}

var nameFields = []feed.Field{feed.Product, feed.Variety, feed.HouseProduct, feed.HouseVariety}

// identity returns the fields of a row that say what was sold.
func identity(row *feed.Row) feed.Row {
	var id feed.Row
	for _, f := range []feed.Field{feed.ClassCode, feed.Class, feed.ProductCode, feed.Product, feed.VarietyCode, feed.Variety} {
		id.Set(f, row.Get(f))
	}
	id.Set(feed.HouseProductCode, id.Get(feed.ClassCode)+id.Get(feed.ProductCode)+id.Get(feed.VarietyCode))
	id.Set(feed.HouseProduct, id.Get(feed.Product))
	id.Set(feed.HouseVariety, id.Get(feed.Variety))
	return id
}

// harmless reports whether a row can stay on the stage. Nulls and look-alike
// names have probes of their own, and must not fail the others.
func harmless(row *feed.Row, product string) bool {
	for _, v := range row.All() {
		if v.Equal(feed.Null) {
			return false
		}
	}
	return !slices.ContainsFunc(nameFields, func(f feed.Field) bool { return strings.Contains(row.Get(f), product) })
}

// lots deals out so many runs of prices to each market, in turn, so that a
// tool which reads only the first rows still sees all three.
func (s *Stage) lots(runs [3]int) []lot {
	var dealt []lot
	for i := range s.runs * slices.Max(runs[:]) * len(wonPerKg[best]) {
		for _, market := range []int{second, best, third} {
			prices := wonPerKg[market]
			l := lot{market: market, wonPerKg: prices[i%len(prices)], packKg: s.packKg, soldKg: soldKg[market]}
			if i%2 == 1 && (market != best || l.wonPerKg < cheapWonPerKg) {
				l.soldKg *= 1.25
			}
			if market <= s.cheapest && i < s.runs*runs[market]*len(prices) {
				dealt = append(dealt, l)
			}
		}
	}
	return dealt
}

// few returns lots that fit in any page.
func (s *Stage) few() []lot { return s.lots([3]int{1, 1, 1}) }

// many returns more lots than a page holds, even if a tool asks for one product
// in one market.
func (s *Stage) many() []lot {
	return s.lots([3]int{best: 8, second: 2 + feed.MaxPageRows/len(wonPerKg[second]), third: 8})
}

func (s *Stage) dayOf(date lots.Date, rows []feed.Row) *replay.Day {
	day := &replay.Day{Manifest: s.day, Rows: rows}
	day.Date, day.Announced, day.DayTotal = date, len(rows), 0
	return day
}

// rows writes lots as the feed would, awarded a second apart before a time of day.
func (s *Stage) rows(sales []lot, date lots.Date, before time.Duration) []feed.Row {
	var rows []feed.Row
	end := date.Time().Add(before)
	for i, l := range sales {
		awarded := end.Add(-time.Duration(i+1) * time.Second)
		if l.evening {
			awarded = awarded.Add(-25 * time.Hour)
		}
		row := s.row(l, date, awarded)
		row.Set(feed.LoadedAt, end.Add(time.Hour).Format(time.DateTime))
		rows = append(rows, row)
		if l.resent {
			row.Set(feed.LoadedAt, end.Format(time.DateTime))
			rows = append(rows, row)
		}
	}
	return rows
}

func (s *Stage) row(l lot, date lots.Date, awarded time.Time) feed.Row {
	row, at := s.product, s.venues[l.market]
	price, packages := math.Round(l.wonPerKg*s.scale*l.packKg), math.Ceil(l.soldKg/l.packKg)
	slip := strconv.FormatInt(500_000+awarded.Unix()-date.Time().Unix(), 10) // as real ones do, they come again on other days
	fields := map[feed.Field]string{
		feed.Date: string(date), feed.AwardedAt: awarded.Format(time.DateTime), feed.Method: "경매",
		feed.MarketCode: at.market.Code, feed.Market: at.market.Name, feed.HouseCode: at.houseCode, feed.House: at.house,
		feed.Slip: slip, feed.Line: "1",
		feed.PackagingCode: "101", feed.Packaging: "상자", feed.UnitCode: "12", feed.Unit: "kg",
		feed.UnitSize: decimal(l.packKg), feed.Price: decimal(price), feed.Quantity: decimal(packages),
	}
	if s.day.Feed == lots.Settled {
		fields[feed.Line2], fields[feed.GradeCode], fields[feed.Grade] = "1", "11", "특"
		fields[feed.SizeCode], fields[feed.Size] = "100", "."
		fields[feed.TotalSize], fields[feed.TotalPrice] = decimal(packages*l.packKg), decimal(packages*price)
	}
	if s.Totals { // a size of its own makes each lot a row of katSale
		fields[feed.SizeCode] = slip
	}
	for f, text := range fields {
		row.Set(f, text)
	}
	if l.edit != nil {
		l.edit(&row)
	}
	return row
}

func decimal(x float64) string { return feed.Number(x).Text() }
