package truth

import (
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.org/assay/datasets/lots"
)

// AllMarkets stands for a market's name in the price over all of them.
const AllMarkets = ""

// An Answer is the right reply about one product on one day.
type Answer struct {
	// Top holds the markets that pay most. Tools round their prices, so markets
	// within one won of the best share the top.
	Top []string

	prices map[string][]float64 // by market: the statistic, and then other fair readings of it
	sales  map[string][]sale    // by market, if the statistic cannot be computed
}

// Answer applies the statistic to the lots of one product and day.
func (s Statistic) Answer(scope Scope, day []lots.Lot) Answer {
	holds := scope.Holds(day)
	sales, weighed := map[string][]sale{}, map[string][]sale{}
	for _, l := range day {
		if x, ok := s.sale(l); ok && holds(l) {
			for _, market := range []string{l.Market, AllMarkets} {
				if sales[market] = append(sales[market], x); l.PackKg > 0 {
					weighed[market] = append(weighed[market], x)
				}
			}
		}
	}
	a := Answer{prices: map[string][]float64{}}
	for market := range sales {
		if prices := s.averages(sales[market]); prices != nil {
			a.prices[market] = prices
		}
	}
	a.Top = tops(a.prices)
	if s.Per == PerPackage { // such a tool may fairly keep or drop the lots that have no weight
		for market := range a.prices {
			a.prices[market] = append(a.prices[market], s.averages(weighed[market])...)
		}
	}
	if s.Average == Other {
		a.sales = sales
	}
	return a
}

// tops returns the markets that lead under some reading of the statistic.
func tops(prices map[string][]float64) []string {
	best := map[int]float64{}
	markets := slices.DeleteFunc(slices.Sorted(maps.Keys(prices)), func(m string) bool { return m == AllMarkets })
	for _, market := range markets {
		for reading, price := range prices[market] {
			best[reading] = max(best[reading], price)
		}
	}
	return slices.DeleteFunc(markets, func(market string) bool {
		for reading, price := range prices[market] {
			if price > best[reading]-1 {
				return false
			}
		}
		return true
	})
}

// Price returns a market's price, or 0 if it has too few lots for one.
func (a Answer) Price(market string) float64 {
	if prices := a.prices[market]; len(prices) > 0 {
		return prices[0]
	}
	return 0
}

// Exact reports whether the statistic is one that can be computed.
func (a Answer) Exact() bool { return a.sales == nil }

// Allows reports whether a price is the market's, as far as it was printed. Of
// an average that cannot be computed, all that is known is that it lies between
// the cheapest lot and the dearest.
func (a Answer) Allows(market string, said float64) bool {
	if sales := a.sales[market]; sales != nil {
		return slices.ContainsFunc(sales, func(x sale) bool { return x.price <= said || printedAs(x.price, said) }) &&
			slices.ContainsFunc(sales, func(x sale) bool { return x.price >= said || printedAs(x.price, said) })
	}
	return slices.ContainsFunc(a.prices[market], func(price float64) bool { return printedAs(price, said) })
}

// printedAs reports whether said is the price, rounded or cut to said's last
// decimal. So it may be to tens or hundreds, if that moves it by at most 1%.
func printedAs(price, said float64) bool {
	const arithmetic = 1e-6 // the relative error allowed for summing in another order or precision
	_, decimals, _ := strings.Cut(strconv.FormatFloat(said, 'f', -1, 64), ".")
	step, off := math.Pow10(-len(decimals)), math.Abs(said-price)
	for _, coarse := range []float64{10, 100} {
		if math.Mod(said, coarse) == 0 && off <= price/100 {
			step = coarse
		}
	}
	return off < step || off <= arithmetic*price
}
