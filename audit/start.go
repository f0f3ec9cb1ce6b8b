package audit

import (
	"context"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"example.org/assay/audit/internal/driver"
	"example.org/assay/audit/internal/probe"
	"example.org/assay/audit/internal/reply"
	"example.org/assay/internal/lazy"
)

// placeholder is the value of a variable that a tool needs, and that is not the feed's key.
const placeholder = "assay.placeholder.value"

var (
	// keyInSource finds a key's variable where a program reads it, or where .env.example sets it.
	keyInSource = lazy.Regexp(`(?m)(?:(?i:env(?:iron)?(?:\.get)?)[.(\['" ]+|\$\{?|^)([A-Z][A-Z0-9_]*KEY[A-Z0-9_]*)`)
	// nameInError finds a variable in a complaint that it is missing.
	nameInError = lazy.Regexp(`\b[A-Z][A-Z0-9]*(?:_[A-Z0-9]+)+\b`)
	secretName  = lazy.Regexp(`KEY|TOKEN|SECRET|_ID$`)
	addressName = lazy.Regexp(`_(URL|URI|ENDPOINT|HOST)$`)
	markedKey   = lazy.Regexp(probe.KeyMark + `\.(\w+)`)
)

// start runs the tool until it asks the feed with our key, and returns the last
// run. Each try gives it more of what it may lack: the variables that it
// complains of, then those in its source, or an MCP client.
func (a *auditor) start(ctx context.Context, q question) (*run, error) {
	const mostTries = 8
	given := maps.Clone(a.spec.Env)
	a.spec.Env = map[string]string{}
	maps.Copy(a.spec.Env, given)
	for try := 1; ; try++ {
		r, err := a.firstRunOrOffers(ctx, q)
		switch {
		case err != nil:
			return nil, err
		case r.KeySent && len(a.spec.Env) == len(given):
			return r, nil
		case r.KeySent:
			a.keepVariables(given, r.traffic.keyNames)
			return a.firstRun(ctx, q)
		case try == mostTries || r.Kind == reply.Hang || !a.addVariables(r):
			if len(a.spec.Env) == len(given) || !r.Asked {
				return r, nil
			}
			a.spec.Env = given // it has a key of its own
			return a.firstRun(ctx, q)
		}
	}
}

// addVariables sets more variables, each to a key that bears its name. It reports whether it found any.
func (a *auditor) addVariables(r *run) bool {
	had := len(a.spec.Env)
	for _, names := range [][]string{nameInError().FindAllString(r.complaint, 20), a.inSource(keyInSource())} {
		for _, name := range names {
			if _, set := a.spec.Env[name]; set || slices.Contains(keyVariables, name) || !secretName().MatchString(name) && !addressName().MatchString(name) {
				continue
			}
			if a.spec.Env[name] = "assay." + probe.KeyMark + "." + name; addressName().MatchString(name) {
				a.spec.Env[name] = fmt.Sprintf("https://%s.invalid", strings.ToLower(strings.ReplaceAll(addressName().ReplaceAllString(name, ""), "_", "-")))
			}
		}
		if len(a.spec.Env) > had {
			return true
		}
	}
	return false
}

// keepVariables gives the key to the variables that reached the feed, and to no other.
func (a *auditor) keepVariables(given map[string]string, reached []string) {
	a.variables = map[string]string{}
	for name, value := range a.spec.Env {
		switch _, wasGiven := given[name]; {
		case wasGiven:
			continue
		case slices.Contains(reached, name):
			value = "{key}"
		case markedKey().MatchString(value):
			value = placeholder
		}
		a.spec.Env[name], a.variables[name] = value, value
	}
}

// firstRunOrOffers is firstRun for a tool that may be an MCP server whose tools are not known yet.
func (a *auditor) firstRunOrOffers(ctx context.Context, q question) (r *run, err error) {
	const handshakeTime = 15 * time.Second
	unnamed := a.spec.MCP != nil && a.spec.MCP.Tool == ""
	if !unnamed {
		if r, err = a.firstRun(ctx, q); err != nil || r.Asked || a.spec.Command != nil || a.spec.MCP != nil || a.spec.HTTP != nil {
			return r, err
		}
	}
	was, timeout := a.spec.MCP, a.Timeout
	if a.spec.MCP = new(driver.MCP); !unnamed {
		a.Timeout = min(timeout, handshakeTime)
	}
	listing, err := a.askAbout(ctx, q)
	switch a.spec.MCP, a.Timeout = was, timeout; {
	case err != nil:
		return nil, err
	case len(listing.offers) > 0:
		a.offers, a.spec.MCP = listing.offers, &listing.offers[0]
		return a.firstRun(ctx, q)
	case unnamed:
		return listing, nil
	}
	return r, nil
}

// inSource returns the first group of each match in the tool's source, without repeats.
func (a *auditor) inSource(pattern *regexp.Regexp) (found []string) {
	if a.folder == nil {
		return nil
	}
	for _, text := range a.folder.Sources(a.Command) {
		for _, m := range pattern.FindAllStringSubmatch(text, -1) {
			if !slices.Contains(found, m[1]) {
				found = append(found, m[1])
			}
		}
	}
	return found
}
