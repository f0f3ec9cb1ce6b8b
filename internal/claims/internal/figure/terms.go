package figure

import (
	"errors"
	"math"
	"slices"
)

// Terms say what a published figure means, beyond its digits. The zero value is
// a signed number in no known unit.
type Terms struct {
	Unit Unit
	// Scale is what the digits count, such as 1e8 for "{v}억", and MayScale what they may count.
	Scale, MayScale float64
	// Fall is set if the figure is the size of a fall, and MayFall if it may be.
	Fall, MayFall bool
	// Distance is set if nothing says which way it goes, so that "B is 5 lower" is as true as "A is 5 higher".
	Distance bool
	// Unsigned is set if its sign was dropped, so that it backs no direction.
	Unsigned bool
	// Bare is set if nothing says what the digits count, so that a text may put a scale or % after its marker.
	Bare bool
	// Exact is the unrounded value, if it is known. Loose is set if that need not round to the figure.
	Exact *Quantity
	Loose bool
}

// WithTail returns the terms for a figure whose % or scale follows its marker. A
// share such as 0.24 is no percentage, and a long number is not scaled.
func (t Terms) WithTail(f, published Figure) Terms {
	switch size := math.Abs(published.Number); {
	case !t.Bare || published.Percent || published.scale.power > 0 || size >= 1e4:
	case f.Percent && size >= 1:
		t.MayScale = 0.01
	case f.scale.power > 0:
		t.MayScale = math.Pow10(f.scale.power)
	}
	return t
}

// factors returns the numbers by which a published value may be multiplied to give the phrase's figure.
func (p Phrase) factors(t Terms) []float64 {
	k, ok := t.Unit.in(p.unit)
	if k *= p.orientation(); !ok || k == 0 || t.Unsigned && p.Directed() {
		return nil
	}
	if t.Fall && p.Directed() {
		k = -k
	}
	factors := []float64{k}
	hasScale := p.Percent || p.scale.power > 0
	switch {
	case t.Scale != 0 && (hasScale || p.unit.known()):
		factors = []float64{k * t.Scale}
	case t.Scale != 0: // the scale may stand in a table's heading
		factors = append(factors, k*t.Scale)
	case t.MayScale != 0 && hasScale:
		factors = append(factors, k*t.MayScale)
	}
	if (t.MayFall || t.Distance && p.weak) && p.direction < 0 || t.MayFall && p.sign.isArrow() && p.Number < 0 {
		for _, k := range factors {
			factors = append(factors, -k)
		}
	}
	return factors
}

func (q Quantity) times(k float64) Quantity { q.Number *= k; return q }

// Agrees reports whether the phrase is true of a published value.
func (p Phrase) Agrees(published Figure, t Terms) bool {
	return slices.ContainsFunc(p.factors(t), func(k float64) bool {
		if !p.Compares() {
			return p.follows(published, k)
		}
		// "At most 94%" is the usual way to give a rounded maximum.
		return p.limits(published, t, k) || p.relation.inWords && p.relation.orEqual && p.follows(published, k)
	})
}

// limits reports whether the comparison holds: of the exact value, or else of some
// value that rounds to the published one.
func (p Phrase) limits(published Figure, t Terms, k float64) bool {
	q := published.Value()
	values := []Quantity{q, q}
	if t.Exact != nil {
		if q = *t.Exact; q.HasOf && !published.HasOf && (published.Percent || published.Decimals > 0) {
			q = Quantity{Number: q.Number / q.Of}
		}
		values = []Quantity{q}
	} else if t.Loose {
		return true
	} else if !q.HasOf {
		values[0].Number, values[1].Number = q.Number-published.step()/2, q.Number+published.step()/2
	}
	return slices.ContainsFunc(values, func(q Quantity) bool {
		side, ok := p.Compare(q.times(k))
		wrongWay := p.direction != 0 && p.Number > 0 && q.Number*k < 0
		return ok && !wrongWay && (!p.HasOf || p.Of == q.Of) && (side == p.relation.side || side == 0 && p.relation.orEqual)
	})
}

