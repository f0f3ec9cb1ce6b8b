package expr

import (
	"example.org/assay/internal/claims/internal/figure"
)

// A typing is what is known of an expression without its document.
type typing struct {
	figure.Type
	constant *float64
}

// TypeOf returns the type of an expression's value, given that of the field at the end of some
// keys. Arithmetic keeps only what is certain: a difference of prices is in their unit, but may be a rise or a fall.
func TypeOf(text string, field func(keys []string) figure.Type) figure.Type {
	p := parser{rest: text, field: field}
	if _, err := p.sum(); err != nil {
		return figure.Type{}
	}
	return p.last.Type
}

// Keys returns the keys of an expression that is one path, or else nil.
func Keys(text string) []string {
	if indexOutside(text, " \n(") < len(text) {
		return nil
	}
	p, _ := parsePath(text) // what is no path has no keys
	return p.keys()
}

func (p path) keys() (keys []string) {
	for _, s := range p {
		if s.key != "" {
			keys = append(keys, s.key)
		}
	}
	return keys
}

func (p *parser) typeAt(path path) typing {
	switch keys := path.keys(); {
	case len(keys) > 0 && IsVersion(keys[len(keys)-1]):
		return typing{Type: figure.Type{Kind: figure.Text}}
	case p.field == nil:
		return typing{}
	default:
		return typing{Type: p.field(keys)}
	}
}

func (a typing) with(op byte, b typing) (t typing) {
	if op == '*' && a.constant != nil {
		a, b = b, a
	}
	switch isSum := op == '+' || op == '-'; {
	case op == '-' && a.constant != nil && *a.constant == 0:
		t.Type = negated(b.Type)
	case !isSum && b.constant != nil: // it may change the unit, or count something
		if t.Kind = a.Kind; *b.constant < 0 {
			t.Kind = negated(a.Type).Kind
		}
	case a.Kind == figure.Size && op == '/', a.Kind == figure.Size && b.Kind == figure.Size && op != '-':
		t.Kind = figure.Size
	case a.Unit == figure.Unit{} || !a.Unit.Same(b.Unit) || a.Scale != b.Scale:
	case op == '/':
		t.Unit = figure.Plain
	case isSum && (a.Unit != figure.Plain || a.Kind == figure.Tally && b.Kind == figure.Tally):
		t.Unit, t.Scale = a.Unit, a.Scale
	}
	return t
}

func negated(t figure.Type) figure.Type {
	t.Kind = map[figure.Kind]figure.Kind{"": figure.Fall, figure.Change: figure.Fall, figure.Fall: figure.Change, figure.Size: figure.Size}[t.Kind]
	return t
}
