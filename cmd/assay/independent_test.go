package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
)

// TestMathsAgreesWithIndependentResults needs only Go. A second implementation,
// testdata/independent/expected.py, computed the figures from the manual's
// definitions. Never copy assay's output into expected.json.
func TestMathsAgreesWithIndependentResults(t *testing.T) {
	t.Parallel()
	data, err := os.ReadFile("testdata/independent/expected.json")
	if err != nil {
		t.Fatal(err)
	}
	var expected struct {
		Cases []struct {
			Command string
			Want    map[string]any
		}
	}
	if err := json.Unmarshal(data, &expected); err != nil || len(expected.Cases) == 0 {
		t.Fatalf("%d cases: %v", len(expected.Cases), err)
	}
	dir := t.TempDir()
	runOn(t, dir, "import", "testdata/independent/lots.csv", "--feed", "realtime", "--complete", "day", "--measured-at", "2026-03-20T09:00")
	for _, c := range expected.Cases {
		t.Run(c.Command, func(t *testing.T) {
			var got any
			if err := json.Unmarshal([]byte(runOn(t, dir, strings.Fields(c.Command+" --format json")...)), &got); err != nil {
				t.Fatal(err)
			}
			requireFigures(t, "", got, c.Want)
		})
	}
}

// requireFigures compares decoded JSON. An object may have more fields than
// wanted, and rows and names may come in any order.
func requireFigures(t *testing.T, path string, got, want any) {
	t.Helper()
	switch want := want.(type) {
	case map[string]any:
		object, _ := got.(map[string]any)
		for _, name := range slices.Sorted(maps.Keys(want)) {
			requireFigures(t, path+"."+name, object[name], want[name])
		}
	case []any:
		list, _ := got.([]any)
		if len(list) != len(want) {
			t.Errorf("%s has %d items, want %d", path, len(list), len(want))
			return
		}
		byName := func(a, b any) int { return strings.Compare(itemName(a), itemName(b)) }
		slices.SortStableFunc(list, byName)
		slices.SortStableFunc(want, byName)
		for i := range want {
			requireFigures(t, fmt.Sprintf("%s[%d%s]", path, i, itemName(want[i])), list[i], want[i])
		}
	case float64:
		if number, ok := got.(float64); !ok || math.Abs(number-want) > 1e-10*max(1, math.Abs(want)) {
			t.Errorf("%s is %v, want %v", path, got, want)
		}
	default:
		if got != want {
			t.Errorf("%s is %v, want %v", path, got, want)
		}
	}
}

// itemName tells the items of a list apart. Numbers have no name, and so keep their order.
func itemName(item any) (name string) {
	switch item := item.(type) {
	case string:
		return " " + item
	case map[string]any:
		for _, field := range []string{"date", "period", "product", "market", "a", "b"} {
			name += itemName(item[field])
		}
	}
	return name
}
