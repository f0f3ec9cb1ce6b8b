package stats_test

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"testing"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/stats"
)

func sum(by stats.Grouping, days ...stats.Pair) stats.Groups {
	var sold []stats.Sales
	for _, p := range days {
		sold = append(sold, p.SalesBy(by))
	}
	return stats.SumGroups(sold, nil, stats.FromLots)
}

func pricesOf(days ...stats.Pair) []stats.Price {
	return slices.Collect(sum(stats.Grouping{}, days...).Prices(stats.Comparison{}, stats.DefaultMethod.MinLots))
}

func TestPrices(t *testing.T) {
	bulk := with(sold("a", 10, 1000), func(l *lots.Lot) { l.Quantity = 80 })
	byMarket, _ := stats.GroupBy(lots.MarketName)
	now := sum(byMarket, pairOf(stats.Method{}, sold("a", 100, 2e4, 3e4), bulk, sold("c", 3000, 390_000)))
	before := sum(byMarket, pairOf(stats.Method{}, sold("a", 1, 160), sold("b", 1, 160)))
	// In a, 130,000 won for 1,000 kg; the lots are at 100, 200 and 300 won/kg, on the slips 0 and 1.
	equal(t, "prices", slices.Collect(now.Prices(stats.Comparison{Now: now, Before: before}, 3)), []stats.Price{{
		Group: "a", Labels: &stats.Labels{Market: "a"}, Lots: 3, Slips: new(2), Median: new(200.0), Rank: new(1),
		Weighted: new(130.0), Turnover: new(130_000.0), Tonnes: new(1.0), Skewed: true, Change: new(0.25), VolumeChange: new(999.0), LotsBefore: 1,
		VolumeSource: stats.FromLots, VolumeShare: new(0.25), TurnoverShare: new(0.25),
	}, {
		Group: "b", Labels: &stats.Labels{Market: "b"}, Gone: true, Turnover: new(0.0), Tonnes: new(0.0), VolumeChange: new(-1.0), LotsBefore: 1,
		VolumeSource: stats.FromLots, VolumeShare: new(0.0), TurnoverShare: new(0.0),
	}, {
		Group: "c", Labels: &stats.Labels{Market: "c"}, New: true, Lots: 1, Slips: new(1), Median: new(130.0), Weighted: new(130.0),
		Turnover: new(390_000.0), Tonnes: new(3.0), VolumeSource: stats.FromLots, VolumeShare: new(0.75), TurnoverShare: new(0.75),
	}})
}

// grouped lists each group with its lots and its rank.
func grouped(t *testing.T, p stats.Pair, minLots int, columns ...lots.Column) (list []string) {
	t.Helper()
	by, err := stats.GroupBy(columns...)
	if err != nil {
		t.Fatal(err)
	}
	for price := range sum(by, p).Prices(stats.Comparison{}, minLots) {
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
	equal(t, "ranks", grouped(t, p, 3, lots.MarketName), []string{"a: 3 #1", "b: 3 #2=", "c: 3 #2=", "d: 3 #4", "thin: 2"})
	equal(t, "no group", grouped(t, p, 3), []string{": 14"})
}

func TestPricesByEachKindOfLabel(t *testing.T) {
	from := func(house, origin string, ls []lots.Lot) []lots.Lot {
		return with(ls, func(l *lots.Lot) { l.House, l.Origin = house, origin })
	}
	p := pairOf(stats.Method{MinLots: 1},
		from("중앙", "경상북도 김천시", sold("a", 2, 8)), from("중앙", "경북 김천시 남산동", sold("b", 10, 20)), from("농협", "-", sold("b", 2, 18)))
	equal(t, "houses of one name", grouped(t, p, 1, lots.House), []string{"농협 (b): 1 #1", "중앙 (a): 1 #2", "중앙 (b): 1 #3"})
	equal(t, "one town in two spellings", grouped(t, p, 1, lots.Origin), []string{": 1", "경북 김천시: 2 #1"})
	daejeon := pairOf(stats.Method{}, from("", "대전광역시 대전 동구", sold("a", 1, 1)), from("", "대전 동구 가오동", sold("a", 1, 1)), from("", "제주도 제주시", sold("a", 1, 1)))
	equal(t, "a city that is named twice", grouped(t, daejeon, 3, lots.Origin), []string{"대전 동구: 2", "제주 제주시: 1"})
	equal(t, "packs by weight", grouped(t, p, 1, lots.PackKg, lots.MarketName, lots.PackKg), []string{"2 / a: 1 #2", "2 / b: 1 #1", "10 / b: 1 #3"})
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
		"a mistyped price":          {lot(1900, 1, 2), 3800},
		"a mistyped weight":         {lot(100, 40, 1), 100},
		"a mistyped quantity":       {lot(100, 1, 99), 9900},
		"an odd lot that is small":  {lot(1500, 1, 1), 0}, // 2.9% of its day, and 1.5% of both
		"a large lot that is usual": {lot(120, 1, 40), 0},
		"a lot with no quantity":    {lot(1900, 1, math.NaN()), 0},
		"the larger of two":         {slices.Concat(lot(1900, 1, 2), lot(1800, 1, 5)), 9000},
	} {
		p := pricesOf(pairOf(stats.Method{}, ordinary, tc.odd), pairOf(stats.Method{}, ordinary))[0]
		if d := p.Distorted; (d == nil) != (tc.want == 0) {
			t.Errorf("%s: the distortion is %+v", name, d)
		} else if d != nil {
			equal(t, name, []any{d.Market, d.Won, d.TurnoverWithout, d.Others}, []any{"b", tc.want, *p.Turnover - tc.want, len(tc.odd) - 1})
		}
	}
}

func TestALotThatCannotBeASaleIsInNoSum(t *testing.T) {
	ordinary := sold("a", 10, slices.Repeat([]float64{1000}, 9)...) // 100 won/kg
	lot := func(variety string, kg, quantity float64, prices ...float64) []lots.Lot {
		return with(sold("b", kg, prices...), func(l *lots.Lot) { l.Variety, l.Quantity = cmp.Or(variety, l.Variety), quantity })
	}
	for name, tc := range map[string]struct {
		odd      []lots.Lot
		reasons  string
		turnover float64
	}{
		"twenty times the price":   {lot("", 10, 1, 20_000), "impossible_price", 9000},
		"a little less":            {lot("", 10, 1, 19_000), "high_price", 28_000},
		"a small pack":             {lot("", 0.1, 1, 500), "high_price", 9500},
		"a dear variety":           {lot("rare", 10, 1, 50_000, 50_000, 50_000), "", 159_000},
		"a variety that is alone":  {lot("rare", 10, 1, 50_000), "impossible_price", 9000},
		"a hundred tonnes":         {lot("", 10, 10_000, 1000), "impossible_weight", 9000},
		"a twentieth of the price": {lot("", 10, 1, 50), "low_price", 9050},
	} {
		p := pairOf(stats.Method{}, ordinary, tc.odd)
		reasons := ""
		for _, s := range p.Narrow(stats.Narrowing{Markets: []string{"b"}}).Suspects() { // which has nothing to hold them to
			reasons += string(s.Reason)
		}
		price := pricesOf(p)[0]
		equal(t, name, []any{reasons, *price.Turnover, price.Lots, price.Unweighed}, []any{tc.reasons, tc.turnover, 9 + len(tc.odd), 0})
	}
	published := pricesOf(pairOf(stats.Method{Rules: lots.Published}, ordinary, lot("", 10, 1, 20_000)))[0]
	equal(t, "under the published rules", *published.Turnover, 29_000.0)
}
