package claims_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.org/assay/internal/claims"
)

func TestMistakesNameTheirLine(t *testing.T) {
	for _, tt := range [][3]string{
		{"format: 2", "format: 3", ":2: it has format version 3"},
		{"format: 2", "title: x", `:2: it does not say its version; add the line "format: 2"`},
		{"    command:", "    comand:", `:8: there is no key "comand"`},
		{"    command:", "\tcommand:", ":8: indent with spaces"},
		{"    command:", "    reported: x\n    command:", ":5: a claim needs exactly one of"},
		{"id: rest", "id: flips", `:20: the id "flips" is taken, at claims/a.yaml:5`},
		{"id: rest", "id: a.b", ":20: a claim needs an id"},
		{"at: result.k", "at: result[k", ":11: in \"result[k\": a ] is missing"},
		{"is: 24.1%", "is: 4,183", ":13: a number with a comma needs quotes"},
		{"below: 50%", "below: half", `:13: below is "half"`},
		{"name: top", "name: top, type: rise in ms", `:14: "rise" is no kind`},
		{"name: top", "name: k", ":14: each value of a claim needs a name of its own"},
		{"n: 54, unit: pairs, min", "n: many, unit: pairs, min", ":15: a whole number belongs here"},
		{"measured: 2026-08-20", "measured: August", `:16: "August" is not a date`},
		{"data: august", "data: july", `:17: there are no snapshots named "july"`},
		{"{value}", "{rest}", ":21: {rest} names no value of this claim, which has {value}, {n}"},
		{"over: [flips]", "over: [rest]", ":24: rest is arithmetic too"},
		{"    data: august", "    retracted: wrong", ":24: flips is retracted"},
		{"over: [flips]", "recorded: ../secret.json", ":24: \"../secret.json\" must be a path from the project's root"},
		{"digest: aa", "digest: ", ":33: a digest has 64"},
		{"'2026-08-20T09:00:00+09:00'", "noon", `:33: "noon" is not a time`},
		{"원주 leads", "\xbf\xf8 leads", ":6: this line is not UTF-8"},
		{"\ndata:\n", "\n---\ndata:\n", ":31: a claim file holds one YAML document"},
	} {
		p := published(t)
		p.write(claimFile, strings.Replace(p.read(claimFile), tt[0], tt[1], 1))
		if _, err := claims.Load(p.root); err == nil || !strings.Contains(err.Error(), claimFile+tt[2]) {
			t.Errorf("with %q: %v; want %s", tt[1], err, tt[2])
		}
	}
}

func TestARecordCannotLeadOutOfTheProject(t *testing.T) {
	outside := newProject(t, "secret.json", `{"k": 1}`)
	p := newProject(t, claimFile, "format: 2\nclaims: [{id: a, says: So., recorded: link.json, sample: {n: 1, unit: runs}, values: [{at: k, is: 1}]}]")
	if err := os.Symlink(filepath.Join(outside.root, "secret.json"), filepath.Join(p.root, "link.json")); err != nil {
		t.Skip(err)
	}
	if f := p.check(claims.Options{}).Claims[0]; f.Status != claims.NotChecked {
		t.Errorf("the claim is %s", f.Status)
	}
}
