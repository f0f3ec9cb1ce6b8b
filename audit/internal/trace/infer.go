package trace

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strings"

	"example.org/assay/audit/internal/truth"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/lang"
	"example.org/assay/internal/lazy"
)

// A Meaning says what the numbers of a slot are.
type Meaning struct {
	truth.Statistic
	slot      string
	market    int  // which of a place's markets they belong to, or allMarkets
	dated     bool // each is of its place's date
	byHeading bool // each is of the product that a line above names
	last      bool // in a slot of markets, the best is the last
}

const allMarkets = -1

// Output returns the family of the outputs that hold the slot.
func (m *Meaning) Output() string { family, _, _ := strings.Cut(m.slot, "\x00"); return family }

// A Shape is what a tool's outputs mean. A part that the tool lacks is nil.
type Shape struct {
	Top    *Meaning // the market that pays most
	Price  *Meaning // the price that the tool leads with
	Series *Meaning // a price for each day
	Rows   *Rows
	Held   []Meaning // every price whose statistic is known
	// Fault describes a number that is shown as something that it is not.
	Fault lang.Text
	// Doubt describes a price that is shown, and that the lots do not explain.
	Doubt lang.Text
	// Constant is set if Price is the same whatever the day holds.
	Constant bool

	empty      []string // how its outputs look on a day with no rows
	complaints int      // on a good day
	usualDates []int    // the other dates that a good day shows, in days back
}

// Follows reports whether some output follows the data.
func (s *Shape) Follows() bool {
	return !s.Constant && (cmp.Or(s.Top, s.Price, s.Series) != nil || s.Rows != nil)
}

// Statistic returns that of the tool's leading price.
func (s *Shape) Statistic() truth.Statistic {
	return cmp.Or(s.Price, s.Series, &Meaning{Statistic: statistic(truth.Other, truth.PerKg)}).Statistic
}

// Output returns the family of the outputs that hold the tool's answer, or "".
func (s *Shape) Output() string {
	if m := cmp.Or(s.Price, s.Top, s.Series); m != nil {
		return m.Output()
	} else if s.Rows != nil {
		return s.Rows.Output()
	}
	return ""
}

func statistic(average, per string) truth.Statistic {
	return truth.Statistic{Average: average, Per: per, MinLots: 1, Rules: lots.Clean}
}

var exact = []truth.Statistic{
	statistic(truth.Median, truth.PerKg), statistic(truth.Mean, truth.PerKg), statistic(truth.WeightedMean, truth.PerKg),
	statistic(truth.Median, truth.PerPackage), statistic(truth.Mean, truth.PerPackage), statistic(truth.WeightedMean, truth.PerPackage),
}

// A figure is a hit under a meaning.
type figure struct {
	hit
	market string
	back   int // days before the run's
}

// hits returns a slot's hits that may be about the run's product.
func (r *Run) hits(m Meaning) []hit {
	r.parse(m.Output())
	return slices.DeleteFunc(slices.Clone(r.slots[m.slot]), func(h hit) bool {
		return h.product != "" && h.product != r.Product || m.byHeading && h.heading != r.Product
	})
}

// figures leaves out zeros, which stand for no price, unless they are points of a series.
func (r *Run) figures(m Meaning) (figures []figure) {
	for _, h := range r.hits(m) {
		f := figure{hit: h}
		if m.market >= len(h.markets) || m.dated && h.date == "" || !m.dated && h.value <= 0 {
			continue
		}
		if m.market != allMarkets {
			f.market = h.markets[m.market]
		}
		if m.dated {
			f.back = truth.DaysBetween(h.date, r.Date)
		}
		figures = append(figures, f)
	}
	return figures
}

// Days are two runs on plain days. The second has another best market, and
// prices that are Scale times those of the first.
type Days struct {
	Runs  [2]*Run
	Scale float64
	// Claimed is the statistic that the profile states, if it does.
	Claimed truth.Statistic
	// Told is set if the tool was told the product, and Selected if selectors read
	// its answer, which is then in the profile's unit whatever its label says.
	Told, Selected bool
}

func (d Days) both(holds func(*Run) bool) bool { return holds(d.Runs[0]) && holds(d.Runs[1]) }

