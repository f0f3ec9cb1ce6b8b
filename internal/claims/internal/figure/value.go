package figure

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
)

// A Value is a number that a claim has published.
type Value struct {
	Figure // as published
	Type
	// Exact is the unrounded number, with its whole, if that is known.
	Exact *Quantity
	// Near is set if the figure stays while the number is near it, and Limit if it is only a bound on that.
	Near, Limit bool
	// Unsigned is set where a text shows the size alone, on purpose.
	Unsigned bool
}

// ErrDiffers says that a phrase was understood, and is not true of a value.
var ErrDiffers = errors.New("it is not the value")

// errNoSign is the [ErrDiffers] of a fall that is written as a size.
var errNoSign = fmt.Errorf("%w without its sign; write that, or put a word such as \"fell\" straight before it", ErrDiffers)

// Check returns nil if all of a phrase was understood, and it is true of the value.
// Otherwise it returns [ErrDiffers], or says what was not understood or does not fit.
func (v Value) Check(p Phrase) error {
	k, err := v.factor(p)
	if err != nil {
		return err
	}
	q := v.quantity()
	switch {
	case p.HasOf && !q.HasOf:
		return errors.New(`the claim gives no whole for this count; name one with "of", or mark the two numbers apart`)
	case v.Limit && p.relation.side == 0:
		return errors.New(`the claim states only a bound; write a comparison, such as "more than"`)
	case p.Whole != 0 && q.HasOf && p.Whole != q.Of:
		return ErrDiffers
	case p.directionFor(v.Type) != 0 && p.Number >= 0 && q.Number*k <= 0: // though its size may round to the figure
		return ErrDiffers
	}
	// A fall with no sign, and no word for it, may be meant as a number or as a size.
	isBare := v.Directed() && q.Number*k < 0 && p.Number > 0 && !p.ShowsDirection() && p.directionFor(v.Type) == 0
	switch compares := p.Compares() || v.Limit; {
	case compares && isBare && v.limitedBy(p, k) != v.limitedBy(p, -k), !compares && isBare && v.roundsTo(p.Figure, -k):
		return errNoSign
	case compares && v.limitedBy(p, k), !compares && v.roundsTo(p.Figure, k):
		return nil
	}
	return ErrDiffers
}

// quantity returns the value as precisely as a text may state it.
func (v Value) quantity() Quantity {
	if v.isExact() {
		return *v.Exact
	}
	return v.Value()
}

// Whole returns what the value is a count out of, or 0 if it is none.
func (v Value) Whole() float64 { return v.quantity().Of }

func (v Value) isExact() bool { return v.Exact != nil && !v.Near && !v.Limit }

// factor returns the number by which the value is multiplied to give the phrase's figure.
func (v Value) factor(p Phrase) (float64, error) {
	if name := v.Unit.name; v.Unit == spelled(name) && strings.HasPrefix(strings.TrimLeft(p.crossed, " "), name) {
		p.unit, p.right, p.next = v.Unit, "", ""
		p.readWordsAfter(strings.TrimLeft(p.crossed, " ")[len(name):])
	}
	if unread := cmp.Or(p.left, p.right); unread != "" {
		return 0, fmt.Errorf("%q beside it may change its meaning, and is not understood", strings.ReplaceAll(unread, Mark, ""))
	}
	k, err := v.conversion(p)
	if err != nil {
		return 0, err
	}
	orientation, err := v.orientation(p)
	return k * orientation, err
}

