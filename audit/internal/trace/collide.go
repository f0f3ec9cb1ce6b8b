package trace

import (
	"fmt"
	"maps"
	"net/url"
	"strings"

	"github.com/go-json-experiment/json"

	"example.org/assay/internal/lazy"
)

// Collisions counts the rows that a tool sent to a database under keys of its choice.
type Collisions struct {
	Sent, Lost int    // a row is lost if another with other values has its key
	To, Key    string // where most were lost, and the fields of the key there
}

var (
	// point is a line of InfluxDB's protocol, whose key is its series and its time.
	point    = lazy.Regexp(`(?m)^(\w+(?:,\w+=(?:\\.|[^ ,\\])*)*) (\w+=.*) (\d+)$`)
	tagValue = lazy.Regexp(`=(?:\\.|[^,\\])*`)
	loadTime = lazy.Regexp(`mdfcn_dt|_at$`)
)

// Collide finds the rows that overwrite each other: points of InfluxDB, and
// upserts of PostgREST and so of Supabase.
func Collide(sent []Output) (worst Collisions) {
	type table struct{ to, key string }
	var order []table
	tables := map[table]map[string]map[string]bool{} // the different values under each key
	add := func(t table, key, values string) {
		if tables[t] == nil {
			tables[t], order = map[string]map[string]bool{}, append(order, t)
		}
		if tables[t][key] == nil {
			tables[t][key] = map[string]bool{}
		}
		tables[t][key][values] = true
	}
	for _, o := range sent {
		to, query, _ := strings.Cut(o.Name, "?")
		if options, _ := url.ParseQuery(query); options.Has("on_conflict") {
			var rows []map[string]any
			_ = json.Unmarshal([]byte(o.Text), &rows) // anything else has no rows to collide
			for _, row := range rows {
				var key []any
				for name := range strings.SplitSeq(options.Get("on_conflict"), ",") {
					key = append(key, row[strings.TrimSpace(name)])
					if row[strings.TrimSpace(name)] == nil { // which equals nothing in SQL
						key = append(key, row)
					}
				}
				maps.DeleteFunc(row, func(name string, _ any) bool { return loadTime().MatchString(name) })
				add(table{to, options.Get("on_conflict")}, fmt.Sprint(key), fmt.Sprint(row))
			}
		} else if strings.HasSuffix(to, "/write") {
			for _, m := range point().FindAllStringSubmatch(o.Text, -1) {
				_, tags, _ := strings.Cut(tagValue().ReplaceAllString(m[1], "")+",time", ",")
				add(table{to, tags}, m[1]+" "+m[3], m[2])
			}
		}
	}
	for _, t := range order {
		c := Collisions{To: t.to, Key: strings.ReplaceAll(t.key, ",", ", ")}
		for _, values := range tables[t] {
			c.Sent, c.Lost = c.Sent+len(values), c.Lost+len(values)-1
		}
		if worst.Sent == 0 || c.Lost > worst.Lost {
			worst = c
		}
	}
	return worst
}
