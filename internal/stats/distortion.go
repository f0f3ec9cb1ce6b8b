package stats

import (
	"cmp"
	"math"
	"slices"

	"example.org/assay/datasets/lots"
)

// A lot distorts its group if it is odd, and if without it the weighted price,
// the turnover or the weight would differ by minDistortion. These were chosen, not derived.
const (
	minDistortion = 0.02
	oddPrice      = 5  // times the median won/kg, or that fraction of it
	oddWeight     = 50 // times the mean weight of the other lots
)

// A Distortion is the one lot that most distorts a [Price]. The lot stays in the
// figures: it may be mistyped, and the data cannot tell.
type Distortion struct {
	Date   lots.Date `json:"date"`
	Market string    `json:"market"`
	Won    float64   `json:"won"` // that it adds to the turnover
	Kg     float64   `json:"kg"`
	// Effect is the largest share by which leaving it out changes one of the three figures.
	Effect          float64 `json:"effect"`
	WeightedWithout float64 `json:"weighted_without"`
	TurnoverWithout float64 `json:"turnover_without"`
	TonnesWithout   float64 `json:"tonnes_without"`
	Others          int     `json:"others"` // further lots that would each be a distortion
}

// A largeLot is a lot that may be large enough to distort its group. Only such
// lots are kept, so a month of sales takes little more memory than its prices.
type largeLot struct {
	date    lots.Date
	market  string
	won, kg float64
}

// isSmall reports whether a lot cannot distort the sales, however they grow.
func (g *sales) isSmall(l largeLot) bool {
	const share = minDistortion / 2
	return l.won < share*g.won.Total() && l.kg < share*g.kg.Total()
}

// weigh adds a lot's money and weight.
func (g *sales) weigh(l largeLot) {
	g.weighed++
	g.won.Add(l.won)
	g.kg.Add(l.kg)
	if g.isSmall(l) {
		return
	}
	if len(g.large) == cap(g.large) {
		g.large = slices.DeleteFunc(g.large, g.isSmall)
	}
	g.large = append(g.large, l)
}

func (g *sales) distortion(median float64) (worst *Distortion) {
	if g.weighed < 3 { // of two lots, either could be the odd one
		return nil
	}
	// Equal effects are settled by this order, and not by that of the rows.
	slices.SortFunc(g.large, func(a, b largeLot) int {
		return cmp.Or(cmp.Compare(a.date, b.date), cmp.Compare(a.market, b.market), cmp.Compare(b.won, a.won), cmp.Compare(b.kg, a.kg))
	})
	found := 0
	for _, l := range g.large {
		won, kg := g.won.Plus(-l.won).Total(), g.kg.Plus(-l.kg).Total() // without it
		price := l.won / l.kg / median
		odd := price >= oddPrice || price <= 1.0/oddPrice || l.kg >= oddWeight*kg/float64(g.weighed-1)
		wonLeft, kgLeft := won/g.won.Total(), kg/g.kg.Total()
		effect := max(1-wonLeft, 1-kgLeft, math.Abs(wonLeft/kgLeft-1))
		if !odd || !(effect >= minDistortion) || kg <= 0 {
			continue
		}
		if found++; worst == nil || effect > worst.Effect {
			worst = &Distortion{l.date, l.market, l.won, l.kg, effect, won / kg, won, kg / 1000, 0}
		}
	}
	if worst != nil {
		worst.Others = found - 1
	}
	return worst
}
