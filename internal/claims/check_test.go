package claims_test

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"example.org/assay/internal/claims"
)

func TestAnUpdateWithNothingToAcceptWritesNothing(t *testing.T) {
	p := published(t)
	before := p.files()
	if report := p.check(usual.options()); report.Err() != nil || report.Summary() != "1 holds, 1 consistent" {
		t.Errorf("%s: %v", report.Summary(), report.Err())
	}
	if p.update(usual.options()); !maps.Equal(p.files(), before) {
		t.Errorf("an update with nothing to accept changed the files:\n%s", p.read(claimFile))
	}
}

func TestStatusAndCause(t *testing.T) {
	for _, tt := range []struct {
		name     string
		world    func(*world)
		old, new string // an edit of the claim file
		latest   bool
		want     string
	}{
		{name: "another value", world: func(w *world) { w.k = 14 }, want: "drifted code"},
		{name: "another name", world: func(w *world) { w.top = "춘천" }, want: "drifted code"},
		{name: "the same share of another n", world: func(w *world) { w.k, w.n = 26, 108 }, want: "drifted sample"},
		{name: "an edited value", old: "is: 24.1%", new: "is: 24.2%", want: "drifted prose"},
		{name: "an edited sentence", old: "in 13 of 54", new: "in 12 of 54", want: "drifted prose"},
		{name: "a crossed bound", old: "below: 50%", new: "below: 24%", want: "drifted prose"},
		{name: "a path that is gone", old: "result.top", new: "result.best", want: "drifted prose"},
		{name: "another exit code", old: "    measured:", new: "    exit: 3\n    measured:", want: "drifted prose"},
		{name: "at the minimum", old: "min: 30", new: "min: 54", want: "holds "},
		{name: "below the minimum", old: "min: 30", new: "min: 55", want: "insufficient "},
		{name: "a sample that shrank", world: func(w *world) { w.n = 20 }, want: "insufficient "},
		{name: "other rows", world: func(w *world) { w.digest = 'b' }, want: "not_checked "},
		{name: "newer rows, same values", world: func(w *world) { w.digest, w.measured = 'b', "2026-08-25" }, latest: true, want: "holds "},
		{name: "newer rows", world: func(w *world) { w.digest, w.measured, w.k = 'b', "2026-08-25", 14 }, latest: true, want: "drifted data"},
		{name: "older rows", world: func(w *world) { w.digest, w.measured, w.k = 'b', "2026-08-15", 14 }, latest: true, want: "not_checked "},
	} {
		t.Run(tt.name, func(t *testing.T) {
			p, w := published(t), usual
			if tt.world != nil {
				tt.world(&w)
			}
			p.write(claimFile, strings.Replace(p.read(claimFile), tt.old, tt.new, 1))
			f := p.check(claims.Options{Run: w.run, Latest: tt.latest}).Claims[0]
			if got := fmt.Sprint(f.Status, " ", f.Cause); got != tt.want {
				t.Errorf("%q, want %q: %s %v", got, tt.want, f.Detail, f.Changes)
			}
		})
	}
}

func TestToleranceAndBounds(t *testing.T) {
	for value, want := range map[string]claims.Status{ // k is 13, and share is 0.2407
		"at: result.k, is: 12, within: 1":        claims.Holds,
		"at: result.k, is: 12, within: 0.9":      claims.Drifted,
		"at: result.k, is: 12, within: 9%":       claims.Holds,
		"at: result.k, is: 12, within: 8%":       claims.Drifted,
		"at: result.share, is: 22%, within: 3%":  claims.Holds,
		"at: result.share, is: 22%, within: 2%":  claims.Drifted,
		"at: result.k, at_least: 13":             claims.Holds,
		"at: result.k, above: 13":                claims.Drifted,
		"at: result.k, at_most: 13":              claims.Holds,
		"at: result.k, below: 13":                claims.Drifted,
		"at: result.k, of: sample.n, above: 24%": claims.Holds,
		"at: result.share, at_most: 24%":         claims.Drifted,
		"at: result.top, above: 0":               claims.Drifted,
		"at: result.k":                           claims.Drifted,
	} {
		p := newProject(t, claimFile, "format: 2\nclaims: [{id: a, says: So., command: x, sample: {n: 54, unit: pairs}, values: [{"+value+"}]}]")
		if got := p.check(usual.options()).Claims[0].Status; got != want {
			t.Errorf("%s: %s, want %s", value, got, want)
		}
	}
}

