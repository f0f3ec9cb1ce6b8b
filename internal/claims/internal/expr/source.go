package expr

import (
	"cmp"
	"iter"
	"reflect"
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
	// Place is its position in the list as the document has it, from 1, if the path does not say that.
	Place int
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
					sources = append(sources, Source{s.text, object, s.index != nil, path[:i+1].place(doc, object)})
				}
			}
			if slices.Reverse(sources); !yield(key, sources) {
				return
			}
		}
	}
}

// place returns where the item that a path picks by its rank stands in its list, from 1, or 0 if it picks otherwise.
func (p path) place(doc any, item map[string]any) int {
	list := len(p) - 1
	for list > 0 && p[list-1].key == "" {
		list--
	}
	if last := p[len(p)-1]; last.index == nil || *last.index >= 0 && list == len(p)-1 {
		return 0
	}
	v, _ := p[:list].walk(doc, false) // the item was found through it
	items, _ := v.([]any)
	return 1 + slices.IndexFunc(items, func(other any) bool { return reflect.DeepEqual(other, item) })
}

// A Reading is what an expression reads of a document.
type Reading struct {
	// Rows are the objects that it takes a value from. Others are those that it counts or adds up,
	// and those that it passed over for their figures, and not for their names.
	Rows, Others []map[string]any
	Keys         []string // that it reads or selects by, among other words
}

// Reads returns what an expression reads of a document.
func Reads(text string, doc any) (r Reading) {
	r.Keys = strings.FieldsFunc(text, func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	p := parser{rest: text}
	_, _ = p.sum() // what it read so far is all that there is
	add := func(to *[]map[string]any, items ...any) {
		for _, item := range items {
			if object, ok := item.(map[string]any); ok {
				*to = append(*to, object)
			}
		}
	}
	for n, path := range slices.Concat(p.paths, p.lists) {
		for i, s := range path {
			v, _ := path[:i+1].walk(doc, false) // a path that fails is a drift
			add(&r.Rows, v)
			list, isList := v.([]any)
			if !isList || s.key == "" {
				continue
			}
			var names []condition
			weighs := n >= len(p.paths)
			for _, next := range path[i+1:] {
				if next.key != "" {
					break
				}
				byName := slices.DeleteFunc(slices.Clone(next.where), func(c condition) bool { return !c.wantsName() })
				names, weighs = append(names, byName...), weighs || next.order != nil || len(byName) < len(next.where)
			}
			if items, _ := filter(doc, list, names); weighs {
				add(&r.Others, items...)
			}
		}
	}
	return r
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
