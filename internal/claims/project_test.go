package claims_test

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.org/assay/internal/claims"
)

// A world is what a made-up command prints, on one snapshot.
type world struct {
	k, n     int
	top      string
	digest   byte
	measured string
}

var usual = world{k: 13, n: 54, top: "원주", digest: 'a', measured: "2026-08-20"}

func (w world) run(_ context.Context, req claims.Request) (claims.Output, error) {
	digest := strings.Repeat(string(w.digest), 64)
	if len(req.Snapshots) > 0 && !req.Latest && req.Snapshots[0].Digest != digest {
		return claims.Output{}, &claims.MissingError{Reason: "not held", Get: "ask for it"}
	}
	return claims.Output{JSON: fmt.Appendf(nil, `{
		"inputs": [{"date": "2026-08-14", "measured_at": "%sT09:00:00+09:00", "digest": %q, "rows": 120, "completeness": "counted"}],
		"sample": {"n": %d, "unit": "pairs"}, "result": {"k": %d, "share": %v, "top": %q}}`,
		w.measured, digest, w.n, w.k, float64(w.k)/float64(w.n), w.top)}, nil
}

func (w world) options() claims.Options { return claims.Options{Run: w.run} }

// A project is a folder under test.
type project struct {
	testing.TB
	root string
}

// newProject makes a project from pairs of a name and a text.
func newProject(tb testing.TB, files ...string) project {
	p := project{tb, tb.TempDir()}
	for i := 0; i < len(files); i += 2 {
		p.write(files[i], files[i+1])
	}
	return p
}

func (p project) write(name, text string) {
	p.Helper()
	path := filepath.Join(p.root, name)
	p.must(os.MkdirAll(filepath.Dir(path), 0o777))
	p.must(os.WriteFile(path, []byte(text), 0o666))
}

func (p project) read(name string) string {
	p.Helper()
	data, err := os.ReadFile(filepath.Join(p.root, name))
	p.must(err)
	return string(data)
}

// files returns everything in the project, hidden files included.
func (p project) files() map[string]string {
	files := map[string]string{}
	p.must(fs.WalkDir(os.DirFS(p.root), ".", func(name string, d fs.DirEntry, err error) error {
		if err == nil && !d.IsDir() {
			files[name] = p.read(name)
		}
		return err
	}))
	return files
}

func (p project) must(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}

func (p project) check(o claims.Options) *claims.Report {
	p.Helper()
	r, err := claims.Load(p.root)
	p.must(err)
	report, err := r.Check(p.Context(), o)
	p.must(err)
	return report
}

func (p project) update(o claims.Options) *claims.Edit {
	p.Helper()
	edit, err := claims.Update(p.Context(), p.root, o)
	p.must(err)
	return edit
}

const (
	claimFile = "claims/a.yaml"
	readme    = "In 13 of 54<!-- claim: flips.k --> pairs, or 24%<!-- claim: flips.k -->, 원주<!-- claim: flips.top --> leads.\n"
)

// published returns a project that passes in the usual world. Its claim file is
// the fixture of format version 2.
func published(tb testing.TB) project {
	fixture, err := os.ReadFile("testdata/format2.yaml")
	p := newProject(tb, claimFile, strings.ReplaceAll(string(fixture), "\r\n", "\n"), "README.md", readme)
	p.must(err)
	_, err = claims.UpdateText(tb.Context(), p.root, claims.Options{})
	p.must(err)
	return p
}
