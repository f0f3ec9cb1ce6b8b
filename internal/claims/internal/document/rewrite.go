package document

import (
	"errors"
	"fmt"
	"html"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.org/assay/internal/claims/internal/figure"
	"example.org/assay/internal/textfmt"
)

// Rewrite returns the source with each cited value as its claim has it. old
// holds the claims as they were, so that a value of several words is replaced
// whole. A figure that cannot be put right alone is left for its author, and reported.
func (d *Document) Rewrite(old map[string]Claim) (source string, left []Mistake) {
	source, limit, inSource := d.Source, len(d.text.Source), d.offsets()
	for _, c := range slices.Backward(d.Citations) {
		start, end := c.marker.Start, c.marker.End
		if c.Agrees() || c.Text == "" || end > limit {
			continue
		}
		if claim, ok := old[c.ID]; ok && c.marker.Form == "" {
			was, _ := claim.Value(c.name)
			start = min(start, end-c.lengthOf(was.Text))
			if f, _ := figure.Parse(was.Text); f.Number < 0 { // so the words beside it were about its sign
				c.Terms.Distance, c.Terms.MayFall = false, false
			}
		}
		value, err := d.restate(c, start)
		if err != nil {
			stated, published := c.Sides()
			left = append(left, Mistake{c.ID, c.Line, fmt.Sprintf("%s cannot be rewritten to %s: %v; write it by hand", stated, published, err)})
			continue
		}
		source, limit = d.replace(source, inSource(start), inSource(end), value), start
	}
	slices.Reverse(left)
	return source, left
}

// restate returns what must stand from an offset to the marker.
func (d *Document) restate(c Citation, start int) (string, error) {
	published, isFigure := c.figure()
	if !isFigure {
		return d.escape(c.Text), nil
	}
	whole, err := c.marker.Phrase.Restate(published, c.Terms)
	if err != nil {
		return "", err
	}
	value, ok := strings.CutSuffix(whole, c.marker.Tail)
	if !ok || value == "" {
		return "", fmt.Errorf("it would not end in the %q after the marker", c.marker.Tail)
	}
	if old := c.before[start:]; strings.Count(value, "*")+strings.Count(value, "_") != strings.Count(old, "*")+strings.Count(old, "_") && c.marker.IsFigure {
		return "", errors.New("emphasis starts inside it")
	}
	before := c.before[max(0, start-200):start]
	if last, ok := figure.Last(before + value); !ok || last.Start < len(before) || strings.Trim((before + value)[len(before):last.Start], "*_") != "" {
		return "", errors.New("it would run into the text before it") // as 200 does after "1,"
	}
	return value, nil
}

// escape keeps a text from being read as markup.
func (d *Document) escape(text string) string {
	if hasType(d.Name, htmlTypes) {
		return html.EscapeString(text)
	}
	return textfmt.Markdown(text)
}

// replace puts a text between two offsets of the source, in the source's own spelling.
func (d *Document) replace(source string, start, end int, text string) string {
	if d.latex != nil {
		text = ToLaTeX(text, source[start:end])
	}
	return source[:start] + d.form.String(text) + source[end:]
}

// offsets returns a map from the offsets of the parsed text to those of the source.
func (d *Document) offsets() func(int) int {
	inSource := d.composedOffsets()
	if d.latex == nil {
		return inSource
	}
	return func(at int) int { return inSource(d.latex[at]) }
}

func (d *Document) composedOffsets() func(int) int {
	if norm.NFC.IsNormalString(d.Source) {
		return func(at int) int { return at }
	}
	var places []int
	var segments norm.Iter
	for segments.InitString(norm.NFC, d.Source); !segments.Done(); {
		at := segments.Pos()
		places = append(places, slices.Repeat([]int{at}, len(segments.Next()))...)
	}
	places = append(places, len(d.Source))
	return func(at int) int { return places[min(at, len(places)-1)] }
}
