package claims_test

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"strings"
	"testing"

	"example.org/assay/internal/claims"
)

var changed = world{k: 20, n: 60, top: "광주 서부", digest: 'a', measured: "2026-08-20"}

func TestUpdateChangesOnlyWhatItMust(t *testing.T) {
	p := published(t)
	unsealed := func() string { return regexp.MustCompile(`seal: .*`).ReplaceAllString(p.read(claimFile), "") }
	want := strings.NewReplacer("13 of 54", "20 of 60", "24.1%", "33.3%", "0.2407407407407", "0.3333333333333", "원주", "광주 서부", "n: 54, unit: pairs, min", "n: 60, unit: pairs, min", "is: 41", "is: 40").Replace(unsealed())
	p.must(p.update(changed.options()).Err())
	if got := unsealed(); got != want {
		t.Errorf("the claim file is\n%s\nwant\n%s", got, want)
	}
	if got, want := p.read("README.md"), strings.NewReplacer("13 of 54", "20 of 60", "24%", "33%", "원주", "광주 서부").Replace(readme); got != want {
		t.Errorf("README.md is %q, want %q", got, want)
	}
	p.must(p.check(changed.options()).Err())
	if p.update(usual.options()); p.read("README.md") != readme {
		t.Errorf("changed back, README.md is %q", p.read("README.md"))
	}
}

func TestUpdateLeavesWhatOnlyPeopleCanMend(t *testing.T) {
	for _, tt := range []struct {
		old, new string
		world    world
		want     string
	}{
		{"", "", world{40, 54, "원주", 'a', "2026-08-20"}, "not below 50%"},
		{"    data: august", "    data: august\n    frozen: true", changed, "frozen"},
		{"and 원주 leads.", "and 13 is unlucky.\n    given: [13]", changed, "could now be 13 or 20"},
	} {
		p := published(t)
		p.write(claimFile, strings.Replace(p.read(claimFile), tt.old, tt.new, 1))
		before := p.read(claimFile)
		edit := p.update(tt.world.options())
		if !errors.Is(edit.Err(), claims.ErrDrift) || !strings.Contains(edit.Claims[0].Detail, tt.want) || p.read(claimFile) != before {
			t.Errorf("want %q and no change; got %v, %q and\n%s", tt.want, edit.Err(), edit.Claims[0].Detail, p.read(claimFile))
		}
	}
}

func TestUpdateAltersNoOtherClaimThroughAnAnchor(t *testing.T) {
	p := newProject(t, claimFile, `format: 2
claims:
  - {id: a, says: So., command: x, sample: &n {n: 54, unit: pairs}, values: [{at: result.k, is: 13}]}
  - {id: b, says: So., reported: It is old., sample: *n}
`)
	before := p.files()
	if _, err := claims.Update(t.Context(), p.root, changed.options()); err == nil || !maps.Equal(p.files(), before) {
		t.Errorf("Update: %v, and the file is\n%s", err, p.read(claimFile))
	}
}

func TestUpdateDropsSnapshotsThatNoClaimPins(t *testing.T) {
	p, newer := published(t), usual
	newer.digest, newer.measured = 'b', "2026-08-25"
	if p.update(newer.options()); strings.Contains(p.read(claimFile), "bbbb") {
		t.Error("the claim moved to newer data unasked")
	}
	p.update(claims.Options{Run: newer.run, Latest: true})
	if text := p.read(claimFile); strings.Contains(text, "aaaa") || !strings.Contains(text, "measured: 2026-08-25") {
		t.Errorf("after moving to the newest data:\n%s", text)
	}
	p.must(p.check(newer.options()).Err())
}

func TestUpdateMakesNoNumberOutOfTwo(t *testing.T) {
	const text = "Either 1,5<!-- claim: a --> or more.\n"
	p := newProject(t, "README.md", text, claimFile,
		"format: 2\nclaims: [{id: a, says: So., reported: It is old., values: [{is: 200}], sample: {n: 1, unit: runs}}]")
	if edit := p.update(claims.Options{}); !errors.Is(edit.Err(), claims.ErrDrift) || p.read("README.md") != text {
		t.Errorf("Update: %v, and README.md is %q", edit.Err(), p.read("README.md"))
	}
}

