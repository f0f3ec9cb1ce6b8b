package stats

import "example.org/assay/datasets/lots"

// A fault is why a row is left out: the first reason that applies.
type fault uint8

const (
	usable fault = iota
	resent
	noMarket
	noPrice
	noQuantity
	noWeight
	numFaults
)

// findFaults applies the rule set to every row. A missing number is NaN, which
// fails every comparison.
func (d *Day) findFaults() []fault {
	clean := d.method.Rules == lots.Clean
	var quantity []float64
	dash := int32(0)
	if clean {
		quantity = d.table.Numbers(lots.Quantity)
		if code, ok := d.market.Code("-"); ok {
			dash = code
		}
	}
	faults := make([]fault, d.table.Len())
	for row, market := range d.market.Codes {
		switch {
		case clean && d.table.IsResent(row):
			faults[row] = resent
		case market == 0 || market == dash:
			faults[row] = noMarket
		case !(d.price[row] > 0):
			faults[row] = noPrice
		case clean && quantity[row] <= 0: // a missing quantity cancels nothing
			faults[row] = noQuantity
		case !(d.kg[row] > 0):
			faults[row] = noWeight
		}
	}
	return faults
}

// LeftOut counts the rows that a rule set leaves out, each under the first
// reason that applies.
type LeftOut struct {
	Resent     int `json:"resent"`
	NoMarket   int `json:"no_market"`
	NoPrice    int `json:"no_price"`
	NoQuantity int `json:"no_quantity"`
	NoWeight   int `json:"no_weight"`
}

func leftOut(n [numFaults]int) LeftOut {
	return LeftOut{n[resent], n[noMarket], n[noPrice], n[noQuantity], n[noWeight]}
}

// Total returns the number of rows left out.
func (l LeftOut) Total() int { return l.Resent + l.NoMarket + l.NoPrice + l.NoQuantity + l.NoWeight }

// ByReason returns the counts under their names in JSON.
func (l LeftOut) ByReason() map[string]int {
	return map[string]int{
		"resent": l.Resent, "no_market": l.NoMarket, "no_price": l.NoPrice, "no_quantity": l.NoQuantity, "no_weight": l.NoWeight,
	}
}

func (l LeftOut) plus(m LeftOut) LeftOut {
	return LeftOut{l.Resent + m.Resent, l.NoMarket + m.NoMarket, l.NoPrice + m.NoPrice, l.NoQuantity + m.NoQuantity, l.NoWeight + m.NoWeight}
}
