package expr

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// A condition compares one field of a list's items, as in lots<=15.
type condition struct {
	field path
	op    string
	want  string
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
		if unquoted, err := strconv.Unquote(want); err == nil {
			want = unquoted
		}
		field, err := parsePath(strings.TrimSpace(text[:at]))
		return condition{field, op, want}, err
	}
	return condition{}, fmt.Errorf("[%s] is neither an index, as in [0], nor a condition, as in [market=원주]", text)
}

// filter returns the items that meet every condition. A field that no item has
// is an error: it is a misspelling more often than a count of zero.
func filter(list []any, where []condition) ([]any, error) {
	failed := make([]bool, len(list))
	for _, c := range where {
		var missing error
		found := false
		for i, item := range list {
			v, err := c.field.scalar(item)
			if err != nil {
				missing = err
			}
			found = found || err == nil
			failed[i] = failed[i] || err != nil || !c.holds(v)
		}
		if !found && missing != nil {
			return nil, missing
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

func (c condition) holds(v any) bool {
	text, _ := asText(v)
	order := strings.Compare(text, c.want)
	if x, isNumber := v.(float64); isNumber {
		if want, err := strconv.ParseFloat(c.want, 64); err == nil {
			order = cmp.Compare(x, want)
		}
	}
	if c.op == "!=" {
		return order != 0
	}
	return strings.Contains(c.op, []string{"<", "=", ">"}[order+1])
}
