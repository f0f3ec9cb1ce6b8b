package document

import (
	"fmt"
	"regexp"
	"strings"

	"example.org/assay/internal/claims/internal/figure"
	"example.org/assay/internal/claims/internal/registry"
	"example.org/assay/internal/lazy"
	"example.org/assay/internal/textfmt"
)

// A Value is a number or a word that a claim has published.
type Value = registry.Stated

// A Citation is a marker that names a claim's value.
type Citation struct {
	ID   string
	Line int
	Value
	// Err is nil if the text is true of the value. Otherwise it is [figure.ErrDiffers], or says what was not understood.
	Err error

	text       *Text
	marker     Marker
	published  Value // in no form
	phrase     figure.Phrase
	start, end int // of the figure or the word, in the plain text
}

// lastWord matches the word that ends a text.
var lastWord = lazy.Regexp(`[\pL\pN]([\pL\pN_:.-]*[\pL\pN])?$`)

// cite compares what stands before a marker with a value. The error is for a marker that cannot do its job.
func (t *Text) cite(m Marker, v Value) (c Citation, err error) {
	c = Citation{Line: t.Line(m.start), Value: v, text: t, marker: m, published: v}
	c.ID, _, _ = strings.Cut(m.Ref, ".")
	c.end = len(strings.TrimRight(t.plain[:m.at], " "))
	before, shape := t.plain[max(0, c.end-reach):c.end], lastWord()
	if m.Form != "" {
		f, ok := findForm(m.Form)
		if !ok {
			return c, fmt.Errorf("the marker for %s names %q, and there is no such form", m.Ref, m.Form)
		}
		if c.Value, err = f.show(v); err != nil {
			return c, fmt.Errorf("%s cannot be shown as %s: %w", m.Ref, m.Form, err)
		}
		if shape, err = regexp.Compile(`(?:` + f.shape + `)$`); err != nil {
			return c, err
		}
	}
	if c.Number != nil {
		var ok bool
		if c.phrase, ok = figure.Marked(t.plain, m.at); !ok {
			return c, fmt.Errorf("the marker for %s must come straight after its value, before any unit", m.Ref)
		}
		c.start, c.Err = c.phrase.Start, c.Number.Check(c.phrase)
		return c, nil
	}
	c.start = c.end - len(shape.FindString(before))
	for _, word := range append([]string{c.Text}, c.Spellings...) {
		if word = textfmt.OneLine(word); word != "" && strings.HasSuffix(t.plain[:c.end], word) && c.end-len(word) <= c.start {
			c.start = c.end - len(word)
			return c, nil
		}
	}
	if c.Err = figure.ErrDiffers; c.start == c.end {
		return c, fmt.Errorf("the marker for %s must come straight after %s", m.Ref, c.Text)
	}
	return c, nil
}

// Shown returns the figure or the word before the marker.
func (c Citation) Shown() string { return c.text.words(c.start, c.end) }

// Sides returns what the text states and what the claim does, for a message.
func (c Citation) Sides() (stated, published string) {
	if c.Number == nil {
		return c.Shown(), c.Text
	}
	return c.Number.Contrast(c.phrase)
}

// Survives reports whether the text would still be true if the claim published another value.
func (c Citation) Survives(published string) bool {
	v := Value{Name: c.Name, Text: published}
	if f, ok := figure.Parse(published); ok && c.published.Number != nil {
		v.Number = &figure.Value{Figure: f, Type: c.published.Number.Type}
	}
	other, err := c.text.cite(c.marker, v)
	return err == nil && other.Err == nil
}
