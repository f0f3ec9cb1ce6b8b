package expr

import (
	"cmp"
	"iter"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// A Source is an object that an expression took a value from.
type Source struct {
	Path   string
	Object map[string]any
	// ByPlace is set if it was picked from a list by its position, which another item may take.
	ByPlace bool
}

// Number returns the object's number under a key, if it has one.
func (s Source) Number(key string) (float64, bool) {
	x, ok := uncell(s.Object[key]).(float64)
	return x, ok
}

// Sources returns, for each path of an expression that picks one value, its last
// key and the objects that it leads through, innermost first and without the document.
func Sources(text string, doc any) iter.Seq2[string, []Source] {
	return func(yield func(string, []Source) bool) {
		p := parser{rest: text}
		if _, err := p.sum(); err != nil {
			return
		}
		for _, path := range p.paths {
			var key string
			var sources []Source
			for i, s := range path {
				key = cmp.Or(s.key, key)
				v, _ := path[:i+1].walk(doc, false) // a path that fails leads through nothing more
				if object, ok := v.(map[string]any); ok {
					sources = append(sources, Source{s.text, object, s.index != nil})
				}
			}
			if slices.Reverse(sources); !yield(key, sources) {
				return
			}
		}
	}
}

// Rows returns every object that an expression takes a value from, counts or adds up, with
// the keys that it reads or selects by.
func Rows(text string, doc any) iter.Seq2[map[string]any, []string] {
	return func(yield func(map[string]any, []string) bool) {
		keys := strings.FieldsFunc(text, func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) })
		p := parser{rest: text}
		_, _ = p.sum() // what it read so far is all that there is
		var rows []any
		for _, whole := range p.lists {
			list, _ := whole.split()
			items, _ := list.items(doc) // a path that fails is a drift
			rows = append(rows, items...)
		}
		for _, path := range slices.Concat(p.paths, p.lists) {
			for i := range path {
				row, _ := path[:i+1].walk(doc, false)
				rows = append(rows, row)
			}
		}
		for _, row := range rows {
			if object, ok := row.(map[string]any); ok && !yield(object, keys) {
				return
			}
		}
	}
}

// Compose puts the keys and texts of a document in composed form (NFC), as paths are.
func Compose(doc any) any {
	switch v := doc.(type) {
	case string:
		return norm.NFC.String(v)
	case []any:
		for i, item := range v {
			v[i] = Compose(item)
		}
	case map[string]any:
		composed := make(map[string]any, len(v))
		for key, item := range v {
			composed[norm.NFC.String(key)] = Compose(item)
		}
		return composed
	}
	return doc
}
