package compat

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"testing"
)

// wording lists the fields whose text may change. They must still be there.
var wording = []string{
	"message", "headline", "seen", "remedy", "notes", "note", "label", "q", "description", "error",
	"detail", "old_data", "counts", "change", "finding", "fix", "excerpt", "rule", "problems", "summary",
}

// keyFields identify the items of a list. Such a list may grow and be reordered.
var keyFields = []string{"code", "id", "name", "kind", "variant"}

// A difference is a released value that is missing or has changed. Was and now are JSON, or "missing".
type difference struct{ path, was, now string }

// A comparer finds where a release's JSON is not a subset of ours.
type comparer struct {
	varying     []string // fields that differ from run to run, so that only their type is compared
	differences []difference
}

func (c *comparer) compare(path, field string, old, now any) {
	if reflect.TypeOf(old) != reflect.TypeOf(now) {
		c.differ(path, old, now)
		return
	}
	if field == "derivation" || slices.Contains(c.varying, field) || slices.Contains(wording, field) && isText(old) {
		return
	}
	switch old := old.(type) {
	case map[string]any:
		for _, name := range slices.Sorted(maps.Keys(old)) {
			if value, ok := now.(map[string]any)[name]; ok {
				c.compare(path+"."+name, name, old[name], value)
			} else {
				c.missing(path+"."+name, old[name])
			}
		}
	case []any:
		c.compareLists(path, field, old, now.([]any))
	case float64:
		if math.Abs(old-now.(float64)) > 1e-12*math.Abs(old) { // processors round the last digits differently
			c.differ(path, old, now)
		}
	default:
		if old != now {
			c.differ(path, old, now)
		}
	}
}

func (c *comparer) compareLists(path, field string, old, now []any) {
	key := keyField(slices.Concat(old, now))
	if key == "" {
		if len(old) != len(now) {
			c.differ(path+".length", len(old), len(now))
		}
		for i := range min(len(old), len(now)) {
			c.compare(fmt.Sprintf("%s[%d]", path, i), field, old[i], now[i])
		}
		return
	}
	unmatched := slices.Clone(now)
	for _, item := range old {
		id := item.(map[string]any)[key]
		itemPath := fmt.Sprintf("%s[%s=%s]", path, key, id)
		if i := slices.IndexFunc(unmatched, func(v any) bool { return v.(map[string]any)[key] == id }); i < 0 {
			c.missing(itemPath, item)
		} else {
			c.compare(itemPath, field, item, unmatched[i])
			unmatched = slices.Delete(unmatched, i, i+1)
		}
	}
}

// keyField returns the first of keyFields that every item has, if any.
func keyField(items []any) string {
	for _, key := range keyFields {
		lacksKey := func(item any) bool {
			object, _ := item.(map[string]any)
			_, ok := object[key].(string)
			return !ok
		}
		if !slices.ContainsFunc(items, lacksKey) {
			return key
		}
	}
	return ""
}

// isText reports whether v is a string or a list of strings.
func isText(v any) bool {
	if list, ok := v.([]any); ok {
		return !slices.ContainsFunc(list, func(item any) bool { return !isText(item) })
	}
	_, ok := v.(string)
	return ok
}

func (c *comparer) differ(path string, old, now any) {
	c.differences = append(c.differences, difference{path, encode(old), encode(now)})
}

func (c *comparer) missing(path string, old any) {
	c.differences = append(c.differences, difference{path, encode(old), "missing"})
}

func encode(v any) string {
	data, _ := json.Marshal(v) // v was decoded from JSON
	return string(data)
}

func TestComparer(t *testing.T) {
	for _, test := range []struct{ old, now, want string }{
		{`{"n":1}`, `{"n":1,"more":2}`, `[]`},
		{`{"n":1}`, `{"count":1}`, `[{.n 1 missing}]`},
		{`{"n":1}`, `{"n":1.001}`, `[{.n 1 1.001}]`},
		{`{"n":1}`, `{"n":"1"}`, `[{.n 1 "1"}]`},
		{`{"n":null}`, `{}`, `[{.n null missing}]`},
		{`{"verdict":"fail"}`, `{"verdict":"pass"}`, `[{.verdict "fail" "pass"}]`},
		{`{"message":"a","notes":["a"]}`, `{"message":"b","notes":["b","c"]}`, `[]`},
		{`{"message":"a"}`, `{}`, `[{.message "a" missing}]`},
		{`{"seen":1}`, `{"seen":2}`, `[{.seen 1 2}]`},
		{`{"took":1}`, `{"took":2}`, `[]`},
		{`["a","b"]`, `["b","a"]`, `[{[0] "a" "b"} {[1] "b" "a"}]`},
		{`[]`, `["a"]`, `[{.length 0 1}]`},
		{`[]`, `[{"code":"a"}]`, `[]`},
		{`[{"code":"a","n":1}]`, `[{"code":"b"},{"code":"a","n":2}]`, `[{[code=a].n 1 2}]`},
		{`[{"code":"a"},{"code":"a"}]`, `[{"code":"a"}]`, `[{[code=a] {"code":"a"} missing}]`},
	} {
		var old, now any
		check(t, json.Unmarshal([]byte(test.old), &old))
		check(t, json.Unmarshal([]byte(test.now), &now))
		c := comparer{varying: []string{"took"}}
		c.compare("", "", old, now)
		if got := fmt.Sprint(c.differences); got != test.want {
			t.Errorf("%s, then %s: got %s, want %s", test.old, test.now, got, test.want)
		}
	}
}
