package driver

import (
	"fmt"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"example.org/assay/internal/lazy"
)

// Vars are the values of the placeholders, by name.
type Vars map[string]string

// Placeholders lists the names that may stand in braces.
var Placeholders = []string{"product", "class_code", "product_code", "date", "date_compact", "from", "from_compact", "base_url", "key", "port", "home"}

var placeholder = lazy.Regexp(`\{[a-z_]+\}`)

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

// ExpandJSON writes a decoded YAML value as JSON, and fills in its placeholders.
func (v Vars) ExpandJSON(tree any) jsontext.Value {
	text, _ := json.Marshal(tree) // a profile whose values JSON cannot hold is refused
	return jsontext.Value(v.Escape(string(text), func(s string) string {
		quoted, _ := jsontext.AppendQuote(nil, s) // it replaces what is not UTF-8
		return string(quoted[1 : len(quoted)-1])
	}))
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
