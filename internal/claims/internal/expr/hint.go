package expr

import (
	"cmp"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.org/assay/internal/claims/internal/figure"
)

// A leaf is a number or a text in a document.
type leaf struct {
	path  string
	value any
}

func leaves(v any, path string, into *[]leaf) {
	switch v := v.(type) {
	case map[string]any:
		for key, step := range steps(v, path) {
			leaves(v[key], step, into)
		}
	case []any:
		for i, item := range v {
			leaves(item, fmt.Sprintf("%s[%d]", path, i), into)
		}
	case float64, string, Cell:
		*into = append(*into, leaf{path, v})
	}
}

// Suggest lists paths of a document with their values, a line for each: those that
// give one of the figures, or else the first for each key.
func Suggest(doc any, figures []string) string {
	const most = 24
	var all []leaf
	leaves(doc, "", &all)
	found := slices.DeleteFunc(slices.Clone(all), func(l leaf) bool {
		x, isNumber := uncell(l.value).(float64)
		return !isNumber || !slices.ContainsFunc(figures, func(text string) bool {
			f, ok := figure.Parse(text)
			f.HasOf = false
			return ok && (f.Matches(figure.Quantity{Number: x}) || f.Matches(figure.Quantity{Number: -x}))
		})
	})
	text := "\nThese paths give such a number:"
	if len(found) == 0 {
		text = "\nThese paths would work:"
		seen := map[string]bool{}
		for _, l := range all {
			if shape := strings.Join(strings.FieldsFunc(l.path, func(r rune) bool { return '0' <= r && r <= '9' }), ""); !seen[shape] {
				found, seen[shape] = append(found, l), true
			}
		}
	}
	if len(found) == 0 {
		return ""
	}
	for _, l := range found[:min(len(found), most)] {
		shown := fmt.Sprintf("%.40q", l.value)
		switch v := l.value.(type) {
		case float64:
			shown = figure.For(figure.Quantity{Number: v}).String()
		case Cell:
			shown = v.Text
		}
		text += "\n  " + l.path + " = " + shown
	}
	if len(found) > most {
		text += fmt.Sprintf("\n  and %d more", len(found)-most)
	}
	return text
}

// A Leaf is a number of a document, with the keys and the names of the rows that lead to it.
type Leaf struct {
	Path        string
	Keys, Names []string
}

// Numbers returns every number of a document but for an envelope's header. A path picks an item of a list by
// the texts that tell it from the others, and by its place only if it has none.
func Numbers(doc any) (all []Leaf) {
	var walk func(v any, at Leaf)
	walk = func(v any, at Leaf) {
		switch v := v.(type) {
		case map[string]any:
			for key, step := range steps(v, at.Path) {
				walk(v[key], Leaf{step, append(slices.Clip(at.Keys), key), at.Names})
			}
		case []any:
			keys := namingKeys(v)
			for i, item := range v {
				where, names := []string{}, slices.Clip(at.Names)
				for _, key := range keys {
					name := item.(map[string]any)[key].(string)
					where, names = append(where, key+"="+strconv.Quote(name)), append(names, name)
				}
				walk(item, Leaf{at.Path + "[" + cmp.Or(strings.Join(where, ","), strconv.Itoa(i)) + "]", at.Keys, names})
			}
		case float64, Cell:
			all = append(all, at)
		}
	}
	walk(doc, Leaf{})
	return all
}

// namingKeys returns keys whose texts together tell the items of a list apart, or nil if there are none.
func namingKeys(list []any) (keys []string) {
	if len(list) == 0 {
		return nil
	}
	first, _ := list[0].(map[string]any)
	names, distinct := make([]string, len(list)), 1
	for _, key := range slices.Sorted(maps.Keys(first)) {
		longer := slices.Clone(names)
		for i, item := range list {
			object, _ := item.(map[string]any)
			text, ok := object[key].(string)
			if longer[i] += "\x00" + text; !ok || strings.ContainsAny(key, `. []()",=`) {
				longer = names
				break
			}
		}
		if n := len(slices.Compact(slices.Sorted(slices.Values(longer)))); n > distinct {
			keys, names, distinct = append(keys, key), longer, n
		}
	}
	if distinct < len(list) {
		return nil
	}
	return keys
}

// steps yields the keys of an object in order, each with its path. It leaves out an envelope's header.
func steps(object map[string]any, path string) iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		for _, key := range slices.Sorted(maps.Keys(object)) {
			if key == "" || path == "" && object["result"] != nil && key != "result" && key != "sample" {
				continue
			}
			step := "." + key
			if strings.ContainsAny(key, `. []()"`) {
				step = "[" + strconv.Quote(key) + "]"
			}
			if !yield(key, strings.TrimPrefix(path+step, ".")) {
				return
			}
		}
	}
}
