package registry

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"example.org/assay/internal/claims/internal/figure"
	"example.org/assay/internal/textfmt"
)

// A Sentence is what a claim says, and all that may back a number in it. It may name a
// value, as {flips}, or spell it out, as "13 of 54".
type Sentence struct {
	Text   string
	Values []Stated
	N      int // the sample size
	// Constants are texts whose numbers belong to the question, not to its answer.
	Constants []string
}

// A Stated is a value as a sentence or a text may state it.
type Stated struct {
	Name, Text string
	Number     *figure.Value // nil for a word
	Limits     []string
	// Spellings are the other ways to write a word, such as in another script.
	Spellings []string
}

// Spells reports whether a text is the value, as it is published or otherwise spelled.
func (v Stated) Spells(text string) bool { return text == v.Text || slices.Contains(v.Spellings, text) }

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

// Spelled returns the figures that a text spells out.
func Spelled(text string) []figure.Phrase {
	text = placeholder().ReplaceAllStringFunc(text, func(s string) string { return strings.Repeat(figure.Break, len(s)) })
	return figure.Phrases(strings.ReplaceAll(text, "\n", " "))
}

// named returns the phrases in which the sentence names a value.
func (s Sentence) named(name string) (phrases []figure.Phrase) {
	var isMeant []bool
	text, _ := Fill(textfmt.OneLine(strings.ReplaceAll(s.Text, figure.Mark, "")), func(other string) (string, bool) {
		isMeant = append(isMeant, other == name)
		if i := slices.IndexFunc(s.Values, func(v Stated) bool { return v.Name == other }); i >= 0 {
			return strings.ReplaceAll(s.Values[i].Text, figure.Mark, "") + figure.Mark, true
		}
		return figure.Count(s.N) + figure.Mark, true
	})
	at := -1
	for _, meant := range isMeant {
		at += 1 + strings.Index(text[at+1:], figure.Mark)
		if p, ok := figure.Marked(text, at); ok && meant {
			phrases = append(phrases, p)
		}
	}
	return phrases
}

// States reports whether the sentence names one of its values, or spells it out.
func (s Sentence) States(i int) bool {
	return s.named(s.Values[i].Name) != nil || slices.ContainsFunc(Spelled(s.Text), func(p figure.Phrase) bool { return s.Values[i].backs(p, s.N) })
}

// Declare completes the type of each number with what the sentence says of it: "{v} ms"
// gives its unit, "rose {v}" makes it a change, and "{k} of {n}" gives its whole.
func (s Sentence) Declare() {
	spelled := slices.DeleteFunc(Spelled(s.Text), s.isConstant)
	for _, v := range s.Values {
		n := v.Number
		if n == nil {
			continue
		}
		phrases := s.named(v.Name)
		for _, p := range spelled {
			if v.backs(p, s.N) {
				phrases = append(phrases, p)
			}
		}
		for _, p := range append(phrases, figure.Phrases(v.Text)...) {
			if n.Type = n.Or(p.Declares(n.Figure)); p.Whole != 0 && !n.HasOf && n.Decimals == 0 && !n.Percent && (n.Exact == nil || !n.Exact.HasOf) {
				n.Exact = &figure.Quantity{Number: n.Number, Of: p.Whole, HasOf: true}
			}
		}
		if n.ShowsDirection() {
			n.Kind = cmp.Or(n.Kind, figure.Change)
		}
	}
}

// as returns the value as a spelled figure would have it: of the type that the figure
// declares, and out of the sample if it is a count with no other whole.
func (v Stated) as(p figure.Phrase, n int) figure.Value {
	value := *v.Number
	if value.Type = value.Or(p.Declares(value.Figure)); p.HasOf && !value.HasOf && (value.Exact == nil || !value.Exact.HasOf) {
		value.Exact = &figure.Quantity{Number: value.Number, Of: float64(n), HasOf: true}
	}
	return value
}

func (v Stated) backs(p figure.Phrase, n int) bool {
	return v.Number != nil && v.as(p, n).Check(p) == nil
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
		return slices.ContainsFunc(p.Readings(), func(f figure.Figure) bool { return f.Value() == c.Value() })
	})
}

func (s Sentence) isSampleSize(p figure.Phrase) bool {
	return !p.Percent && p.Quantity == figure.Quantity{Number: float64(s.N)}
}

