// Package draft writes a first profile from what one run of a tool showed.
//
// A wrong selector would have the audit blame the tool, so a guess that the run
// does not bear out is written as a comment, for a person to switch on.
package draft

import (
	"cmp"
	_ "embed"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"text/template"
	"unicode"

	"example.org/assay/audit/replay"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
	"example.org/assay/internal/naming"
)

// A Run is what was seen of a tool.
type Run struct {
	Name    string
	Command []string
	KeyVars []string // further variables that held the dummy key
	Product string   // what {product} stood for

	Exchanges []replay.Exchange
	Feed      lots.Feed  // that Rows are from
	Rows      []feed.Row // that the tool was sent
	Refused   []string

	Output  string // what it printed
	Files   []File // that it wrote
	Failure string // how it signalled failure, if it did
	Excerpt string // its last words
	Hung    bool
}

// A File is one that the tool wrote in its folder.
type File struct{ Name, Text string }

//go:embed profile.tmpl
var profileTemplate string

// A profile is what the template shows.
type profile struct {
	Run
	Asked             bool
	Requests          []string
	Products, Markets []string // to which it kept, if it did
	Reply             *answer
	Saved             *saved
}

// Profile returns a commented profile in YAML.
func Profile(r Run) (string, error) {
	p := profile{Run: r, Requests: describe(r.Exchanges), Reply: findAnswer(r), Saved: findSaved(r)}
	if p.Saved != nil && p.Reply != nil && p.Reply.Statistic == nil {
		p.Reply = nil // a collector's log and files name markets without ranking them
	}
	p.Asked = slices.ContainsFunc(r.Exchanges, func(x replay.Exchange) bool { return x.Status != http.StatusUnauthorized })
	if allNarrow(r.Exchanges, feed.ProductCode, feed.Product) && !strings.Contains(strings.Join(r.Command, " "), "{product") {
		p.Products = distinct(r.Rows, feed.Product)
	}
	if markets := distinct(r.Rows, feed.Market); allNarrow(r.Exchanges, feed.MarketCode, feed.Market) && len(markets) < len(naming.Roster())/2 {
		p.Markets = markets
	}
	t, err := template.New("").Funcs(template.FuncMap{"quote": quote, "list": list, "line": line, "join": strings.Join}).Parse(profileTemplate)
	if err != nil {
		return "", err
	}
	var b strings.Builder
	err = t.Execute(&b, p)
	return b.String(), err
}

// describe says in a line or two what the tool asked of each path.
func describe(exchanges []replay.Exchange) []string {
	byPath := map[string][]replay.Exchange{}
	for _, x := range exchanges {
		byPath[x.Path] = append(byPath[x.Path], x)
	}
	var lines []string
	for _, path := range slices.Sorted(maps.Keys(byPath)) {
		var rows, pages int
		var dates, conditions, unlisted, unknown, faults []string
		for _, x := range byPath[path] {
			rows, pages = rows+x.Sent, max(pages, x.Page)
			dates, faults = append(dates, string(x.From), string(x.To)), append(faults, string(x.Fault))
			unlisted, unknown = append(unlisted, x.Unlisted...), append(unknown, x.Unknown...)
			for name := range x.Query {
				if strings.HasPrefix(name, "cond") {
					conditions = append(conditions, name)
				}
			}
		}
		lines = append(lines, fmt.Sprintf("%s: requests %d, last page %d, rows received %d", line(path), len(byPath[path]), pages, rows))
		for _, part := range []struct {
			label string
			names []string
		}{
			{"dates", span(set(dates))}, {"conditions", conditions}, {"not in the specification", unlisted},
			{"unknown to the replay, so given no rows", unknown}, {"turned down as", faults},
		} {
			if names := set(part.names); len(names) > 0 {
				lines = append(lines, "  "+part.label+": "+line(strings.Join(names, ", ")))
			}
		}
	}
	return lines
}

// span writes several sorted dates as one range.
func span(dates []string) []string {
	if len(dates) < 2 {
		return dates
	}
	return []string{dates[0] + " to " + dates[len(dates)-1]}
}

// allNarrow reports whether every request for lots has a condition on a code or its name.
func allNarrow(exchanges []replay.Exchange, code, name feed.Field) bool {
	return !slices.ContainsFunc(exchanges, func(x replay.Exchange) bool {
		return x.Feed != "" && cmp.Or(x.Query.Get(code.Equals()), x.Query.Get(name.Equals())) == ""
	})
}

func distinct(rows []feed.Row, f feed.Field) []string {
	values := make([]string, len(rows))
	for i := range rows {
		values[i] = rows[i].Get(f)
	}
	return set(values)
}

// set returns the values that are not empty, sorted and once each.
func set(values []string) []string {
	return slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(values))), func(s string) bool { return s == "" })
}

// line makes a tool's text safe to put in a comment.
func line(s string) string {
	const most = 160
	runes := []rune(strings.Join(strings.FieldsFunc(s, func(r rune) bool { return r == ' ' || !unicode.IsGraphic(r) }), " "))
	if len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return string(runes)
}

// quote writes a YAML string, in the form that leaves a pattern readable where it can.
func quote(s string) string {
	if strings.ContainsFunc(s, func(r rune) bool { return !unicode.IsPrint(r) }) {
		return strconv.Quote(s)
	}
	return "'" + strings.ReplaceAll(s, "'", "''") + "'"
}

func list(items []string) string {
	quoted := make([]string, len(items))
	for i, item := range items {
		quoted[i] = quote(item)
	}
	return "[" + strings.Join(quoted, ", ") + "]"
}
