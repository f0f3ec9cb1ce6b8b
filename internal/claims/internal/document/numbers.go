package document

import (
	"slices"
	"strings"

	"example.org/assay/internal/claims/internal/figure"
)

// A Number is a figure in running text, a heading or a table.
type Number struct {
	Line          int
	Text, Context string
	Cited, Given  bool // by the marker after it
	// LooksMeasured is false for a whole number below 1,000 with no unit of time, size or ratio.
	LooksMeasured bool
}

// Numbers returns the document's numbers, and how many more stand in code.
func (d *Document) Numbers() (numbers []Number, inCode int) {
	t := d.text
	cited, given := make([]bool, len(t.plain)), map[int]bool{}
	for _, c := range d.Citations {
		for i := c.start; i < c.end; i++ {
			cited[i] = true
		}
	}
	for _, m := range t.Markers {
		given[len(strings.TrimRight(t.plain[:m.at], " "))] = m.Given
	}
	for _, s := range figure.Find(t.plain) {
		at := t.from[s.Digits]
		if t.InCode(at) && !cited[s.Digits] {
			continue
		}
		start, end := t.sentence(s.Start)
		inBlock := slices.ContainsFunc(d.Blocks, func(b Block) bool { return b.start <= at && at < b.end })
		numbers = append(numbers, Number{
			Line: t.Line(at), Text: t.words(s.Start, s.End), Context: t.words(max(start, s.Start-context), min(max(end, s.End), s.End+context)),
			Cited: cited[s.Digits] || inBlock, Given: given[s.End], LooksMeasured: looksMeasured(s, t.plain[s.End:]),
		})
	}
	return numbers, len(figure.Find(string(t.code)))
}

// context is how many bytes are shown to either side of a number.
const context = 40

var measuredUnit = pattern(`^\s?(?:(?:[mµn]?s|seconds?|minutes?|[kMG]i?B|times|x|won)\b|[×배초원])`)

func looksMeasured(s figure.Span, after string) bool {
	return s.Percent || s.HasOf || s.Decimals > 0 || s.Number >= 1000 || measuredUnit().MatchString(after[:min(len(after), 12)])
}
