package stats_test

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"testing"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/stats"
)

const day lots.Date = "2026-08-14"

var published = stats.Method{Rules: lots.Published}

// sold returns a market's lots in packs of one weight, each on a slip of its own.
func sold(market string, kg float64, prices ...float64) []lots.Lot {
	var ls []lots.Lot
	for i, price := range prices {
		ls = append(ls, lots.Lot{
			Market: market, Product: "배", Variety: "신고", Slip: fmt.Sprint(i), LoadedAt: string(day) + " 09:46:00",
			Price: price, Quantity: 1, UnitSize: kg, PackKg: kg,
		})
	}
	return ls
}

func with(ls []lots.Lot, change func(*lots.Lot)) []lots.Lot {
	for i := range ls {
		change(&ls[i])
	}
	return ls
}

func pairOf(m stats.Method, markets ...[]lots.Lot) stats.Pair {
	return stats.NewDay(day, lots.TableOf(slices.Concat(markets...)), m).Pair("배")
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s = %+v, want %+v", what, got, want)
	}
}

func near(t *testing.T, what string, got, want float64) {
	t.Helper()
	if !(math.Abs(got-want) <= 1e-9*max(1, math.Abs(want))) {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

func TestEachRowIsLeftOutForItsFirstFault(t *testing.T) {
	nan := math.NaN()
	rows := with([]lots.Lot{
		{Market: "a", Price: 100, Quantity: 1, UnitSize: 1, PackKg: 1},
		{Market: "a", Price: 100, Quantity: nan, UnitSize: 1, PackKg: 1}, // no quantity given: stays
		{Market: "a", Price: 0, Quantity: 1, UnitSize: 1, PackKg: 1, Resent: true},
		{Market: "", Price: 0, Quantity: 1, UnitSize: 1, PackKg: 1},
		{Market: "-", Price: 100, Quantity: 1, UnitSize: 1, PackKg: 1},
		{Market: "a", Price: nan, Quantity: -1, UnitSize: 1, PackKg: 1},
		{Market: "a", Price: 100, Quantity: 0, UnitSize: 1, PackKg: 1},
		{Market: "a", Price: 100, Quantity: 1, UnitSize: 500, PackKg: nan}, // millilitres
		{Market: "a", Price: 700, Quantity: 1, UnitSize: 0, PackKg: nan},
	}, func(l *lots.Lot) { l.Product = "배" })
	equal(t, "clean", pairOf(stats.Method{}, rows).LeftOut, stats.LeftOut{Resent: 1, NoMarket: 2, NoPrice: 1, NoQuantity: 1, NoWeight: 2})
	p := pairOf(published, rows)
	equal(t, "published", p.LeftOut, stats.LeftOut{NoMarket: 1, NoPrice: 2, NoWeight: 1})
	// The lot with no weight stays in the mean package price: (4×100 + 700) / 5.
	equal(t, "published mean package", p.Markets[1].MeanPackage, 220)
	equal(t, "published lots", p.Markets[1].Lots, 4)
}

func TestGramsAreKilogramsOnlyUnderThePublishedRules(t *testing.T) {
	grams := with(sold("a", 0.5, 4000), func(l *lots.Lot) { l.UnitSize = 500 })
	equal(t, "clean", pairOf(stats.Method{}, grams).Markets[0].Median, 8000)
	equal(t, "published", pairOf(published, grams).Markets[0].Median, 8)
}

func TestProductsMatchByTheirWholeTrimmedName(t *testing.T) {
	named := func(name string) []lots.Lot { return with(sold("a", 1, 100), func(l *lots.Lot) { l.Product = name }) }
	equal(t, "rows", pairOf(stats.Method{}, named("배"), named(" 배 "), named("배추"), named("양배추")).Rows, 2)
}

func TestADayWithAThousandNamesOfEachKind(t *testing.T) {
	var odd []lots.Lot
	for i := range 1000 {
		odd = append(odd, lots.Lot{Product: fmt.Sprint(i), Market: fmt.Sprint(i)})
	}
	equal(t, "top", pairOf(stats.Method{}, odd, sold("a", 1, 1, 1, 1), sold("b", 1, 2, 2, 2)).Top(stats.ByMedian), []string{"b"})
}

func TestFlips(t *testing.T) {
	// "box" has the dearest packages, "spike" the highest mean won/kg through one
	// lot, and "fair" the highest median; "thin" is dearest of all, on two lots.
	p := pairOf(stats.Method{}, sold("box", 10, 900, 900, 900), sold("spike", 1, 100, 100, 1000), sold("fair", 1, 200, 200, 200), sold("thin", 1, 9e3, 9e3))
	equal(t, "tops", p.Tops(), stats.Tops{Key: p.Key, MeanPackage: []string{"box"}, Mean: []string{"spike"}, Median: []string{"fair"}})
	steady := pairOf(stats.Method{}, sold("a", 1, 2, 2, 2), sold("b", 1, 1, 1, 1))
	f := stats.CountFlips([]stats.Tops{p.Tops(), steady.Tops()})
	equal(t, "flips", []int{f.Unit.Flips, f.Outlier.Flips, f.Combined.Flips, f.Combined.N, f.Products[0].Unit.K}, []int{1, 1, 1, 2, 1})
}

func TestTies(t *testing.T) {
	z, a, almost := sold("z", 1, 5, 5, 5), sold("a", 1, 5, 5, 5), sold("m", 1, 4.9999, 4.9999, 4.9999)
	equal(t, "clean", pairOf(stats.Method{}, z, a, almost).Top(stats.ByMedian), []string{"a", "z"})
	equal(t, "published", pairOf(published, z, a, almost).Top(stats.ByMedian), []string{"z"})
	equal(t, "flip with a shared market", stats.Flipped([]string{"a", "z"}, []string{"z"}), false)
}

func TestSpread(t *testing.T) {
	s := pairOf(stats.Method{}, sold("a", 1, 100, 200, 400, 900), sold("b", 4, 400, 400, 400)).Spread()
	equal(t, "spread", s.Spread, 2) // (200+400)/2 over 100
	equal(t, "unlike at four times", s.UnlikePacks, true)
	equal(t, "unlike below four times", pairOf(stats.Method{}, sold("a", 1, 9, 9, 9), sold("b", 3.9, 4, 4, 4)).Spread().UnlikePacks, false)
	equal(t, "no pairs", stats.SumSpreads(nil).Range, stats.Range{})
}

func TestOutliers(t *testing.T) {
	o := stats.SumOutliers([][]stats.Outlier{pairOf(stats.Method{}, sold("a", 1, 100, 100, 145), sold("b", 1, 100, 100, 400), sold("c", 1, 100, 100, 146)).Outliers()})
	equal(t, "order", []string{o.Cases[0].Market, o.Cases[1].Market, o.Cases[2].Market}, []string{"b", "c", "a"})
	equal(t, "effect", o.Cases[0].Effect, 0.5) // 1 − 100/200
	equal(t, "skewed", []bool{o.Cases[1].Skewed, o.Cases[2].Skewed}, []bool{true, false})
}

func TestCoverage(t *testing.T) {
	c := stats.Cover(stats.RowCounts{"안동": 3, "원주": 1}, stats.RowCounts{"안동": 3, "원주": 2, "서울가락": 10, "구리": 5}, 0)
	equal(t, "counts", []int{c.Seen, *c.Total, c.MarketsSeen, *c.MarketsTraded, *c.MissedTraded, c.MissedListed}, []int{4, 20, 2, 4, 2, 31})
	equal(t, "largest", *c.Largest, stats.Share{Market: "안동", Rows: 3, Share: 0.75})
	equal(t, "largest missed", *c.LargestMissed, stats.Share{Market: "서울가락", Rows: 10, Share: 0.5})

	partial := stats.Cover(stats.RowCounts{"안동": 4}, nil, 400)
	if *partial.Share != 0.01 || partial.MarketsTraded != nil || partial.LargestMissed != nil {
		t.Errorf("a partial day gave %+v, want its share and no word on the markets that traded", partial)
	}
	if unknown := stats.Cover(stats.RowCounts{"안동": 4}, nil, 0); unknown.Total != nil || unknown.Share != nil {
		t.Errorf("a day of unknown size gave %+v", unknown)
	}
}

func TestQuality(t *testing.T) {
	late := with(sold("late", 1, 900, 900, 900), func(l *lots.Lot) { l.LoadedAt = "2026-08-15 00:00:00" })
	again := with(sold("a", 1000, 1e5), func(l *lots.Lot) { l.Resent = true })
	q := stats.SumQuality([]stats.Inspection{pairOf(stats.Method{}, sold("a", 1000, 1e5, 1e5, 1e5, 1e5), again, late).Inspect(true)})
	equal(t, "counts", []int{q.Rows, q.LeftOut.Resent, q.Late.K, q.Late.N, q.LateChangesTop.K}, []int{8, 1, 3, 8, 1})
	equal(t, "weight", q.Markets[0], stats.ResentWeight{Market: "a", Tonnes: 4, ResentTonnes: 1, Overstated: 0.25})
}

func TestNarrow(t *testing.T) {
	from := func(origin, variety string, kg float64) []lots.Lot {
		return with(sold(origin[:3], kg, 1), func(l *lots.Lot) { l.Origin, l.Variety, l.Grade = origin, variety, variety })
	}
	p := pairOf(stats.Method{}, from("경상북도 김천시  ", "신고", 5), from("경북 상주시", "신고", 0.5), from("충남 천안시", "신고배", 5))
	for _, tc := range []struct {
		stats.Narrowing
		rows int
	}{
		{stats.Narrowing{}, 3},
		{stats.Narrowing{Origin: "경북"}, 2},
		{stats.Narrowing{Origin: "경상북도"}, 2},
		{stats.Narrowing{Origin: "김천"}, 1},
		{stats.Narrowing{Origin: "충남 김천"}, 0},
		{stats.Narrowing{Variety: "신고"}, 2},
		{stats.Narrowing{Grade: "신고배"}, 1},
		{stats.Narrowing{Variety: "신고", PackKg: 5}, 1},
		{stats.Narrowing{Markets: []string{"충"}}, 1},
	} {
		equal(t, fmt.Sprintf("%+v", tc.Narrowing), p.Narrow(tc.Narrowing).Rows, tc.rows)
	}
}
