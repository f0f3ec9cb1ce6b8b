// Package truth works out what a tool should have said.
//
// A profile declares the tool's [Statistic] and [Scope]. [Statistic.Answer]
// applies both to a product's lots, and the [Answer] then says whether a market
// and a price are right.
package truth

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"example.org/assay/datasets/lots"
)

// A Statistic is the price that a tool says that it gives.
type Statistic struct {
	Average string     `yaml:"average"`
	Per     string     `yaml:"per"`
	MinLots int        `yaml:"min_lots"`
	Rules   lots.Rules `yaml:"rules"`
	Markets []string   `yaml:"markets"` // another place to write [Scope.Markets]
}

// The averages, and what they can be per.
const (
	Median       = "median"
	Mean         = "mean"
	WeightedMean = "weighted_mean"
	Other        = "other" // one that assay cannot compute

	PerKg      = "kg"
	PerPackage = "package"
)

const maxMinLots = 100

// Check validates the statistic and fills in its defaults. It may be left out
// if it is not needed.
func (s *Statistic) Check(needed bool) error {
	s.MinLots, s.Rules = cmp.Or(s.MinLots, 1), cmp.Or(s.Rules, lots.Clean)
	switch {
	case !needed && s.Average == "" && s.Per == "":
	case !slices.Contains([]string{Median, Mean, WeightedMean, Other}, s.Average):
		return errors.New("say which average the tool gives: median, mean, weighted_mean or other")
	case s.Per != PerKg && s.Per != PerPackage:
		return errors.New("say what the tool's prices are per: kg or package")
	case s.MinLots < 1 || s.MinLots > maxMinLots:
		return fmt.Errorf("min_lots must be 1 to %d", maxMinLots)
	}
	_, err := lots.ParseRules(string(s.Rules))
	return err
}

func (s Statistic) String() string {
	name := map[string]string{WeightedMean: "weighted mean", Other: "another average of"}[s.Average]
	return cmp.Or(name, s.Average) + " won/" + s.Per
}

// A sale is a lot in the statistic's unit.
type sale struct{ price, amount float64 }

// sale converts a lot, and reports whether the rules let it count. A missing
// number is NaN, which fails every comparison.
func (s Statistic) sale(l lots.Lot) (sale, bool) {
	size := l.PackKg
	switch {
	case s.Per == PerPackage:
		size = 1
	case s.Rules == lots.Published:
		size = l.UnitSize
	}
	dropped := s.Rules != lots.Published && (l.Resent || l.Market == "-" || l.Quantity <= 0)
	return sale{l.Price / size, l.Quantity * size}, !dropped && l.Market != "" && l.Price > 0 && size > 0
}

// averages returns the statistic of some sales: one value, or three for a
// median. An average that assay cannot compute is stood in for by the median.
func (s Statistic) averages(sales []sale) []float64 {
	var prices []float64
	var sum, takings, amount float64
	for _, x := range sales {
		prices, sum = append(prices, x.price), sum+x.price
		if x.amount > 0 {
			takings, amount = takings+x.price*x.amount, amount+x.amount
		}
	}
	switch {
	case len(sales) < max(1, s.MinLots), s.Average == WeightedMean && amount == 0:
		return nil
	case s.Average == Mean:
		return []float64{sum / float64(len(sales))}
	case s.Average == WeightedMean:
		return []float64{takings / amount}
	}
	return medians(prices)
}

// medians sorts the prices and returns their median, and then the lower and the
// upper middle value, since tools take any of the three for an even count.
func medians(prices []float64) []float64 {
	slices.Sort(prices)
	low, high := prices[(len(prices)-1)/2], prices[len(prices)/2]
	return []float64{(low + high) / 2, low, high}
}
