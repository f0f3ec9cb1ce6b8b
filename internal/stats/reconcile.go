package stats

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/stats/num"
)

// ReconcileGrouping is how [Reconcile] needs its sales grouped.
var ReconcileGrouping, _ = GroupBy(lots.House, lots.SaleMethod)

// AgreesWithin is how far, as a share of the settled weight, the lots may lie from it. It was chosen, not derived.
const AgreesWithin = 0.05

// An Outcome says how a house's lots of a product compare with what it settled.
type Outcome string

// The outcomes.
const (
	Agrees    Outcome = "agrees"
	Short     Outcome = "short"
	Over      Outcome = "over"
	NotInLots Outcome = "not_in_lots"
	NoTotals  Outcome = "no_totals" // the house may not have settled yet, so this says nothing
	// NotWeighed is for rows that seem to stand twice, and for lots that lack a quantity or name no house.
	NotWeighed Outcome = "not_weighed"
)

// Weights set the weight of some lots beside the weight that was settled.
type Weights struct {
	SettledKg *float64 `json:"settled_kg"` // each is nil if it is not known
	LotsKg    *float64 `json:"lots_kg"`
	Covered   *float64 `json:"covered"` // the second over the first
	Lots      int      `json:"lots"`
	// TotalsNotWhole is set if the totals may lack rows, and LotsNotWhole if the lots may.
	TotalsNotWhole bool `json:"totals_not_whole"`
	LotsNotWhole   bool `json:"lots_not_whole"`
}

// A HouseDay is one product at one auction house on one day, in the lots and in the totals.
type HouseDay struct {
	Key
	Market string `json:"market"`
	House  string `json:"house"`
	Weights
	Outcome Outcome `json:"outcome"`

	methods []methodWeights
}

type methodWeights struct {
	method            string
	lots              int
	settledKg, lotsKg float64
}

// Reconcile sets a product's lots beside its totals, house by house.
func Reconcile(key Key, sold, settled Sales) []HouseDay {
	type house struct {
		HouseDay
		sold, settled volumeSum
		unweighed     bool
	}
	houses, unnamed := map[[2]string]*house{}, map[string]bool{}
	for _, p := range slices.Concat(sold.parts, settled.parts) {
		l := &p.group.labels
		h := entry(houses, [2]string{p.market, p.group.house})
		h.Key, h.Market, h.House, h.Lots = key, p.market, l.House, h.Lots+int(p.lots)
		unnamed[p.market] = unnamed[p.market] || l.House == "" || l.House == "-"
		if p.lots > 0 {
			h.sold.add(p.volume)
			h.methods, h.unweighed = append(h.methods, methodWeights{l.Method, int(p.lots), 0, p.kg}), h.unweighed || p.rows+p.impossible < p.lots
		} else {
			h.settled.add(p.volume)
			h.methods = append(h.methods, methodWeights{l.Method, 0, p.kg, 0})
		}
	}
	days := make([]HouseDay, 0, len(houses))
	for _, h := range houses {
		if h.settled.doubled == 0 {
			h.SettledKg = new(h.settled.kg.Total())
		}
		if h.sold.doubled == 0 && !h.unweighed && (!unnamed[h.Market] || h.House == "") { // or its lots may be among those of no house
			h.LotsKg = new(h.sold.kg.Total())
		}
		h.judge()
		days = append(days, h.HouseDay)
	}
	slices.SortFunc(days, func(a, b HouseDay) int { return cmp.Or(cmp.Compare(a.Market, b.Market), cmp.Compare(a.House, b.House)) })
	return slices.DeleteFunc(days, func(h HouseDay) bool { return h.Outcome == NoTotals && h.Lots == 0 }) // all that it settled was cancelled
}

