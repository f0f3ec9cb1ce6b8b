package stats_test

import (
	"math"
	"slices"
	"testing"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/stats"
)

func TestMatchesWorkedByHand(t *testing.T) {
	var rows []lots.Lot
	sell := func(market string, goods lots.Lot, house, slip string, perKg ...float64) {
		for _, price := range perKg {
			l := goods
			l.Market, l.House, l.Slip, l.Product, l.Price, l.Quantity = market, house, slip, "배", price*l.PackKg, 1
			rows = append(rows, l)
		}
	}
	small := lots.Lot{Variety: "신고", PackKg: 5, Origin: "경북 김천시"}
	large := lots.Lot{Variety: "신고", PackKg: 10, Origin: "경북 김천시"}
	graded := lots.Lot{Variety: "신고", PackKg: 5, Origin: "경북 김천시", Grade: "특"}

	// In a, the small pack's slips have medians of 200 (the geometric mean), 800
	// and 50, so its price is 200. That is twice b's, which is spelt otherwise.
	sell("a", small, "h", "1", 100, 400)
	sell("a", small, "other", "1", 800, 800, 800)
	sell("a", small, "h", "", 25, 50, 1600)
	sell("b", lots.Lot{Variety: "신고", PackKg: 5.0000001, Origin: "경상북도  김천시 아포읍"}, "h", "1", 100)
	// The other two matches have ratios of 1/8 and 4. The median ratio is 2.
	sell("a", large, "h", "1", 100)
	sell("b", large, "h", "1", 800)
	sell("a", graded, "h", "1", 400)
	sell("b", graded, "h", "1", 100)
	// c shares one match with each: a pays half of its price, and b 4 times.
	sell("c", large, "h", "1", 200)
	// These match nothing.
	sell("b", lots.Lot{Variety: "원황", PackKg: 5, Origin: "경북 김천시"}, "h", "1", 1)
	sell("b", lots.Lot{PackKg: 5, Origin: "경북 김천시"}, "h", "1", 1)
	sell("b", lots.Lot{Variety: "신고", PackKg: 5, Origin: "경북 상주시"}, "h", "1", 1)
	for _, market := range []string{"a", "b"} {
		sell(market, lots.Lot{Variety: "신고", PackKg: 5, Origin: "-"}, "h", "1", 1)
		sell(market, lots.Lot{Variety: "신고", PackKg: 5}, "h", "1", 1)
	}

	m := pairOf(stats.Method{}, rows).Matches()
	equal(t, "lots", m.LotCounts, stats.LotCounts{Lots: 21, Matched: 14, NoOrigin: 4, NoVariety: 1, NoGrade: 15})
	var links [][3]int32
	for i, g := range m.Gaps {
		links = append(links, [3]int32{g.A, g.B, g.Matches})
		near(t, "ratio", math.Exp(g.Log), []float64{2, 0.5, 4}[i])
	}
	equal(t, "a, b and matches", links, [][3]int32{{0, 1, 3}, {0, 2, 1}, {1, 2, 1}})

	slices.SortFunc(rows, func(a, b lots.Lot) int { return int(a.Price - b.Price) }) // which tears the slips apart
	equal(t, "in another order", pairOf(stats.Method{}, rows).Matches(), m)
}
