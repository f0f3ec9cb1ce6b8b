package draft

import (
	"cmp"
	"encoding/csv"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.org/assay/audit/internal/reply"
	"example.org/assay/internal/feed"
)

// saved is where a collector seems to keep its rows.
type saved struct {
	Files, Rows string                // a glob, and a jq program or ""
	Fields      map[feed.Field]string // the saved name of each
	Count       int
	Sure        bool // it holds about as many rows as the tool was sent
}

// A record is a saved row, by the collector's own names.
type record map[string]string

// findSaved returns the largest set of saved rows that have the prices served.
func findSaved(r Run) *saved {
	numbers := regexp.MustCompile(`\d+`)
	type location struct{ files, rows string }
	found := map[location][]record{}
	for _, f := range r.Files {
		glob := numbers.ReplaceAllString(f.Name, "*") // dates and codes differ from run to run
		for rows, records := range recordsOf(f.Text) {
			found[location{glob, rows}] = append(found[location{glob, rows}], records...)
		}
	}
	var best *saved
	for _, at := range slices.SortedFunc(maps.Keys(found), func(a, b location) int { return strings.Compare(a.files+a.rows, b.files+b.rows) }) {
		records := found[at]
		if best != nil && len(records) <= best.Count {
			continue
		}
		if fields := matchFields(records, r.Rows); fields[feed.Price] != "" || fields[feed.TotalPrice] != "" || fields[feed.MeanPrice] != "" {
			best = &saved{Files: at.files, Rows: at.rows, Fields: fields, Count: len(records), Sure: 10*len(records) >= 9*len(r.Rows)}
		}
	}
	return best
}

// recordsOf returns the rows of a file in JSON, JSON lines or CSV, under the jq
// program that yields them.
func recordsOf(text string) map[string][]record {
	found := map[string][]record{}
	if document, ok := parseJSON(text); ok {
		collect(found, document, "")
		return found
	}
	for line := range strings.Lines(text) {
		if document, ok := parseJSON(line); ok {
			collect(found, []any{document}, "")
		}
	}
	if lines, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(text, "\uFEFF"))).ReadAll(); err == nil && len(found) == 0 && len(lines) > 0 {
		for _, cells := range lines[1:] {
			row := record{}
			for i, name := range lines[0] {
				row[name] = cells[i]
			}
			found[""] = append(found[""], row)
		}
	}
	return found
}

// collect adds the objects of every array in a JSON value. A name that begins
// with a digit is a date or a code, and stands for all of its kind.
func collect(found map[string][]record, value any, path string) {
	each := cmp.Or(path, ".") + "[]"
	switch value := value.(type) {
	case map[string]any:
		for name, inner := range value {
			if strings.IndexAny(name, "0123456789") == 0 {
				collect(found, inner, each)
			} else {
				collect(found, inner, member(path, name))
			}
		}
	case []any:
		for _, item := range value {
			object, _ := item.(map[string]any)
			row := record{}
			for name, inner := range object {
				switch inner.(type) {
				case string, float64:
					row[name] = reply.Text(inner)
				}
			}
			if len(row) > 0 {
				found[path] = append(found[path], row)
			}
			collect(found, item, each)
		}
	}
}

// matchFields finds, for some of the feed's fields, a saved one that has only
// values that were served. Of several, it takes the one with the most of them.
func matchFields(records []record, served []feed.Row) map[feed.Field]string {
	columns := map[string]map[string]bool{}
	for _, row := range records {
		for name, value := range row {
			if columns[name] == nil {
				columns[name] = map[string]bool{}
			}
			columns[name][plain(value)] = true
		}
	}
	fields := map[feed.Field]string{}
	for _, f := range []feed.Field{
		feed.Date, feed.Market, feed.House, feed.Product, feed.AwardedAt, feed.Price, feed.Quantity, feed.TotalPrice, feed.TotalSize, feed.MeanPrice,
	} {
		values := map[string]bool{}
		for i := range served {
			values[plain(served[i].Get(f))] = true
		}
		delete(values, "")
		for _, name := range slices.Sorted(maps.Keys(columns)) {
			has := columns[name]
			varied := 2*len(has) >= min(len(values), len(records), 20) // or a constant could pass for a price
			if varied && len(has) > len(columns[fields[f]]) && !slices.ContainsFunc(slices.Collect(maps.Keys(has)), func(v string) bool { return !values[v] }) {
				fields[f] = name
			}
		}
	}
	return fields
}

// plain writes a number in one way, however it was saved.
func plain(value string) string {
	if x, err := strconv.ParseFloat(value, 64); err == nil {
		return strconv.FormatFloat(x, 'f', 3, 64)
	}
	return strings.TrimSpace(value)
}
