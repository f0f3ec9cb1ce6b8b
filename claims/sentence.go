package claims

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"example.org/assay/claims/internal/figure"
)

var placeholder = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\{[\pL\pN_-]+\}`) })

// Sentence returns what the claim says, with its values filled in.
func (c *Claim) Sentence() string {
	return oneLine(placeholder().ReplaceAllStringFunc(c.Says, func(name string) string {
		text, _ := c.printed(strings.Trim(name, "{}"))
		return text
	}))
}

func oneLine(s string) string { return strings.Join(strings.Fields(s), " ") }

// printed returns a named value as published. "n" names the sample size, and ""
// the first value.
func (c *Claim) printed(name string) (string, bool) {
	if name == "n" {
		return count(c.Sample.N), true
	}
	for _, v := range c.Values {
		if name != "" && v.label() != name {
			continue
		}
		if bounds := v.bounds(); v.Is == "" && len(bounds) > 0 {
			return bounds[0].limit, true
		}
		return v.Is, true
	}
	return "", false
}

// numbers returns the figures that the sentence spells out.
func (c *Claim) numbers() []figure.Span {
	return figure.Find(placeholder().ReplaceAllStringFunc(c.Says, func(s string) string { return strings.Repeat("\x00", len(s)) }))
}

// supports returns the index of each value that a number in the sentence
// follows from.
func (c *Claim) supports(f figure.Figure) []int {
	var indexes []int
	for i, v := range c.Values {
		published, ok := figure.Parse(v.Is)
		if f.HasOf && !published.HasOf {
			published.Of, published.HasOf = float64(c.Sample.N), true
		}
		if ok && f.Rounds(published) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// isConstant reports whether a number is part of the question and not of its
// answer: it is given, a bound, a number of the command, or the year.
func (c *Claim) isConstant(f figure.Figure) bool {
	year, _, _ := strings.Cut(c.Measured, "-")
	texts := slices.Concat(c.Given, c.Command, c.Exec, []string{year})
	for _, v := range c.Values {
		texts = append(texts, v.Within, v.Above, v.AtLeast, v.AtMost, v.Below)
	}
	return slices.ContainsFunc(figure.Find(strings.Join(texts, "; ")), func(s figure.Span) bool { return s.Value() == f.Value() })
}

func (c *Claim) isSampleSize(f figure.Figure) bool {
	return !f.Percent && f.Quantity == figure.Quantity{Number: float64(c.Sample.N)}
}

// strays returns the numbers in the sentence that nothing in the claim backs.
// A value backs one number of each form, so that "13, 30 and 35" cannot turn
// into "13, 35 and 35" unseen, while "9 of 16 (56%)" needs only one value.
func (c *Claim) strays() []string {
	type use struct {
		value   int
		percent bool
	}
	used := map[use]bool{}
	var strays []string
	for _, s := range c.numbers() {
		free := slices.DeleteFunc(c.supports(s.Figure), func(i int) bool { return used[use{i, s.Percent}] })
		if exact := slices.IndexFunc(free, func(i int) bool { return c.Values[i].Is == s.String() }); len(free) > 0 {
			used[use{free[max(exact, 0)], s.Percent}] = true
		} else if !c.isSampleSize(s.Figure) && !c.isConstant(s.Figure) {
			strays = append(strays, s.String())
		}
	}
	return strays
}

// reword returns the sentence with next's values in place of c's. It does not
// guess: a number that could be either of two things that now differ is an error.
func (c *Claim) reword(next *Claim) (string, error) {
	says := c.Says
	for _, s := range slices.Backward(c.numbers()) {
		var options []string
		for _, i := range c.supports(s.Figure) {
			published := next.Values[i].Is
			if f, ok := figure.Parse(published); ok && s.HasOf && !f.HasOf {
				published += " of " + count(next.Sample.N)
			}
			options = append(options, restate(s.Figure, published))
		}
		if c.isSampleSize(s.Figure) {
			options = append(options, restate(s.Figure, count(next.Sample.N)))
		}
		if c.isConstant(s.Figure) {
			options = append(options, s.String())
		}
		switch options = slices.Compact(slices.Sorted(slices.Values(options))); {
		case len(options) > 1:
			return "", fmt.Errorf("the %s in the sentence could now be %s; write {NAME} or {n} in its place", s, strings.Join(options, " or "))
		case len(options) == 1 && options[0] != s.String():
			says = says[:s.Start] + options[0] + says[s.End:]
		}
	}
	var words []string
	for i, v := range c.Values {
		if _, isFigure := figure.Parse(v.Is); !isFigure && v.Is != "" && v.Is != next.Values[i].Is {
			words = append(words, v.Is, next.Values[i].Is)
		}
	}
	return replaceWords(says, words), nil
}

// replaceWords replaces whole words, given as pairs of old and new. A Korean
// particle may follow one.
func replaceWords(text string, pairs []string) string {
	if len(pairs) == 0 {
		return text
	}
	patterns, with := []string{placeholder().String()}, map[string]string{}
	for pair := range slices.Chunk(pairs, 2) {
		patterns, with[pair[0]] = append(patterns, regexp.QuoteMeta(pair[0])+`\w*`), pair[1]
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

// restate prints a published value in the style of a figure in some text, if
// the value has the digits for it.
func restate(style figure.Figure, published string) string {
	f, ok := figure.Parse(published)
	switch {
	case ok && style.Rounds(f):
		return style.String()
	case !ok || style.Finer(f) || f.Percent && !style.Percent:
		return published
	}
	return style.Like(f.Value()).String()
}
