package lots

import (
	"cmp"
	"strings"
)

// A Venue is a whole market, or one auction house in it.
type Venue struct {
	Market     string `json:"market"`
	MarketCode string `json:"market_code,omitzero"`
	House      string `json:"house,omitzero"`
	HouseCode  string `json:"house_code,omitzero"`
}

// WholeMarket reports whether v names no auction house.
func (v Venue) WholeMarket() bool { return v.House == "" && v.HouseCode == "" }

// String returns the market's name, and the house's after it.
func (v Venue) String() string {
	return strings.TrimSpace(cmp.Or(v.Market, v.MarketCode) + " " + cmp.Or(v.House, v.HouseCode))
}

// A HouseProduct is one product at one auction house.
type HouseProduct struct {
	Venue
	Product string `json:"product"`
}

// String returns the market, the house and the product.
func (h HouseProduct) String() string { return h.Venue.String() + " " + h.Product }

// VenueNames returns the venues' names, with commas between.
func VenueNames(venues []Venue) string {
	names := make([]string, len(venues))
	for i, v := range venues {
		names[i] = v.String()
	}
	return strings.Join(names, ", ")
}
