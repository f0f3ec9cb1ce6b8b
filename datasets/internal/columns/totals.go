package columns

import (
	"fmt"
	"math"
	"math/bits"
	"slices"
	"strings"

	"example.org/assay/datasets/internal/cells"
	"example.org/assay/datasets/internal/hint"
	"example.org/assay/datasets/lots"
)

// ErrTotals is the error for totals or averages in place of lots.
var ErrTotals = hint.New("these are totals, not lots: they have an average or a sum and no price of one sale, so no median can be had from them",
	"to store an auction house's settled totals apart from the lots, give %s", hint.Feed.To("%s", lots.Totals))

// A totalsCheck finds totals by their shape: among the columns that no figure
// reads, a low and a high with an average between them. Totals may begin at any
// row, so it keeps a sample for each set of those columns that rows fill.
type totalsCheck struct {
	samples map[uint64]*totalsSample // by the mask of the columns filled
	order   []*totalsSample
}

// A totalsSample is the numbers of some rows that fill the same columns.
type totalsSample struct {
	first           int // its first row's number
	price, quantity []float64
	product         []string
	columns         []*column
	values          [][]float64 // by column; NaN for what is no number
}

const maxTotalsSamples, totalsSampleRows = 64, 100

func newTotalsCheck() totalsCheck { return totalsCheck{samples: map[uint64]*totalsSample{}} }

// observe adds a row to its sample.
func (k *totalsCheck) observe(t *Table, number int, row []cells.Cell) {
	var mask uint64
	for i, c := range t.unread {
		if text := c.of(row).Text; text != "" && text != "0" && (text[0] >= '0' && text[0] <= '9' || text[0] == ' ' || strings.HasPrefix(text, "₩")) {
			mask |= 1 << i
		}
	}
	if bits.OnesCount64(mask) < 2 {
		return
	}
	s := k.samples[mask]
	if s == nil && len(k.order) == maxTotalsSamples || s != nil && len(s.price) == totalsSampleRows {
		return
	}
	if s == nil {
		s = &totalsSample{first: number}
		for i, c := range t.unread {
			if mask&(1<<i) != 0 {
				s.columns, s.values = append(s.columns, c), append(s.values, nil)
			}
		}
		k.samples[mask], k.order = s, append(k.order, s)
	}
	amount := func(c *column) float64 {
		x, rest, err := t.notation.Amount(c.of(row))
		if won, _ := cells.PriceUnit(cells.UnitName(rest)); err != nil || rest != "" && won == 0 && c.role != lots.Quantity {
			return math.NaN()
		}
		return x
	}
	s.price, s.product = append(s.price, amount(t.price)), append(s.product, strings.Clone(t.product.of(row).Text))
	if c := t.byRole[lots.Quantity]; c != nil {
		s.quantity = append(s.quantity, amount(c))
	}
	for i, c := range s.columns {
		s.values[i] = append(s.values[i], amount(c))
	}
}

// check returns ErrTotals if some rows observed have the shape of totals.
func (k *totalsCheck) check() error {
	for _, s := range k.order {
		for low := range s.columns {
			for high := range s.columns {
				if s.isRange(low, high) && s.isTotals(low, high) {
					return hint.Add(fmt.Errorf("from row %d: %w. Each has a low and a high, in %s and %s", s.first, ErrTotals, s.columns[low].header, s.columns[high].header),
						"if those are something else, drop one with %s", hint.Map.To("%s=-", s.columns[high].header))
				}
			}
		}
	}
	return nil
}

// isRange reports whether two columns could be the lowest and highest prices of each row.
func (s *totalsSample) isRange(low, high int) bool {
	lows, highs := s.values[low], s.values[high]
	if !between(lows, lows, highs) || slices.Equal(lows, highs) {
		return false
	}
	if meaningOf(s.columns[low].header).role == averageRole && meaningOf(s.columns[high].header).role == averageRole {
		return true
	}
	// Under other names it takes more: some rows, numbers of one size, and
	// neither a fixed part of the price or the takings, as a fee or a net sum is.
	near := 0
	for i := range lows {
		if lows[i] >= 100 && highs[i] <= 10*lows[i] {
			near++
		}
	}
	return len(lows) >= 3 && 2*near > len(lows) && !s.followsPrice(lows) && !s.followsPrice(highs)
}

// isTotals reports whether the rows are totals, given their range.
func (s *totalsSample) isTotals(low, high int) bool {
	lows, highs := s.values[low], s.values[high]
	inside := between(lows, s.price, highs)
	for i, average := range s.values {
		if i != low && i != high && between(lows, average, highs) && !slices.Equal(average, s.price) {
			// Inside the range, the price is a lot's beside its day's figures. Totals have their sum there, or nothing.
			return !inside && (between(lows, s.price, s.price) || !slices.ContainsFunc(s.price, func(x float64) bool { return x > 0 }))
		}
	}
	// The price may be the average itself. Lots beside their day's range share it with a lot
	// of the same product at another price. A few totals do so by chance, as prices are round.
	sharing := 0
	for i := range s.price {
		for j := range s.price {
			if lows[i] == lows[j] && highs[i] == highs[j] && s.product[i] == s.product[j] && s.price[i] != s.price[j] {
				sharing++
				break
			}
		}
	}
	return inside && 2*sharing < len(s.price)
}

// followsPrice reports whether the values are a fixed part of the price, or of price times quantity.
func (s *totalsSample) followsPrice(values []float64) bool {
	fixed := func(ratio func(i int) float64) bool {
		for i := range values {
			if !(math.Abs(ratio(i)/ratio(0)-1) < 0.005) {
				return false
			}
		}
		return true
	}
	return fixed(func(i int) float64 { return values[i] / s.price[i] }) ||
		s.quantity != nil && fixed(func(i int) float64 { return values[i] / (s.price[i] * s.quantity[i]) })
}

// between reports whether lows[i] ≤ values[i] ≤ highs[i] in every row.
func between(lows, values, highs []float64) bool {
	for i, x := range values {
		if !(lows[i] <= x && x <= highs[i]) {
			return false
		}
	}
	return true
}

// checkPriceless looks at a row with no number for a price. It may be a total,
// or the header of another table.
func (t *Table) checkPriceless(row []cells.Cell) error {
	var names []string
	hasAverage := false
	for _, c := range row {
		names = append(names, c.Text)
		hasAverage = hasAverage || len(c.Text) < 200 && meaningOf(c.Text).role == averageRole && !slices.Contains(t.header, c.Text)
	}
	switch {
	case hasAverage && t.options.HeaderScore(names) >= 2:
		return fmt.Errorf("another table begins, and %w", ErrTotals)
	case t.price.of(row).IsMissing() && t.product.of(row).HasText() && slices.ContainsFunc(t.averages, func(c *column) bool { return !c.of(row).IsMissing() }):
		return ErrTotals
	}
	return nil
}
