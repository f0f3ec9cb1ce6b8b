package expr

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"example.org/assay/internal/claims/internal/figure"
	"example.org/assay/internal/lang"
)

// A condition compares one field of a list's items, as in lots<=15.
type condition struct {
	field   path
	op      string
	want    string
	mayLack bool // so no item need have what is wanted
	quoted  bool // so want is a text, whatever it looks like
}

func parseConditions(text string) ([]condition, error) {
	var where []condition
	for {
		end := indexOutside(text, ",")
		c, err := parseCondition(text[:end])
		if err != nil {
			return nil, err
		}
		if where = append(where, c); end == len(text) {
			return where, nil
		}
		text = text[end+1:]
	}
}

func parseCondition(text string) (condition, error) {
	at := indexOutside(text, "=!<>")
	for _, op := range []string{"!=", "<=", ">=", "=", "<", ">"} {
		want, ok := strings.CutPrefix(text[at:], op)
		if !ok {
			continue
		}
		want = norm.NFC.String(strings.TrimSpace(want))
		unquoted, err := strconv.Unquote(want)
		quoted := err == nil
		if inner := strings.Trim(want, "'"); !quoted && want == "'"+inner+"'" {
			unquoted, quoted = inner, true
		}
		if quoted {
			want = unquoted
		}
		name, mayLack := strings.CutSuffix(strings.TrimSpace(text[:at]), "?")
		field, err := parsePath(name)
		return condition{field, op, want, mayLack, quoted}, err
	}
	return condition{}, fmt.Errorf("[%s] is neither an index, as in [0], nor a condition, as in [market=원주]", text)
}

// filter returns the items of a list in the document that meet every condition.
func filter(doc any, list []any, where []condition) ([]any, error) {
	failed := make([]bool, len(list))
	for _, c := range where {
		if err := c.apply(doc, list, failed); err != nil {
			return nil, err
		}
	}
	items := []any{}
	for i, item := range list {
		if !failed[i] {
			items = append(items, item)
		}
	}
	return items, nil
}

// apply marks the items that fail the condition, among them those that lack its
// field. A field that no item has is an error: it is a misspelling more often than
// a count of zero. So is anything that cannot be compared.
func (c condition) apply(doc any, list []any, failed []bool) error {
	var absent error
	found, equal := false, false
	for i, item := range list {
		v, err := c.field.follow(item, false)
		if cell, ok := v.(Cell); ok && c.quoted && c.isEquality() {
			v = cell.Text
		}
		if _, ok := errors.AsType[absentError](err); ok {
			absent = err
		} else if err != nil {
			return err
		}
		found = found || err == nil
		order := 0
		switch {
		case c.want == "null" && !c.quoted && c.isEquality():
			if equal = true; v != nil && v != "null" {
				order = 1
			}
		case v == nil:
			failed[i] = true
			continue
		default:
			if order, err = c.compare(uncell(v)); err != nil {
				return err
			}
		}
		equal = equal || order == 0
		failed[i] = failed[i] || !c.admits(order)
	}
	switch {
	case !found && absent != nil:
		return absent
	case equal:
		return nil
	case c.isEquality() && !c.mayLack && c.wantsName():
		return absentError{c.noSuchName(list)}
	case found && !c.quoted:
		return c.checkLiteral(doc, list)
	}
	return nil
}

// wantsName reports whether the condition asks for a name or a date, and not for a number, a truth or null.
func (c condition) wantsName() bool {
	_, isNumber := ParseNumber(c.want)
	return c.quoted || !isNumber && !slices.Contains([]string{"true", "false", "null"}, c.want)
}

// noSuchName is the error for a name that no item has. Taken for a count of zero, it would hide a misspelling.
func (c condition) noSuchName(list []any) error {
	var names []string
	for _, item := range list {
		v, _ := c.field.follow(item, false) // an item may lack the field
		if text, ok := asText(v); ok && !slices.Contains(names, text) {
			names = append(names, text)
		}
	}
	return fmt.Errorf("no item has %q; they have %s. If none need have it, write %s?%s%s", c.want, cmp.Or(lang.Some(names, 40).English, "nothing"), c.field.text(), c.op, c.want)
}

