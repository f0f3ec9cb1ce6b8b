package document

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"

	"example.org/assay/internal/claims/internal/figure"
	"example.org/assay/internal/textfmt"
)

// A form is a way to show a value that its figure alone does not tell, so that
// the marker names it: <!-- claim: week.change rose/fell -->.
type form struct {
	shape string // a pattern for any value in this form, or "" for a figure
	show  func(Value) (Value, error)
}

const (
	months       = `(?:January|February|March|April|May|June|July|August|September|October|November|December)`
	superscripts = "⁰¹²³⁴⁵⁶⁷⁸⁹"
)

func findForm(name string) (form, bool) {
	switch name {
	case "size":
		return form{show: size}, true
	case "rank":
		return form{`\S*\d(?:st|nd|rd|th)`, numeric(ordinal)}, true
	case "월일":
		return form{`\d+월\s*\d+일`, date("1월 2일")}, true
	case "년월일":
		return form{`\d+년\s*\d+월\s*\d+일`, date("2006년 1월 2일")}, true
	case "month-day":
		return form{months + `\s+\d+`, date("January 2")}, true
	case "day-month-year":
		return form{`\d+\s+` + months + `\s+\d+`, date("2 January 2006")}, true
	}
	if digits, ok := strings.CutSuffix(name, "e0"); ok && strings.Trim(digits, "0.") == "" {
		return form{`[-−–+]?[\d.,]+e[-−+]?\d+`, numeric(scientific(digits, false))}, true
	}
	if digits, ok := strings.CutSuffix(name, "×10"); ok && strings.Trim(digits, "0.") == "" {
		return form{`[-−–+]?[\d.,]+\s*×\s*10⁻?[` + superscripts + `]+`, numeric(scientific(digits, true))}, true
	}
	words := strings.Split(name, "/")
	if len(words) < 2 || len(words) > 3 || strings.ContainsAny(name, "0123456789") || strings.Contains("/"+name+"/", "//") {
		return form{}, false
	}
	shape := strings.ReplaceAll(strings.ReplaceAll(regexp.QuoteMeta(name), "/", "|"), " ", `\s+`)
	return form{`[A-Za-z]*(?:` + shape + `)`, direction(words)}, true
}

// numeric makes a form of a function that prints a published number.
func numeric(show func(x float64) (string, error)) func(Value) (Value, error) {
	return func(v Value) (_ Value, err error) {
		f, ok := figure.Parse(v.Text)
		if !ok || f.HasOf || v.Terms.Loose || v.Terms.Scale != 0 {
			return v, fmt.Errorf("%s is not a plain number", v.Text)
		}
		v.Text, err = show(f.Value().Number)
		return v, err
	}
}

// size drops a figure's sign. A word for its direction beside it is still checked.
func size(v Value) (Value, error) {
	f, ok := figure.Parse(v.Text)
	if !ok {
		return v, fmt.Errorf("%s is not a number", v.Text)
	}
	if f.Number < 0 {
		f.Number, v.Terms.Fall = -f.Number, !v.Terms.Fall
		if v.Text = f.String(); v.Terms.Exact != nil {
			exact := *v.Terms.Exact
			exact.Number = -exact.Number
			v.Terms.Exact = &exact
		}
	}
	return v, nil
}

// direction picks the word for a rise, a fall or no change.
func direction(words []string) func(Value) (Value, error) {
	return func(v Value) (Value, error) {
		f, ok := figure.Parse(v.Text)
		switch {
		case !ok || v.Terms.Loose || v.Terms.MayFall || v.Terms.Unsigned:
			return v, fmt.Errorf("the claim does not tell whether %s is a rise or a fall", v.Text)
		case f.Number == 0 && len(words) < 3:
			return v, errors.New("it neither rose nor fell; reword it, or add a third word after another /")
		case f.Number == 0:
			v.Text = words[2]
		case f.Number < 0 != v.Terms.Fall:
			v.Text = words[1]
		default:
			v.Text = words[0]
		}
		return v, nil
	}
}

func ordinal(x float64) (string, error) {
	n, suffix := int(x), "th"
	if x < 1 || x != math.Trunc(x) {
		return "", fmt.Errorf("%v is no rank", x)
	}
	if n%10 >= 1 && n%10 <= 3 && n%100/10 != 1 {
		suffix = []string{"st", "nd", "rd"}[n%10-1]
	}
	return textfmt.Number(n, 0) + suffix, nil
}

// scientific prints as many decimals as the example has, and none that were not published.
func scientific(example string, raised bool) func(float64) (string, error) {
	return func(x float64) (string, error) {
		if x == 0 {
			return "", errors.New("it is published as 0; give the claim's value more decimals")
		}
		decimals := func(s string) int { _, fraction, _ := strings.Cut(s, "."); return len(fraction) }
		published, _, _ := strings.Cut(strconv.FormatFloat(x, 'e', 14, 64), "e")
		digits, exponent, _ := strings.Cut(strconv.FormatFloat(x, 'e', min(decimals(example), decimals(strings.TrimRight(published, "0"))), 64), "e")
		power, err := strconv.Atoi(exponent)
		if !raised {
			return digits + "e" + strconv.Itoa(power), err
		}
		return digits + " × 10" + strings.Map(func(r rune) rune {
			if r == '-' {
				return '⁻'
			}
			return []rune(superscripts)[r-'0']
		}, strconv.Itoa(power)), err
	}
}

func date(layout string) func(Value) (Value, error) {
	return func(v Value) (Value, error) {
		day, err := time.Parse(time.DateOnly, v.Text)
		if err != nil {
			return v, fmt.Errorf("%s is not a date", v.Text)
		}
		v.Text = day.Format(layout)
		return v, nil
	}
}

// takeForm gives a citation its value in the form that its marker names, and finds
// the text that stands for it.
func (c *Citation) takeForm() (err error) {
	f, ok := findForm(c.marker.Form)
	if !ok {
		return fmt.Errorf("the marker for %s names %q, and there is no such form", c.marker.Ref, c.marker.Form)
	}
	if c.Value, err = f.show(c.Value); err != nil {
		return fmt.Errorf("%s cannot be shown as %s: %w", c.marker.Ref, c.marker.Form, err)
	}
	if f.shape == "" {
		return nil
	}
	shape, err := regexp.Compile(`(?:` + f.shape + `)$`)
	if err != nil {
		return err
	}
	shown := strings.TrimLeft(shape.FindString(c.before[max(0, len(c.before)-120):]), "*_([")
	if shown == "" {
		return fmt.Errorf("the marker for %s must come straight after %s", c.marker.Ref, c.Text)
	}
	c.marker.Start, c.marker.IsFigure, c.marker.Tail, c.marker.Phrase = c.marker.End-len(shown), false, "", figure.Phrase{}
	return nil
}