// conversion is the part of the factor that comes from units and scales.
func (v Value) conversion(p Phrase) (float64, error) {
	isPure := p.unit.of == Plain.of
	if strings.HasPrefix(p.unit.per.kind, "per ") && v.Kind != Amount && v.Unit.per.kind == "" { // "12 ms per request"
		p.unit.per = measure{}
	}
	p.unit = p.unitFor(v.Unit)
	k, fits := v.Unit.in(p.unit)
	switch {
	case isPure && !p.Percent && v.Directed():
		return 0, fmt.Errorf("%q is a ratio, and the value is a change", p.unit.name)
	case isPure && (!v.Unit.measured() || p.Percent && v.quantity().HasOf):
		k = 1
	case p.unit.known() && !v.Unit.known():
		return 0, fmt.Errorf(`it is in %s, and the claim states no unit; give the value a "type"`, p.unit.name)
	case !fits:
		return 0, fmt.Errorf("it is in %s, and the value in %s", cmp.Or(p.unit.name, "percent"), cmp.Or(v.Unit.name, "no unit"))
	case !p.unit.known() && p.next != "" && (v.Unit.measured() || v.Type.Scale != 0 && p.scale.power == 0):
		return 0, fmt.Errorf("%q after it may be another unit; write %s there", p.next, cmp.Or(v.Unit.name, "the scale"))
	}
	if v.Type.Scale != 0 && (p.unit.known() || p.scale.power > 0) { // otherwise the scale may stand in a table's heading
		k *= v.Type.Scale
	}
	return k, nil
}

// orientation is the part of the factor that comes from directions: -1 for "fell 3%".
func (v Value) orientation(p Phrase) (float64, error) {
	direction, x := p.directionFor(v.Type), v.quantity().Number
	hasSign := p.Number < 0 || p.sign.up != ""
	switch {
	case direction != 0 && hasSign && p.Number*float64(direction) < 0:
		return 0, errors.New("its sign and its word go different ways")
	case v.Kind == Size && (direction != 0 || hasSign):
		return 0, errors.New("it gives a direction, and the value is a size whose sign was dropped")
	case direction != 0 && !v.Directed() && (v.Kind != "" || x >= 0 && !v.Unsigned):
		return 0, errors.New(`it gives a direction, and the value is not known to be a change; if it is one, give it "type: change" or "type: fall"`)
	case direction != 0 || hasSign || !v.Directed() && !v.Unsigned:
	case p.isPart && v.Directed():
		return 0, errors.New("it reads as a share of something, and the value is a change; write the figure with a sign")
	case !p.StandsAlone():
		return 0, fmt.Errorf("%q may give its direction, and is not understood; write the figure with a sign, or bind that word", cmp.Or(p.next, p.previous))
	case slices.Contains(Directions(p.sentence), -v.Way()) && (v.Unsigned || x > 0):
		return 0, errors.New("its sentence has a word for the other direction; write the figure with a sign")
	case v.Unsigned:
		return math.Copysign(1, x), nil
	}
	k := 1.0
	if direction < 0 && !hasSign {
		k = -k
	}
	if v.Kind == Fall && (direction != 0 || hasSign) {
		k = -k
	}
	return k, nil
}

// roundsTo reports whether k times the value rounds to a figure.
func (v Value) roundsTo(f Figure, k float64) bool {
	q, least := v.quantity().times(k), 0.999
	if f.scale.power > 0 { // 9,980 is 1만
		least = 0.95
	}
	if !f.Matches(q) || !f.Percent && q.Number != 0 && v.Number != 0 && math.Abs(f.Scale(q)) < f.step()*least && f.step() > v.step()*math.Abs(k)*1.001 {
		return false // no share is 0 or 1
	}
	if v.isExact() || q.HasOf {
		return true
	}
	// With only the published digits, the figure may add none, nor decide how a half was rounded.
	// The zeros that a smaller unit adds, as 1,200 ms does to 1.2 s, are no digits.
	isHalf := v.Decimals > 0 && !v.Near && !f.Within(q, math.Pow10(f.scale.power-f.Decimals)*0.499999)
	return !isHalf && (!f.finer(v.Figure, k) || math.Abs(k) > 1 && f.Decimals == 0 && f.Within(q, 0))
}

// limitedBy reports whether a comparison holds: of the exact value, or else of some
// value that rounds to the published one.
func (v Value) limitedBy(p Phrase, k float64) bool {
	q := v.Value()
	values := []Quantity{q, q}
	switch {
	case v.Exact != nil:
		if q = *v.Exact; q.HasOf && !v.HasOf && (v.Percent || v.Decimals > 0) {
			q = Quantity{Number: q.Number / q.Of}
		}
		values = []Quantity{q}
	case v.Near || v.Limit:
		return true
	case !q.HasOf:
		values[0].Number, values[1].Number = q.Number-v.step()/2, q.Number+v.step()/2
	}
	return slices.ContainsFunc(values, func(q Quantity) bool {
		side, ok := p.Compare(q.times(k))
		return ok && (!p.HasOf || p.Of == q.Of) && (side == p.relation.side || side == 0 && p.relation.orEqual)
	})
}

