package stats

import (
	"cmp"
	"math"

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
// figures: it may be mistyped, but unlike an impossible [Suspect] it could be a sale.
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

// distortion returns the lot of a group's parts that distorts it most, or nil.
func (s *groupSum) distortion(parts []dayPart) (worst *Distortion) {
	if s.weighed < 3 { // of two lots, either could be the odd one
		return nil
	}
	found := 0
	for _, p := range parts {
		prices, weights := p.lots()
		for i, lotKg := range weights {
			kg := s.kg - lotKg // without it
			odd := max(prices[i], s.median) >= (oddPrice-tolerance)*min(prices[i], s.median) || lotKg*float64(s.weighed-1) >= oddWeight*kg
			if !odd || lotKg == 0 || kg <= 0 {
				continue
			}
			lotWon := math.Round(prices[i]*lotKg*1e3) / 1e3 // the won/kg was a quotient
			won := s.won - lotWon
			wonLeft, kgLeft := won/s.won, kg/s.kg
			d := Distortion{p.Date, p.market, lotWon, lotKg, max(1-wonLeft, 1-kgLeft, math.Abs(wonLeft/kgLeft-1)), won / kg, won, kg / 1000, 0}
			if !(d.Effect >= minDistortion) {
				continue
			}
			if found++; worst == nil || d.outweighs(worst) {
				worst = new(d)
			}
		}
	}
	if worst != nil {
		worst.Others = found - 1
	}
	return worst
}

// outweighs settles equal effects by the lots themselves, and not by the order of the rows.
func (d *Distortion) outweighs(other *Distortion) bool {
	return cmp.Or(cmp.Compare(d.Effect, other.Effect), cmp.Compare(other.Date, d.Date), cmp.Compare(other.Market, d.Market),
		cmp.Compare(d.Won, other.Won), cmp.Compare(d.Kg, other.Kg)) > 0
}
