package claims

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strings"

	"example.org/assay/claims/internal/expr"
	"example.org/assay/claims/internal/figure"
	"example.org/assay/claims/internal/sentence"
)

// A Value is one published number or word, and where it is found.
type Value struct {
	Name string `yaml:"name,omitempty" json:"name"`
	// At is a path in the JSON, or arithmetic on paths. Of is the same for the
	// whole that At counts out of; for "9 of 16" it is the sample size by default.
	At string `yaml:"at,omitempty" json:"at,omitempty"`
	Of string `yaml:"of,omitempty" json:"of,omitempty"`
	// Is holds the value as printed, and is compared at that precision, or to
	// the tolerance in Within. A percentage there is relative, unless Is is a
	// percentage too.
	Is     string `yaml:"is,omitempty" json:"is,omitempty"`
	Within string `yaml:"within,omitempty" json:"within,omitempty"`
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

func (v Value) label() string { return cmp.Or(v.Name, "value") }

func (v Value) worded() sentence.Value {
	w := sentence.Value{Name: v.label(), Path: v.At, Is: v.Is}
	for _, b := range v.bounds() {
		w.Limits = append(w.Limits, b.limit)
	}
	return w
}

// A bound is a limit on a value. It is met if comparing the value with the limit
// gives a result, -1, 0 or +1, from low to high.
type bound struct {
	key, limit string
	low, high  int
}

func (b bound) String() string { return strings.ReplaceAll(b.key, "_", " ") + " " + b.limit }

func (v Value) bounds() []bound {
	var stated []bound
	for _, b := range []bound{{"above", v.Above, 1, 1}, {"at_least", v.AtLeast, 0, 1}, {"at_most", v.AtMost, -1, 0}, {"below", v.Below, -1, -1}} {
		if b.limit != "" {
			stated = append(stated, b)
		}
	}
	return stated
}

// An actual is what a claim's JSON holds for one of its values.
type actual struct {
	figure.Quantity
	text     string // or, for a number, the figure that it gets if it has no style
	isNumber bool
	err      error
}

// read finds the value in a document whose sample size is n.
func (v Value) read(doc any, n int) actual {
	found, err := expr.Eval(v.At, doc)
	r := actual{err: err}
	r.text, _ = found.(string)
	if r.Number, r.isNumber = found.(float64); !r.isNumber {
		return r
	}
	if f, _ := figure.Parse(v.Is); f.HasOf {
		r.Of, r.HasOf = float64(n), true
	}
	if v.Of != "" && r.err == nil {
		r.Of, r.err = expr.Number(v.Of, doc)
		r.HasOf = true
	}
	r.text = expr.Default(r.Quantity, v.At, doc, "").String()
	return r
}

// print shows the actual value in the style of the published value.
func (v Value) print(r actual) string {
	switch f, ok := figure.Parse(v.Is); {
	case r.err != nil:
		return "missing"
	case !r.isNumber:
		return r.text
	case ok:
		return f.Like(r.Quantity).String()
	}
	if bounds := v.bounds(); len(bounds) > 0 {
		return v.printBeside(bounds[0], r)
	}
	return r.text
}

// printBeside shows the actual value with the digits that tell it from a bound.
func (v Value) printBeside(b bound, r actual) string {
	if r.err != nil || !r.isNumber {
		return v.print(r)
	}
	limit, _ := figure.Parse(b.limit)
	return limit.Beside(r.Quantity)
}

// agrees reports whether the actual value is the published value. A value that states
// only bounds agrees with any actual value.
func (v Value) agrees(r actual) bool {
	f, isFigure := figure.Parse(v.Is)
	switch {
	case r.err != nil:
		return false
	case v.Is == "":
		return len(v.bounds()) > 0 && v.Within == ""
	case !r.isNumber:
		return r.text == v.Is
	case v.Within == "":
		return isFigure && f.Matches(r.Quantity)
	}
	tolerance, _ := figure.Parse(v.Within)
	if tolerance.Percent && !f.Percent {
		tolerance.Number *= math.Abs(f.Number) / 100
	}
	return f.Within(r.Quantity, tolerance.Number)
}

// crossed returns the first bound that the actual value is outside, if any.
func (v Value) crossed(r actual) (bound, bool) {
	for _, b := range v.bounds() {
		limit, _ := figure.Parse(b.limit)
		if side, ok := limit.Compare(r.Quantity); r.err != nil || !r.isNumber || !ok || side < b.low || side > b.high {
			return b, true
		}
	}
	return bound{}, false
}

// validate returns the key of the value's first mistake, and the mistake.
func (v Value) validate(checkable bool) (string, error) {
	for _, field := range [][2]string{{"at", v.At}, {"of", v.Of}} {
		if _, err := expr.Parse(field[1]); err != nil && field[1] != "" {
			return field[0], err
		}
	}
	for _, b := range append(v.bounds(), bound{key: "within", limit: v.Within}) {
		if f, ok := figure.Parse(b.limit); b.limit != "" && (!ok || f.HasOf) {
			return b.key, fmt.Errorf("%s is %q, and must be a number such as 0.5 or 50%%", b.key, b.limit)
		}
	}
	switch f, isFigure := figure.Parse(v.Is); {
	case v.Name != "" && !validName(v.Name) || v.Name == "n":
		return "name", fmt.Errorf("%q cannot name a value: use letters, digits, - and _, and leave n for the sample size", v.Name)
	case checkable && v.At == "":
		return "at", errors.New(`a value needs "at", its path in the JSON`)
	case !checkable && v.String() == "":
		return "is", errors.New(`a value needs "is", the figure as it was published`)
	case f.ShowsDirection() && expr.DropsSign(v.At):
		return "is", fmt.Errorf("abs drops the direction that %s shows; leave out one of them", v.Is)
	case v.Sample.Min != 0 || v.Sample.At != "":
		return "sample", errors.New(`a value's sample has only "n" and "unit"; the claim's minimum guards it`)
	case v.Within != "" && !isFigure && (v.Is != "" || !checkable):
		return "within", errors.New(`"within" needs a number in "is"`)
	}
	return "", nil
}
