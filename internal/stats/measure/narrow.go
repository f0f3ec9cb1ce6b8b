package measure

import (
	"maps"
	"slices"
	"strings"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/lang"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/textfmt"
	"example.org/assay/internal/warn"
	"example.org/assay/stats/evidence"
	"example.org/assay/stats/result"
)

// misses tell what a narrowing asked for and did not find, so that a mistyped
// name is not taken for a lack of trade.
type misses struct {
	rows      int                 // before narrowing
	fits      bool                // some row was kept
	markets   []string            // of the rows kept
	varieties []string            // of the pairs of which no row was kept
	houses    map[lots.Venue]bool // before narrowing, if it names some
}

// narrow returns the part of a pair that n picks, and takes note of it.
func (m *misses) narrow(whole stats.Pair, n stats.Narrowing) stats.Pair {
	if n.IsZero() || whole.Rows == 0 {
		return whole
	}
	part := whole.Narrow(n)
	found := misses{rows: whole.Rows, fits: part.Rows > 0}
	for _, market := range part.Markets {
		found.markets = append(found.markets, market.Name)
	}
	if !m.fits && !found.fits && n.Variety != "" {
		for _, kind := range whole.Kinds() {
			found.varieties = append(found.varieties, kind.Variety)
		}
	}
	if len(n.Houses) > 0 {
		found.houses = map[lots.Venue]bool{}
		for _, v := range whole.Houses() {
			found.houses[v] = true
		}
	}
	m.add(found)
	return part
}

// addSettled takes note of the houses that have settled a pair's product, with a lot or not.
func (m *misses) addSettled(p screened, n stats.Narrowing) {
	if len(n.Houses) == 0 {
		return
	}
	found := misses{houses: map[lots.Venue]bool{}}
	for _, h := range append(slices.Clone(p.settled.held), heldTotals{Totals: p.totals}) {
		if h.Totals != nil {
			for v := range h.Weights(p.Product, n) {
				found.houses[v] = true
			}
		}
	}
	m.add(found)
}

func (m *misses) add(more misses) {
	m.rows, m.fits = m.rows+more.rows, m.fits || more.fits
	m.markets, m.varieties = union(m.markets, more.markets), union(m.varieties, more.varieties)
	if m.houses == nil {
		m.houses = more.houses
	} else {
		maps.Copy(m.houses, more.houses)
	}
}

func union[S ~string](a, b []S) []S {
	all := append(a, b...)
	slices.Sort(all)
	return slices.Compact(all)
}

func (m *misses) warnings(n stats.Narrowing) (warnings []result.Warning) {
	if m.rows > 0 {
		warnings = evidence.HouseWarnings(n.Houses, slices.Collect(maps.Keys(m.houses)))
	}
	if m.fits {
		absent := slices.DeleteFunc(union(nil, n.Markets), func(name string) bool { return slices.Contains(m.markets, name) })
		if len(absent) > 0 {
			warnings = append(warnings, warn.MarketsNotSeen.With(strings.Join(absent, ", ")))
		}
		return warnings
	}
	if m.rows == 0 {
		return nil
	}
	warnings = append(warnings, warn.NothingFits.With(textfmt.Number(m.rows, 0)))
	if n.Variety != "" && !slices.Contains(m.varieties, n.Variety) {
		warnings = append(warnings, warn.VarietyNotSeen.With(n.Variety, lang.DidYouMean(evidence.Suggest(n.Variety, m.varieties))))
	}
	if n.Grade != "" {
		warnings = append(warnings, warn.NoGrades)
	}
	return warnings
}
