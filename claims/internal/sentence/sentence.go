// Package sentence keeps what a claim says in step with its values. A sentence
// may name a value, as {flips}, or spell it out, as "13 of 54".
package sentence

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"example.org/assay/claims/internal/figure"
)

// A Sentence is a text, and all that may back a number in it.
type Sentence struct {
	Text   string
	Values []string // as published
	N      int      // the sample size
	// Constants are texts whose numbers belong to the question, not to its answer.
	Constants []string
}

var placeholder = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\{[\pL\pN_-]+\}`) })

// Fill replaces each {NAME} with its value, and returns the names that have none.
func Fill(text string, value func(name string) (string, bool)) (filled string, unknown []string) {
	filled = placeholder().ReplaceAllStringFunc(text, func(name string) string {
		printed, ok := value(strings.Trim(name, "{}"))
		if !ok {
			unknown = append(unknown, name)
		}
		return printed
	})
	return filled, unknown
}

// Figures returns the figures that a text spells out.
func Figures(text string) []figure.Span {
	return figure.Find(placeholder().ReplaceAllStringFunc(text, func(s string) string { return strings.Repeat("\x00", len(s)) }))
}

// backers returns the index of each value that a figure follows from.
func (s Sentence) backers(f figure.Figure) []int {
	var indexes []int
	for i, v := range s.Values {
		published, ok := figure.Parse(v)
		if f.HasOf && !published.HasOf {
			published.Of, published.HasOf = float64(s.N), true
		}
		if ok && f.Rounds(published) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

func (s Sentence) isConstant(f figure.Figure) bool {
	return slices.ContainsFunc(figure.Find(strings.Join(s.Constants, "; ")), func(c figure.Span) bool { return c.Value() == f.Value() })
}

func (s Sentence) isSampleSize(f figure.Figure) bool {
	return !f.Percent && f.Quantity == figure.Quantity{Number: float64(s.N)}
}

// Unbacked returns the figures in the text that nothing backs. A value backs one
// figure of each form, so that "13, 30 and 35" cannot turn into "13, 35 and 35"
// unseen, while "9 of 16 (56%)" needs only one value.
func (s Sentence) Unbacked() []string {
	type use struct {
		value   int
		percent bool
	}
	used := map[use]bool{}
	var unbacked []string
	for _, f := range Figures(s.Text) {
		free := slices.DeleteFunc(s.backers(f.Figure), func(i int) bool { return used[use{i, f.Percent}] })
		if exact := slices.IndexFunc(free, func(i int) bool { return s.Values[i] == f.String() }); len(free) > 0 {
			used[use{free[max(exact, 0)], f.Percent}] = true
		} else if !s.isSampleSize(f.Figure) && !s.isConstant(f.Figure) {
			unbacked = append(unbacked, f.String())
		}
	}
	return unbacked
}

// Reword returns the text with the values and the sample size of next. It does
// not guess: a figure that could be either of two things that differ is an error.
func (s Sentence) Reword(next Sentence) (string, error) {
	text := s.Text
	for _, f := range slices.Backward(Figures(s.Text)) {
		var options []string
		for _, i := range s.backers(f.Figure) {
			published := next.Values[i]
			if p, ok := figure.Parse(published); ok && f.HasOf && !p.HasOf {
				published += " of " + figure.Count(next.N)
			}
			options = append(options, figure.Restate(f.Figure, published))
		}
		if s.isSampleSize(f.Figure) {
			options = append(options, figure.Restate(f.Figure, figure.Count(next.N)))
		}
		if s.isConstant(f.Figure) {
			options = append(options, f.String())
		}
		switch options = slices.Compact(slices.Sorted(slices.Values(options))); {
		case len(options) > 1:
			return "", fmt.Errorf("the %s in the sentence could now be %s; write {NAME} or {n} in its place", f, strings.Join(options, " or "))
		case len(options) == 1 && options[0] != f.String():
			text = text[:f.Start] + options[0] + text[f.End:]
		}
	}
	return s.replaceWords(text, next), nil
}

// replaceWords replaces the values that are words, where they stand as whole
// words. A Korean particle may follow one.
func (s Sentence) replaceWords(text string, next Sentence) string {
	patterns, with := []string{placeholder().String()}, map[string]string{}
	for i, old := range s.Values {
		if _, isFigure := figure.Parse(old); !isFigure && old != "" && old != next.Values[i] {
			patterns, with[old] = append(patterns, regexp.QuoteMeta(old)+`\w*`), next.Values[i]
		}
	}
	if len(with) == 0 {
		return text
	}
	words, err := regexp.Compile(strings.Join(append(patterns, `[\pL\pN]+`), "|"))
	if err != nil { // a value too long to be a word
		return text
	}
	return words.ReplaceAllStringFunc(text, func(word string) string {
		if replacement, ok := with[word]; ok {
			return replacement
		}
		return word
	})
}
