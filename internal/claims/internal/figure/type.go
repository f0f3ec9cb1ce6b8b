package figure

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
)

// A Type says what a value is. A text can say no more of a value than its type does.
type Type struct {
	Kind Kind
	Unit Unit
	// Scale is what the digits count, such as 1e8 for "억 원" and 0.01 for "%". It is 0 if they count ones.
	Scale float64
}

// A Kind says what a value's sign and direction mean. The zero value is one that nobody has stated.
type Kind string

// The kinds. Only a change and a fall have a direction.
const (
	Amount Kind = "amount"
	Tally  Kind = "count"
	Share  Kind = "share"
	Change Kind = "change" // positive for a rise
	Fall   Kind = "fall"   // positive for a fall
	Size   Kind = "size"   // of a change whose sign was dropped
	Text   Kind = "text"   // though it may look like a number
)

// ParseType reads a kind, a unit, or both: "count", "won/kg", "change in 억 원".
// A unit that is not in the table is known by its spelling.
func ParseType(text string) (t Type, err error) {
	kind, unit, _ := strings.Cut(text, " in ")
	if t.Kind = Kind(kind); !slices.Contains([]Kind{Amount, Tally, Share, Change, Fall, Size, Text}, t.Kind) {
		if t.Kind = ""; unit != "" {
			return t, fmt.Errorf("%q is no kind of value; choose amount, count, share, change, fall, size or text", kind)
		}
		unit = text
	}
	if unit = strings.TrimSpace(unit); unit == "" || unit == "no unit" {
		if t.Kind == Tally || t.Kind == Share || unit != "" {
			t.Unit = Plain
		}
		return t, nil
	}
	one := "1 " + unit
	if word, _, korean := scaleAt(unit); word != "" && korean {
		one = "1" + unit
	}
	s := Find(one)[0]
	if s.Value().Number != 1 {
		t.Scale, t.Unit = s.Value().Number, s.unit()
	}
	if u, rest := unitAt(one[s.End:]); u.known() && rest == "" {
		t.Unit = u
	} else if name := strings.TrimSpace(one[s.End:]); name != "" {
		t.Unit = spelled(name)
	}
	return t, nil
}

func spelled(name string) Unit { return Unit{of: measure{"spelled " + name, 1}, name: name} }

// Or returns the type with what it leaves unstated taken from another.
func (t Type) Or(other Type) Type {
	if t.Kind = cmp.Or(t.Kind, other.Kind); !t.Unit.known() {
		t.Unit, t.Scale = other.Unit, other.Scale
	}
	return t
}

// Directed reports whether a value of the type has a direction.
func (t Type) Directed() bool { return t.Kind == Change || t.Kind == Fall }

// Declares returns what a phrase of a claim's own sentence says of the value that it shows:
// "{v} ms" gives a unit, "{v}억 원" a scale, and "rose {v}" a change.
func (p Phrase) Declares(published Figure) (t Type) {
	switch {
	case p.unit.known():
		t.Unit = p.unit
	case p.right != "":
		t.Unit = spelled(p.right)
	case p.Percent:
		t.Unit = Plain
	}
	if p.Number != 0 && math.Abs(p.Number) == math.Abs(published.Number)*math.Pow10(p.scale.power) && !published.Percent && published.scale.power == 0 {
		if scale := p.Value().Number / p.Number * math.Pow10(p.scale.power); scale != 1 {
			t.Scale, t.Unit = scale, cmp.Or(t.Unit, Plain)
		}
	}
	if p.directionFor(t) != 0 {
		t.Kind = Change
	}
	return t
}
