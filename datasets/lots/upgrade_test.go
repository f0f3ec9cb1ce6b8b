package lots_test

import (
	"testing"

	"example.org/assay/datasets/lots"
)

func TestUpgraded(t *testing.T) {
	const flaw = "has no usable scsbd_prc (price) in 1 of its 90 rows"
	for note, want := range map[string]lots.Acceptance{
		"":                                   {},
		"lost every row of 춘천":               {},
		"accepted that it lost rows":         {Loss: true},
		"accepted that it was a holiday":     {Holiday: true},
		"accepted that it has no rows of 춘천": {Absence: true},
		"accepted that it " + flaw + ", and lost every row of 춘천": {Loss: true, Flaw: flaw},
	} {
		if got := (lots.Manifest{Note: note}).Upgraded().Accepted; got != want {
			t.Errorf("%q: got %+v, want %+v", note, got, want)
		}
		if got := (lots.Manifest{Note: note, Route: lots.Imported}).Upgraded().Accepted; got != (lots.Acceptance{}) {
			t.Errorf("%q is taken for an acceptance in today's manifest", note)
		}
	}
	for want, m := range map[lots.Route]lots.Manifest{
		lots.Fetched:  {Source: []string{"https://feed.example/trades"}, Completeness: lots.Counted},
		lots.Replayed: {Source: []string{"replay at http://127.0.0.1:1"}, Completeness: lots.Counted},
		lots.Imported: {Source: []string{"https://files.example/day.json"}, Completeness: lots.Counted, Dataset: "ours"},
		lots.Rebuilt:  {Completeness: lots.Unknown},
	} {
		if got := m.Upgraded().Route; got != want {
			t.Errorf("%+v came by %s, want %s", m, got, want)
		}
	}
}
