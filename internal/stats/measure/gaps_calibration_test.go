//go:build !race

package measure_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/stats/gaps"
	"example.org/assay/internal/stats/num"
)

// A shuffledDay is a real day whose lots can change markets.
type shuffledDay struct {
	store.Snapshot
	table   *lots.Table
	markets lots.Text // as they were
	prices  []float64
	goods   [][]int // the rows of each
}

func newShuffledDay(s *store.Store, snap store.Snapshot) shuffledDay {
	t := ok(s.Table(snap, slices.Concat(stats.DefaultMethod.Columns(), stats.MatchColumns)...))
	d := shuffledDay{Snapshot: snap, table: t, markets: t.Text(lots.MarketName), prices: t.Numbers(lots.Price)}
	type goods struct {
		product, variety, town string
		kg                     float64
	}
	product, variety, origin, kg := t.Text(lots.Product), t.Text(lots.Variety), t.Text(lots.Origin), t.Numbers(lots.PackKg)
	numbers := map[goods]int{}
	for row := range t.Len() {
		words := append(strings.Fields(origin.At(row)), "", "")
		key := goods{product.At(row), variety.At(row), words[1], kg[row]}
		if _, seen := numbers[key]; !seen {
			numbers[key], d.goods = len(d.goods), append(d.goods, nil)
		}
		if !math.IsNaN(key.kg) {
			d.goods[numbers[key]] = append(d.goods[numbers[key]], row)
		}
	}
	return d
}

// shuffle lets the markets that sold some goods swap their lots of them at
// random, so that none is truly dearer. Then it raises one market's prices.
func (d shuffledDay) shuffle(r *rand.Rand, raised string, factor float64) *stats.Day {
	codes, prices := slices.Clone(d.markets.Codes), slices.Clone(d.prices)
	for _, rows := range d.goods {
		var sellers []int32
		for _, row := range rows {
			if !slices.Contains(sellers, codes[row]) {
				sellers = append(sellers, codes[row])
			}
		}
		order := r.Perm(len(sellers))
		for _, row := range rows {
			if codes[row] = sellers[order[slices.Index(sellers, codes[row])]]; d.markets.Names[codes[row]] == raised {
				prices[row] *= factor
			}
		}
	}
	d.table.SetText(lots.MarketName, lots.Text{Names: d.markets.Names, Codes: codes})
	d.table.SetNumbers(lots.Price, prices)
	return stats.NewDay(d.Date, d.table, stats.Method{})
}

// A gapScore counts what happened to one product's gaps in the shuffles.
type gapScore struct {
	Product    string `json:"product"`
	FalseClear count  `json:"false_clear"` // of two markets that are level
	Found      count  `json:"found"`       // the planted gap is clear, and positive
	Covered    count  `json:"covered"`     // its interval holds it
}

func TestGapCalibration(t *testing.T) {
	const (
		raised  = "대구북부"
		planted = 0.2
	)
	s := fruit(t)
	var days []shuffledDay
	for _, snap := range ok(s.Snapshots(store.Filter{})) {
		days = append(days, newShuffledDay(s, snap))
	}
	scores := []*gapScore{{Product: "포도"}, {Product: "바나나"}, {Product: "수박"}}
	r, shuffles := num.Random(t.Name()), rounds(10, 100)
	for range shuffles {
		var pool gaps.Pool
		for _, d := range days {
			day := d.shuffle(r, raised, 1+planted)
			for _, product := range d.Products {
				if p := day.Pair(product); p.Measurable() {
					pool.Add(p.Matches())
				}
			}
		}
		for _, g := range pool.Result(gaps.Options{}).Gaps {
			score := scores[slices.IndexFunc(scores, func(s *gapScore) bool { return s.Product == g.Product })]
			if g.B == raised {
				g = g.Reversed()
			}
			if g.A != raised {
				score.FalseClear.add(g.Clear)
				continue
			}
			score.Found.add(g.Clear && g.Gap > 0)
			score.Covered.add(g.Interval[0] <= planted && planted <= g.Interval[1])
		}
	}
	for _, s := range scores {
		t.Logf("%+v", *s)
		if share := s.FalseClear.share(); share < 0.02 || share > 0.07 {
			t.Errorf("the false-clear rate is not near one in twenty: %+v", *s)
		}
	}
	// The other products have too few planted gaps, which all share one market, for a steady rate.
	if grapes := scores[0]; grapes.Found.share() < 0.9 || grapes.Covered.share() < 0.9 {
		t.Errorf("the planted gap is missed too often: %+v", *grapes)
	}
	saveCounts(t, shuffles, "shuffles", scores)
}
