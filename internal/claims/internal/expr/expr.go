// Package expr reads JSON and other results, picks values out of them, and does arithmetic on them.
//
//	result.unit.flips
//	result.cases[0].effect
//	result.markets[market=원주].median
//	count(result.pairs[lots<=15]) / sample.n
//	result.markets[sort -median][0].market
//	sum(result.prices[*].tonnes)
//
// An operator has a space on each side, so that a key may hold a dash.
package expr

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"example.org/assay/internal/claims/internal/figure"
)

// An Expr is a parsed expression. It takes a document, as JSON decodes into an
// any, and gives a float64 or a string.
type Expr func(doc any) (any, error)

// maxLength bounds an expression, and so the depth of its brackets.
const maxLength = 2000

// Parse reads an expression.
func Parse(text string) (Expr, error) {
	if len(text) > maxLength {
		return nil, fmt.Errorf("an expression may have %d bytes at most", maxLength)
	}
	p := parser{rest: text}
	e, err := p.sum()
	if p.skipSpace(); err == nil && p.rest != "" {
		err = fmt.Errorf("%q is not expected; an operator is one of + - * / between spaces", p.rest)
	}
	if err != nil {
		return nil, fmt.Errorf("in %q: %w", text, err)
	}
	return e, nil
}

// Eval parses an expression and gives its value in a document.
func Eval(text string, doc any) (any, error) {
	e, err := Parse(text)
	if err != nil {
		return nil, err
	}
	return e(doc)
}

// Number is [Eval] for an expression that must give a number.
func Number(text string, doc any) (float64, error) {
	return Expr(func(doc any) (any, error) { return Eval(text, doc) }).number(doc)
}

// FirstOperand returns an expression up to its first operator.
func FirstOperand(text string) string { return text[:indexOutside(text, " ")] }

type parser struct {
	rest  string
	paths []path                          // those that pick one value
	lists []path                          // those that are counted or added up
	field func(keys []string) figure.Type // may be nil
	last  typing                          // of what was read last
}

func (p *parser) skipSpace() { p.rest = strings.TrimLeft(p.rest, " \n") }

func (p *parser) accept(prefix string) (ok bool) {
	p.skipSpace()
	p.rest, ok = strings.CutPrefix(p.rest, prefix)
	return ok
}

func (p *parser) sum() (Expr, error)     { return p.chain("+-", p.product) }
func (p *parser) product() (Expr, error) { return p.chain("*/", p.operand) }

// chain reads operands that are joined by operators of one precedence.
func (p *parser) chain(operators string, operand func() (Expr, error)) (Expr, error) {
	left, err := operand()
	for err == nil {
		if p.skipSpace(); len(p.rest) < 2 || p.rest[1] != ' ' || !strings.Contains(operators, p.rest[:1]) {
			break
		}
		op, typing := p.rest[0], p.last
		p.rest = p.rest[1:]
		var right Expr
		right, err = operand()
		left, p.last = binary(op, left, right), typing.with(op, p.last)
	}
	return left, err
}

func (p *parser) operand() (Expr, error) {
	switch p.last = (typing{}); {
	case p.accept("("):
		e, err := p.sum()
		return e, p.closed(err)
	case p.accept("abs("):
		e, err := p.sum()
		p.last.Kind = figure.Size
		return e.abs, p.closed(err)
	case p.accept("text("):
		path, err := parsePath(p.word())
		p.paths, p.last.Kind = append(p.paths, path), figure.Text
		return path.spelling, p.closed(err)
	case p.accept("sum("):
		return p.aggregate("sum")
	case p.accept("min("):
		return p.aggregate("min")
	case p.accept("max("):
		return p.aggregate("max")
	case p.accept("count("):
		path, err := parsePath(p.word())
		p.lists, p.last.Type = append(p.lists, path), figure.Type{Kind: figure.Tally, Unit: figure.Plain}
		return path.count, p.closed(err)
	}
	word := p.word()
	if x, err := strconv.ParseFloat(word, 64); err == nil && strings.Trim(word, "-.0123456789e") == "" {
		p.last.constant = &x
		return func(any) (any, error) { return x, nil }, nil
	}
	path, err := parsePath(word)
	p.paths, p.last = append(p.paths, path), p.typeAt(path)
	return path.scalar, err
}

// closed reads the ) after an expression that was parsed with the error err.
func (p *parser) closed(err error) error {
	if err == nil && !p.accept(")") {
		return errors.New("a ) is missing")
	}
	return err
}

// word reads up to a space or a parenthesis that is outside square brackets.
func (p *parser) word() string {
	p.skipSpace()
	end := indexOutside(p.rest, " \n()")
	word := p.rest[:end]
	p.rest = p.rest[end:]
	return word
}

func binary(op byte, left, right Expr) Expr {
	return func(doc any) (any, error) {
		a, errA := left.number(doc)
		b, errB := right.number(doc)
		if err := errors.Join(errA, errB); err != nil {
			return nil, err
		}
		x := map[byte]float64{'+': a + b, '-': a - b, '*': a * b, '/': a / b}[op]
		if math.IsNaN(x) || math.IsInf(x, 0) {
			return nil, fmt.Errorf("%v %c %v has no value", a, op, b)
		}
		return x, nil
	}
}

func (e Expr) number(doc any) (float64, error) {
	v, err := e(doc)
	x, ok := v.(float64)
	if err == nil && !ok {
		err = fmt.Errorf("%q is not a number", v)
	}
	return x, err
}
