package store_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/feed"
)

func TestPartsGiveEachProductOnceFromTheSnapshotThatAnswers(t *testing.T) {
	draft := func(name string, c lots.Completeness, scope []string, traded ...string) store.Draft {
		d := store.Draft{Manifest: lots.Manifest{Feed: lots.Realtime, Date: "2026-08-14", Note: name, Completeness: c, Products: scope}}
		for _, product := range traded {
			var row feed.Row
			row.Set(feed.Product, product)
			row.Set(feed.Slip, name)
			d.Rows = append(d.Rows, row)
		}
		return d
	}
	whole, short := draft("whole", lots.Declared, nil, "배", "포도"), draft("short", lots.Partial, nil, "배")
	grapes, fruit := draft("grapes", lots.Declared, []string{"포도"}, "포도"), draft("fruit", lots.Declared, []string{"수박", "포도"}, "수박", "포도")
	for _, tt := range []struct {
		name     string
		drafts   []store.Draft // oldest first
		products []string
		want     []string // the snapshot, and the products of the rows copied from it
	}{
		{"a newer short day hides nothing", []store.Draft{whole, short}, nil, []string{"whole[배 포도]"}},
		{"a newer extract replaces its product", []store.Draft{whole, grapes}, nil, []string{"grapes[포도]", "whole[배]"}},
		{"an older extract adds nothing", []store.Draft{grapes, whole}, nil, []string{"whole[배 포도]"}},
		{"extracts overlap", []store.Draft{fruit, grapes}, nil, []string{"grapes[포도]", "fruit[수박]"}},
		{"chosen products", []store.Draft{whole, grapes}, []string{"포도", "배"}, []string{"grapes[포도]", "whole[배]"}},
		{"a product that nothing covers", []store.Draft{grapes}, []string{"배"}, nil},
	} {
		s := store.At(t.TempDir())
		for i := range tt.drafts {
			tt.drafts[i].MeasuredAt = time.Date(2026, 8, 16+i, 9, 0, 0, 0, lots.KST)
		}
		if _, err := s.Put(t.Context(), tt.drafts...); err != nil {
			t.Fatal(err)
		}
		days, err := s.Days(store.Filter{})
		if err != nil {
			t.Fatal(err)
		}
		parts, err := s.Parts(days.Days[0], tt.products)
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, p := range parts {
			d, err := s.Copy(p)
			if err != nil {
				t.Fatal(err)
			}
			got = append(got, d.Note+fmt.Sprint(d.Traded()))
		}
		if !slices.Equal(got, tt.want) {
			t.Errorf("%s: got %q, want %q", tt.name, got, tt.want)
		}
	}
}
