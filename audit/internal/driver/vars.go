package driver

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// Vars are the values of the placeholders, by name.
type Vars map[string]string

// Placeholders lists the names that may stand in braces.
var Placeholders = []string{"product", "class_code", "product_code", "date", "date_compact", "base_url", "key", "port", "home"}

var placeholder = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\{[a-z_]+\}`) })

// Expand fills in the placeholders of s, and leaves other braces alone.
func (v Vars) Expand(s string) string { return v.Escape(s, func(s string) string { return s }) }

// Escape is Expand for text with a syntax of its own, in which values must
// stay values.
func (v Vars) Escape(s string, escape func(string) string) string {
	return placeholder().ReplaceAllStringFunc(s, func(braced string) string {
		if value, ok := v[strings.Trim(braced, "{}")]; ok {
			return escape(value)
		}
		return braced
	})
}

// ExpandTree fills in every string of a decoded YAML value.
func (v Vars) ExpandTree(tree any) any {
	switch tree := tree.(type) {
	case string:
		return v.Expand(tree)
	case []any:
		items := make([]any, len(tree))
		for i, item := range tree {
			items[i] = v.ExpandTree(item)
		}
		return items
	case map[string]any:
		members := make(map[string]any, len(tree))
		for name, member := range tree {
			members[name] = v.ExpandTree(member)
		}
		return members
	}
	return tree
}

// CheckPlaceholders finds a name in braces that is no placeholder.
func CheckPlaceholders(s string) error {
	for _, braced := range placeholder().FindAllString(s, -1) {
		if !slices.Contains(Placeholders, strings.Trim(braced, "{}")) {
			return fmt.Errorf("there is no placeholder %s; choose from {%s}", braced, strings.Join(Placeholders, "}, {"))
		}
	}
	return nil
}
