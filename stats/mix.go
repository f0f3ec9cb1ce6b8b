package stats

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"example.org/assay/datasets/lots"
	"example.org/assay/stats/internal/num"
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
	variety       string
	kg            float64
	origin, grade string
}

// Remix ranks a measurable pair again at each level of likeness. Any smaller
// sample changes some tops, so it also ranks random subsets of the same size.
func (p Pair) Remix() Remix {
	d := p.day
	top, before := p.Top(ByMedian), p.Spread().Spread
	judge := func(rows []int32) subset {
		if part := d.pair(p.Product, rows); part.Measurable() {
			return subset{true, Flipped(top, part.Top(ByMedian)), part.Spread().Spread, before}
		}
		return subset{}
	}
	var slips [][]int32
	for _, m := range p.Markets {
		for _, slip := range m.slips() {
			slices.SortFunc(slip, func(a, b int32) int {
				return cmp.Or(cmp.Compare(d.perKg(a), d.perKg(b)), cmp.Compare(d.kg[a], d.kg[b]))
			})
			slips = append(slips, slip)
		}
	}
	var r Remix
	pool, random := slices.Concat(slips...), num.Random("mix", string(p.Date), p.Product)
	for i := range r.levels {
		like := p.commonest(i)
		if len(like) == 0 {
			continue
		}
		level := remixLevel{known: true, share: float64(len(like)) / float64(len(pool)), like: judge(like)}
		for c := range controls {
			level.byLot[c] = judge(drawLots(random, pool, len(like)))
			level.bySlip[c] = judge(drawSlips(random, slips, len(like)))
		}
		r.levels[i] = level
	}
	return r
}

// commonest returns the usable rows of the commonest goods at a level. Rows
// that do not say what the level adds are no such goods.
func (p Pair) commonest(level int) []int32 {
	d := p.day
	variety, origin, grade := d.text(lots.Variety), d.text(lots.Origin), d.text(lots.Grade)
	provinces := map[int32]string{}
	byGood := map[good][]int32{}
	for _, row := range p.usableRows() {
		g := good{variety: variety.At(int(row))}
		if level >= 1 {
			g.kg = d.kg[row]
		}
		if level >= 2 {
			var ok bool
			if g.origin, ok = provinces[origin.Codes[row]]; !ok {
				g.origin = province(origin.At(int(row)))
				provinces[origin.Codes[row]] = g.origin
			}
		}
		if level >= 3 {
			g.grade = grade.At(int(row))
		}
		if g.variety != "" && (level < 2 || g.origin != "") && (level < 3 || g.grade != "") {
			byGood[g] = append(byGood[g], row)
		}
	}
	var best good
	for g, rows := range byGood {
		if cmp.Or(cmp.Compare(len(byGood[best]), len(rows)), cmp.Compare(g.variety, best.variety), cmp.Compare(g.kg, best.kg),
			cmp.Compare(g.origin, best.origin), cmp.Compare(g.grade, best.grade)) < 0 {
			best = g
		}
	}
	return byGood[best]
}

// drawLots moves n random rows to the front of pool, and returns them.
func drawLots(random *rand.Rand, pool []int32, n int) []int32 {
	for i := range n {
		j := i + random.IntN(len(pool)-i)
		pool[i], pool[j] = pool[j], pool[i]
	}
	return pool[:n]
}

// drawSlips returns the rows of random slips, until there are at least n.
func drawSlips(random *rand.Rand, slips [][]int32, n int) []int32 {
	rows := make([]int32, 0, n+n/8)
	for i := 0; len(rows) < n; i++ {
		j := i + random.IntN(len(slips)-i)
		slips[i], slips[j] = slips[j], slips[i]
		rows = append(rows, slips[i]...)
	}
	return rows
}
