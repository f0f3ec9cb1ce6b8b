package document

import (
	"regexp"
	"slices"
	"sync"

	"example.org/assay/internal/claims/internal/figure"
	"example.org/assay/internal/textfmt"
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
	cited, given := map[int]bool{}, map[int]bool{}
	var inForms []Marker
	for _, c := range d.Citations {
		if cited[c.marker.End] = true; c.marker.Form != "" {
			inForms = append(inForms, c.marker)
		}
	}
	for _, m := range d.text.Markers {
		given[m.End] = m.Given
	}
	spans, inCode := d.text.Numbers()
	for _, s := range spans {
		inBlock := slices.ContainsFunc(d.Blocks, func(b Block) bool { return b.start <= s.Start && s.End <= b.end })
		inForm := slices.ContainsFunc(inForms, func(m Marker) bool { return m.Start <= s.Start && s.End <= m.End })
		numbers = append(numbers, Number{
			Line: d.text.Line(s.Start), Text: textfmt.OneLine(d.text.Source[s.Start:s.End]), Context: d.text.Around(s),
			Cited: cited[s.End] || inBlock || inForm, Given: given[s.End], LooksMeasured: looksMeasured(s, d.text.Source[s.End:]),
		})
	}
	return numbers, inCode
}

var measuredUnit = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^\s?(?:(?:[mµn]?s|seconds?|minutes?|[kMG]i?B|times|x|won)\b|[×배초원])`)
})

func looksMeasured(s figure.Span, after string) bool {
	return s.Percent || s.HasOf || s.Decimals > 0 || s.Number >= 1000 || measuredUnit().MatchString(after[:min(len(after), 12)])
}
