package expr

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// A path leads into a document, one step at a time.
type path []step

// A step is a key, an index, or the conditions that select from a list.
type step struct {
	text  string // the path up to and with this step, for messages
	key   string
	index *int
	where []condition
	all   bool // [*]
	order *order
}

func parsePath(text string) (path, error) {
	var p path
	for rest := text; rest != "" || len(p) == 0; {
		var s step
		if inside, ok := strings.CutPrefix(rest, "["); ok {
			end := indexOutside(inside, "]")
			if end == len(inside) {
				return nil, errors.New("a ] is missing")
			}
			if err := s.parseBracket(inside[:end]); err != nil {
				return nil, err
			}
			rest = inside[end+1:]
		} else {
			rest = strings.TrimPrefix(rest, ".")
			end := indexOutside(rest, ".[]")
			if s.key, rest = rest[:end], rest[end:]; s.key == "" {
				return nil, errors.New("a key is missing; a path looks like result.markets[market=원주].median")
			}
		}
		s.text = text[:len(text)-len(rest)]
		p = append(p, s)
	}
	return p, nil
}

func (s *step) parseBracket(text string) (err error) {
	if field, ok := strings.CutPrefix(text, "sort "); ok && indexOutside(text, "=!<>") == len(text) {
		s.order, err = parseOrder(field)
	} else if text == "*" {
		s.all = true
	} else if i, notIndex := strconv.Atoi(text); notIndex == nil {
		s.index = &i
	} else if s.key, _ = strconv.Unquote(text); s.key == "" {
		s.where, err = parseConditions(text)
	}
	return err
}

// indexOutside returns the index of the first of the stops that is in neither
// square brackets nor double quotes, or the length of the text.
func indexOutside(text, stops string) int {
	depth, quoted := 0, false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case quoted && c == '\\':
			i++
		case c == '"':
			quoted = !quoted
		case quoted:
		case depth == 0 && strings.IndexByte(stops, c) >= 0:
			return i
		case c == '[':
			depth++
		case c == ']':
			depth--
		}
	}
	return len(text)
}

// An absentError says that a key or an index is not there, or that a value is null.
type absentError struct{ error }

// walk follows the path. Conditions must select exactly one item, so that a
// claim never rests on whichever came first. If many is set, the last step may
// select any number, and gives them as a list.
func (p path) walk(doc any, many bool) (any, error) {
	v, err := p.follow(doc, many)
	return uncell(v), err
}

// follow is [path.walk], but may give a [Cell].
func (p path) follow(doc any, many bool) (any, error) {
	v := doc
	for i, s := range p {
		if object, ok := v.(map[string]any); ok && s.all {
			v = members(object)
		}
		list, isList := v.([]any)
		switch {
		case s.key != "":
			object, _ := v.(map[string]any)
			var ok bool
			if v, ok = object[s.key]; !ok {
				return nil, absentError{fmt.Errorf("there is no %s%s", s.text, keysOf(object))}
			}
		case v == nil:
			return nil, absentError{fmt.Errorf("%s selects from nothing", s.text)}
		case !isList:
			return nil, fmt.Errorf("%s selects from something that is not a list", s.text)
		case s.all:
		case s.order != nil:
			var err error
			if v, err = s.order.sorted(list); err != nil {
				return nil, errors.New(s.text + ": " + err.Error())
			}
		case s.index != nil:
			if *s.index >= len(list) || *s.index < -len(list) {
				return nil, absentError{fmt.Errorf("there is no %s: the list has %d items", s.text, len(list))}
			}
			at := (*s.index + len(list)) % len(list)
			if v = list[at]; i > 0 && p[i-1].order != nil {
				if err := p[i-1].order.checkTie(list, at, p[i+1:]); err != nil {
					return nil, errors.New(s.text + ": " + err.Error())
				}
			}
		default:
			items, err := filter(doc, list, s.where)
			switch {
			case err != nil:
				return nil, fmt.Errorf("%s: %w", s.text, err)
			case many && i == len(p)-1:
				return items, nil
			case i+1 < len(p) && (p[i+1].order != nil || p[i+1].all):
				v = items
				continue
			case len(items) == 0:
				return nil, absentError{fmt.Errorf("%s selects 0 items, and must select one", s.text)}
			case len(items) > 1:
				return nil, fmt.Errorf("%s selects %d items, and must select one", s.text, len(items))
			}
			v = items[0]
		}
	}
	return v, nil
}

// members returns an object's values, in the order of their keys.
func members(object map[string]any) []any {
	list := []any{}
	for _, key := range slices.Sorted(maps.Keys(object)) {
		list = append(list, object[key])
	}
	return list
}

func keysOf(object map[string]any) string {
	if len(object) == 0 {
		return ""
	}
	keys := slices.Sorted(maps.Keys(object))
	return "; the keys there are " + strings.Join(keys[:min(len(keys), 30)], ", ")
}

func (p path) count(doc any) (any, error) {
	v, err := p.walk(doc, true)
	list, ok := v.([]any)
	if err == nil && !ok {
		err = fmt.Errorf("%s is not a list, and cannot be counted", p[len(p)-1].text)
	}
	return float64(len(list)), err
}

func (p path) scalar(doc any) (any, error) {
	v, err := p.walk(doc, false)
	if _, isNumber := v.(float64); isNumber || err != nil {
		return v, err
	}
	if s, ok := asText(v); ok {
		return s, nil
	}
	object, _ := v.(map[string]any)
	if err = fmt.Errorf("%s is not a number or a text%s", p.text(), keysOf(object)); v == nil {
		err = absentError{err}
	}
	return nil, err
}

// asText prints a scalar, or a list of them with commas between.
func asText(v any) (string, bool) {
	switch v := v.(type) {
	case string:
		return v, true
	case bool:
		return strconv.FormatBool(v), true
	case float64:
		return strconv.FormatFloat(v, 'f', -1, 64), true
	case Cell:
		return v.Text, true
	case []any:
		texts := make([]string, len(v))
		for i, item := range v {
			var ok bool
			if texts[i], ok = asText(item); !ok {
				return "", false
			}
		}
		return strings.Join(texts, ", "), true
	}
	return "", false
}
