package expr

import (
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
)

func document(tb testing.TB) (doc any) {
	tb.Helper()
	err := json.Unmarshal([]byte(`{"n": 4, "a.b": 7, "first-page": {"rows": 10}, "top": ["원주", "춘천"], "ok": true, "none": null,
		"markets": [{"market": "원주", "lots": 9, "high": {"kg": 1}}, {"market": "춘천, 강원", "lots": 15, "high": {"kg": 2}},
			{"market": "안동", "lots": 100, "high": {"kg": 2}}]}`), &doc)
	if err != nil {
		tb.Fatal(err)
	}
	return doc
}

var values = map[string]any{
	"n": 4.0, `["a.b"]`: 7.0, "first-page.rows": 10.0, "top": "원주, 춘천", "ok": "true",
	"markets[0].lots": 9.0, "markets[-1].market": "안동",
	"markets[market=원주].lots": 9.0, "markets[market=\u110b\u116f\u11ab\u110c\u116e].lots": 9.0,
	`markets[market="춘천, 강원"].lots`: 15.0, "markets[high.kg=2, lots>15].market": "안동",
	"count(markets)": 3.0, "count(markets[lots<=15])": 2.0, "count(markets[lots<15])": 1.0,
	"count(markets[lots>=15])": 2.0, "count(markets[lots!=9])": 2.0, "count(markets[lots=1])": 0.0,
	"1 + n * 2": 9.0, "(1 + n) * 2": 10.0, "first-page.rows - n - 1": 5.0, "n / -8": -0.5,
}

func TestEval(t *testing.T) {
	for text, want := range values {
		if got, err := Eval(text, document(t)); err != nil || got != want {
			t.Errorf("%s = %v, %v; want %v", text, got, err, want)
		}
	}
}

func TestMistakes(t *testing.T) {
	for text, want := range map[string]string{
		"":                        "a key is missing",
		"markets[0":               "a ] is missing",
		"(n + 1":                  "a ) is missing",
		"n +1":                    "between spaces",
		"markets[원주]":             "neither an index",
		"markets[0].lot":          "the keys there are high, lots, market",
		"markets[3]":              "has 3 items",
		"markets[high.kg=2].lots": "selects 2 items",
		"markets[lots=1].lots":    "selects 0 items",
		"count(markets[lot>1])":   "there is no lot",
		"count(n)":                "not a list",
		"markets[0]":              "not a number or a text",
		"none":                    "not a number or a text",
		"top + 1":                 "not a number",
		"n / 0":                   "has no value",
		strings.Repeat("(", 5000): "at most",
	} {
		if got, err := Eval(text, document(t)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30s = %v, %v; want an error with %q", text, got, err, want)
		}
	}
}

// A condition that cannot be compared is an error, and never a count.
func TestConditions(t *testing.T) {
	var doc any
	if err := json.Unmarshal([]byte(`{"top": "b", "rows": [
		{"day": "2026-08-03", "at": "2026-08-03T09:00:00+09:00", "change": -0.06, "won": 4000, "name": "a", "other": "a", "ok": true, "code": "9", "in": [{"k": 1}, {"k": 1}]},
		{"day": "2026-08-10", "at": "2026-08-10T09:00:00+09:00", "change": -0.01, "won": 50000, "name": "b", "other": "a", "ok": false, "code": "10", "in": [{"k": 1}]},
		{"day": "2026-09-01", "at": "2026-09-01T09:00:00+09:00", "change": null, "won": 900, "name": "c", "other": "a", "ok": false, "code": "11", "in": [{"k": 1}]}]}`), &doc); err != nil {
		t.Fatal(err)
	}
	const fails = -1
	for condition, want := range map[string]float64{
		"change<-5%": 1, "change<-0.05": 1, "change=-6%": 1, "change=null": 1, "change!=null": 2, "won>1만": 1, `won>="4,000"`: 2,
		"day=2026-08-03": 1, "day>=2026-09": 1, "day<=2026-08": 2, "at<=2026-08-10": 2, "ok=true": 1, "code>9": 2, "name='a'": 1, "name?=z": 0, "name?!=z": 3, "name?=a": 1, `name?="other"`: 0,
		"won>banana": fails, "won=": fails, "won>NaN": fails, "won==900": fails, "name==a": fails, "name>5": fails, "ok=yes": fails, "ok>false": fails,
		"day=2026-8-3": fails, "day>08-03": fails, "day=2026-02-30": fails, "name=a and won>5": fails, "name=A": fails, "name!=A": fails, `name="A"`: fails,
		"name=z": fails, "name!=z": fails, "day=2026-08-04": fails, "name?=A": fails,
		"won>change": fails, "name=other": fails, "name=top": fails, "name=rows[0].name": fails, "in[k=1].k=1": fails,
	} {
		got, err := Eval("count(rows["+condition+"])", doc)
		if (err != nil) != (want == fails) || err == nil && got != want {
			t.Errorf("%s gives %v and %v, want %v", condition, got, err, want)
		}
	}
}

func TestTextsThatAreNumbersSortAsNumbers(t *testing.T) {
	for _, tc := range []struct {
		texts []any
		want  any // nil for an error
	}{
		{[]any{"9%", "10%", "-20%"}, "10%"},
		{[]any{"900", "1,200"}, "1,200"},
		{[]any{"09", 10.0}, 10.0},
		{[]any{"2026-08-03", "2026-08-10"}, "2026-08-10"},
		{[]any{"9%", "10%", "n/a"}, nil},
	} {
		var rows []any
		for _, text := range tc.texts {
			rows = append(rows, map[string]any{"x": text})
		}
		if got, err := Eval("[sort -x][0].x", rows); got != tc.want {
			t.Errorf("the greatest of %v is %v, %v; want %v", tc.texts, got, err, tc.want)
		}
	}
}

func FuzzEval(f *testing.F) {
	for text := range values {
		f.Add(text)
	}
	doc := document(f)
	f.Fuzz(func(t *testing.T, text string) {
		v, err := Eval(text, doc)
		switch v.(type) {
		case float64, string:
		default:
			if err == nil {
				t.Fatalf("%q gives a %T", text, v)
			}
		}
	})
}