// Whichever published digit of the claim file, the page or a marked number is changed,
// the check fails: as a drift, or because the file no longer loads.
func TestEveryDigitCounts(t *testing.T) {
	p := published(t)
	unpublished := regexp.MustCompile(`(?:format: |min: \d*|exact: [\d.]*|seal: 1?\w{0,7}|\{date: [^d]*(?:d_at[^d]*)?)$`)
	for name, text := range p.files() {
		for i, c := range []byte(text) {
			if c < '0' || c > '9' || unpublished.MatchString(text[:i]) {
				continue
			}
			p.write(name, text[:i]+string('0'+(c-'0'+1)%10)+text[i+1:])
			if _, err := claims.Load(p.root); err == nil && !errors.Is(p.check(usual.options()).Err(), claims.ErrDrift) {
				t.Errorf("%s: no drift after changing the last digit of %q", name, text[max(0, i-20):i+1])
			}
		}
		p.write(name, text)
	}
}

func TestMissingData(t *testing.T) {
	p, other := published(t), usual
	other.digest, other.k = 'b', 20
	report := p.check(other.options())
	if f := report.Claims[0]; !strings.Contains(f.Detail, "ask for it") || f.Elsewhere[0].New != "20 of 54" || !errors.Is(report.Err(), claims.ErrUnchecked) {
		t.Errorf("%+v: %v", f, report.Err())
	}
	report = p.check(claims.Options{Run: other.run, AllowMissing: true})
	if err := report.Err(); !report.Claims[0].Excused || err == nil || !strings.Contains(err.Error(), "nothing was recomputed") {
		t.Errorf("with no data and AllowMissing: %v", err)
	}
}

func TestASentenceCannotRepeatAValue(t *testing.T) {
	for says, want := range map[string]claims.Status{"13 and 14": claims.Holds, "14 and 14": claims.Drifted, "13 of 55": claims.Drifted} {
		p := newProject(t, claimFile, "format: 2\nclaims: [{id: a, says: "+says+`, command: x, sample: {n: 54, unit: pairs},
  values: [{name: a, at: result.k, is: 13}, {name: b, at: result.k + 1, is: 14}]}]`)
		if got := p.check(usual.options()).Claims[0].Status; got != want {
			t.Errorf("%s: %s, want %s", says, got, want)
		}
	}
}

func TestCommandsRunOnceAndInParallel(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	text := "format: 2\nclaims:\n"
	for i := range 10 {
		text += fmt.Sprintf("- {id: c%d, says: So., command: x%d, sample: {n: 54, unit: pairs}, values: [{at: result.k, is: 13}]}\n", i, i%2)
	}
	var runs atomic.Int32
	both := make(chan struct{})
	meet := sync.OnceFunc(func() { close(both) })
	report := newProject(t, claimFile, text).check(claims.Options{Run: func(ctx context.Context, req claims.Request) (claims.Output, error) {
		if runs.Add(1) == 2 {
			meet()
		}
		select {
		case <-both:
			return usual.run(ctx, req)
		case <-time.After(20 * time.Second):
			return claims.Output{}, errors.New("the other command never started")
		}
	}})
	if runs.Load() != 2 || report.Counts[claims.Holds] != 10 {
		t.Errorf("%d runs for 2 commands, and %s", runs.Load(), report.Summary())
	}
}

func TestTextStaysTextOnThePage(t *testing.T) {
	p := newProject(t, claimFile, "format: 2\nclaims: [{id: a, says: \"a | <b> [c](d)\\n# e\", recorded: \"x|`y\", values: [{at: k, is: z}]}]")
	r, err := claims.Load(p.root)
	p.must(err)
	if want := "a \\| \\<b\\> \\[c\\](d) \\# e<br><sub>`a` · <code>x\\|\\`y</code>"; !strings.Contains(string(r.Page()), want) {
		t.Errorf("the page lacks %s:\n%s", want, r.Page())
	}
}
