package document

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"html"
	"slices"
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"example.org/assay/internal/claims/internal/figure"
	"example.org/assay/internal/claims/internal/project"
	"example.org/assay/internal/textfmt"
)

// A Revision says how documents are brought into line with their claims.
type Revision struct {
	// Before has the claims as the documents had them.
	Before map[string]Claim
	// Overwrite also rewrites a figure that was understood, and did not agree with those.
	Overwrite bool
	// AcceptTurns lets a sign turn beside words that may give the direction.
	AcceptTurns bool
}

// A Rewording is a sentence that a revision changed.
type Rewording struct {
	project.Position
	Old string `json:"old"`
	New string `json:"new"`
}

// An edit is a text to put in place of some of the parsed text.
type edit struct {
	start, end int
	text       string // as the source spells it
}

// A passage is a sentence or a table with the edits that it needs. It gets all of them or none.
type passage struct {
	start, end int // in the plain text
	edits      []edit
	wishes     []Mistake // what to report for each of its figures, if it stays
	isTable    bool
	refusal    error
}

// Revise fills the placeholders, and rewrites each figure and table that agreed with its old
// value. It changes a sentence only if every marker in the result then passes the check. It
// returns the document as it then is, with what is left among its mistakes.
func (d *Document) Revise(r Revision, claims map[string]Claim) (revised *Document, changed []Rewording) {
	passages := d.plan(r)
	for revised = d; ; {
		source, moved := d.apply(passages)
		if revised, changed = d, nil; source != d.Source {
			revised = Parse(d.Name, []byte(source), claims)
		}
		settled, place, inSource := true, d.place, revised.place
		inPlain := func(offset int) int { // of the revised text, from an offset in the old one
			return sort.Search(len(revised.text.from), func(i int) bool { return inSource(revised.text.from[i]) >= moved(place(offset)) })
		}
		for _, p := range passages {
			if p.refusal != nil || p.isTable {
				continue
			}
			start, end := inPlain(d.text.from[p.start]), inPlain(d.text.to[p.end-1])
			if p.refusal = revised.failureIn(start, end); p.refusal != nil {
				settled = false
			} else {
				at := project.Position{File: d.Name, Line: revised.text.Line(revised.text.from[min(start, len(revised.text.from)-1)])}
				changed = append(changed, Rewording{at, d.text.words(p.start, p.end), revised.text.words(start, end)})
			}
		}
		if !settled {
			continue
		}
		revised = new(*revised)
		revised.Mistakes = slices.DeleteFunc(slices.Clone(revised.Mistakes), func(m Mistake) bool { return m.fillable })
		for _, p := range passages {
			for _, m := range p.wishes {
				if m.Line = 1 + strings.Count(source[:moved(place(m.at))], "\n"); p.refusal != nil {
					m.Message += ": " + p.refusal.Error()
					revised.Mistakes = append(revised.Mistakes, m)
				}
			}
		}
		return revised, changed
	}
}

// failureIn returns why a marker in a stretch of the plain text fails the check, or nil.
func (d *Document) failureIn(start, end int) error {
	first, _ := slices.BinarySearchFunc(d.text.Markers, start, func(m Marker, at int) int { return m.at - at })
	for _, m := range d.text.Markers[first:] {
		switch err := d.failures[m.at]; {
		case m.at >= end:
			return nil
		case errors.Is(err, figure.ErrDiffers):
			return errors.New("the words around it would no longer fit; write it by hand")
		case err != nil:
			return err
		}
	}
	return nil
}

// plan returns the passages that do not follow from the claims, in order.
func (d *Document) plan(r Revision) (all []*passage) {
	sentences := map[int]*passage{}
	around := func(at int) *passage {
		start, end := d.text.sentence(at)
		if sentences[start] == nil {
			sentences[start] = &passage{start: start, end: end}
			all = append(all, sentences[start])
		}
		return sentences[start]
	}
	for _, c := range d.Citations {
		if c.Err != nil {
			p, stated, published := around(c.marker.at), "", ""
			edits, err := d.restate(c, r)
			stated, published = c.Sides()
			p.edits, p.refusal = append(p.edits, edits...), cmp.Or(p.refusal, err)
			p.wishes = append(p.wishes, Mistake{ID: c.ID, Message: fmt.Sprintf("%s was not rewritten to %s", stated, published), at: c.marker.start})
		}
	}
	for _, f := range d.fillings {
		p := &passage{isTable: true}
		if !f.isTable {
			p = around(d.text.plainAt(f.start))
		} else if all = append(all, p); f.rows != nil && !r.Overwrite && d.tableSyntax().Differences(f.rows, r.Before[f.id].Table) != nil {
			p.refusal = errNeverAgreed
		}
		p.edits, p.wishes = append(p.edits, f.edit), append(p.wishes, Mistake{ID: f.id, Message: f.wish, at: f.start})
	}
	return all
}

var errNeverAgreed = errors.New("it did not agree with the old value either; correct it, or give --overwrite")

