package registry

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.org/assay/internal/claims/internal/expr"
	"example.org/assay/internal/claims/internal/figure"
)

// A Value is one published number or word, and where it is found.
type Value struct {
	Name string `yaml:"name,omitempty" json:"name"`
	// At is a path in the JSON, or arithmetic on paths. Of is the same for the
	// whole that At counts out of; for "9 of 16" it is the sample size by default.
	At string `yaml:"at,omitempty" json:"at,omitempty"`
	Of string `yaml:"of,omitempty" json:"of,omitempty"`
	// Type is a kind, a unit or both, such as "change in won/kg", where the source does not declare them.
	Type string `yaml:"type,omitempty" json:"type,omitempty"`
	// Is holds the value as printed, and is compared at that precision, or to
	// the tolerance in Within. A percentage there is relative, unless Is is a
	// percentage too.
	Is     string `yaml:"is,omitempty" json:"is,omitempty"`
	Within string `yaml:"within,omitempty" json:"within,omitempty"`
	// Exact is the unrounded value, and Row names the row that it came from. An update writes both.
	Exact string `yaml:"exact,omitempty" json:"exact,omitempty"`
	Row   string `yaml:"row,omitempty" json:"row,omitempty"`
	// The bounds are compared without rounding, and no update moves them.
	Above   string `yaml:"above,omitempty" json:"above,omitempty"`
	AtLeast string `yaml:"at_least,omitempty" json:"at_least,omitempty"`
	AtMost  string `yaml:"at_most,omitempty" json:"at_most,omitempty"`
	Below   string `yaml:"below,omitempty" json:"below,omitempty"`
	// Sample is that of the row that the value comes from, if that is not the claim's.
	Sample Sample `yaml:"sample,omitempty,flow" json:"sample,omitzero"`
}

// String returns all that the value states, as in "35 of 54, above 50%".
func (v Value) String() string {
	var parts []string
	if v.Within != "" {
		parts = append(parts, v.Is+" ± "+v.Within)
	} else if v.Is != "" {
		parts = append(parts, v.Is)
	}
	for _, b := range v.bounds() {
		parts = append(parts, b.String())
	}
	return strings.Join(parts, ", ")
}

// Label returns the value's name, which is "value" if it has none.
func (v Value) Label() string { return cmp.Or(v.Name, "value") }

// Printed returns what stands for the value in a sentence: its figure, or else its first bound.
func (v Value) Printed() string {
	if bounds := v.bounds(); v.Is == "" && len(bounds) > 0 {
		return bounds[0].limit
	}
	return v.Is
}

// Stated returns the value as a text may state it. Its source declares as much of its type as
// it can, and the claim the rest. exact is the unrounded value if it was recomputed, and may be nil.
func (v Value) Stated(declared figure.Type, exact *figure.Quantity) Stated {
	s := Stated{Name: v.Label(), Text: v.Printed()}
	for _, b := range v.bounds() {
		s.Limits = append(s.Limits, b.limit)
	}
	own, _ := figure.ParseType(v.Type) // Validate has seen it
	if f, ok := figure.Parse(s.Text); ok && declared.Or(own).Kind != figure.Text && own.Kind != figure.Text {
		s.Number = &figure.Value{Figure: f, Type: declared.Or(own), Exact: exact, Near: v.Within != "", Limit: v.Is == ""}
		if q, ok := parseExact(v.Exact); ok && exact == nil && f.Matches(q) {
			s.Number.Exact = &q
		}
	}
	return s
}

// exactDigits leaves out those in which processors differ.
const exactDigits = 13

func formatExact(q figure.Quantity) string {
	text := strconv.FormatFloat(q.Number, 'g', exactDigits, 64)
	if q.HasOf {
		text += " of " + strconv.FormatFloat(q.Of, 'g', exactDigits, 64)
	}
	return text
}

