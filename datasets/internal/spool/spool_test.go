package spool

import (
	"cmp"
	"os"
	"slices"
	"testing"

	"example.org/assay/internal/datasets/sample"
	"example.org/assay/internal/feed"
)

func TestRowsComeBackInOrder(t *testing.T) {
	_, rows := sample.Options{Rows: 300}.Day("2026-03-02")
	if err := rows[7].UnmarshalJSON([]byte(`{"qty":1.50,"unit_nm":null,"plor_nm":"","비고":"a\nb","x":[1],"y":"null"}`)); err != nil {
		t.Fatal(err)
	}
	temp := t.TempDir()
	t.Setenv("TMPDIR", temp)
	for spills, every := range map[int]int{0: 1000, 2: 120} {
		var s Spool
		lists, want := [...]*List{s.NewList(), s.NewList()}, [2][]feed.Row{}
		for i := range rows {
			if i%every == every-1 {
				s.held = maxHeldBytes
			}
			if err := lists[i%2].Add(&rows[i]); err != nil {
				t.Fatal(err)
			}
			want[i%2] = append(want[i%2], rows[i])
		}
		for i, l := range lists {
			var got []feed.Row
			for row, err := range l.All {
				if err != nil {
					t.Fatal(err)
				}
				got = append(got, *row)
			}
			if len(l.spilled) != spills || !slices.EqualFunc(got, want[i], func(a, b feed.Row) bool { return a.Equal(&b) }) {
				t.Errorf("after %d spills, want %d, list %d has other rows", len(l.spilled), spills, i)
			}
		}
	}
	if left, _ := os.ReadDir(temp); len(left) > 0 {
		t.Errorf("%v was left behind", left)
	}
}

func TestALostFileIsAnError(t *testing.T) {
	s := &Spool{held: maxHeldBytes}
	l := s.NewList()
	if err := cmp.Or(l.Add(&feed.Row{}), s.file.Truncate(0)); err != nil {
		t.Fatal(err)
	}
	var got error
	for _, got = range l.All {
		break
	}
	if got == nil {
		t.Error("the rows ended without an error")
	}
}
