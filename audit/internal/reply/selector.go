package reply

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/go-json-experiment/json"
	"go.yaml.in/yaml/v3"

	"example.org/assay/audit/internal/driver"
)

// A Selector finds something in a reply. In a profile it is a regular
// expression, or {jq: PROGRAM} for a reply in JSON.
type Selector struct {
	pattern *regexp.Regexp // with its placeholders still in it
	jq      *Program
}

// UnmarshalYAML compiles the selector, so that a mistake is found before any
// tool runs.
func (s *Selector) UnmarshalYAML(node *yaml.Node) (err error) {
	switch {
	case node.Kind == yaml.ScalarNode && node.Value != "":
		if s.pattern, err = regexp.Compile(node.Value); err != nil {
			return fmt.Errorf("line %d: %w", node.Line, err)
		}
		return nil
	case node.Kind == yaml.MappingNode && len(node.Content) == 2 && node.Content[0].Value == "jq":
		s.jq = new(Program)
		return s.jq.UnmarshalYAML(node.Content[1])
	}
	return fmt.Errorf("line %d: write a regular expression in quotes, or {jq: PROGRAM}", node.Line)
}

// Matches reports whether the selector finds anything in text.
func (s *Selector) Matches(text string, vars driver.Vars) bool {
	_, ok := s.find(text, vars)
	return ok
}

// A match is what a selector found, and the line that shows it.
type match struct{ value, line string }

// find returns the first match in text, or a program's first result. A nil
// selector finds nothing.
func (s *Selector) find(text string, vars driver.Vars) (match, bool) {
	if s == nil {
		return match{}, false
	}
	if s.jq != nil {
		if document, ok := decode(text); ok {
			for first := range s.jq.Results(document, vars) {
				return match{value: Text(first)}, Text(first) != ""
			}
		}
		return match{}, false
	}
	at := s.regexp(vars).FindStringSubmatchIndex(text)
	if at == nil {
		return match{}, false
	}
	value := text[at[0]:at[1]]
	if len(at) > 2 && at[2] >= 0 {
		value = text[at[2]:at[3]]
	}
	start := strings.LastIndexByte(text[:at[0]], '\n') + 1
	if at[0]-start > maxExcerpt/2 { // a long line must not push the match out of its excerpt
		start = at[0]
	}
	rest, _, _ := strings.Cut(text[at[1]:], "\n")
	return match{strings.TrimSpace(value), text[start:at[1]] + rest}, true
}

// regexp fills in the placeholders, unless their values would break the pattern.
func (s *Selector) regexp(vars driver.Vars) *regexp.Regexp {
	filled, err := regexp.Compile("(?m)" + vars.Escape(s.pattern.String(), regexp.QuoteMeta))
	if err != nil {
		return s.pattern
	}
	return filled
}

func decode(text string) (document any, ok bool) {
	err := json.Unmarshal([]byte(strings.TrimPrefix(text, "\uFEFF")), &document)
	return document, err == nil
}
