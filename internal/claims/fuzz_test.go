package claims

import (
	"os"
	"slices"
	"strings"
	"testing"
)

func registryOf(text []byte) (*Registry, error) {
	f := &file{name: "claims/a.yaml"}
	r := &Registry{files: []*file{f}}
	if err := f.parse(text); err != nil {
		return nil, err
	}
	return r, r.validate()
}

func fixture(tb testing.TB) []byte {
	text, err := os.ReadFile("testdata/format1.yaml")
	if err != nil {
		tb.Fatal(err)
	}
	return text
}

// A claim file is refused with its name and a line, or else it can be judged and
// updated; and an update that succeeds leaves a valid file whose values agree.
func FuzzClaimFile(f *testing.F) {
	f.Add(fixture(f))
	f.Add([]byte("format: 2\nclaims:\n- {id: a, says: '{k} of {n}', exec: [x], values: [{name: k, at: result.k, within: 1, is: 3}]}\n"))
	f.Add([]byte("{format: 2, claims: [&a {id: a, says: 1 s, command: [x], values: [{at: result.top}]}, {<<: *a, id: b, replicates: a}]}"))
	o, err := parseOutput(Output{JSON: []byte(`{"sample": {"n": 60, "unit": "pairs"}, "result": {"k": 20, "share": 0.3333, "top": "a: b"},
		"inputs": [{"date": "2026-08-14", "measured_at": "2026-08-25T09:00:00+09:00", "digest": "` + strings.Repeat("b", 64) + `"}]}`)})
	if err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		r, err := registryOf(text)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "claims/a.yaml:") {
				t.Fatalf("the error has no place: %v", err)
			}
			return
		}
		r.Page()
		for _, c := range slices.DeleteFunc(r.Claims(), func(c *Claim) bool { return !c.runs() || !c.checkable() }) {
			c = r.Claim(c.ID)
			s := r.session(t.Context(), Options{})
			s.proseChanges(c, s.judge(c, o).exact)
			next, err := s.accept(c, o, false)
			if err != nil || c.file.put(next) != nil {
				return
			}
			if r, err = registryOf(c.file.text); err != nil {
				t.Fatalf("the update left an invalid file: %v\n%s", err, c.file.text)
			}
			if changes := s.judge(r.Claim(c.ID), o).Changes; len(changes) > 0 {
				t.Fatalf("after the update: %v\n%s", changes, c.file.text)
			}
		}
	})
}