// all reports whether both runs have figures for their own day, and all of those pass a test.
func (d Days) all(m Meaning, holds func(*Run, figure) bool) bool {
	return d.both(func(r *Run) bool {
		figures := slices.DeleteFunc(r.figures(m), func(f figure) bool { return f.back != 0 })
		return len(figures) > 0 && !slices.ContainsFunc(figures, func(f figure) bool { return !holds(r, f) })
	})
}

// Infer finds what a tool's outputs mean.
func Infer(d Days) *Shape {
	first := d.Runs[0]
	first.parse("")
	d.Runs[1].parse("")
	s := &Shape{Rows: d.rows(), complaints: first.complaints()}
	var prices []Meaning
	for _, slot := range first.order {
		if strings.HasSuffix(slot, "@") {
			s.Top = cmp.Or(s.Top, d.top(slot))
		} else if m, ok := d.meaning(slot); ok && (s.Rows == nil || m.Average != truth.Other) {
			if prices = append(prices, m); m.Average != truth.Other && !m.dated {
				s.Held = append(s.Held, m)
			}
		}
	}
	slices.SortStableFunc(prices, func(a, b Meaning) int { return d.rank(b) - d.rank(a) })
	for i, m := range prices {
		if m.dated {
			s.Series = cmp.Or(s.Series, &prices[i])
		} else if s.Top == nil || d.hasTop(m) {
			s.Price = cmp.Or(s.Price, &prices[i])
		}
	}
	switch {
	case s.Series != nil && s.Price != nil && (s.Price.Average != s.Series.Average || s.Price.Per != s.Series.Per):
		s.Top, s.Price = nil, nil // an audit has one statistic, and the other price is still held to its own
	case s.Rows != nil && s.Price == nil && s.Series == nil:
		s.Top = nil // rows in order of price rank no markets
	case s.Price == nil && s.Series == nil:
		s.Price = d.constant()
		s.Constant = s.Price != nil
	case s.Rows != nil && (s.Rows.Output() != Reply || !s.Rows.whole):
		s.Rows = nil // a cache, or a few lots by way of example
	}
	s.usualDates = first.otherDates(s.Output())
	s.Fault = d.fault(s)
	if s.Price != nil {
		s.Price.Statistic = d.labelled(*s.Price)
	}
	s.Doubt = cmp.Or(d.doubt(first), d.doubt(d.Runs[1]))
	return s
}

// labelled returns the statistic that the text around a slot's numbers claims for them. A price is held to that.
func (d Days) labelled(m Meaning) truth.Statistic {
	says := func(label *regexp.Regexp) bool {
		return d.all(m, func(_ *Run, f figure) bool { return label.MatchString(f.label) })
	}
	s := m.Statistic
	if says(perKgLabel()) {
		s.Per = truth.PerKg
	}
	if s.Average != truth.Other && says(medianLabel()) {
		s.Average = truth.Median
	}
	return s
}

// rank orders the prices with which a tool may lead.
func (d Days) rank(m Meaning) (points int) {
	for _, merit := range []bool{
		m.Average == d.Claimed.Average && m.Per == d.Claimed.Per, m.Average != truth.Other, m.Output() == Reply, m.market != allMarkets, m.Per == truth.PerKg,
	} {
		if points *= 2; merit {
			points++
		}
	}
	return points
}

// readings returns the ways in which a slot's numbers may belong to markets, days and products.
func (d Days) readings(slot string) (all []Meaning) {
	for _, byHeading := range []bool{false, true} {
		series := Meaning{slot: slot, market: allMarkets, dated: true, byHeading: byHeading}
		if d.both(func(r *Run) bool {
			return slices.ContainsFunc(r.figures(series), func(f figure) bool { return f.back > 0 && r.Sales[f.back] != nil })
		}) {
			all = append(all, series)
		}
		for _, market := range []int{allMarkets, 0, 1, 2} {
			all = append(all, Meaning{slot: slot, market: market, byHeading: byHeading})
		}
	}
	return all
}