func (c condition) isEquality() bool { return c.op == "=" || c.op == "!=" }

func (c condition) admits(order int) bool {
	if c.op == "!=" {
		return order != 0
	}
	return strings.Contains(c.op, []string{"<", "=", ">"}[order+1])
}

// checkLiteral refuses a text that no item has, if it was more likely meant as something else.
func (c condition) checkLiteral(doc any, list []any) error {
	unspaced := func(text string) string { return strings.Join(strings.Fields(text), "") }
	for _, item := range list {
		v, _ := c.field.walk(item, false) // an item may lack the field
		if text, ok := v.(string); ok && strings.EqualFold(unspaced(text), unspaced(c.want)) {
			return fmt.Errorf("no item has %q; it is spelled %q", c.want, text)
		}
	}
	if strings.ContainsAny(c.want, "=<>&|") {
		return fmt.Errorf("%q holds an operator; put a comma between conditions, or quotes around a text", c.want)
	}
	if p, err := parsePath(c.want); err == nil {
		for _, from := range []any{list[0], doc} {
			if _, err := p.walk(from, true); err == nil {
				return fmt.Errorf("%s is a path, and a field can only be compared with a constant; if it is a text, put quotes around it", c.want)
			}
		}
	}
	return nil
}

// compare returns -1, 0 or +1 as a field's value is below, at or above what is wanted.
func (c condition) compare(v any) (int, error) {
	mismatch := func(kind string) (int, error) {
		return 0, fmt.Errorf("%s is %s, and cannot be compared with %s%s", c.field[len(c.field)-1].text, kind, c.op, c.want)
	}
	want, wantsNumber := ParseNumber(c.want)
	text, isText := asText(v)
	switch v := v.(type) {
	case float64:
		if !wantsNumber {
			return mismatch("a number")
		}
		return cmp.Compare(v, want), nil
	case bool:
		if !c.isEquality() || c.want != "true" && c.want != "false" {
			return mismatch("true or false")
		}
	case string:
		if isDate(v[:min(len(v), len(time.DateOnly))]) {
			// A month or a day stands for all of it.
			if !slices.ContainsFunc([]string{"-01-01", "-01", ""}, func(rest string) bool { return isDate(c.want[:min(len(c.want), len(time.DateOnly))] + rest) }) {
				return mismatch("a date such as 2026-08-03")
			}
			return strings.Compare(v[:min(len(v), len(c.want))], c.want), nil
		}
		if !c.isEquality() && IsVersion(c.field.text()) {
			return strings.Compare(versionOrder(v), versionOrder(c.want)), nil
		}
		if !c.isEquality() {
			if x, isNumber := ParseNumber(v); isNumber && wantsNumber {
				return cmp.Compare(x, want), nil
			} else if isNumber != wantsNumber {
				return mismatch(strconv.Quote(v))
			}
		}
	default:
		if !isText || !c.isEquality() {
			return mismatch("not a number or a text")
		}
	}
	return strings.Compare(text, c.want), nil
}

// ParseNumber reads a number as a program or a person prints it: 1e-3, -5% or 1.2만.
func ParseNumber(text string) (float64, bool) {
	digits, percent := strings.CutSuffix(text, "%")
	if percent { // dividing by 100 would round twice
		digits += "e-2"
	}
	if x, err := strconv.ParseFloat(digits, 64); err == nil {
		return x, !math.IsNaN(x) && !math.IsInf(x, 0)
	}
	f, ok := figure.Parse(text)
	return f.Value().Number, ok && !f.HasOf
}

func isDate(text string) bool {
	_, err := time.Parse(time.DateOnly, text)
	return err == nil
}
