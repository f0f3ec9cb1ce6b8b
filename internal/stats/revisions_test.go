package stats_test

import (
	"slices"
	"testing"

	"example.org/assay/internal/stats"
)

func TestRevise(t *testing.T) {
	row := func(market string, id byte) stats.Fingerprint {
		return stats.Fingerprint{Market: market, Hash: [16]byte{id}}
	}
	// Market a loses one of two twins and gains a row; b is only moved; c is new.
	day := stats.Revise(
		[]stats.Fingerprint{row("a", 1), row("a", 1), row("b", 2)},
		[]stats.Fingerprint{row("b", 2), row("a", 1), row("a", 3), row("c", 4)},
		[]stats.TopChange{
			{Before: []string{"a"}, After: []string{"c"}},
			{Before: []string{"a"}, After: []string{"a", "b"}}, // a tie that includes the old top is no change
		})
	quiet := stats.Revise([]stats.Fingerprint{row("a", 1)}, []stats.Fingerprint{row("a", 1)}, nil)
	sum := stats.SumRevisions([]stats.Revision{day, quiet, day})

	if want := (stats.RowChange{Added: 4, Removed: 2, RowsBefore: 7, RowsAfter: 9}); sum.RowChange != want || quiet.Changed() {
		t.Errorf("got %+v, want %+v; the quiet day has %+v", sum.RowChange, want, quiet.RowChange)
	}
	want := []stats.MarketChange{
		{Market: "a", RowChange: stats.RowChange{Added: 2, Removed: 2, RowsBefore: 4, RowsAfter: 4}},
		{Market: "c", RowChange: stats.RowChange{Added: 2, RowsAfter: 2}},
	}
	if !slices.Equal(sum.Markets, want) {
		t.Errorf("got %+v, want %+v", sum.Markets, want)
	}
	if sum.TopChanged.K != 2 || sum.TopChanged.N != 4 {
		t.Errorf("%d of %d tops changed, want 2 of 4", sum.TopChanged.K, sum.TopChanged.N)
	}
}
