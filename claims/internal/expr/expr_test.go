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
