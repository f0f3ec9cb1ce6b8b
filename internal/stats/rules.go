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

// applyRules turns each row's cell, in d.keys, into its key. A missing number is
// NaN, which fails every comparison.
func (d *Day) applyRules() {
	var (
		t, keys  = d.table, d.keys
		clean    = d.method.Rules != lots.Published
		markets  = d.market.Codes[:len(keys)]
		price    = d.price[:len(keys)]
		kg       = d.kg[:len(keys)]
		quantity []float64
		isResent []bool
		dash     int32 // the code of the market "-", if that counts as none
	)
	if clean {
		quantity, isResent = t.Numbers(lots.Quantity), t.Flags(lots.Resent)
		if code, ok := d.market.Code("-"); ok {
			dash = code
		}
	}
	for row, cell := range keys {
		f := usable
		switch {
		case clean && isResent[row]:
			f = resent
		case markets[row] == 0 || markets[row] == dash:
			f = noMarket
		case !(price[row] > 0):
			f = noPrice
		case clean && quantity[row] <= 0: // a missing quantity cancels nothing
			f = noQuantity
		case !(kg[row] > 0):
			f = noWeight
		}
		keys[row] = keyOf(cell, f)
	}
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

func leftOut(n [numFaults]int32) LeftOut {
	return LeftOut{int(n[resent]), int(n[noMarket]), int(n[noPrice]), int(n[noQuantity]), int(n[noWeight])}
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
