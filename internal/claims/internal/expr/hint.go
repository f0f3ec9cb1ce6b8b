package expr

import (
	"fmt"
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
		for _, key := range slices.Sorted(maps.Keys(v)) {
			if key == "" || path == "" && v["result"] != nil && key != "result" && key != "sample" { // an envelope's header
				continue
			}
			step := "." + key
			if strings.ContainsAny(key, `. []()"`) {
				step = "[" + strconv.Quote(key) + "]"
			}
			leaves(v[key], strings.TrimPrefix(path+step, "."), into)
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
