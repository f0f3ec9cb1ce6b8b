// Package document compares the texts that cite claims with those claims.
//
// A marker is an HTML comment straight after what it binds:
//
//	13 of 54<!-- claim: flips.unit -->
//	95%<!-- given -->
//
// It follows its number because a comment that opened a line would turn the whole line
// into HTML. A marker in code is an example, and binds nothing.
//
// [Parse] reads Markdown, HTML or LaTeX as its reader sees it. A [Document] says which of
// its citations agree, and [Document.Revise] rewrites those that did and no longer do. A
// [Corpus] is all of a project's documents, and a [Shift] makes their next edition.
package document

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.org/assay/internal/lazy"
)

// A Claim is what a document may cite.
type Claim struct {
	// Value finds a value by the name in a marker, where "" names the first one.
	Value                func(name string) (Value, bool)
	Table                []string // its lines, if it has one
	Chart                string   // its file, if it has one
	Retracted, Synthetic bool
}

// A Document is a text, and what its markers cite.
type Document struct {
	Name, Source string
	Citations    []Citation
	Blocks       []Block
	Images       []Image
	Mistakes     []Mistake // one for each marker that is no citation

	text     *Text         // of the source in composed form (NFC)
	latex    []int         // for LaTeX, the place of each byte of the text in the composed source
	place    func(int) int // from an offset in the text to one in the source
	failures map[int]error // of the markers, by their place in the plain text
	fillings []filling
	form     norm.Form // in which the source is written
}

// A Mistake is a marker that cannot do its job.
type Mistake struct {
	ID      string // of the claim that it names
	Line    int
	Message string

	at       int  // its offset in the text, while its line may move
	fillable bool // it is a placeholder that an update can fill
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
	d, parse := &Document{Name: name, Source: string(source), failures: map[int]error{}}, parseMarkdown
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
	if hasType(name, []string{".txt", ".text"}) { // where indentation makes no code
		parse = parseHTML
	}
	d.text, d.place = parse(text), placesIn(d.Source, d.latex)
	if strings.HasPrefix(d.Source, "\xff\xfe") || strings.HasPrefix(d.Source, "\xfe\xff") {
		for _, id := range slices.Compact(slices.Sorted(slices.Values(IDs(source)))) {
			d.addMistake(id, 1, "its markers cannot be read in UTF-16; save it as UTF-8")
		}
	}
	for _, m := range d.text.Markers {
		id, _, _ := strings.Cut(m.Ref, ".")
		if _, known := claims[id]; m.Given || !known && d.text.isDoubtful(m) {
			continue
		}
		c, err := d.cite(m, claims)
		if d.failures[m.at] = cmp.Or(err, c.Err); err != nil {
			d.addMistake(id, d.text.Line(m.start), err.Error())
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
			d.addMistake(id, e.Line, fmt.Sprintf("this marker is read as code, and the fence on line %d is not closed", d.text.OpenFence))
		}
	}
	return d
}

func (d *Document) addMistake(id string, line int, message string) {
	d.Mistakes = append(d.Mistakes, Mistake{ID: id, Line: line, Message: message})
}

// cite finds the value that a marker names, and compares the text with it.
func (d *Document) cite(m Marker, claims map[string]Claim) (Citation, error) {
	id, name, _ := strings.Cut(m.Ref, ".")
	claim, ok := claims[id]
	if !ok {
		return Citation{}, fmt.Errorf("the marker names %q, and there is no such claim", id)
	}
	v, ok := claim.Value(name)
	if !ok {
		return Citation{}, fmt.Errorf("the claim %s has no value named %q", id, name)
	}
	c, err := d.text.cite(m, v)
	switch _, inFormula := d.text.formulaAt(m.start); {
	case err != nil:
	case inFormula:
		err = fmt.Errorf("the marker for %s would show in the formula; put it after the closing $", m.Ref)
	case claim.Retracted && !d.text.isStruck(m):
		err = fmt.Errorf("%s is retracted; remove this number, or ~~strike it through~~", id)
	case claim.Synthetic && !d.text.saysSynthetic(m.start):
		err = errors.New(id + unlabelled)
	}
	return c, err
}

const unlabelled = ` rests on synthetic data, and this section does not say "synthetic" or "가상 데이터"`

var synthetic = lazy.Regexp(`(?i)synthetic|합성|가상의?[\s\x00]*(?:데이터|자료)`)

// saysSynthetic reports whether the section around an offset says that its data is made up.
func (t *Text) saysSynthetic(offset int) bool { return synthetic().MatchString(t.Section(offset)) }
