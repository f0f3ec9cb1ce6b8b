package reply

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/itchyny/gojq"
	"go.yaml.in/yaml/v3"

	"example.org/assay/audit/internal/driver"
)

// A Selector finds one thing in a reply. In a profile it is a regular
// expression, or {jq: PROGRAM} for a reply in JSON.
type Selector struct {
	pattern string
	jq      *gojq.Code
}

// UnmarshalYAML compiles the selector, so that a mistake is found before any
// tool runs.
func (s *Selector) UnmarshalYAML(node *yaml.Node) error {
	if err := s.compile(node); err != nil {
		return fmt.Errorf("line %d: %w", node.Line, err)
	}
	return nil
}

func (s *Selector) compile(node *yaml.Node) error {
	switch {
	case node.Kind == yaml.ScalarNode && node.Value != "":
		s.pattern = node.Value
		_, err := regexp.Compile(s.pattern)
		return err
	case node.Kind == yaml.MappingNode && len(node.Content) == 2 && node.Content[0].Value == "jq":
		query, err := gojq.Parse(node.Content[1].Value)
		if err == nil {
			s.jq, err = gojq.Compile(query, gojq.WithVariables([]string{"$product", "$date"}))
		}
		if err != nil {
			return fmt.Errorf("jq: %w", err)
		}
		return nil
	}
	return errors.New("write a regular expression in quotes, or {jq: PROGRAM}")
}

// A match is what a selector found, and the line that shows it.
type match struct{ value, line string }

// find returns the first match in text. A nil selector finds nothing.
func (s *Selector) find(text string, vars driver.Vars) (match, bool) {
	switch {
	case s == nil:
		return match{}, false
	case s.jq != nil:
		return s.query(text, vars)
	}
	pattern, err := regexp.Compile("(?m)" + vars.Escape(s.pattern, regexp.QuoteMeta))
	if err != nil {
		return match{}, false
	}
	at := pattern.FindStringSubmatchIndex(text)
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

// query returns the program's first result, unless that is null, false or an error.
func (s *Selector) query(text string, vars driver.Vars) (match, bool) {
	var document any
	if json.Unmarshal([]byte(strings.TrimPrefix(text, "\uFEFF")), &document) != nil {
		return match{}, false
	}
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Second) // jq can loop for ever
	defer cancel()
	switch first, _ := s.jq.RunWithContext(ctx, document, vars["product"], vars["date"]).Next(); first := first.(type) {
	case nil, error:
		return match{}, false
	case string:
		return match{value: first}, first != ""
	case float64:
		return match{value: strconv.FormatFloat(first, 'f', -1, 64)}, true
	default:
		value, err := gojq.Marshal(first)
		return match{value: string(value)}, err == nil && first != false
	}
}