// restate returns the edits that would put a citation right. This is the one place that decides what may be rewritten.
func (d *Document) restate(c Citation, r Revision) ([]edit, error) {
	if !errors.Is(c.Err, figure.ErrDiffers) {
		return nil, c.Err
	}
	var old Citation
	agreed := false
	if claim, ok := r.Before[c.ID]; ok {
		_, name, _ := strings.Cut(c.marker.Ref, ".")
		was, known := claim.Value(name)
		cited, err := d.text.cite(c.marker, was)
		if agreed = known && err == nil && cited.Err == nil && (cited.Number == nil) == (c.Number == nil); agreed {
			old = cited
		}
	}
	switch {
	case !agreed && !r.Overwrite:
		return nil, errNeverAgreed
	case c.Number == nil && agreed:
		isLatin := func(word string) bool { return word[0] < utf8.RuneSelf }
		names := append([]string{c.Text}, c.Spellings...)
		inScript := slices.IndexFunc(names, func(name string) bool { return name != "" && isLatin(name) == isLatin(old.Shown()) })
		return d.replace(nil, old.start, old.end, names[max(inScript, 0)], false)
	case c.Number == nil:
		return d.replace(nil, c.start, c.end, c.Text, false)
	}
	sign, digits, err := c.Number.Restate(c.phrase)
	if err != nil {
		return nil, err
	}
	edits, err := d.replace(nil, c.start, c.phrase.Digits, sign, true)
	if err != nil {
		return nil, err
	}
	if agreed && c.Number.Turned(*old.Number) && !d.mayTurn(c, r.AcceptTurns) {
		return nil, errors.New("its sign has turned, and its sentence may give the direction in words; correct it, or if it does not, give --overwrite")
	}
	if agreed && c.Number.Whole() != old.Number.Whole() && d.statesUnmarked(c, old.Number.Whole()) {
		return nil, errors.New("its whole has changed too, and stands in the sentence with no marker; correct it by hand, and mark the whole")
	}
	return d.replace(edits, c.phrase.Digits, c.end, digits, true)
}

// statesUnmarked reports whether a citation's sentence has a number with no marker after it.
func (d *Document) statesUnmarked(c Citation, number float64) bool {
	start, end := d.text.sentence(c.marker.at)
	sentence := d.text.plain[start:end]
	return slices.ContainsFunc(figure.Find(sentence), func(s figure.Span) bool {
		return s.Number == number && !strings.HasPrefix(sentence[s.End:], figure.Mark)
	})
}

// mayTurn reports whether a figure's sentence stays true if its sign turns. It does if it has no other words.
// If it binds its word for the direction, or the author accepts the turn, it must have no other such word.
func (d *Document) mayTurn(c Citation, accepted bool) bool {
	start, end := d.text.sentence(c.marker.at)
	words := []byte(d.text.plain[start:end])
	for _, other := range d.Citations {
		if start <= other.start && other.end <= end {
			clear(words[other.start-start : other.end-start])
			accepted = accepted || strings.Contains(other.marker.Form, "/") && other.ID == c.ID && other.Name == c.Name
		}
	}
	return figure.Directions(string(words)) == nil && (accepted || !bytes.ContainsFunc(words, unicode.IsLetter))
}

// replace adds the edit that puts a text in place of a stretch of the plain text.
func (d *Document) replace(edits []edit, start, end int, text string, isFigure bool) ([]edit, error) {
	t := d.text
	if t.plain[start:end] == text {
		return edits, nil
	}
	e := edit{t.from[start], t.from[start], text}
	if end > start {
		e.end = t.to[end-1]
	}
	for i := start + 1; i < end; i++ {
		if t.from[i] > t.to[i-1] && strings.Trim(t.Source[t.to[i-1]:t.from[i]], " \t\r\n>") != "" {
			return nil, errors.New("markup stands inside it; write it by hand")
		}
	}
	if !isFigure {
		e.text = d.escape(text)
	}
	if place := d.place; d.latex != nil {
		e.text = ToLaTeX(e.text, d.Source[place(e.start):place(e.end)])
	}
	return append(edits, e), nil
}

// apply returns the source with the edits of the passages that are not refused, and where each of its offsets went.
func (d *Document) apply(passages []*passage) (source string, moved func(int) int) {
	var edits []edit
	for _, p := range passages {
		if p.refusal == nil {
			edits = append(edits, p.edits...)
		}
	}
	slices.SortStableFunc(edits, func(a, b edit) int { return a.start - b.start })
	var b strings.Builder
	var ends, shifts []int
	done, place := 0, d.place
	for _, e := range edits {
		if start := place(e.start); start >= done {
			b.WriteString(d.Source[done:start] + d.form.String(e.text))
			done = place(e.end)
			ends, shifts = append(ends, max(done, start+1)), append(shifts, b.Len()-done)
		}
	}
	source = b.String() + d.Source[done:]
	return source, func(offset int) int {
		if i, _ := slices.BinarySearch(ends, offset+1); i > 0 {
			offset += shifts[i-1]
		}
		return min(offset, len(source))
	}
}

// escape keeps a text from being read as markup.
func (d *Document) escape(text string) string {
	if hasType(d.Name, htmlTypes) {
		return html.EscapeString(text)
	}
	return textfmt.Markdown(text)
}

// placesIn returns a map from the offsets of the parsed text to those of the source.
func placesIn(source string, latex []int) func(int) int {
	var places []int
	if !norm.NFC.IsNormalString(source) {
		var segments norm.Iter
		for segments.InitString(norm.NFC, source); !segments.Done(); {
			at := segments.Pos()
			places = append(places, slices.Repeat([]int{at}, len(segments.Next()))...)
		}
		places = append(places, len(source))
	}
	return func(at int) int {
		if latex != nil {
			at = latex[at]
		}
		if places != nil {
			at = places[min(at, len(places)-1)]
		}
		return at
	}
}
