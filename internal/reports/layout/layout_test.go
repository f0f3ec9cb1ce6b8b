package layout_test

import (
	"slices"
	"strings"
	"testing"
	"unicode"

	"example.org/assay/datasets/store"
	"example.org/assay/internal/datasets/sample"
	"example.org/assay/internal/reports/layout"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/stats/measure"
	"example.org/assay/reports"
	"example.org/assay/stats/result"
)

func TestEveryMeasurementHasALayout(t *testing.T) {
	s := store.At(t.TempDir())
	manifest, rows := sample.Options{Seed: 1, Rows: 1000}.Day("2026-08-14")
	if _, err := s.Put(t.Context(), store.Draft{Manifest: manifest, Rows: rows}); err != nil {
		t.Fatal(err)
	}
	for _, m := range measure.Measurements() {
		e, err := m.Run(t.Context(), s, measure.Query{}, measure.Options{MaxError: stats.DefaultMaxError, Measurement: "flips"})
		if err != nil {
			t.Fatalf("%s: %v", m.Name, err)
		}
		if d, err := layout.Of(e, result.English); err != nil || !strings.HasPrefix(strings.ToLower(d.Title), m.Name) {
			t.Errorf("%s has the title %q: %v", m.Name, d.Title, err)
		}
		d, _ := layout.Of(e, result.Korean)
		words := slices.Concat([]string{d.Title}, d.Lead, d.Notes)
		for _, table := range d.Tables {
			words = append(words, table.Columns...)
		}
		for _, text := range words {
			if !strings.ContainsFunc(text, func(r rune) bool { return unicode.Is(unicode.Hangul, r) }) || strings.Contains(text, "%!") {
				t.Errorf("%s in Korean has %q", m.Name, text)
			}
		}
	}
}

func TestAnUnknownTypeIsAnError(t *testing.T) {
	var out strings.Builder
	err := layout.Write(&out, reports.Terminal, result.English, result.Envelope[int]{Result: 1})
	if err == nil || !strings.Contains(err.Error(), "type int") || out.Len() > 0 {
		t.Errorf("wrote %q: %v", &out, err)
	}
}

func TestOnlyATerminalCutsALongTable(t *testing.T) {
	e := result.Envelope[stats.Markets]{Result: stats.Markets{Markets: slices.Repeat([]stats.Share{{Market: "안동"}}, 41)}}
	for format, want := range map[reports.Format]int{reports.Terminal: 40, reports.Markdown: 41, reports.CSV: 41, reports.JSON: 41} {
		var out strings.Builder
		err := layout.Write(&out, format, result.English, e)
		if got := strings.Count(out.String(), "안동"); err != nil || got != want || strings.Contains(out.String(), "the first 40 of 41") != (want < 41) {
			t.Errorf("%s has %d rows, want %d: %v\n%s", format, got, want, err, &out)
		}
	}
}
