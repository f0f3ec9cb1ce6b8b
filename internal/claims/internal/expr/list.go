package expr

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
)

// An order sorts a list's items by a field, as in [sort -median].
type order struct {
	field path
	sign  int
}

func parseOrder(text string) (*order, error) {
	name, descending := strings.CutPrefix(strings.TrimSpace(text), "-")
	field, err := parsePath(name)
	if descending {
		return &order{field, -1}, err
	}
	return &order{field, +1}, err
}

func (o *order) sorted(list []any) ([]any, error) {
	kinds := map[bool]bool{}
	for _, item := range list {
		v, err := o.key(item)
		if err != nil {
			return nil, fmt.Errorf("%w; leave such items out with [%s!=null]", err, o.field.text())
		}
		_, isNumber := v.(float64)
		if kinds[isNumber] = true; len(kinds) > 1 {
			return nil, fmt.Errorf("%s holds both numbers and texts, which have no order", o.field.text())
		}
	}
	return slices.SortedStableFunc(slices.Values(list), o.compare), nil
}

// key returns what an item is sorted by. As in a condition, a text such as "9%" is a number.
func (o *order) key(item any) (any, error) {
	v, err := o.field.scalar(item)
	if text, ok := v.(string); ok {
		if IsVersion(o.field.text()) {
			return versionOrder(text), nil
		}
		if x, ok := ParseNumber(text); ok {
			return x, nil
		}
	}
	return v, err
}

// compare is for items that [order.sorted] has accepted.
func (o *order) compare(a, b any) int {
	x, _ := o.key(a)
	y, _ := o.key(b)
	if x, ok := x.(float64); ok {
		return o.sign * cmp.Compare(x, y.(float64))
	}
	return o.sign * strings.Compare(x.(string), y.(string))
}

// checkTie refuses a place in a sorted list that several items share, unless they
// give the same value for the rest of the path.
func (o *order) checkTie(list []any, at int, rest path) error {
	picked, _ := rest.walk(list[at], false) // the caller meets any error
	for _, item := range list {
		if other, _ := rest.walk(item, false); o.compare(item, list[at]) == 0 && fmt.Sprint(other) != fmt.Sprint(picked) {
			return fmt.Errorf("several items share that place by %s", o.field.text())
		}
	}
	return nil
}

func (p path) text() string { return p[len(p)-1].text }

// split cuts a path after its last step that may select many items.
func (p path) split() (list, field path) {
	for i, s := range slices.Backward(p) {
		if s.all || s.where != nil {
			return p[:i+1], p[i+1:]
		}
	}
	return p, nil
}

func (p path) items(doc any) ([]any, error) {
	v, err := p.walk(doc, true)
	list, ok := v.([]any)
	switch {
	case err != nil:
		return nil, err
	case !ok:
		return nil, fmt.Errorf("%s is not a list", p.text())
	case len(list) == 0:
		return nil, fmt.Errorf("%s selects no item", p.text())
	}
	return list, nil
}

// List returns the items that a path selects, of which there must be one at least.
func List(text string, doc any) ([]any, error) {
	p, err := parsePath(text)
	if err != nil {
		return nil, err
	}
	return p.items(doc)
}

// Optional is [Eval], but gives nil if the expression needs a value that is null or not there.
func Optional(text string, doc any) (any, error) {
	v, err := Eval(text, doc)
	if _, absent := errors.AsType[absentError](err); absent {
		return nil, nil
	}
	return v, err
}

// aggregate reads the rest of a call of sum, min or max.
func (p *parser) aggregate(name string) (Expr, error) {
	whole, err := parsePath(p.word())
	if err != nil {
		return nil, err
	}
	list, field := whole.split()
	p.lists, p.last = append(p.lists, whole), p.typeAt(whole)
	if key := strings.TrimPrefix(whole.text(), list.text()+"."); name != "sum" && len(field) > 0 {
		// The least or the greatest comes from one row, and rests on that row's sample.
		sign := map[string]string{"max": "-"}[name]
		if one, err := parsePath(fmt.Sprintf("%s[sort %s%s][0].%[3]s", list.text(), sign, key)); err == nil {
			p.paths = append(p.paths, one)
		}
	}
	return func(doc any) (any, error) {
		items, err := list.items(doc)
		if err != nil {
			return nil, err
		}
		xs, sum := make([]float64, len(items)), 0.0
		for i, item := range items {
			v, err := field.walk(item, false)
			x, ok := v.(float64)
			if !ok {
				return nil, cmp.Or(err, fmt.Errorf("%s is not a number in item %d, so there is no %s", whole.text(), i, name))
			}
			xs[i], sum = x, sum+x
		}
		return map[string]float64{"sum": sum, "min": slices.Min(xs), "max": slices.Max(xs)}[name], nil
	}, p.closed(nil)
}

func (e Expr) abs(doc any) (any, error) {
	x, err := e.number(doc)
	return math.Abs(x), err
}