// Restate returns the figure to write in place of the phrase's, in its style. It
// fails where the words would have to change too.
func (p Phrase) Restate(published Figure, t Terms) (string, error) {
	if p.Agrees(published, t) {
		return p.String(), nil
	}
	if p.Compares() {
		return "", errors.New("the comparison does not hold")
	}
	p.sign.conflict = false
	factors := p.factors(t)
	if factors == nil {
		return "", errors.New("its unit or its direction does not fit")
	}
	off := func(k float64) float64 {
		return math.Abs(math.Log10(math.Abs(p.Scale(published.Value().times(k)) / p.Number)))
	}
	k := factors[0]
	for _, other := range factors {
		if off(other) < off(k) {
			k = other
		}
	}
	if p.unit.known() && !t.Unit.known() && p.Number != 0 && published.Number != 0 && off(k) > 2 {
		return "", errors.New("it seems to be in another unit, and the claim's sentence names none")
	}
	next := p
	next.Figure = p.restyle(published, k)
	switch {
	case next.Number == 0 && published.Number != 0 && (p.scale.power > 0 || math.Abs(k) != 1):
		return "", errors.New("it is too small for this scale")
	case !next.Agrees(published, t):
		return "", errors.New("the word for its direction is wrong")
	}
	return next.String(), nil
}

// restyle returns k times a published figure, in the style of f as far as it has the digits.
func (f Figure) restyle(published Figure, k float64) Figure {
	if published.Percent && !f.Percent {
		f.Percent, f.Decimals, f.scale = true, published.Decimals, scaleStyle{}
	}
	for f.Decimals > 0 && f.finer(published, k) {
		f.Decimals--
	}
	if f.Percent && f.finer(published, k) && math.Abs(k) == 1 {
		f.Percent, f.Decimals = false, published.Decimals
	}
	return f.Like(published.Value().times(k))
}

// A Form is a value that a phrase of a claim's own sentence may stand for, and the terms that it then has.
type Form struct {
	Figure
	Terms
}

// Forms returns the values that the phrase may stand for: "fell 1.2억" for -1.2억, and
// for -1.2, 1.2억 or 1.2 if the sentence itself supplies the scale or the direction.
// If it was written around a placeholder, it may also supply the sign or the %.
func (p Phrase) Forms(placeholder bool) []Form {
	if p.orientation() == 0 {
		return nil
	}
	whole := Form{p.Figure, Terms{Unit: p.unit}}
	whole.Number, whole.sign = p.Number*p.orientation(), signStyle{}
	if p.scale.smallest > 0 && p.scale.power == 0 {
		whole.scale = scaleStyle{}
	}
	forms := []Form{whole}
	switch bare := whole; {
	case p.scale.power > 0 && p.scale.smallest == 0:
		bare.Terms.Scale, bare.scale = math.Pow10(p.scale.power), scaleStyle{}
		bare.Number /= bare.Terms.Scale
		forms = append(forms, bare)
	case p.Percent && placeholder:
		bare.Terms.Scale, bare.Percent = 0.01, false
		forms = append(forms, bare)
	}
	for _, size := range forms {
		if size.Number < 0 && (p.Number > 0 || p.sign.isArrow() || placeholder) {
			size.Number, size.Fall = -size.Number, true
			forms = append(forms, size)
		}
	}
	return forms
}

// Contrast returns the texts of the phrase's figure and of a published one, each with
// the words in which they may differ. It is for a message.
func (p Phrase) Contrast(shown, published string, t Terms) (string, string) {
	if p.Compares() {
		sign := map[int]string{-1: "<", +1: ">"}[p.relation.side]
		if p.relation.orEqual {
			sign += "="
		}
		if shown = sign + " " + shown; t.Exact != nil {
			published = p.Beside(*t.Exact)
		}
	}
	if t.Scale != 0 {
		published += " × " + For(Quantity{Number: t.Scale}).String()
	}
	if k, ok := t.Unit.in(p.unit); !ok || k != 1 {
		shown, published = shown+" "+p.unit.name, published+" "+t.Unit.name
	}
	if t.Fall {
		published = "down " + published
	} else if t.Unsigned && p.Directed() {
		published += " in no direction"
	}
	return []string{"down ", "", "up "}[p.direction+1] + shown, published
}
