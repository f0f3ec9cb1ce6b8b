package store

import (
	"fmt"
	"slices"
	"testing"

	"example.org/assay/datasets/lots"
)

func TestPartsGiveEachProductOnceFromTheSnapshotThatAnswers(t *testing.T) {
	snap := func(name string, c lots.Completeness, products ...string) Snapshot {
		return Snapshot{Digest: name, Manifest: lots.Manifest{Completeness: c, Products: products}}
	}
	whole, grapes := snap("whole", lots.Counted), snap("grapes", lots.Declared, "포도")
	fruit, short := snap("fruit", lots.Declared, "수박", "포도"), snap("short", lots.Partial)
	for _, tt := range []struct {
		name      string
		snapshots []Snapshot // oldest first
		products  []string
		want      []string // digest, only, except
	}{
		{"a newer short day hides nothing", []Snapshot{whole, short}, nil, []string{"whole [] []"}},
		{"a newer extract replaces its product", []Snapshot{whole, grapes}, nil, []string{"grapes [] []", "whole [] [포도]"}},
		{"an older extract adds nothing", []Snapshot{grapes, whole}, nil, []string{"whole [] []"}},
		{"extracts overlap", []Snapshot{fruit, grapes}, nil, []string{"grapes [] []", "fruit [수박] []"}},
		{"chosen products", []Snapshot{whole, grapes}, []string{"포도", "배"}, []string{"grapes [포도] []", "whole [배] []"}},
		{"a product that nothing covers", []Snapshot{grapes}, []string{"배"}, nil},
	} {
		var got []string
		for _, p := range (Day{Snapshots: tt.snapshots}).Parts(tt.products) {
			got = append(got, fmt.Sprint(p.Snapshot.Digest, " ", p.Only, p.Except))
		}
		if !slices.Equal(got, tt.want) {
			t.Errorf("%s: got %q, want %q", tt.name, got, tt.want)
		}
	}
}
