package sample_test

import (
	"slices"
	"strings"
	"testing"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/datasets/sample"
	"example.org/assay/internal/feed"
)

func TestADayHasTheShapeOfARealOne(t *testing.T) {
	m, rows := sample.Options{Rows: 30_000, Seed: 7}.Day("2026-03-02")
	if !m.Synthetic || !m.Closed() || len(rows) != 30_000 {
		t.Fatalf("%d rows under %+v", len(rows), m)
	}
	count := func(f feed.Field) map[string]int {
		counts := map[string]int{}
		for i := range rows {
			counts[rows[i].Get(f)]++
		}
		return counts
	}
	markets, products, units := count(feed.Market), count(feed.Product), count(feed.Unit)
	for what, holds := range map[string]bool{
		"32 markets":          len(markets) == 32,
		"one far the largest": markets["서울가락"] > len(rows)/6,
		"about 150 products":  len(products) > 135 && len(products) < 165,
		"look-alike names":    products["배"] > 0 && products["배추"] > 0 && products["양배추"] > 0,
		"odd units":           units["g"] > 0 && units["."] > 0,
		"zero prices":         count(feed.Price)["0.000"] > 0,
		"re-sent lots":        slices.ContainsFunc(store.Draft{Rows: rows}.Lots(), func(l lots.Lot) bool { return l.Resent }),
		"newest award first":  slices.IsSortedFunc(rows, func(a, b feed.Row) int { return strings.Compare(b.Get(feed.AwardedAt), a.Get(feed.AwardedAt)) }),
	} {
		if !holds {
			t.Errorf("the day lacks: %s", what)
		}
	}
}

func TestSundayIsEmpty(t *testing.T) {
	if m, rows := sample.Default.Day("2026-03-08"); len(rows) > 0 || m.Completeness != lots.Counted {
		t.Errorf("%d rows under %+v", len(rows), m)
	}
}

func BenchmarkDay(b *testing.B) {
	for b.Loop() {
		sample.Default.Day(sample.Default.From)
	}
}
