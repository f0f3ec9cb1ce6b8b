package registry

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"example.org/assay/internal/claims/internal/expr"
	"example.org/assay/internal/claims/internal/figure"
)

// A mention is a place where a sentence states a value.
type mention struct {
	figure.Phrase
	terms figure.Terms
	fits  bool // false if the words contradict the value, as in "rose {v}" for -3%
}

// mentions returns the places where the sentence states a value, or one of its limits.
func (s Sentence) mentions(i int) (all []mention) {
	v := s.Values[i]
	if _, ok := figure.Parse(v.Printed()); !ok {
		return nil
	}
	fill := func(text string) string {
		filled, _ := Fill(text, func(string) (string, bool) { return "0", true })
		return filled
	}
	parts := strings.Split(s.Text, "{"+v.Name+"}")
	for at := 1; at < len(parts); at++ {
		before, after := fill(strings.Join(parts[:at], "0"))+v.Printed(), fill(parts[at])
		if span, tail, ok := figure.Split(before, after); ok && span.Start >= len(before)-len(v.Printed())-len("▼ ") {
			m := mention{Phrase: figure.Read(before[:span.Start], span.Figure, after[len(tail):])}
			m.terms, m.fits = s.termsIn(m.Phrase, i, true)
			// Another figure may run into it, as in "{major}.{minor}".
			if m.fits || m.Directed() {
				all = append(all, m)
			}
		}
	}
	for _, f := range Figures(s.Text) {
		terms, ok := s.termsIn(f.Phrase, i, false)
		if isLimit := isAmong(f.Phrase, v.Limits); isLimit || ok && !s.isConstant(f.Phrase) {
			all = append(all, mention{Phrase: f.Phrase, terms: terms, fits: true})
		}
	}
	return all
}

type pathPatterns struct{ signed, negated, relative, factor, percent, scale *regexp.Regexp }

var patterns = sync.OnceValue(func() pathPatterns {
	return pathPatterns{
		signed:   regexp.MustCompile(`(?:^|[._])(?:change|growth|delta|diff|gain)[^.\[ ]*$|^result\..*[._]gap$| / \S+ - 1\)?(?: \* 100)?$`),
		relative: regexp.MustCompile(`^(?:100 \* )?\((\S+) - (\S+)\) / (\S+)(?: \* 100)?$`),
		negated:  regexp.MustCompile(`^\(?(?:[01]|100) - |^-1\d* \* | \* -1`),
		factor:   regexp.MustCompile(`(^| [*/] )(10+|1e\d+)\b`),
		percent:  regexp.MustCompile(`(?i)percent|퍼센트|pct|\(%\)`),
		scale:    regexp.MustCompile(`[(: ]([십백천]?[만억조]|천) ?(?:원|톤|\))|in( (?:thousand|[mb]illion))s`),
	}
})

// isSigned reports whether the value is a change whose own sign gives its direction.
func (v Worded) isSigned() bool {
	m := patterns().relative.FindStringSubmatch(v.Path) // (new - old) / old
	return (patterns().signed.MatchString(v.Path) || m != nil && m[3] == m[2]) && !v.isNegated()
}

// isNegated reports whether the value is positive for a fall.
func (v Worded) isNegated() bool {
	m := patterns().relative.FindStringSubmatch(v.Path) // (old - new) / old
	return patterns().negated.MatchString(v.Path) || m != nil && m[3] == m[1]
}

// scale returns what the digits count if the path multiplies or divides by powers of ten, or else 0.
func (v Worded) scale() (scale float64) {
	for _, m := range patterns().factor.FindAllStringSubmatch(v.Path, -1) {
		factor, _ := strconv.ParseFloat(m[2], 64) // the pattern is that of a number
		if m[1] != " / " {
			factor = 1 / factor
		}
		scale = cmp.Or(scale, 1) * factor
	}
	return scale
}

// Terms returns what a value's figure means, as far as the sentence and the path tell.
func (s Sentence) Terms(i int) (t figure.Terms) {
	v, directed := s.Values[i], false
	for _, m := range s.mentions(i) {
		t.Unit, t.Scale, t.Fall = cmp.Or(t.Unit, m.terms.Unit), cmp.Or(t.Scale, m.terms.Scale), t.Fall || m.terms.Fall
		directed = directed || m.Directed()
	}
	if t.Unit == (figure.Unit{}) && !strings.Contains(v.Path, " ") {
		t.Unit = figure.UnitOfKey(v.Path[strings.LastIndexByte(v.Path, '.')+1:])
	}
	all := s.Text + " " + v.Name + " " + v.Path
	// With several values, a fall in the sentence may be any of them.
	isFall := v.isNegated() || figure.SpeaksOfAFall(v.Name+" "+v.Path) || len(s.Values) == 1 && figure.SpeaksOfAFall(s.Text)
	t.Distance = !directed && !v.isSigned() && !strings.HasPrefix(v.Is, "-") && !strings.HasPrefix(v.Path, "count(")
	t.MayFall, t.Unsigned = isFall && t.Distance, expr.DropsSign(v.Path)
	if m := patterns().scale.FindStringSubmatch(s.Text); m != nil {
		one, _ := figure.Parse("1" + m[1] + m[2])
		t.MayScale = one.Number
	} else if v.scale() != 0 && t.Unit == (figure.Unit{}) {
		t.MayScale = v.scale()
	} else if patterns().percent.MatchString(all) && !strings.HasSuffix(v.Is, "%") {
		t.MayScale = 0.01
	}
	t.Bare = t.Unit == (figure.Unit{}) && t.Scale == 0 && t.MayScale == 0
	return t
}

// Contradicts reports whether the words beside a value are false of it, as are
// "p > {p}" for a value below that and "rose {v}" for a negative one.
func (s Sentence) Contradicts(i int, exact figure.Quantity) bool {
	for _, m := range s.mentions(i) {
		published, _ := s.published(i, m.Phrase)
		m.terms.Exact = &exact
		if !m.fits || m.Compares() && !m.Agrees(published, m.terms) {
			return true
		}
	}
	return false
}

// checkTurns refuses a value that changes its sign beside a word for its direction.
func (s Sentence) checkTurns(next Sentence) error {
	for i, v := range s.Values {
		was, _ := figure.Parse(v.Is)
		now, _ := figure.Parse(next.Values[i].Is)
		for _, m := range s.mentions(i) {
			if m.Worded() && m.fits && was.Number*now.Number < 0 || m.terms.Fall && now.Number < 0 {
				return fmt.Errorf("%s turned from %s to %s, and the sentence gives its direction; reword it", v.Name, v.Is, next.Values[i].Is)
			}
		}
	}
	return nil
}
