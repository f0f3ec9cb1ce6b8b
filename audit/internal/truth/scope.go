package truth

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
	"example.org/assay/internal/naming"
)

// A Scope is the lots that a tool is about. A field left at zero admits all.
type Scope struct {
	Markets   []string  `yaml:"markets,omitempty" json:"markets,omitempty"`
	Houses    []string  `yaml:"houses,omitempty" json:"houses,omitempty"`
	Varieties []string  `yaml:"varieties,omitempty" json:"varieties,omitempty"`
	Origins   []string  `yaml:"origins,omitempty" json:"origins,omitempty"` // words, one of which the origin contains
	Packs     []float64 `yaml:"packs,omitempty" json:"packs,omitempty"`     // in kg

	MaxPrice float64 `yaml:"max_price,omitempty" json:"max_price,omitzero"` // won per package
	MaxPerKg float64 `yaml:"max_per_kg,omitempty" json:"max_per_kg,omitzero"`
	// MaxTimesMedian leaves out a lot whose won/kg is more than this many times
	// above or below the median of its product and day.
	MaxTimesMedian float64 `yaml:"max_times_median,omitempty" json:"max_times_median,omitzero"`
}

// The lowest ceilings under which a probe's lots still have telling prices.
const (
	minCeiling     = 1000
	minTimesMedian = 5
)

// Check validates the scope, and writes its names as the feed does.
func (s *Scope) Check() error {
	for i, name := range s.Markets {
		m, ok := naming.FindMarket(name)
		if !ok {
			return fmt.Errorf("%q is not on the roster of markets; write it as the feed does, as 서울가락", name)
		}
		s.Markets[i] = m.Name
	}
	s.Houses, s.Varieties, s.Origins = naming.Names(s.Houses), naming.Names(s.Varieties), naming.Names(s.Origins)
	valid := func(ceiling, least float64) bool { return ceiling == 0 || ceiling >= least }
	switch {
	case slices.ContainsFunc(s.Packs, func(kg float64) bool { return !(kg >= 0.1 && kg <= 1000) }):
		return errors.New("packs are weights in kg, from 0.1 to 1000")
	case !valid(s.MaxPrice, minCeiling) || !valid(s.MaxPerKg, minCeiling):
		return fmt.Errorf("max_price and max_per_kg must be at least %d won", minCeiling)
	case !valid(s.MaxTimesMedian, minTimesMedian):
		return errors.New("max_times_median must be at least 5")
	}
	return nil
}

// HasCeiling reports whether the scope leaves out lots for their price.
func (s Scope) HasCeiling() bool { return s.MaxPrice+s.MaxPerKg+s.MaxTimesMedian > 0 }

// Covers reports whether a row's names and pack are in scope, whatever its price.
func (s Scope) Covers(row *feed.Row) bool {
	size, _ := row.Value(feed.UnitSize).Float()
	kg, _ := feed.Kilograms(size, row.Get(feed.Unit))
	return s.named(lots.Lot{PackKg: kg, Market: row.Get(feed.Market), House: row.Get(feed.House), Variety: row.Get(feed.Variety), Origin: row.Get(feed.Origin)})
}

// Trades reports whether the scope has this house of this market.
func (s Scope) Trades(market, house string) bool {
	return admits(s.Markets, market) && admits(s.Houses, house)
}

func (s Scope) named(l lots.Lot) bool {
	return s.Trades(l.Market, l.House) && admits(s.Varieties, l.Variety) && admits(s.Packs, l.PackKg) &&
		(len(s.Origins) == 0 || slices.ContainsFunc(s.Origins, func(word string) bool { return strings.Contains(l.Origin, word) }))
}

func admits[T comparable](names []T, name T) bool {
	return len(names) == 0 || slices.Contains(names, name)
}

// Holds returns a test for the lots in scope, among those of one day.
func (s Scope) Holds(day []lots.Lot) func(lots.Lot) bool {
	perKg := map[string][]float64{}
	for _, l := range day {
		if s.MaxTimesMedian > 0 && s.named(l) && l.Price > 0 && l.PackKg > 0 {
			perKg[l.Product] = append(perKg[l.Product], l.Price/l.PackKg)
		}
	}
	median := map[string]float64{}
	for product, prices := range perKg {
		median[product] = medians(prices)[0]
	}
	above := func(x, ceiling float64) bool { return ceiling > 0 && x > ceiling }
	return func(l lots.Lot) bool {
		won, middle := l.Price/l.PackKg, median[l.Product]
		return s.named(l) && !above(l.Price, s.MaxPrice) && !above(won, s.MaxPerKg) &&
			!above(won/middle, s.MaxTimesMedian) && !above(middle/won, s.MaxTimesMedian)
	}
}

// Equal reports whether two scopes are written alike.
func (s Scope) Equal(other Scope) bool { return fmt.Sprint(s) == fmt.Sprint(other) }
