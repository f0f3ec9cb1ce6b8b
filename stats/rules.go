package stats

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

// fault applies the rule set to a row. A missing number is NaN, which fails
// every comparison.
func (d *Day) fault(row int32) fault {
	clean := d.quantity != nil
	switch market := d.market.Codes[row]; {
	case clean && d.table.IsResent(int(row)):
		return resent
	case market == 0 || market == d.dash:
		return noMarket
	case !(d.price[row] > 0):
		return noPrice
	case clean && d.quantity[row] <= 0: // a missing quantity cancels nothing
		return noQuantity
	case !(d.kg[row] > 0):
		return noWeight
	}
	return usable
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
