package expr

// A signing says whether an expression's sign tells anything.
type signing int

const (
	signed signing = iota
	unsigned
	constant
)

// DropsSign reports whether an expression gives a size, whose sign tells no direction.
// That is so of abs(a) * 100, and not of (a - b) / abs(b).
func DropsSign(text string) bool {
	p := parser{rest: text}
	_, err := p.sum()
	return err == nil && p.last == unsigned
}

func (a signing) with(op byte, b signing) signing {
	switch {
	case a == constant:
		return b
	case op == '/':
		return a
	case op == '*' && b == unsigned, a == unsigned && (op == '*' || op == '+' && b != signed):
		return unsigned
	}
	return signed
}
