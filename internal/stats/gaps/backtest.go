package gaps

import (
	"math"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/stats"
)

// A step of the backtest estimates on two blocks of days, and looks at the next.
const (
	blockDays    = 5
	minLaterDays = 3 // on which two markets need a match in that block

	// BacktestDays is the number of measurable days that a track record needs.
	BacktestDays = 3 * blockDays
)

// A product's gaps are said to have held if this share did, of at least so many
// clear ones. The share is halfway from a coin to certainty. Both were chosen,
// not derived.
const (
	heldShare    = 0.75
	minClearGaps = 10
)

// A Verdict says what a track record shows.
type Verdict string

// The verdicts.
const (
	Held       Verdict = "held"
	NotHeld    Verdict = "not_held"
	TooFewGaps Verdict = "too_few_gaps" // were clear and could be tested
	TooFewDays Verdict = "too_few_days"
)

// A TrackRecord is how often a product's gaps over ten days had the same sign
// over the next five.
type TrackRecord struct {
	Verdict Verdict   `json:"verdict"`
	From    lots.Date `json:"from"`
	To      lots.Date `json:"to"`
	Days    int       `json:"days"` // that are measurable, from the one to the other
	Steps   int       `json:"steps"`
	Clear   Count     `json:"clear"`   // the clear gaps that held
	Unclear Count     `json:"unclear"` // the others that held
	// The baseline is the order of the two markets' plain medians on the tenth day.
	// Ours and Baseline are how each did on the clear gaps where it has a view.
	Ours     Count `json:"ours"`
	Baseline Count `json:"baseline"`
}

// closeBlock ends a block on a day with these medians, and tests the step that
// ends with it.
func (h *history) closeBlock(today []stats.MarketMedian) {
	for _, m := range h.markets {
		m.closes = [2]float64{m.closes[1], 0}
	}
	for _, m := range today {
		if m.Qualifies {
			h.markets[m.Name].closes[1] = m.Median
		}
	}
	for _, l := range h.links {
		if h.days >= BacktestDays {
			h.record.test(l)
		}
		l.blocks = [3]moments{l.blocks[1], l.blocks[2]}
	}
}

func (t *TrackRecord) test(l *link) {
	estimate, later := l.blocks[0].plus(l.blocks[1]), l.blocks[2]
	if estimate.days < MinDays || later.days < minLaterDays {
		return
	}
	held := func(log float64) bool { return sign(log)*sign(later.mean) > 0 }
	if _, _, isClear := estimate.interval(); !isClear {
		t.Unclear.add(held(estimate.mean))
		return
	}
	t.Clear.add(held(estimate.mean))
	if a, b := l.a.closes[0], l.b.closes[0]; a > 0 && b > 0 && sign(math.Log(a/b)) != 0 {
		t.Ours.add(held(estimate.mean))
		t.Baseline.add(held(math.Log(a / b)))
	}
}

func (h *history) trackRecord() TrackRecord {
	t := h.record
	t.From, t.To, t.Days, t.Steps = h.first, h.last, h.days, max(0, (h.days-BacktestDays+blockDays)/blockDays)
	switch {
	case t.Steps == 0:
		t.Verdict = TooFewDays
	case float64(t.Clear.K) < heldShare*float64(t.Clear.N):
		t.Verdict = NotHeld
	case t.Clear.N < minClearGaps:
		t.Verdict = TooFewGaps
	default:
		t.Verdict = Held
	}
	return t
}

// TrackRecord returns a product's track record over the days so far.
func (p *Pool) TrackRecord(product string) TrackRecord {
	if h := p.products[product]; h != nil {
		return h.trackRecord()
	}
	return TrackRecord{Verdict: TooFewDays}
}
