package document

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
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
		return form{`[\d,]*\d(?:st|nd|rd|th)`, numeric(ordinal)}, true
	case "월일":
		return form{`\d+월\s*\d+일`, date("1월 2일")}, true
	case "년월일":
		return form{`\d+년\s*\d+월\s*\d+일`, date("2006년 1월 2일")}, true
	case "월":
		return form{`\d+월`, date("1월")}, true
	case "month":
		return form{months, date("January")}, true
	case "month-day":
		return form{months + `\s+\d+`, date("January 2")}, true
	case "day-month-year":
		return form{`\d+\s+` + months + `\s+\d+`, date("2 January 2006")}, true
	}
	if digits, ok := strings.CutSuffix(name, "e0"); ok && strings.Trim(digits, "0.") == "" {
		return form{`(?:[-−–+] ?)?[\d.,]+e[-−+]?\d+`, numeric(scientific(digits, false))}, true
	}
	if digits, ok := strings.CutSuffix(name, "×10"); ok && strings.Trim(digits, "0.") == "" {
		return form{`(?:[-−–+] ?)?[\d.,]+\s*×\s*10⁻?[` + superscripts + `]+`, numeric(scientific(digits, true))}, true
	}
	words := strings.Split(name, "/")
	if len(words) < 2 || len(words) > 3 || strings.ContainsAny(name, "0123456789") || strings.Contains("/"+name+"/", "//") {
		return form{}, false
	}
	shape := strings.ReplaceAll(strings.ReplaceAll(regexp.QuoteMeta(name), "/", "|"), " ", `\s+`)
	return form{`[A-Za-z]*(?:` + shape + `)`, direction(words)}, true
}

// numeric makes a form of a function that prints a number. That is given as published, and unrounded.
func numeric(show func(published, x float64) (string, error)) func(Value) (Value, error) {
	return func(v Value) (_ Value, err error) {
		n := v.Number
		if n == nil || n.HasOf || n.Near || n.Limit || n.Type.Scale != 0 {
			return v, fmt.Errorf("%s is not a plain number", v.Text)
		}
		x := n.Value().Number
		if n.Exact != nil && !n.Exact.HasOf {
			x = n.Exact.Number
		}
		v.Number, v.Spellings = nil, nil
		v.Text, err = show(n.Value().Number, x)
		return v, err
	}
}

// size drops a figure's sign. A word for its direction beside it is still checked.
func size(v Value) (Value, error) {
	if v.Number == nil {
		return v, fmt.Errorf("%s is not a number", v.Text)
	}
	v.Number = new(*v.Number)
	v.Number.Unsigned, v.Text = true, v.Number.Size().String()
	return v, nil
}

// direction picks the word for a rise, a fall or no change.
func direction(words []string) func(Value) (Value, error) {
	return func(v Value) (Value, error) {
		n := v.Number
		switch v.Number = nil; {
		case n == nil || n.Near || n.Limit || !slices.Contains([]figure.Kind{"", figure.Change, figure.Fall}, n.Kind):
			return v, fmt.Errorf("the claim does not tell whether %s is a rise or a fall", v.Text)
		case n.Number == 0 && len(words) < 3:
			return v, errors.New("it neither rose nor fell; reword it, or add a third word after another /")
		case n.Number == 0:
			v.Text = words[2]
		case n.Number < 0 != (n.Kind == figure.Fall):
			v.Text = words[1]
		default:
			v.Text = words[0]
		}
		return v, nil
	}
}

func ordinal(_, x float64) (string, error) {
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
func scientific(example string, asPower bool) func(_, _ float64) (string, error) {
	return func(rounded, x float64) (string, error) {
		if rounded == 0 {
			return "", errors.New("it is published as 0; give the claim's value more decimals")
		}
		decimals := func(s string) int { _, fraction, _ := strings.Cut(s, "."); return len(fraction) }
		published, _, _ := strings.Cut(strconv.FormatFloat(rounded, 'e', 14, 64), "e")
		digits, exponent, _ := strings.Cut(strconv.FormatFloat(x, 'e', min(decimals(example), decimals(strings.TrimRight(published, "0"))), 64), "e")
		power, err := strconv.Atoi(exponent)
		if !asPower {
			return digits + "e" + strconv.Itoa(power), err
		}
		return digits + " × 10" + raised(strconv.Itoa(power)), err
	}
}

// raised returns a whole number in superscript.
func raised(number string) string {
	return strings.Map(func(r rune) rune {
		if r == '-' {
			return '⁻'
		}
		return []rune(superscripts)[r-'0']
	}, number)
}

func date(layout string) func(Value) (Value, error) {
	return func(v Value) (Value, error) {
		day, err := time.Parse(time.DateOnly, v.Text)
		if err != nil {
			return v, fmt.Errorf("%s is not a date", v.Text)
		}
		v.Text, v.Spellings = day.Format(layout), nil
		return v, nil
	}
}
