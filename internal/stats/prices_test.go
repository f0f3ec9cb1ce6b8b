package stats_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/stats"
)

func TestPrices(t *testing.T) {
	bulk := with(sold("a", 10, 1000), func(l *lots.Lot) { l.Quantity = 80 })
	byMarket, _ := stats.GroupBy(lots.MarketName)
	sales := pairOf(stats.Method{}, sold("a", 100, 2e4, 3e4), bulk).SalesBy(byMarket)
	before := pairOf(stats.Method{}, sold("a", 1, 160)).SalesBy(byMarket).Prices(nil)
	// 130,000 won for 1,000 kg; the lots are at 100, 200 and 300 won/kg, on the slips 0 and 1.
	equal(t, "prices", sales.Prices(before), []stats.Price{{
		Group: "a", Labels: stats.Labels{Market: "a"}, Lots: 3, Slips: new(2), Median: 200, Rank: new(1),
		Weighted: new(130.0), Turnover: new(130_000.0), Tonnes: new(1.0), Skewed: true, Change: new(0.25), VolumeChange: new(999.0), LotsBefore: 1,
	}})
}

// grouped lists each group with its lots and its rank.
func grouped(t *testing.T, p stats.Pair, columns ...lots.Column) (list []string) {
	t.Helper()
	by, err := stats.GroupBy(columns...)
	if err != nil {
		t.Fatal(err)
	}
	for _, price := range p.SalesBy(by).Prices(nil) {
		text := fmt.Sprint(price.Series(), ": ", price.Lots)
		if price.Rank != nil {
			text += fmt.Sprint(" #", *price.Rank, map[bool]string{true: "="}[price.Tied])
		}
		list = append(list, text)
	}
	return list
}

func TestPricesShareARankInATie(t *testing.T) {
	p := pairOf(stats.Method{}, sold("a", 1, 9, 9, 9), sold("b", 3, 15, 15, 15), sold("c", 1, 5, 5, 5), sold("d", 1, 1, 1, 1), sold("thin", 1, 99, 99))
	equal(t, "ranks", grouped(t, p, lots.MarketName), []string{"a: 3 #1", "b: 3 #2=", "c: 3 #2=", "d: 3 #4", "thin: 2"})
	equal(t, "no group", grouped(t, p), []string{": 14"})
}

func TestPricesByEachKindOfLabel(t *testing.T) {
	from := func(house, origin string, ls []lots.Lot) []lots.Lot {
		return with(ls, func(l *lots.Lot) { l.House, l.Origin = house, origin })
	}
	p := pairOf(stats.Method{MinLots: 1},
		from("중앙", "경상북도 김천시", sold("a", 2, 8)), from("중앙", "경북 김천시 남산동", sold("b", 10, 20)), from("농협", "-", sold("b", 2, 18)))
	equal(t, "houses of one name", grouped(t, p, lots.House), []string{"농협 (b): 1 #1", "중앙 (a): 1 #2", "중앙 (b): 1 #3"})
	equal(t, "one town in two spellings", grouped(t, p, lots.Origin), []string{": 1", "경북 김천시: 2 #1"})
	equal(t, "packs by weight", grouped(t, p, lots.PackKg, lots.MarketName, lots.PackKg), []string{"2 / a: 1 #2", "2 / b: 1 #1", "10 / b: 1 #3"})
	if _, err := stats.GroupBy(lots.Price); err == nil {
		t.Error("prices were grouped by price")
	}
}

func TestOneLotDistorts(t *testing.T) {
	ordinary := sold("a", 1, slices.Repeat([]float64{100}, 500)...) // 50,000 won and 500 kg a day
	lot := func(price, kg, quantity float64) []lots.Lot {
		return with(sold("b", kg, price), func(l *lots.Lot) { l.Quantity = quantity })
	}
	for name, tc := range map[string]struct {
		odd  []lots.Lot
		want float64 // the won that the lot adds, or 0 if it distorts nothing
	}{
		"a mistyped price":          {lot(5000, 1, 1), 5000},
		"a mistyped weight":         {lot(100, 40, 1), 100},
		"a mistyped quantity":       {lot(100, 1, 99), 9900},
		"an odd lot that is small":  {lot(1500, 1, 1), 0}, // 2.9% of its day, and 1.5% of both
		"a large lot that is usual": {lot(120, 1, 40), 0},
		"a lot with no quantity":    {lot(5000, 1, math.NaN()), 0},
		"the larger of two":         {slices.Concat(lot(5000, 1, 1), lot(9000, 1, 1)), 9000},
	} {
		days := stats.Sales{}
		days.Add(pairOf(stats.Method{}, ordinary, tc.odd).SalesBy(stats.Grouping{}))
		days.Add(pairOf(stats.Method{}, ordinary).SalesBy(stats.Grouping{}))
		p := days.Prices(nil)[0]
		if d := p.Distorted; (d == nil) != (tc.want == 0) {
			t.Errorf("%s: the distortion is %+v", name, d)
		} else if d != nil {
			equal(t, name, []any{d.Market, d.Won, d.TurnoverWithout, d.Others}, []any{"b", tc.want, *p.Turnover - tc.want, len(tc.odd) - 1})
		}
	}
}
