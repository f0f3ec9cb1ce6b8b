package audit

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"example.org/assay/datasets/lots"
	"example.org/assay/stats"
)

// A statistic is the price by which a tool says that it ranks markets.
type statistic struct {
	Average string     `yaml:"average"`
	Per     string     `yaml:"per"`
	MinLots int        `yaml:"min_lots"`
	Rules   lots.Rules `yaml:"rules"`
	Markets []string   `yaml:"markets"` // empty for all
}

// The averages, and what they can be per.
const (
	median       = "median"
	mean         = "mean"
	weightedMean = "weighted_mean"
	otherAverage = "other" // one that assay cannot compute

	perKg      = "kg"
	perPackage = "package"
)

const maxMinLots = 100

func (s *statistic) check(needed bool) error {
	s.MinLots, s.Rules = cmp.Or(s.MinLots, 1), cmp.Or(s.Rules, lots.Clean)
	for i, name := range s.Markets {
		m, ok := lots.FindMarket(name)
		if !ok {
			return fmt.Errorf("statistic: %q is not on the roster of markets; write it as the feed does, as 서울가락", name)
		}
		s.Markets[i] = m.Name
	}
	s.Markets = slices.Compact(slices.Sorted(slices.Values(s.Markets)))
	switch {
	case !needed && s.Average == "" && s.Per == "":
	case !slices.Contains([]string{median, mean, weightedMean, otherAverage}, s.Average):
		return errors.New("statistic: say which average the tool gives: median, mean, weighted_mean or other")
	case s.Per != perKg && s.Per != perPackage:
		return errors.New("statistic: say what the tool's prices are per: kg or package")
	case s.MinLots < 1 || s.MinLots > maxMinLots:
		return fmt.Errorf("statistic: min_lots must be 1 to %d", maxMinLots)
	case len(s.Markets) > 0 && len(s.Markets) < 3:
		return errors.New("statistic: name at least three markets, or none for all")
	}
	_, err := lots.ParseRules(string(s.Rules))
	return err
}

func (s *statistic) String() string {
	name := map[string]string{weightedMean: "weighted mean", otherAverage: "another average of"}[s.Average]
	return cmp.Or(name, s.Average) + " won/" + s.Per
}

func (s *statistic) compares(market string) bool {
	return len(s.Markets) == 0 || slices.Contains(s.Markets, market)
}

// tops returns a function that gives a product's top markets by the statistic.
// It takes over the table. Tools round their prices, so markets within one won
// of the best share the top.
func (s *statistic) tops(date lots.Date, t *lots.Table) func(product string) []string {
	if s.Average == "" || s.Average == otherAverage {
		return func(string) []string { return nil }
	}
	weights := lots.PackKg
	if s.Rules == lots.Published {
		weights = lots.UnitSize
	}
	if s.Per == perPackage { // which is per kilogram, if every package weighs one
		t.SetNumbers(weights, slices.Repeat([]float64{1}, t.Len()))
	}
	day := stats.NewDay(date, t, stats.Method{Rules: s.Rules, MinLots: s.MinLots})
	return func(product string) []string {
		prices := map[string]float64{}
		for _, m := range day.Pair(product).Ranking(stats.ByMedian) {
			if s.compares(m.Name) {
				prices[m.Name] = m.Median
				if s.Average == mean {
					prices[m.Name] = m.Mean
				}
			}
		}
		if s.Average == weightedMean {
			s.weigh(prices, t, weights, product)
		}
		best := slices.Max(append(slices.Collect(maps.Values(prices)), 0))
		maps.DeleteFunc(prices, func(_ string, price float64) bool { return price <= best-1 })
		return slices.Sorted(maps.Keys(prices))
	}
}

// weigh replaces each market's price with its takings over the weight sold.
func (s *statistic) weigh(prices map[string]float64, t *lots.Table, weights lots.Column, product string) {
	markets, products := t.Text(lots.MarketName), t.Text(lots.Product)
	price, quantity, kg := t.Numbers(lots.Price), t.Numbers(lots.Quantity), t.Numbers(weights)
	code, _ := products.Code(product)
	takings, sold := map[string]float64{}, map[string]float64{}
	for row, p := range products.Codes {
		if p == code && price[row] > 0 && quantity[row] > 0 && kg[row] > 0 && (s.Rules == lots.Published || !t.IsResent(row)) {
			takings[markets.At(row)] += price[row] * quantity[row]
			sold[markets.At(row)] += kg[row] * quantity[row]
		}
	}
	for market := range prices {
		if prices[market] = takings[market] / sold[market]; sold[market] == 0 {
			delete(prices, market)
		}
	}
}