// meaning finds the statistic that gives a slot's numbers on both days. Failing
// that they are some other average if they lie among the lots' prices, and rise with them.
func (d Days) meaning(slot string) (Meaning, bool) {
	for _, statistics := range [][]truth.Statistic{exact, {statistic(truth.Other, truth.PerKg), statistic(truth.Other, truth.PerPackage)}} {
		for _, m := range d.readings(slot) {
			if statistics[0].Average == truth.Other && !d.rises(m) {
				continue
			}
			for _, m.Statistic = range statistics {
				if d.all(m, func(r *Run, f figure) bool { return r.answer(m.Statistic, 0).Allows(f.market, f.value) }) {
					return d.besideMarket(m), true
				}
			}
		}
	}
	return Meaning{}, false
}

// besideMarket ties an unknown average to the market that is named beside it.
// Any price of one market also lies among those of all.
func (d Days) besideMarket(m Meaning) Meaning {
	own := m
	if own.market = 0; m.Average == truth.Other && !m.dated && m.market == allMarkets &&
		d.all(own, func(r *Run, f figure) bool { return f.beside && r.answer(m.Statistic, 0).Allows(f.market, f.value) }) {
		return own
	}
	return m
}

func (d Days) rises(m Meaning) bool {
	var highest [2]float64
	for i, r := range d.Runs {
		for _, f := range r.figures(m) {
			if f.back == 0 {
				highest[i] = max(highest[i], f.value)
			}
		}
	}
	return math.Abs(highest[1]/highest[0]/d.Scale-1) < 0.03
}

func (r *Run) best() string { return strings.Join(r.answer(exact[0], 0).Top, ",") }

// top finds a slot of markets that begins or ends with the best. Of two markets
// one is always last, so that shows no ranking.
func (d Days) top(slot string) *Meaning {
	for _, m := range []Meaning{{slot: slot}, {slot: slot, last: true}, {slot: slot, byHeading: true}, {slot: slot, byHeading: true, last: true}} {
		if d.Runs[0].best() != d.Runs[1].best() && d.both(func(r *Run) bool {
			n := len(r.hits(m))
			return r.named(m) == r.best() && (n == 3 || n < 3 && !m.last)
		}) {
			return &m
		}
	}
	return nil
}

// named returns the market that a slot of markets ranks highest, or "".
func (r *Run) named(m Meaning) string {
	hits := r.hits(m)
	if m.last {
		slices.Reverse(hits)
	}
	return append(hits, hit{})[0].market
}

func (d Days) hasTop(m Meaning) bool {
	return d.both(func(r *Run) bool {
		return slices.ContainsFunc(r.figures(m), func(f figure) bool { return f.market == r.best() })
	})
}

var (
	perKgLabel   = lazy.Regexp(`(?i)# ?(원|won)? ?(/ ?kg|\(kg ?당\))|(per_?kg\w*|(^|\D)kg ?당)[:= ]*#`)
	priceLabel   = lazy.Regexp(`(?i)# ?(원|won)|₩ ?#|(price|prc|가격|평균가|단가|경락가)\w* #$`)
	medianLabel  = lazy.Regexp(`(?i)(median|중앙값)\w*[:= ]*#`)
	averageLabel = lazy.Regexp(`(?i)(median|mean|average|avg|중앙값|평균가?)\w*[:= ]*#`)
	kgLabel      = lazy.Regexp(`(?i)# ?kg\b`)
)

// constant finds a number that is shown as a market's price or one per kg, and is the same on both days.
func (d Days) constant() *Meaning {
	for _, slot := range d.Runs[0].order {
		m := Meaning{Statistic: statistic(truth.Other, truth.PerKg), slot: slot, market: allMarkets}
		same := slices.EqualFunc(d.Runs[0].figures(m), d.Runs[1].figures(m), func(a, b figure) bool { return a.value == b.value })
		if same && d.all(m, func(r *Run, f figure) bool {
			return cmp.Or(f.date, r.Date) == r.Date && (f.beside && priceLabel().MatchString(f.label) || perKgLabel().MatchString(f.label))
		}) {
			if d.all(m, func(_ *Run, f figure) bool { return f.beside }) {
				m.market = 0
			}
			return &m
		}
	}
	return nil
}
