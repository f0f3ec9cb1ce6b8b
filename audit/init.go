package audit

import (
	"context"
	"fmt"
	"strings"

	"go.yaml.in/yaml/v3"

	"example.org/assay/audit/internal/driver"
	"example.org/assay/audit/internal/truth"
)

// A Draft is a profile of what was inferred about a tool, for a person to check.
type Draft struct {
	Profile string // commented YAML, which [ReadProfile] accepts
	Asked   bool   // the tool reached the feed; if not, the comments say what to try
}

// Init finds out about a tool what an audit with no profile does, and writes that
// down. It does not use the Profile, Pairs or Probes of o.
func Init(ctx context.Context, o Options) (Draft, error) {
	o.Profile, o.Pairs, o.Probes = nil, 0, nil
	a, err := newAuditor(o)
	if err != nil {
		return Draft{}, err
	}
	_, first, err := a.learn(ctx)
	if err != nil {
		return Draft{}, err
	}
	found, settings := a.inferred(), struct {
		Format    int               `yaml:"format"`
		Name      string            `yaml:"name"`
		MCP       *driver.MCP       `yaml:"mcp,omitempty"`
		HTTP      map[string]string `yaml:"http,omitempty"`
		Env       map[string]string `yaml:"env,omitempty"`
		Products  []string          `yaml:"products,omitempty,flow"`
		Scope     truth.Scope       `yaml:"scope,omitempty,flow"`
		Statistic map[string]string `yaml:"statistic,omitempty"`
	}{Format: profileFormat, Name: a.tool().Name, MCP: a.spec.MCP, Env: a.variables, Products: a.Products, Scope: a.spec.Scope}
	if o.Path != "" {
		settings.HTTP = map[string]string{"path": o.Path}
	}
	if found.Statistic != "" && a.spec.Statistic.Average != truth.Other { // that would excuse a wrong price
		settings.Statistic = map[string]string{"average": a.spec.Statistic.Average, "per": a.spec.Statistic.Per}
	}
	comment := fmt.Sprintf("Planted prices were found in %s: %s.\nAn audit holds the tool to what stands here, so correct what is not as you mean it.", found.Output, strings.Join(found.Shows, ", "))
	if !first.Asked {
		comment = "Not audited: " + a.whyNotAsked(first).English + "."
	} else if !a.shape.Follows() {
		comment = "Nothing that the tool printed, saved or sent followed the planted prices.\nAdd its products, its scope, or a reply or archive section."
	}
	text, err := yaml.Marshal(settings)
	return Draft{Profile: "# " + strings.ReplaceAll(comment, "\n", "\n# ") + "\n" + string(text), Asked: first.Asked}, err
}
