// Package document compares the texts that cite claims with those claims.
//
// [List] finds a project's documents, and [Parse] reads one. A [Document] says
// which of its citations agree, rewrites those that do not, and lists its
// numbers. Package prose knows the syntax of Markdown and of markers.
package document

import (
	"fmt"
	"slices"
	"strings"

	"example.org/assay/claims/internal/figure"
	"example.org/assay/claims/internal/prose"
	"example.org/assay/datasets/userfile"
	"example.org/assay/reports/textfmt"
)

// A Claim is what a document may cite.
type Claim struct {
	// Value returns a value as published. "n" names the sample size, and "" the first value.
	Value                func(name string) (string, bool)
	Retracted, Synthetic bool
}

// A Document is a text, and what its markers cite.
type Document struct {
	Name, Source string
	Citations    []Citation
	Mistakes     userfile.Mistakes // one for each marker that is no citation
	text         *prose.Text
}

// A Citation is a marker that names a claim's value.
type Citation struct {
	ID        string
	Line      int
	Published string // the value that the claim has

	marker prose.Marker
	name   string // of the value
	before string // all the text up to the marker
}

// Parse reads a document that may cite the claims, which are keyed by id.
func Parse(name string, source []byte, claims map[string]Claim) *Document {
	text := prose.Parse(source)
	d := &Document{Name: name, Source: text.Source, text: text}
	for _, m := range text.Markers {
		if m.Given {
			continue
		}
		if c, err := d.cite(m, claims); err != nil {
			d.Mistakes = append(d.Mistakes, userfile.Mistake{Line: c.Line, Message: err.Error()})
		} else {
			d.Citations = append(d.Citations, c)
		}
	}
	return d
}

func (d *Document) cite(m prose.Marker, claims map[string]Claim) (Citation, error) {
	c := Citation{Line: d.text.Line(m.End), marker: m, before: d.Source[:m.End]}
	c.ID, c.name, _ = strings.Cut(m.Ref, ".")
	claim, ok := claims[c.ID]
	if !ok {
		return c, fmt.Errorf("the marker names %q, and there is no such claim", c.ID)
	}
	c.Published, ok = claim.Value(c.name)
	f, isFigure := figure.Parse(c.Published)
	switch {
	case !ok:
		return c, fmt.Errorf("the claim %s has no value named %q", c.ID, c.name)
	case isFigure && !m.IsFigure, m.Start == m.End && !c.Agrees():
		return c, fmt.Errorf("the marker for %s must come straight after its value, before any unit", m.Ref)
	case claim.Retracted && !m.Struck:
		return c, fmt.Errorf("%s is retracted; remove this number, or ~~strike it through~~", c.ID)
	case claim.Synthetic && !saysSynthetic(d.text.Section(m.Start)):
		return c, fmt.Errorf(`%s rests on synthetic data, and this section does not say "synthetic"`, c.ID)
	}
	// After "13 of 54", a plain count is taken to be out of the sample.
	if isFigure && m.Figure.HasOf && !f.HasOf && !f.Percent && f.Decimals == 0 {
		if c.name == "n" { // only the 54 is cited
			c.Published = figure.Count(int(m.Figure.Number))
		}
		n, _ := claim.Value("n")
		c.Published += " of " + n
	}
	return c, nil
}

func saysSynthetic(text string) bool {
	return strings.Contains(strings.ToLower(text), "synthetic") || strings.Contains(text, "합성")
}

// Shown returns the figure or the word before the marker.
func (c Citation) Shown() string { return prose.OneLine(c.before[c.marker.Start:]) }

// Agrees reports whether the text before the marker is the published value.
func (c Citation) Agrees() bool {
	if f, ok := figure.Parse(c.Published); ok {
		return c.marker.IsFigure && c.marker.Figure.Rounds(f)
	}
	return c.lengthOf(c.Published) > 0
}

// lengthOf returns how many bytes before the marker spell a value, or 0.
func (c Citation) lengthOf(value string) int {
	for _, form := range []string{textfmt.Markdown(value), value} {
		if strings.HasSuffix(c.before, form) && len(form) >= c.marker.End-c.marker.Start {
			return len(form)
		}
	}
	return 0
}

// Rewrite returns the source with each cited value as its claim has it. old
// holds the claims as they were, so that a value of several words is replaced
// whole. A value that would read as part of the text before it, as 200 does
// after "1,", is left for its author, and reported.
func (d *Document) Rewrite(old map[string]Claim) (source string, left userfile.Mistakes) {
	source, limit := d.Source, len(d.Source)
	for _, c := range slices.Backward(d.Citations) {
		start, end := c.marker.Start, c.marker.End
		if c.Agrees() || c.Published == "" || end > limit {
			continue
		}
		if claim, ok := old[c.ID]; ok {
			was, _ := claim.Value(c.name)
			start = min(start, end-c.lengthOf(was))
		}
		value := textfmt.Markdown(c.Published)
		if _, isFigure := figure.Parse(c.Published); isFigure {
			value = figure.Restate(c.marker.Figure, c.Published)
			if last, ok := figure.Last(source[:start] + value); !ok || last.Start != start {
				left = append(left, userfile.Mistake{Line: c.Line, Message: value + " would run into the text before it; write it by hand"})
				continue
			}
		}
		source, limit = source[:start]+value+source[end:], start
	}
	return source, left
}