func TestAPageOfOnesOwnIsNotOverwritten(t *testing.T) {
	p := published(t)
	p.write(claims.PageName, "# My notes\n")
	before := p.files()
	if _, err := claims.Update(t.Context(), p.root, changed.options()); err == nil || !maps.Equal(p.files(), before) {
		t.Errorf("Update: %v, and the page is\n%s", err, p.read(claims.PageName))
	}
}

func TestAddKeepsThePrecisionOfTheSentence(t *testing.T) {
	p := newProject(t)
	_, err := claims.Add(t.Context(), p.root, claims.Claim{
		ID: "a", Says: "In 24% of pairs, or 13 of 54.", Command: claims.Args{"x", "two words"},
		Values: []claims.Value{{At: "result.k"}, {At: "result.share"}},
	}, usual.options())
	p.must(err)
	r, err := claims.Load(p.root)
	p.must(err)
	if c := r.Claim("a"); c.Values[0].Is != "13 of 54" || c.Values[1].Is != "24%" || len(c.Command) != 2 || !c.Pinned() {
		t.Errorf("added %+v", c)
	}
	p.must(p.check(usual.options()).Err())
}

// With only a bundle the command cannot run without its pins, so the seal is all that tells of the edit.
func TestAnEditedCommandIsSeenWithOnlyABundle(t *testing.T) {
	bundle := claims.Options{Run: func(ctx context.Context, req claims.Request) (claims.Output, error) {
		if len(req.Snapshots) == 0 {
			return claims.Output{}, &claims.MissingError{Reason: "not held"}
		}
		return usual.run(ctx, req)
	}}
	p := published(t)
	for _, tt := range []struct {
		old, new string
		want     claims.Status
	}{
		{"--min-lots 3", "--min-lots 3 --to 2026-08-15", claims.Drifted},
		{" --to 2026-08-15", "", claims.Holds},
	} {
		p.write(claimFile, strings.Replace(p.read(claimFile), tt.old, tt.new, 1))
		_, err := claims.UpdateText(t.Context(), p.root, claims.Options{})
		p.must(err)
		if got := p.check(bundle).Claims[0].Status; got != tt.want {
			t.Errorf("with %q for %q the claim is %s, want %s", tt.new, tt.old, got, tt.want)
		}
	}
}

func TestTheMinimumGuardsAValueThatPrintsItsWhole(t *testing.T) {
	p := newProject(t, "r.json", `{"sample": {"n": 54, "unit": "pairs"}, "grapes": {"k": 2, "n": 3}}`, claimFile,
		"format: 2\nclaims: [{id: a, says: So., recorded: r.json, sample: {n: 54, unit: pairs, min: 30}, values: [{at: grapes.k, of: grapes.n, is: 2 of 3}]}]")
	p.update(claims.Options{})
	if f := p.check(claims.Options{}).Claims[0]; f.Status != claims.Insufficient {
		t.Errorf("2 of 3 is %s, with a minimum of 30", f.Status)
	}
}

// manyClaims returns a project of n claims that were never computed, each cited once.
func manyClaims(tb testing.TB, n int) project {
	file, note := "format: 2\nclaims:\n", ""
	for i := range n {
		file += fmt.Sprintf("  - id: c%d\n    says: It is {value} pairs.\n    command: x%d\n    values:\n      - at: result.k + %[1]d\n", i, i%50)
		note += fmt.Sprintf("It is {{claim c%d}} pairs.\n\n", i)
	}
	return newProject(tb, claimFile, file, "README.md", note)
}

func TestAnInterruptedUpdateWritesNothing(t *testing.T) {
	p := manyClaims(t, 20)
	before := p.files()
	ctx, cancel := context.WithCancel(t.Context())
	_, err := claims.Update(ctx, p.root, claims.Options{Run: func(ctx context.Context, req claims.Request) (claims.Output, error) {
		cancel()
		return usual.run(ctx, req)
	}})
	if !errors.Is(err, context.Canceled) || !maps.Equal(p.files(), before) {
		t.Errorf("Update: %v", err)
	}
}

// The target for a thousand claims is five seconds.
func BenchmarkUpdate(b *testing.B) {
	for b.Loop() {
		b.StopTimer()
		p := manyClaims(b, 1000)
		b.StartTimer()
		p.must(p.update(usual.options()).Err())
	}
}