func (h *HouseDay) judge() {
	switch {
	case h.SettledKg != nil && *h.SettledKg <= 0:
		h.Outcome, h.SettledKg = NoTotals, nil
		return
	case h.SettledKg == nil || h.LotsKg == nil:
		h.Outcome = NotWeighed
		return
	}
	switch h.Covered = ratio(*h.LotsKg, *h.SettledKg); {
	case h.Lots == 0:
		h.Outcome = NotInLots
	case math.Abs(*h.Covered-1) <= AgreesWithin+tolerance:
		h.Outcome = Agrees
	case *h.Covered < 1:
		h.Outcome = Short
	default:
		h.Outcome = Over
	}
}

// A Reconciliation says how much of the settled trade the lots cover. Its sums are
// over the houses that have totals, and a weight on both sides.
type Reconciliation struct {
	WeightSum
	Outcomes OutcomeCounts `json:"outcomes"`
	Products []WeightSum   `json:"products"`
	Markets  []WeightSum   `json:"markets"`
	Methods  []WeightSum   `json:"methods"` // of sale, over the houses that state it on both sides
	Houses   []HouseDay    `json:"houses"`
}

// A WeightSum is the weights of so many house days, with the name of what they share.
type WeightSum struct {
	Product string `json:"product,omitzero"`
	Market  string `json:"market,omitzero"`
	Method  string `json:"method,omitzero"`
	Weights
	HouseDays int `json:"house_days"`
}

// OutcomeCounts count house days.
type OutcomeCounts struct {
	Agrees     int `json:"agrees"`
	Short      int `json:"short"`
	Over       int `json:"over"`
	NotInLots  int `json:"not_in_lots"`
	NoTotals   int `json:"no_totals"`
	NotWeighed int `json:"not_weighed"`
}

// SumReconciliation sums up house days.
func SumReconciliation(houses []HouseDay) Reconciliation {
	r := Reconciliation{Houses: houses}
	o := &r.Outcomes
	counts := map[Outcome]*int{Agrees: &o.Agrees, Short: &o.Short, Over: &o.Over, NotInLots: &o.NotInLots, NoTotals: &o.NoTotals, NotWeighed: &o.NotWeighed}
	var all weightTally
	products, markets, methods := map[string]*weightTally{}, map[string]*weightTally{}, map[string]*weightTally{}
	for i := range houses {
		h := &houses[i]
		if *counts[h.Outcome]++; h.Covered == nil {
			continue
		}
		stated := !slices.ContainsFunc(h.methods, func(m methodWeights) bool { return m.method == "" })
		for _, m := range h.methods {
			for _, t := range [...]*weightTally{&all, entry(products, h.Product), entry(markets, h.Market)} {
				t.add(h, m)
			}
			if stated {
				entry(methods, m.method).add(h, m)
			}
		}
	}
	r.WeightSum = all.sum()
	r.Products = sumEach(products, func(s *WeightSum) *string { return &s.Product })
	r.Markets = sumEach(markets, func(s *WeightSum) *string { return &s.Market })
	r.Methods = sumEach(methods, func(s *WeightSum) *string { return &s.Method })
	return r
}

type weightTally struct {
	WeightSum
	settled, sold num.Sum
	last          *HouseDay
}

func (t *weightTally) add(h *HouseDay, m methodWeights) {
	if h != t.last {
		t.last, t.HouseDays = h, t.HouseDays+1
	}
	t.settled, t.sold, t.Lots = t.settled.Plus(m.settledKg), t.sold.Plus(m.lotsKg), t.Lots+m.lots
	t.TotalsNotWhole, t.LotsNotWhole = t.TotalsNotWhole || h.TotalsNotWhole, t.LotsNotWhole || h.LotsNotWhole
}

func (t *weightTally) sum() WeightSum {
	if t.HouseDays > 0 {
		t.SettledKg, t.LotsKg, t.Covered = new(t.settled.Total()), new(t.sold.Total()), ratio(t.sold.Total(), t.settled.Total())
	}
	return t.WeightSum
}

func sumEach(tallies map[string]*weightTally, label func(*WeightSum) *string) (sums []WeightSum) {
	for _, name := range slices.Sorted(maps.Keys(tallies)) {
		s := tallies[name].sum()
		*label(&s) = name
		sums = append(sums, s)
	}
	return sums
}