func (q Quantity) times(k float64) Quantity { q.Number *= k; return q }

// Restate returns the sign and the digits that show the value in the style of a phrase, up to its
// marker. After a word for the direction it gives the size. Only [Value.Check] can say that the result is true.
func (v Value) Restate(p Phrase) (sign, digits string, err error) {
	if p.Compares() {
		return "", "", errors.New("the comparison does not hold")
	}
	k, err := v.factor(p)
	if err != nil {
		return "", "", err
	}
	f, q := p.Figure, v.quantity().times(k)
	for !v.isExact() && f.Decimals > 0 && f.finer(v.Figure, k) {
		f.Decimals--
	}
	if p.Number >= 0 && p.sign.up == "" && p.directionFor(v.Type) != 0 {
		q.Number = math.Abs(q.Number)
	}
	if f = f.Like(q); f.Number == 0 && v.Number != 0 {
		return "", "", errors.New("it is too small for this style")
	}
	sign = f.sign.print(f.Number)
	digits, ok := strings.CutSuffix(f.String()[len(sign):], p.tail)
	if !ok || digits == "" {
		return "", "", fmt.Errorf("it would not end in the %q that follows", p.tail)
	}
	return sign, digits, nil
}

// Way returns +1 if the value is a rise, -1 if it is a fall, and otherwise 0.
func (v Value) Way() int {
	if v.Kind == Fall {
		return cmp.Compare(0, v.quantity().Number)
	}
	return cmp.Compare(v.quantity().Number, 0)
}

// Turned reports whether the value has another sign than an earlier one.
func (v Value) Turned(old Value) bool {
	return v.Way() != old.Way() && min(v.quantity().Number, old.quantity().Number) < 0
}

// StandsAlone reports whether no unknown word beside the phrase could speak of its sign.
func (p Phrase) StandsAlone() bool { return p.previous+p.next == "" }

// Contrast returns what a phrase states and what the value is, for a message.
func (v Value) Contrast(p Phrase) (stated, published string) {
	stated, published = p.String(), v.String()
	if p.Compares() {
		sign := map[int]string{-1: "<", +1: ">"}[p.relation.side]
		if p.relation.orEqual {
			sign += "="
		}
		stated = sign + " " + stated
	}
	if v.Exact != nil && (p.Compares() || v.isExact() && p.Matches(v.Value())) {
		published = p.Beside(*v.Exact)
	}
	if p.Whole != 0 {
		stated += " of " + Count(int(p.Whole))
	}
	if (p.Whole != 0 || p.HasOf) && v.quantity().HasOf {
		published = For(v.quantity()).String()
	}
	if v.Type.Scale != 0 {
		published += " × " + For(Quantity{Number: v.Type.Scale}).String()
	}
	unit := p.unitFor(v.Unit)
	if k, _ := v.Unit.in(unit); k != 1 && v.Unit.measured() {
		stated, published = stated+" "+unit.name, published+" "+v.Unit.name
	}
	if v.Kind == Fall {
		published = "down " + published
	}
	if p.directionFor(v.Type) != 0 {
		stated = []string{"down ", "", "up "}[p.direction+1] + stated
	}
	return stated, published
}

// IsLike reports whether a phrase could be a mistake for the value: it spells out the value's rate, as "won a kilo"
// does, or its size is within a factor of two, or its digits are the value's but for one, or but for their scale.
func (v Value) IsLike(p Phrase) bool {
	k, err := v.conversion(p)
	right := p.Like(v.quantity().times(k)).Size()
	ratio := math.Abs(right.Number / p.Number)
	a, b, wrong := right.String(), p.Size().String(), 0
	for i := range min(len(a), len(b)) {
		if a[i] != b[i] {
			wrong++
		}
	}
	power := math.Log10(ratio)
	return err == nil && (k == 1 && p.unit.per.kind != "" || 0.5 <= ratio && ratio <= 2 || len(a) == len(b) && wrong == 1 || math.Abs(power-math.Round(power)) < 1e-3)
}
