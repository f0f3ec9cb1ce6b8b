package driver

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"example.org/assay/internal/lazy"
)

var (
	aboutPrices = lazy.Regexp(`(?i)price|market|auction|trade|시세|가격|경락|경매`)
	compares    = lazy.Regexp(`(?i)compar|best|rank|top`)
	// parameters gives the placeholder for a parameter's name. The first that fits counts.
	parameters = []struct {
		name  func() *regexp.Regexp
		value string
	}{
		{lazy.Regexp(`(?i)lclsf|(class|category|large)_?(code|cd)`), "{class_code}"},
		{lazy.Regexp(`(?i)mclsf|(product|item|mid)_?(code|cd)`), "{product_code}"},
		{lazy.Regexp(`(?i)product|item|keyword|crop|commodity|품목|^(query|name)$`), "{product}"},
		{lazy.Regexp(`(?i)^(from|start)`), "{from}"},
		{lazy.Regexp(`(?i)date|ymd|^day$|날짜|일자`), "{date}"},
	}
)

// offers returns a call for each of a server's tools that is about prices and
// needs nothing but a product and dates. Those that compare markets come first.
func offers(ctx context.Context, session *mcp.ClientSession) (calls []MCP) {
	for tool, err := range session.Tools(ctx, nil) {
		if err != nil {
			break
		}
		var schema struct {
			Required   []string `json:"required"`
			Properties map[string]struct {
				Type        any    `json:"type"`
				Description string `json:"description"`
			} `json:"properties"`
		}
		text, _ := json.Marshal(tool.InputSchema) // it came from JSON
		if json.Unmarshal(text, &schema) != nil || !aboutPrices().MatchString(tool.Name+tool.Description) {
			continue
		}
		call := MCP{Tool: tool.Name, Arguments: map[string]any{}}
		for name, property := range schema.Properties {
			for _, p := range parameters {
				if value := p.value; p.name().MatchString(name) && property.Type != "integer" && property.Type != "boolean" {
					if (value == "{date}" || value == "{from}") && strings.Contains(strings.ToUpper(property.Description+tool.Description), "YYYYMMDD") {
						value = strings.TrimSuffix(value, "}") + "_compact}"
					}
					call.Arguments[name] = value
					break
				}
			}
		}
		if !slices.ContainsFunc(schema.Required, func(name string) bool { return call.Arguments[name] == nil }) {
			calls = append(calls, call)
		}
	}
	merit := func(m MCP) int { return 10*len(compares().FindAllString(m.Tool, 1)) + len(m.Arguments) }
	slices.SortStableFunc(calls, func(a, b MCP) int { return merit(b) - merit(a) })
	return calls
}
