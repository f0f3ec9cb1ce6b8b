package registry

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"example.org/assay/internal/claims/internal/expr"
	"example.org/assay/internal/claims/internal/figure"
)

// A Sentence is a text, and all that may back a number in it.
type Sentence struct {
	Text   string
	Values []Worded
	N      int // the sample size
	// Constants are texts whose numbers belong to the question, not to its answer.
	Constants []string
}

// A Worded is one of a claim's values.
type Worded struct {
	Name, Path string
	Is         string // as published; empty if it has only limits
	Limits     []string
}

// Printed returns what the value's placeholder stands for.
func (v Worded) Printed() string {
	if v.Is == "" && len(v.Limits) > 0 {
		return v.Limits[0]
	}
	return v.Is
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

// A Spelled is a figure that a text spells out.
type Spelled struct {
	figure.Phrase
	start, end int
}

// Figures returns the figures that a text spells out.
func Figures(text string) (all []Spelled) {
	text = placeholder().ReplaceAllStringFunc(text, func(s string) string { return strings.Repeat("\x00", len(s)) })
	for _, s := range figure.Find(text) {
		all = append(all, Spelled{figure.Read(text[:s.Start], s.Figure, text[s.End:]), s.Start, s.End})
	}
	return all
}

// published returns a value's figure, as a count out of the sample if the phrase is one.
func (s Sentence) published(i int, p figure.Phrase) (figure.Figure, bool) {
	f, ok := figure.Parse(s.Values[i].Printed())
	if p.HasOf && !f.HasOf {
		f.Of, f.HasOf = float64(s.N), true
	}
	return f, ok
}

// termsIn returns the terms on which a phrase stands for a value, if it does.
func (s Sentence) termsIn(p figure.Phrase, i int, placeholder bool) (figure.Terms, bool) {
	if p.Directed() && expr.DropsSign(s.Values[i].Path) {
		return figure.Terms{}, false
	}
	published, ok := s.published(i, p)
	for _, form := range p.Forms(placeholder) {
		if ok && form.Rounds(published) && (!form.Fall || !s.Values[i].isSigned()) {
			return form.Terms, true
		}
	}
	return figure.Terms{}, false
}

// backers returns the index of each value that a figure follows from.
func (s Sentence) backers(p figure.Phrase) []int {
	var indexes []int
	for i, v := range s.Values {
		if _, ok := s.termsIn(p, i, false); ok && v.Is != "" {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

func (s Sentence) isConstant(p figure.Phrase) bool {
	texts := slices.Clone(s.Constants)
	for _, v := range s.Values {
		texts = append(texts, v.Limits...)
	}
	return isAmong(p, texts)
}

func isAmong(p figure.Phrase, texts []string) bool {
	return slices.ContainsFunc(figure.Find(strings.Join(texts, "; ")), func(c figure.Span) bool {
		return c.Value() == p.Value() || slices.ContainsFunc(p.Forms(false), func(f figure.Form) bool { return f.Value() == c.Value() })
	})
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
		free := slices.DeleteFunc(s.backers(f.Phrase), func(i int) bool { return used[use{i, f.Percent}] })
		if exact := slices.IndexFunc(free, func(i int) bool { return s.Values[i].Is == f.String() }); len(free) > 0 {
			used[use{free[max(exact, 0)], f.Percent}] = true
		} else if !s.isSampleSize(f.Figure) && !s.isConstant(f.Phrase) {
			unbacked = append(unbacked, s.Text[f.start:f.end])
		}
	}
	return unbacked
}

// Reword returns the text with the values and the sample size of next. It does
// not guess: a figure that could be either of two things that differ is an error,
// and so is one whose words no longer fit.
func (s Sentence) Reword(next Sentence) (string, error) {
	if err := s.checkTurns(next); err != nil {
		return "", err
	}
	text := s.Text
	for _, f := range slices.Backward(Figures(s.Text)) {
		options, err := s.restatements(f.Phrase, next)
		switch {
		case err != nil:
			return "", fmt.Errorf("the %s in the sentence cannot be updated: %w; reword it", f, err)
		case len(options) > 1:
			return "", fmt.Errorf("the %s in the sentence could now be %s; write {NAME} or {n} in its place", f, strings.Join(options, " or "))
		case len(options) == 1 && options[0] != f.String():
			text = text[:f.start] + options[0] + text[f.end:]
		}
	}
	return s.replaceWords(text, next), nil
}

// restatements returns what a figure becomes, for each thing that it may stand for.
func (s Sentence) restatements(p figure.Phrase, next Sentence) ([]string, error) {
	var options []string
	var errs []error
	restate := func(published figure.Figure, t figure.Terms) {
		option, err := p.Quoted().Restate(published, t)
		options, errs = append(options, option), append(errs, err)
	}
	for _, i := range s.backers(p) {
		terms, _ := s.termsIn(p, i, false)
		if published, ok := next.published(i, p); ok {
			restate(published, terms)
		} else {
			options = append(options, next.Values[i].Is)
		}
	}
	if s.isSampleSize(p.Figure) {
		restate(figure.For(figure.Quantity{Number: float64(next.N)}), figure.Terms{})
	}
	if s.isConstant(p) {
		if p.Compares() { // a limit does not move
			return nil, nil
		}
		options = append(options, p.String())
	}
	return slices.Compact(slices.Sorted(slices.Values(options))), cmp.Or(errs...)
}

// replaceWords replaces the values that are words, where they stand as whole
// words. A Korean particle may follow one.
func (s Sentence) replaceWords(text string, next Sentence) string {
	patterns, with := []string{placeholder().String()}, map[string]string{}
	for i, v := range s.Values {
		if _, isFigure := figure.Parse(v.Is); !isFigure && v.Is != "" && v.Is != next.Values[i].Is {
			patterns, with[v.Is] = append(patterns, regexp.QuoteMeta(v.Is)+`\w*`), next.Values[i].Is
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
