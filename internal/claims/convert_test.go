package claims_test

import (
	"context"
	"fmt"
	"maps"
	"os"
	"strings"
	"testing"

	"example.org/assay/internal/claims"
)

// released returns the project of [published] as format 1 had it, with a seal of one part.
func released(t *testing.T) project {
	fixture, err := os.ReadFile("testdata/format1.yaml")
	p := published(t)
	p.must(err)
	p.write(claimFile, strings.ReplaceAll(string(fixture), "\r\n", "\n"))
	return p
}

func TestFormat1HoldsAndIsConvertedWhenWritten(t *testing.T) {
	p := released(t)
	before := p.files()
	if report := p.check(usual.options()); report.Err() != nil || report.Summary() != "1 holds, 1 consistent" || !maps.Equal(p.files(), before) {
		t.Errorf("%s: %v", report.Summary(), report.Err())
	}
	if p.update(usual.options()); !maps.Equal(p.files(), published(t).files()) {
		t.Errorf("it was converted to\n%s", p.read(claimFile))
	}
}

// A seal of one part does not say what was edited. It may have been the command, so the pins are not trusted.
func TestAnEditUnderASealOfOnePart(t *testing.T) {
	p := released(t)
	p.write(claimFile, strings.Replace(p.read(claimFile), "--min-lots 3", "--min-lots 3 --to 2026-08-15", 1))
	for _, convert := range []func(context.Context, string, claims.Options) (*claims.Edit, error){claims.UpdateText, claims.Freeze} {
		_, err := convert(t.Context(), p.root, claims.Options{IDs: []string{"rest"}})
		if p.must(err); p.check(usual.options()).Claims[0].Status != claims.Drifted {
			t.Errorf("the edited command passes:\n%s", p.read(claimFile))
		}
	}
	p.must(p.update(usual.options()).Err())
	p.must(p.check(usual.options()).Err())
}

func TestFormat1KeepsTheTypesThatItTookFromPaths(t *testing.T) {
	for _, tt := range []struct{ says, at, is, typ, right, wrong string }{
		{"It is {v}.", "change", "9%", "change", "rose 9%@", "fell 9%@"},
		{"It is {v}.", "new / old - 1", "9%", "change", "9%@ higher", "9%@ lower"},
		{"It is {v}.", "(new - old) / old", "9%", "change", "▲9%@", "▼9%@"},
		{"It fell by {v}.", "saving", "9%", "fall", "fell 9%@", "rose 9%@"},
		{"It is {v}.", "wall_ms", "109", "ms", "0.109@ s", "109@ s"},
		{"It is {v}.", "ns_per_op", "109", "ns/op", "109@ ns/op", "109@ ns/B"},
	} {
		p := newProject(t, "r.json", `{"change": 0.09, "saving": 0.09, "new": 109, "old": 100, "wall_ms": 109, "ns_per_op": 109}`, "note.md", marked(tt.right),
			claimFile, fmt.Sprintf("format: 1\nclaims:\n- {id: a, says: %q, recorded: r.json, sample: {n: 9, unit: runs}, values: [{name: v, at: %q, is: %q}]}\n", tt.says, tt.at, tt.is))
		if err := p.update(claims.Options{}).Err(); err != nil || p.drifts() || !strings.Contains(p.read(claimFile), "type: "+tt.typ) {
			t.Errorf("%s: %v\n%s", tt.at, err, p.read(claimFile))
		}
		if p.write("note.md", marked(tt.wrong)); !p.drifts() {
			t.Errorf("%q passes for %s", tt.wrong, tt.at)
		}
	}
}
