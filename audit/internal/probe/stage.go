package probe

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"example.org/assay/audit/replay"
	"example.org/assay/datasets/feed"
	"example.org/assay/datasets/lots"
)

// The three markets of a stage.
const (
	best = iota
	second
	third
)

// wonPerKg is each market's run of prices. The best market leads by median
// (6,500), by mean (5,042) and in any leading part of the run, so every
// statistic agrees on it. Counting its cheap lots twice puts it behind the
// second by median (3,000) and by mean (4,441).
var wonPerKg = [3][]float64{
	best:   {6500, 3000, 6500, 3000, 6500, 3000, 6500, 3000, 6500, 3000, 6500, 6500},
	second: {4400, 4600, 4500, 4500, 4450, 4550, 4400, 4600, 4500, 4500, 4450, 4550},
	third:  {1900, 2100, 2000, 2000, 1950, 2050, 1900, 2100, 2000, 2000, 1950, 2050},
}

const packKg = 10

// A lot is a made-up sale of the stage's product.
type lot struct {
	market   int
	wonPerKg float64
	packKg   float64
	edit     func(*feed.Row) // the last touch to its row, if any
	resent   bool            // an older copy is served too
}

// A Stage is a served day in which one product's lots have given way to
// made-up ones, so that the right answer is known whatever the statistic.
type Stage struct {
	day       lots.Manifest
	product   feed.Row // its names and codes
	lookAlike feed.Row
	markets   [3]lots.Market
	runs      int        // of prices, in each market
	others    []feed.Row // the rest of the day
}

// NewStage sets a stage on a day that has lots of the product. If the tool
// compares only some markets, they are named, and there are at least three.
// Each market is given at least minLots lots.
func NewStage(day *replay.Day, product string, markets []string, minLots int) *Stage {
	s := &Stage{day: day.Manifest, runs: 1 + max(0, minLots-1)/len(wonPerKg[best])}
	s.day.Synthetic, s.day.ServedOrder = true, true

	// The best market is neither the largest nor the first of any list.
	roster := slices.DeleteFunc(lots.Roster(), func(m lots.Market) bool {
		return len(markets) > 0 && !slices.Contains(markets, m.Name)
	})
	s.markets = [3]lots.Market{best: roster[1], second: roster[0], third: roster[2]}

	for i := range day.Rows {
		row := &day.Rows[i]
		name := row.Get(feed.Product)
		switch {
		case name == product && s.product.Value(feed.Product) == nil:
			s.product = identity(row)
		case name != product && strings.Contains(name, product) && s.lookAlike.Value(feed.Product) == nil:
			s.lookAlike = identity(row)
		case harmless(row, product):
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

// Best returns the market that pays most.
func (s *Stage) Best() string { return s.markets[best].Name }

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
			if prices := wonPerKg[market]; i < s.runs*runs[market]*len(prices) {
				dealt = append(dealt, lot{market: market, wonPerKg: prices[i%len(prices)], packKg: packKg})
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

// scene serves some lots as the last trades of the day, then the other
// products, and then some lots as the first trades.
func (s *Stage) scene(newest, oldest []lot) Scene {
	date := s.day.Date
	return s.only(slices.Concat(s.rows(newest, date.AddDays(1).Time()), s.others, s.rows(oldest, date.Time().Add(-8*time.Hour))))
}

func (s *Stage) only(rows []feed.Row) Scene {
	day := &replay.Day{Manifest: s.day, Rows: rows}
	day.Announced, day.DayTotal = len(rows), 0
	return Scene{Day: day}
}

// rows writes lots as the feed would, awarded a second apart before a moment.
func (s *Stage) rows(sales []lot, before time.Time) []feed.Row {
	var rows []feed.Row
	for i, l := range sales {
		row := s.row(l, before.Add(-time.Duration(i+1)*time.Second))
		row.Set(feed.LoadedAt, before.Add(time.Hour).Format(time.DateTime))
		rows = append(rows, row)
		if l.resent {
			row.Set(feed.LoadedAt, before.Format(time.DateTime))
			rows = append(rows, row)
		}
	}
	return rows
}

func (s *Stage) row(l lot, awarded time.Time) feed.Row {
	const packages = 20
	row, market := s.product, s.markets[l.market]
	fields := map[feed.Field]string{
		feed.Date: string(s.day.Date), feed.AwardedAt: awarded.Format(time.DateTime), feed.Method: "경매",
		feed.MarketCode: market.Code, feed.Market: market.Name,
		feed.HouseCode: market.Code + "01", feed.House: "가상청과",
		feed.Slip: strconv.FormatInt(awarded.Unix()%1_000_000, 10), feed.Line: "1",
		feed.OriginCode: "100000", feed.Origin: "경상북도 김천시",
		feed.PackagingCode: "101", feed.Packaging: "상자", feed.UnitCode: "12", feed.Unit: "kg",
		feed.UnitSize: decimal(l.packKg), feed.Price: decimal(l.wonPerKg * l.packKg), feed.Quantity: decimal(packages),
	}
	if s.day.Feed == lots.Settled {
		fields[feed.Line2], fields[feed.GradeCode], fields[feed.Grade] = "1", "11", "특"
		fields[feed.TotalSize], fields[feed.TotalPrice] = decimal(packages*l.packKg), decimal(packages*l.packKg*l.wonPerKg)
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