// Unbacked returns the figures in the text that nothing backs. A value backs one
// figure of each form, so that "13, 30 and 35" cannot turn into "13, 35 and 35"
// unseen, while "9 of 16 (56%)" needs only one value.
func (s Sentence) Unbacked() (unbacked []string) {
	type use struct {
		name    string
		percent bool
	}
	used := map[use]bool{}
	for _, p := range Spelled(s.Text) {
		free := slices.DeleteFunc(slices.Clone(s.Values), func(v Stated) bool { return used[use{v.Name, p.Percent}] || !v.backs(p, s.N) })
		switch same := slices.IndexFunc(free, func(v Stated) bool { return v.Text == p.String() }); {
		case len(free) > 0 && !p.Compares():
			used[use{free[max(same, 0)].Name, p.Percent}] = true
		case len(free) == 0 && !s.isSampleSize(p) && !s.isConstant(p) && !s.isWord(p):
			unbacked = append(unbacked, s.Text[p.Start:p.End])
		}
	}
	return unbacked
}

// isWord reports whether a figure is a value that only looks like one, such as a version.
func (s Sentence) isWord(p figure.Phrase) bool {
	return slices.ContainsFunc(s.Values, func(v Stated) bool { return v.Number == nil && v.Text == s.Text[p.Start:p.End] })
}

// A Misfit is a place where the words of a sentence are not true of a value, or are not understood.
type Misfit struct {
	Name, Stated, Found string
	Err                 error
}

// Misfits returns the places where the sentence names a value wrongly, or compares it wrongly with its bound.
func (s Sentence) Misfits() (all []Misfit) {
	for _, v := range s.Values {
		if v.Number == nil {
			continue
		}
		phrases := s.named(v.Name)
		if v.Number.Limit { // without a comparison, the sentence quotes the bound
			phrases = slices.DeleteFunc(phrases, func(p figure.Phrase) bool { return !p.Compares() })
		}
		for _, p := range Spelled(s.Text) {
			if p.Compares() && isAmong(p, v.Limits) {
				phrases = append(phrases, p)
			}
		}
		for _, p := range phrases {
			if err := v.as(p, s.N).Check(p); err != nil {
				stated, found := v.Number.Contrast(p)
				all = append(all, Misfit{v.Name, stated, found, err})
			}
		}
	}
	return all
}

// Reword returns the text with the values and the sample size of next. It does
// not guess: a figure that could be either of two things that differ is an error.
// The caller must see that the result has no [Sentence.Misfits], and nothing [Sentence.Unbacked].
func (s Sentence) Reword(next Sentence) (string, error) {
	text := s.Text
	for _, p := range slices.Backward(Spelled(s.Text)) {
		old := s.Text[p.Start:p.End]
		switch options, err := s.restatements(p, next); {
		case err != nil:
			return "", fmt.Errorf("the %s in the sentence cannot be updated: %w; reword it", old, err)
		case len(options) > 1:
			return "", fmt.Errorf("the %s in the sentence could now be %s; write {NAME} or {n} in its place", old, strings.Join(options, " or "))
		case len(options) == 1:
			text = text[:p.Start] + options[0] + text[p.End:]
		}
	}
	return s.replaceWords(text, next), nil
}

// restatements returns what a figure becomes, for each thing that it may stand for.
func (s Sentence) restatements(p figure.Phrase, next Sentence) (options []string, err error) {
	if p.Compares() { // a limit does not move
		return nil, nil
	}
	same := s.Text[p.Start:p.End]
	for i, v := range s.Values {
		if !v.backs(p, s.N) {
			continue
		}
		if next.Values[i].Number == nil {
			options = append(options, next.Values[i].Text)
			continue
		}
		now := next.Values[i].as(p, next.N)
		if now.Type = v.as(p, s.N).Type; now.Check(p) == nil {
			options = append(options, same)
		} else if sign, digits, err := now.Restate(p); err != nil {
			return nil, err
		} else {
			options = append(options, sign+digits)
		}
	}
	if s.isSampleSize(p) {
		options = append(options, p.Like(figure.Quantity{Number: float64(next.N)}).String())
	}
	if s.isConstant(p) {
		options = append(options, same)
	}
	return slices.Compact(slices.Sorted(slices.Values(options))), nil
}

// replaceWords replaces the values that are words, where they stand as whole
// words. A Korean particle may follow one.
func (s Sentence) replaceWords(text string, next Sentence) string {
	patterns, with := []string{placeholder().String()}, map[string]string{}
	for i, v := range s.Values {
		if v.Number == nil && v.Text != "" && v.Text != next.Values[i].Text {
			patterns, with[v.Text] = append(patterns, regexp.QuoteMeta(v.Text)+`\w*`), next.Values[i].Text
		}
	}
	if len(with) == 0 {
		return text
	}
	words, err := regexp.Compile(strings.Join(append(patterns, `[\pL\pN]+`), "|"))
	if err != nil { // a value too long to be a word
		return text
	}
	return words.ReplaceAllStringFunc(text, func(word string) string { return cmp.Or(with[word], word) })
}
