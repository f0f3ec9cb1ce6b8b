package stats

import (
	"cmp"

	"example.org/assay/datasets/lots"
)

// A Method holds the choices that a measurement rests on. A field left at zero
// has its value in [DefaultMethod].
type Method struct {
	Rules      lots.Rules `json:"rules"`
	MinLots    int        `json:"min_lots"`    // that a market needs to be ranked
	MinMarkets int        `json:"min_markets"` // that a pair needs to be measured
}

// DefaultMethod has the write-up's thresholds. They were chosen and not
// derived; [Thresholds] shows what they are worth.
var DefaultMethod = Method{Rules: lots.Clean, MinLots: 3, MinMarkets: 2}

// WithDefaults returns m with its zero fields filled in.
func (m Method) WithDefaults() Method {
	return Method{
		Rules:      cmp.Or(m.Rules, DefaultMethod.Rules),
		MinLots:    max(1, cmp.Or(m.MinLots, DefaultMethod.MinLots)),
		MinMarkets: max(1, cmp.Or(m.MinMarkets, DefaultMethod.MinMarkets)),
	}
}

// Columns returns the columns that every measurement under m reads. One that
// needs more says so.
func (m Method) Columns() []lots.Column {
	if m.Rules == lots.Published {
		return []lots.Column{lots.MarketName, lots.Product, lots.Price, lots.UnitSize}
	}
	return []lots.Column{lots.MarketName, lots.Product, lots.Price, lots.PackKg, lots.Quantity, lots.Resent, lots.Repeated}
}
