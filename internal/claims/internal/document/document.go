// Package document compares the texts that cite claims with those claims.
//
// [List] finds a project's documents, and [Parse] reads one. A [Document] says
// which of its citations agree, rewrites those that do not, and lists its
// numbers. Package prose knows the syntax of Markdown, HTML and markers.
package document

import (
	"errors"
	"fmt"
	"html"
	"regexp"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"example.org/assay/internal/claims/internal/figure"
	"example.org/assay/internal/textfmt"
)

// A Claim is what a document may cite.
type Claim struct {
	// Value finds a value by the name in a marker, where "" names the first one.
	Value                func(name string) (Value, bool)
	Table                []string // its lines, if it has one
	Chart                string   // its file, if it has one
	Retracted, Synthetic bool
}

// A Value is a number or a word that a claim has published.
type Value struct {
	Name, Text string
	Terms      figure.Terms
	IsText     bool // though it may look like a figure, as a version does
}

// figure returns the value as a figure, if it is one.
func (v Value) figure() (figure.Figure, bool) {
	f, ok := figure.Parse(v.Text)
	return f, ok && !v.IsText
}

// A Document is a text, and what its markers cite.
type Document struct {
	Name, Source string
	Citations    []Citation
	Blocks       []Block
	Images       []Image
	Mistakes     []Mistake // one for each marker that is no citation
	Indented     []int     // the lines of markers that name a claim, and are code only by their indentation

	text     *Text // of the source in composed form (NFC)
	latex    []int // for LaTeX, the place of each byte of the text in the composed source
	fillings []filling
	form     norm.Form // in which the source is written
}

// A Mistake is a marker that cannot do its job.
type Mistake struct {
	ID      string // of the claim that it names
	Line    int
	Message string
}

// A Citation is a marker that names a claim's value.
type Citation struct {
	ID   string
	Line int
	Value

	marker Marker
	name   string       // of the value, as the marker has it
	terms  figure.Terms // of the value as published, in no form
	before string       // all the text up to the marker
}

// IDs returns, quickly, the claim that each marker of a source names, in code or
// not. That is "" for a number that is given.
func IDs(source []byte) []string {
	ids := Refs(strings.ReplaceAll(string(source), "\x00", "")) // with no NULs, those in UTF-16 are seen too
	for i, ref := range ids {
		ids[i], _, _ = strings.Cut(norm.NFC.String(ref), ".")
	}
	return ids
}

// Parse reads a document that may cite the claims, which are keyed by id.
func Parse(name string, source []byte, claims map[string]Claim) *Document {
	d, parse := &Document{Name: name, Source: string(source)}, parseMarkdown
	if hasType(name, htmlTypes) {
		parse = parseHTML
	}
	composed := norm.NFC.String(d.Source)
	if composed != d.Source && norm.NFD.IsNormal(source) {
		d.form = norm.NFD
	}
	text := composed
	if hasType(name, latexTypes) {
		parse = parseHTML
		text, d.latex = FromLaTeX(composed)
	}
	d.text = parse(text)
	if strings.HasPrefix(d.Source, "\xff\xfe") || strings.HasPrefix(d.Source, "\xfe\xff") {
		for _, id := range slices.Compact(slices.Sorted(slices.Values(IDs(source)))) {
			d.Mistakes = append(d.Mistakes, Mistake{id, 1, "its markers cannot be read in UTF-16; save it as UTF-8"})
		}
	}
	for _, m := range d.text.Markers {
		c := Citation{Line: d.text.Line(m.End), marker: m, before: d.text.Source[:m.End]}
		c.ID, c.name, _ = strings.Cut(m.Ref, ".")
		if _, known := claims[c.ID]; m.Given || m.Doubtful && !known {
			continue
		}
		if err := d.cite(&c, claims); err != nil {
			d.Mistakes = append(d.Mistakes, Mistake{c.ID, c.Line, err.Error()})
		} else {
			d.Citations = append(d.Citations, c)
		}
	}
	d.readBlocks(composed, claims)
	d.readImages(composed, claims)
	d.readPlaceholders(claims)
	for _, e := range d.text.Examples {
		id, _, _ := strings.Cut(e.Ref, ".")
		if _, known := claims[id]; known && e.Fenced && d.text.OpenFence > 0 {
			d.Mistakes = append(d.Mistakes, Mistake{id, e.Line, fmt.Sprintf("this marker is read as code, and the fence on line %d is not closed", d.text.OpenFence)})
		} else if known && e.Indented {
			d.Indented = append(d.Indented, e.Line)
		}
	}
	return d
}

