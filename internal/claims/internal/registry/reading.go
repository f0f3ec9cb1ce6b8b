package registry

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"example.org/assay/internal/claims/internal/expr"
	"example.org/assay/internal/claims/internal/figure"
)

// A Reading is what a document holds for a published value.
type Reading struct {
	figure.Quantity
	IsNumber bool
	Err      error
	// Exact is the number with its whole, even if the figure does not show that.
	Exact figure.Quantity

	published Value
	text      string // or, for a number, the figure that it gets if it has no style
}

// Read finds a value in a document whose sample size is n. whole is the path of its whole, if its source declares one.
func (v Value) Read(doc any, n int, whole string) Reading {
	at := v.At
	if v.Type == string(figure.Text) && expr.Keys(at) != nil {
		at = "text(" + at + ")"
	}
	found, err := expr.Eval(at, doc)
	r := Reading{Err: err, published: v}
	r.text, _ = found.(string)
	if r.Number, r.IsNumber = found.(float64); !r.IsNumber {
		return r
	}
	r.Exact = r.Quantity
	if v.Of != "" {
		r.Exact.Of, r.Err = expr.Number(v.Of, doc)
		r.Exact.HasOf = true
	} else if of, err := expr.Number(whole, doc); whole != "" && err == nil {
		r.Exact.Of, r.Exact.HasOf = of, true
	}
	f, _ := figure.Parse(v.Is)
	if f.HasOf && !r.Exact.HasOf {
		r.Exact.Of, r.Exact.HasOf = float64(n), true
	}
	if f.HasOf || v.Of != "" {
		r.Quantity = r.Exact
	}
	r.text = expr.Default(r.Quantity, v.At, doc, "").String()
	return r
}

// String shows the reading in the style of the published value.
func (r Reading) String() string {
	switch f, ok := figure.Parse(r.published.Is); {
	case r.Err != nil:
		return "missing"
	case !r.IsNumber:
		return r.text
	case ok:
		return f.Like(r.Quantity).String()
	}
	if bounds := r.published.bounds(); len(bounds) > 0 {
		return r.Beside(bounds[0])
	}
	return r.text
}

// Beside shows the reading with the digits that tell it from a bound.
func (r Reading) Beside(b Bound) string {
	if r.Err != nil || !r.IsNumber {
		return r.String()
	}
	limit, _ := figure.Parse(b.limit)
	return limit.Beside(r.Quantity)
}

// Agrees reports whether the reading is the published value. A value that states
// only bounds agrees with any reading.
func (r Reading) Agrees() bool {
	v := r.published
	f, isFigure := figure.Parse(v.Is)
	switch {
	case r.Err != nil:
		return false
	case v.Is == "":
		return v.HasBound() && v.Within == ""
	case !r.IsNumber:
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

// Crossed returns the first bound that the reading is outside, if any.
func (r Reading) Crossed() (Bound, bool) {
	for _, b := range r.published.bounds() {
		limit, _ := figure.Parse(b.limit)
		if side, ok := limit.Compare(r.Quantity); r.Err != nil || !r.IsNumber || !ok || side < b.low || side > b.high {
			return b, true
		}
	}
	return Bound{}, false
}

// Accept returns the value as it would be published now. It never moves a bound.
// A figure that is within its tolerance stays, unless it is to be stated afresh.
func (r Reading) Accept(afresh bool) (Value, error) {
	v := r.published
	if r.Err != nil {
		return v, r.Err
	}
	if b, crossed := r.Crossed(); crossed {
		return v, fmt.Errorf("%s is %s, which is not %s; only you can reword a bound", v.Label(), r.Beside(b), b)
	}
	next := r
	if !r.Agrees() || afresh && v.Within != "" {
		next.published.Is = r.String()
	}
	if _, ok := figure.Parse(next.published.Is); !next.Agrees() || !ok && v.Within != "" {
		return v, fmt.Errorf("%s is %q, which cannot be published as it stands", v.Label(), r)
	}
	next.published.Exact = ""
	if f, _ := figure.Parse(next.published.Is); r.IsNumber && v.Within == "" && next.published.Is != "" && formatExact(f.Value()) != formatExact(r.Exact) {
		next.published.Exact = formatExact(r.Exact)
	}
	return next.published, nil
}

// AdoptPrecision gives each value that has no figure yet the form that it has in a sentence.
// What another number has must be a figure, since that is its style.
func AdoptPrecision(values []Value, says string, read func(Value) Reading) error {
	spans := Spelled(says)
	for i, v := range values {
		r := read(v)
		if _, ok := figure.Parse(v.Is); !ok && v.Is != "" && r.IsNumber {
			return fmt.Errorf("%q is no style; write a figure with no unit, such as 1,000, 0.0만 or ▲0.0%%", v.Is)
		}
		if v.Is != "" || !r.IsNumber {
			continue
		}
		at := slices.IndexFunc(spans, func(p figure.Phrase) bool {
			values[i].Is = v.formIn(p, read)
			return values[i].Is != ""
		})
		if at >= 0 {
			spans = slices.Delete(spans, at, at+1)
		} else if strings.Contains(says, "{"+v.Label()+"}") {
			values[i].Is = r.String()
		}
	}
	return nil
}

// formIn returns the value as a phrase spells it out, or "" if the phrase is not about it.
func (v Value) formIn(p figure.Phrase, read func(Value) Reading) string {
	for _, form := range p.Readings() {
		v.Is = form.String()
		r := read(v)
		tooCoarse := form.Decimals == 0 && !form.Percent && r.Number > 0 && r.Number < 1 // any share rounds to 0 or 1
		if r.Agrees() && !tooCoarse {
			return v.Is
		}
	}
	return ""
}
