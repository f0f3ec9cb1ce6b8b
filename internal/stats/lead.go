package stats

import (
	"cmp"
	"slices"
)

// A Lead says whether the top market would be top again with other slips.
type Lead string

// The kinds of lead.
const (
	Clear    Lead = "clear"
	Unclear  Lead = "unclear"
	Untested Lead = "untested" // there are no slip numbers, or nobody asked
)

// contenderWins is the share of resamples that the contenders win between them.
const contenderWins = 0.90

// A Contest is a pair's ranking by median, put to the test.
type Contest struct {
	Lead Lead
	// Contenders are the fewest markets that together come top in 90% of resamples.
	Contenders []string
	Markets    map[string]Standing
}

// A Standing is how a market fared in the resamples.
type Standing struct {
	Interval *Interval // of its median; nil with too few slips
	Wins     float64   // the share in which it came top
}

// Contest resamples the slips of a measurable pair. It reads [SlipColumns].
func (p Pair) Contest() Contest {
	ranking := p.Ranking(ByMedian)
	if len(ranking) < 2 || !slices.ContainsFunc(ranking, Market.numbered) {
		return Contest{Lead: Untested}
	}
	boots := make([]bootstrap, len(ranking))
	for i, m := range ranking {
		boots[i] = m.bootstrap()
	}
	wins := countWins(boots)
	c := Contest{Lead: Unclear, Markets: map[string]Standing{}}
	for i, m := range ranking {
		c.Markets[m.Name] = Standing{boots[i].interval(), wins[i]}
	}
	if leads(ranking, boots, wins[0]) {
		c.Lead = Clear
	}
	slices.SortStableFunc(ranking, func(a, b Market) int { return cmp.Compare(c.Markets[b.Name].Wins, c.Markets[a.Name].Wins) })
	for won := 0.0; won < contenderWins-tolerance; ranking = ranking[1:] {
		won += c.Markets[ranking[0].Name].Wins
		c.Contenders = append(c.Contenders, ranking[0].Name)
	}
	return c
}

// leadIsClear reports whether [Pair.Contest] would find a clear lead. Most leads
// are lost to the first rival, so it resamples no more markets than it must.
func (p Pair) leadIsClear() bool {
	ranking := p.Ranking(ByMedian)
	if len(ranking) < 2 || !slices.ContainsFunc(ranking, Market.numbered) || len(ranking[0].slips()) < minSlips {
		return false
	}
	boots := []bootstrap{ranking[0].bootstrap()}
	for _, rival := range ranking[1:] {
		boots = append(boots, rival.bootstrap())
		if len(boots) <= 4 && losesTooOften(countWins(boots)[0], len(ranking)-1) { // more rivals only add losses
			return false
		}
	}
	return leads(ranking, boots, countWins(boots)[0])
}

func losesTooOften(wins float64, rivals int) bool {
	const (
		// Every rival wins a few resamples by luck, so each is allowed this share,
		lossPerRival = 0.01
		// up to this share for all of them.
		mostLosses = 0.30
	)
	return 1-wins > min(lossPerRival*float64(rivals), mostLosses)+tolerance
}

// leads reports whether the first of a ranking leads clearly. Its numbers were
// set by dealing real slips to markets at random, which TestLeadCalibration does.
func leads(ranking []Market, boots []bootstrap, wins float64) bool {
	const (
		// The allowance for luck must not hide a close race, so a rival with this many slips
		closeSlips = 15
		// may be ahead of the leader in only this share.
		closeLosses = 0.025
		// If no rival has minSlips, the top median must be this many times the next.
		blindMargin = 1.5
	)
	top, rivals := boots[0], boots[1:]
	switch {
	case top.slips < minSlips:
		return false
	case losesTooOften(wins, len(rivals)):
		return false
	case slices.ContainsFunc(rivals, func(b bootstrap) bool { return b.slips >= closeSlips && top.losesTo(b) > closeLosses }):
		return false
	}
	return slices.ContainsFunc(rivals, func(b bootstrap) bool { return b.slips >= minSlips }) ||
		ranking[0].Median >= blindMargin*ranking[1].Median
}

// losesTo returns the share of resamples in which b is not above its rival.
func (b bootstrap) losesTo(rival bootstrap) float64 {
	losses := 0
	for r, median := range b.medians {
		if median <= rival.medians[r] {
			losses++
		}
	}
	return float64(losses) / resamples
}

// countWins returns each market's share of the tops. Markets that tie split one.
func countWins(boots []bootstrap) []float64 {
	wins := make([]float64, len(boots))
	var top []int
	for r := range resamples {
		best := 0.0
		for _, b := range boots {
			best = max(best, b.medians[r])
		}
		top = top[:0]
		for i, b := range boots {
			if b.medians[r] >= best*(1-tolerance) {
				top = append(top, i)
			}
		}
		for _, i := range top {
			wins[i] += 1 / float64(len(top))
		}
	}
	for i := range wins {
		wins[i] /= resamples
	}
	return wins
}
