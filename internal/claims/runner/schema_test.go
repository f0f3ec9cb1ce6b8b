package runner_test

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-json-experiment/json"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/claims"
	"example.org/assay/internal/claims/runner"
	"example.org/assay/internal/datasets/sample"
	"example.org/assay/internal/stats/measure"
)

// A number that nothing declares could be cited in any unit that its claim cares to give.
func TestEveryNumberOfOurResultsIsDeclared(t *testing.T) {
	s := store.At(t.TempDir())
	for day := range 17 {
		for _, rows := range []int{900, 1000}[min(day, 1):] {
			manifest, lots := sample.Options{Seed: 1, Rows: rows}.Day(lots.Date("2026-08-03").AddDays(day))
			manifest.MeasuredAt = manifest.MeasuredAt.Add(time.Duration(rows) * time.Second)
			if _, err := s.Put(t.Context(), store.Draft{Manifest: manifest, Rows: lots}); err != nil {
				t.Fatal(err)
			}
		}
	}
	commands := []string{"compare 포도 --date 2026-08-04", "compare 없음 --date 2026-08-04", "list", "diff 2026-08-03", "measure gaps --backtest", "measure flips --against unit=9/16", "measure prices --by market"}
	for _, m := range measure.Measurements() {
		commands = append(commands, "measure "+m.Name)
	}
	undeclared := map[string]bool{}
	var walk func(command, keys []string, v any)
	walk = func(command, keys []string, v any) {
		switch v := v.(type) {
		case map[string]any:
			for key, member := range v {
				walk(command, append(slices.Clip(keys), key), member)
			}
		case []any:
			for _, item := range v {
				walk(command, keys, item)
			}
		case float64:
			if typ, _ := (runner.Schema{}).Field(command, keys); typ == "" && !slices.Contains(keys, "figures") { // those of sensitivity are of any type
				undeclared[strings.Join(slices.Concat(command[:min(2, len(command))], keys), " ")] = true
			}
		}
	}
	for _, line := range commands {
		var doc any
		out, err := runner.New(t.TempDir(), s, time.Now(), nil).Run(t.Context(), claims.Request{Command: strings.Fields(line)})
		if err = cmp.Or(err, json.Unmarshal(out.JSON, &doc)); err != nil {
			t.Errorf("%s: %v", line, err)
		}
		walk(strings.Fields(line), nil, doc)
	}
	if len(undeclared) > 0 {
		t.Errorf("schema.go does not declare:\n%s", strings.Join(slices.Sorted(maps.Keys(undeclared)), "\n"))
	}
}

// The target for a thousand claims is ten seconds.
func BenchmarkNext(b *testing.B) {
	s := store.At(b.TempDir())
	for _, date := range []lots.Date{"2026-08-03", "2026-08-10"} {
		manifest, rows := sample.Options{Seed: 1, Rows: 2000}.Day(date)
		_, err := s.Put(b.Context(), store.Draft{Manifest: manifest, Rows: rows})
		check(err)
	}
	for b.Loop() {
		b.StopTimer()
		root, file, note := b.TempDir(), "format: 2\nclaims:\n", "# Synthetic\n\n"
		for i := range 1000 {
			file += fmt.Sprintf("  - id: w1-c%d\n    says: It paid {m} won/kg.\n    command: compare 포도 --quick --date 2026-08-03\n    values:\n      - name: m\n        at: result.markets[0].median\n", i)
			note += fmt.Sprintf("It paid {{claim w1-c%d}} won/kg.\n\n", i)
		}
		check(errors.Join(os.Mkdir(filepath.Join(root, "claims"), 0o777),
			os.WriteFile(filepath.Join(root, "claims", "w1.yaml"), []byte(file), 0o666), os.WriteFile(filepath.Join(root, "w1.md"), []byte(note), 0o666)))
		o := claims.Options{Run: runner.New(root, s, time.Now(), nil).Run, Schema: runner.Schema{}, AcceptRows: true}
		_, err := claims.Update(b.Context(), root, o)
		check(err)
		b.StartTimer()
		edit, err := claims.Next(b.Context(), root, claims.Edition{From: "w1", To: "w2"}, o)
		check(err)
		check(edit.Err())
	}
}