func parseExact(text string) (q figure.Quantity, ok bool) {
	number, whole, hasOf := strings.Cut(text, " of ")
	var err, errWhole error
	if q.Number, err = strconv.ParseFloat(number, 64); hasOf {
		q.Of, errWhole = strconv.ParseFloat(whole, 64)
	}
	q.HasOf = hasOf
	return q, err == nil && errWhole == nil
}

// A Bound is a limit on a value. It is met if comparing the value with the limit
// gives a result, -1, 0 or +1, from low to high.
type Bound struct {
	Key       string
	limit     string
	low, high int
}

func (b Bound) String() string { return strings.ReplaceAll(b.Key, "_", " ") + " " + b.limit }

func (v Value) bounds() []Bound {
	var stated []Bound
	for _, b := range []Bound{{"above", v.Above, 1, 1}, {"at_least", v.AtLeast, 0, 1}, {"at_most", v.AtMost, -1, 0}, {"below", v.Below, -1, -1}} {
		if b.limit != "" {
			stated = append(stated, b)
		}
	}
	return stated
}

// HasBound reports whether a value states a bound.
func (v Value) HasBound() bool { return len(v.bounds()) > 0 }

// Validate returns the key of the value's first mistake, and the mistake.
func (v Value) Validate(checkable bool) (string, error) {
	for _, field := range [][2]string{{"at", v.At}, {"of", v.Of}} {
		if _, err := expr.Parse(field[1]); err != nil && field[1] != "" {
			return field[0], err
		}
	}
	if _, err := figure.ParseType(v.Type); err != nil {
		return "type", err
	}
	for _, b := range append(v.bounds(), Bound{Key: "within", limit: v.Within}) {
		if f, ok := figure.Parse(b.limit); b.limit != "" && (!ok || f.HasOf) {
			return b.Key, fmt.Errorf("%s is %q, and must be a number such as 0.5 or 50%%", b.Key, b.limit)
		}
	}
	switch f, isFigure := figure.Parse(v.Is); {
	case v.Name != "" && !ValidName(v.Name) || v.Name == "n":
		return "name", fmt.Errorf("%q cannot name a value: use letters, digits, - and _, and leave n for the sample size", v.Name)
	case checkable && v.At == "":
		return "at", errors.New(`a value needs "at", its path in the JSON`)
	case !checkable && v.String() == "":
		return "is", errors.New(`a value needs "is", the figure as it was published`)
	case f.ShowsDirection() && expr.TypeOf(v.At, nil).Kind == figure.Size:
		return "is", fmt.Errorf("abs drops the direction that %s shows; leave out one of them", v.Is)
	case v.Sample.Min != 0 || v.Sample.At != "":
		return "sample", errors.New(`a value's sample has only "n" and "unit"; the claim's minimum guards it`)
	case v.Within != "" && !isFigure && (v.Is != "" || !checkable):
		return "within", errors.New(`"within" needs a number in "is"`)
	}
	return "", nil
}

// ValidName reports whether a text can name a value, a claim or an edition.
func ValidName(s string) bool {
	return s != "" && len(s) <= 100 && s[0] != '-' && !strings.ContainsFunc(s, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '-' && r != '_'
	})
}

// Named gives each value that lacks a name the last keys of its path, and as
// few of them as tell it from the others.
func Named(values []Value) []Value {
	tail := func(v Value, n int) string {
		keys := strings.FieldsFunc(expr.FirstOperand(v.At), func(r rune) bool { return !ValidName("x" + string(r)) })
		return strings.Join(keys[max(0, len(keys)-n):], "_")
	}
	out := slices.Clone(values)
	for i, v := range values {
		for n := 1; n <= 6 && out[i].Name == ""; n++ {
			name, rivals := tail(v, n), 0
			for _, other := range values {
				if cmp.Or(other.Name, tail(other, n)) == name {
					rivals++
				}
			}
			if rivals == 1 && name != "n" && ValidName(name) {
				out[i].Name = name
			}
		}
	}
	return out
}
