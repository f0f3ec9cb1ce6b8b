package document

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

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
			c.Err = c.checkBeside()
			return c, nil
		}
	}
	if _, isDate := c.day(); isDate && m.Form == "" && !isoDate().MatchString(t.plain[c.start:c.end]) {
		return c, fmt.Errorf("the marker for %s must come straight after %s, or name a form such as 월일 or month-day", m.Ref, c.Text)
	}
	if c.Err = figure.ErrDiffers; c.start == c.end {
		return c, fmt.Errorf("the marker for %s must come straight after %s", m.Ref, c.Text)
	}
	return c, nil
}

// day returns the value as a date, if it is one.
func (c Citation) day() (time.Time, bool) {
	day, err := time.Parse(time.DateOnly, c.published.Text)
	return day, err == nil
}

// These match a year or a weekday that touches a date.
var (
	beforeDate = lazy.Regexp(`(?:(\d{4})년|\b(Mon|Tue|Wed|Thu|Fri|Sat|Sun)(?:[a-z]*day)?,?) $`)
	afterDate  = lazy.Regexp(`^(?:,? ((?:19|20)\d\d)(?:[.,;:)]|$| [a-z]|` + figure.Break + `)| ?\(([월화수목금토일])\)| ([월화수목금토일])요일)`)
)

// checkBeside returns an error if the value is a date, and a year or a weekday that touches it is not its own.
func (c Citation) checkBeside() error {
	day, isDate := c.day()
	if !isDate {
		return nil
	}
	own := []string{"", day.Format("2006"), day.Format("Mon"), string([]rune("일월화수목금토")[day.Weekday()])}
	plain := c.text.plain
	for _, m := range [][]string{beforeDate().FindStringSubmatch(plain[max(0, c.start-20):c.start]), afterDate().FindStringSubmatch(plain[c.marker.at+1:])} {
		for i := 1; i < len(m); i++ {
			if !slices.Contains(own, m[i]) {
				return fmt.Errorf("the %s beside it is not of %s", m[i], day.Format("Monday 2006-01-02"))
			}
		}
	}
	return nil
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
