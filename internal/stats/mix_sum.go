package stats

// Mix says how much of a ranking is owed to markets selling different goods.
type Mix struct {
	Levels []MixLevel `json:"levels"`
}

// A MixLevel is the result of comparing like with like in one way.
type MixLevel struct {
	Level   string `json:"level"`
	Changed Rate   `json:"changed"` // pairs whose top shares no market with the whole pair's
	// NotStated counts the pairs whose source does not tell such goods apart, and
	// TooThin those whose commonest goods cannot be ranked. Neither is in Changed.
	NotStated int      `json:"not_stated"`
	TooThin   int      `json:"too_thin"`
	LotsKept  *float64 `json:"lots_kept"` // the median share of a pair's lots
	// Spread is the median spread within the goods, and SpreadRemaining the median
	// of each pair's spread within them over its spread before.
	Spread          *float64 `json:"spread"`
	SpreadRemaining *float64 `json:"spread_remaining"`
	// Random draws as many lots one by one. RandomSlips draws whole slips, which is
	// the stricter control, because like goods also come by the slip.
	Random      MixControl `json:"random"`
	RandomSlips MixControl `json:"random_slips"`
}

// A MixControl is what random subsets of the same size do, on the same pairs.
type MixControl struct {
	Draws           int      `json:"draws"`
	Changed         Range    `json:"changed"` // the number of pairs, over the draws
	SpreadRemaining *float64 `json:"spread_remaining"`
}

// SumMix sums up the remixes of measurable pairs.
func SumMix(pairs []Remix) Mix {
	var mix Mix
	for i, name := range mixLevels {
		level := MixLevel{Level: name}
		var changed tally
		var shares, spreads, remaining []float64
		var byLot, bySlip [][controls]subset
		for p := range pairs {
			switch l := &pairs[p].levels[i]; {
			case !l.known:
				level.NotStated++
			case !l.like.measurable:
				level.TooThin++
			default:
				changed.add(l.like.changed)
				shares, spreads, remaining = append(shares, l.share), append(spreads, l.like.spread), l.like.appendRemaining(remaining)
				byLot, bySlip = append(byLot, l.byLot), append(bySlip, l.bySlip)
			}
		}
		level.Changed, level.Random, level.RandomSlips = changed.rate(), sumControl(byLot), sumControl(bySlip)
		level.LotsKept, level.Spread, level.SpreadRemaining = rangeOf(shares).Median, rangeOf(spreads).Median, rangeOf(remaining).Median
		mix.Levels = append(mix.Levels, level)
	}
	return mix
}

func sumControl(pairs [][controls]subset) MixControl {
	if len(pairs) == 0 {
		return MixControl{}
	}
	var remaining []float64
	changed := make([]float64, controls)
	for _, draws := range pairs {
		for c, s := range draws {
			if remaining = s.appendRemaining(remaining); s.changed {
				changed[c]++
			}
		}
	}
	return MixControl{controls, rangeOf(changed), rangeOf(remaining).Median}
}

func (s subset) appendRemaining(shares []float64) []float64 {
	if !s.measurable || s.before == 0 {
		return shares
	}
	return append(shares, s.spread/s.before)
}