// cite gives a citation its value.
func (d *Document) cite(c *Citation, claims map[string]Claim) error {
	m := c.marker
	claim, ok := claims[c.ID]
	if !ok {
		return fmt.Errorf("the marker names %q, and there is no such claim", c.ID)
	}
	c.Value, ok = claim.Value(c.name)
	if c.terms = c.Terms; ok && m.Form != "" {
		if err := c.takeForm(); err != nil {
			return err
		}
		m = c.marker
	}
	f, isFigure := c.figure()
	switch {
	case !ok:
		return fmt.Errorf("the claim %s has no value named %q", c.ID, c.name)
	case isFigure && !m.IsFigure, m.Start == m.End && !c.Agrees():
		return fmt.Errorf("the marker for %s must come straight after its value, before any unit", m.Ref)
	case d.latex != nil && splitFigure().MatchString(c.before[max(0, m.Start-40):m.Start]):
		return fmt.Errorf("the figure for %s has an exponent, or a sign outside its braces or dollars; write it in one piece, as $-3.5$", m.Ref)
	case claim.Retracted && !m.Struck:
		return fmt.Errorf("%s is retracted; remove this number, or ~~strike it through~~", c.ID)
	case claim.Synthetic && !saysSynthetic().MatchString(d.text.Section(m.Start)):
		return errors.New(c.ID + unlabelled)
	}
	if m.Tail != "" {
		c.Terms = c.Terms.WithTail(m.Phrase.Figure, f)
	}
	// After "13 of 54", a plain count is taken to be out of the sample.
	if isFigure && m.Phrase.HasOf && !f.HasOf && !f.Percent && f.Decimals == 0 {
		if c.name == "n" { // only the 54 is cited
			c.Text = figure.Count(int(m.Phrase.Number))
		}
		n, _ := claim.Value("n")
		c.Text, c.Terms = c.Text+" of "+n.Text, figure.Terms{}
	}
	return nil
}

// splitFigure matches LaTeX that a reader takes for the start of the figure after it.
var splitFigure = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?:[-+−–](?:</?span>)+|\^(?:<span>)*|</span>[-−–])$`)
})

const unlabelled = ` rests on synthetic data, and this section does not say "synthetic" or "가상 데이터"`

var saysSynthetic = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)synthetic|합성|가상의?[\s\x00]*(?:데이터|자료)`)
})

// Shown returns the figure or the word before the marker.
func (c Citation) Shown() string { return textfmt.OneLine(c.before[c.marker.Start:] + c.marker.Tail) }

// Sides returns what the text states and what the claim does, for a message.
func (c Citation) Sides() (stated, published string) {
	return c.marker.Phrase.Contrast(c.Shown(), c.Text, c.Terms)
}

// Agrees reports whether the text at the marker is true of the published value.
func (c Citation) Agrees() bool {
	if f, ok := c.figure(); ok {
		return c.marker.IsFigure && c.marker.Phrase.Agrees(f, c.Terms)
	}
	return c.lengthOf(c.Text) > 0
}

// Survives reports whether the text would still be true if the claim published another value.
func (c Citation) Survives(published string) bool {
	c.Text, c.Terms = published, c.terms
	c.Terms.Exact = nil
	return (c.marker.Form == "" || c.takeForm() == nil) && c.Agrees()
}

// lengthOf returns how many bytes before the marker spell a value, or 0.
func (c Citation) lengthOf(value string) int {
	for _, form := range []string{textfmt.Markdown(value), html.EscapeString(value), value} {
		// A line may break between its words.
		start := c.marker.End
		for _, word := range slices.Backward(strings.Fields(form)) {
			rest, ok := strings.CutSuffix(strings.TrimRight(c.before[:max(start, 0)], " \t\r\n"), word)
			if start = len(rest); !ok {
				start = -1
				break
			}
		}
		if 0 <= start && start <= c.marker.Start {
			return c.marker.End - start
		}
	}
	return 0
}
