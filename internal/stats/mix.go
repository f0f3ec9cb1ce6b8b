package stats

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/stats/num"
)

// MixColumns are the columns that [Pair.Remix] adds.
var MixColumns = []lots.Column{lots.Variety, lots.Origin, lots.Grade, lots.House, lots.Slip}

// mixLevels name the ways in which goods can be alike, from loose to strict.
var mixLevels = [...]string{"variety", "variety_pack", "variety_pack_origin", "variety_pack_origin_grade"}

// controls is how many random subsets are set beside each real one.
const controls = 20

// A Remix is a pair ranked again within its commonest goods.
type Remix struct {
	levels [len(mixLevels)]remixLevel
}

type remixLevel struct {
	known         bool    // the source tells such goods apart
	share         float64 // of the pair's lots
	like          subset
	byLot, bySlip [controls]subset // random lots, and random whole slips
}

// A subset is how part of a pair ranks, beside the whole.
type subset struct {
	measurable, changed bool
	spread, before      float64
}

// A good is what a lot is, as far as one level cares.
type good struct {
	kg                       float64
	variety, province, grade int32 // in the order of their names; 0 for none
}

// Remix ranks a measurable pair again at each level of likeness. Any smaller
// sample changes some tops, so it also ranks random subsets of the same size.
func (p Pair) Remix() Remix {
	top, before, order := p.Top(ByMedian), p.Spread().Spread, p.priceOrder()
	judge := func(numbers []int32) subset {
		if part := order.ranked(numbers); part.Measurable() {
			high, low := part.ends()
			return subset{true, Flipped(top, part.Top(ByMedian)), high.Median/low.Median - 1, before}
		}
		return subset{}
	}
	numberOf := make(map[int32]int32, len(order.rows))
	for n, row := range order.rows {
		numberOf[row] = int32(n)
	}
	number := func(rows []int32) []int32 {
		for i, row := range rows {
			rows[i] = numberOf[row]
		}
		return rows
	}
	var slips [][]int32
	for _, m := range p.Markets {
		for _, slip := range m.slips() {
			slices.SortFunc(slip, func(a, b int32) int {
				return cmp.Or(cmp.Compare(p.day.perKg(a), p.day.perKg(b)), cmp.Compare(p.day.kg[a], p.day.kg[b]))
			})
			slips = append(slips, number(slip))
		}
	}
	var r Remix
	var drawn []int32
	pool, random := slices.Concat(slips...), num.Random("mix", string(p.Date), p.Product)
	for i := range r.levels {
		like := number(p.commonest(i))
		if len(like) == 0 {
			continue
		}
		level := remixLevel{known: true, share: float64(len(like)) / float64(len(pool)), like: judge(like)}
		for c := range controls {
			level.byLot[c] = judge(drawLots(random, pool, len(like)))
			drawn = drawSlips(drawn[:0], random, slips, len(like))
			level.bySlip[c] = judge(drawn)
		}
		r.levels[i] = level
	}
	return r
}

// commonest returns the usable rows of the commonest goods at a level. Rows
// that do not say what the level adds are no such goods.
func (p Pair) commonest(level int) []int32 {
	d := p.day
	variety, origin, grade, provinces := d.text(lots.Variety), d.text(lots.Origin), d.text(lots.Grade), d.provinces()
	if level >= 3 && len(grade.Names) == 1 {
		return nil
	}
	goodOf := func(row int32) (g good, known bool) {
		if g.variety = variety.Codes[row]; level >= 1 {
			g.kg = d.packKg(row)
		}
		if level >= 2 {
			g.province = provinces[origin.Codes[row]]
		}
		if level >= 3 {
			g.grade = grade.Codes[row]
		}
		return g, g.variety != 0 && (level < 1 || g.kg != 0) && (level < 2 || g.province != 0) && (level < 3 || g.grade != 0)
	}
	rows, counts := p.usableRows(), map[good]int{}
	for _, row := range rows {
		if g, known := goodOf(row); known {
			counts[g]++
		}
	}
	var best good
	for g, n := range counts {
		if cmp.Or(cmp.Compare(counts[best], n), cmp.Compare(g.variety, best.variety), cmp.Compare(g.kg, best.kg),
			cmp.Compare(g.province, best.province), cmp.Compare(g.grade, best.grade)) < 0 {
			best = g
		}
	}
	return slices.DeleteFunc(rows, func(row int32) bool {
		g, known := goodOf(row)
		return !known || g != best
	})
}

// provinceCodes returns, for each origin's code, the place of its province among
// the provinces' names, which is 0 if it names none.
func provinceCodes(origins lots.Text) []int32 {
	provinces := make([]string, len(origins.Names))
	for code, name := range origins.Names {
		provinces[code] = province(name)
	}
	names, codes := lots.Text{Names: slices.Compact(slices.Sorted(slices.Values(provinces)))}, make([]int32, len(provinces))
	for code, name := range provinces {
		codes[code], _ = names.Code(name)
	}
	return codes
}

// drawLots moves n random rows to the front of pool, and returns them.
func drawLots(random *rand.Rand, pool []int32, n int) []int32 {
	for i := range n {
		j := i + random.IntN(len(pool)-i)
		pool[i], pool[j] = pool[j], pool[i]
	}
	return pool[:n]
}

// drawSlips appends the rows of random slips, until there are at least n.
func drawSlips(rows []int32, random *rand.Rand, slips [][]int32, n int) []int32 {
	for i := 0; len(rows) < n; i++ {
		j := i + random.IntN(len(slips)-i)
		slips[i], slips[j] = slips[j], slips[i]
		rows = append(rows, slips[i]...)
	}
	return rows
}
