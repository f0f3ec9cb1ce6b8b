//go:build unix

package audit_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.org/assay/audit"
	"example.org/assay/stats/result"
)

func writeFile(t *testing.T, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o700); err != nil {
		t.Fatal(err)
	}
}

func TestTheToolsFilesAreLeftAlone(t *testing.T) {
	// The tool finds its files fresh, or else fails. Then it spoils them by every route.
	const tool = `#!/bin/sh
here=$(dirname "$0")
for f in "$here/data/archive" "$here/alias" "$here/borrowed" "$here/node_modules/lib" "$1"; do grep -q real "$f" || exit 9; done
for f in "$here/data/archive" "$here/alias" "$here/borrowed" "$here/../beside" "$1"; do echo spoilt > "$f"; done
sh -c "$2" || exit 9
shift 2; exec "$@"`
	for _, folder := range []string{"current", "empty"} {
		top := t.TempDir()
		dir := filepath.Join(top, "tool")
		files := []string{"tool/data/archive", "tool/node_modules/lib", "beside", "outside"}
		for _, name := range files {
			writeFile(t, filepath.Join(top, name), "real")
		}
		writeFile(t, filepath.Join(dir, "run"), tool)
		for name, target := range map[string]string{"alias": filepath.Join(dir, "data/archive"), "borrowed": "../outside"} {
			if err := os.Symlink(target, filepath.Join(dir, name)); err != nil {
				t.Fatal(err)
			}
		}
		o := audit.Options{Profile: example(t, "command", "format: 1", "format: 1\nfolder: "+folder), Probes: []string{"pack-sizes"}}
		o.Command = append([]string{"./run", filepath.Join(dir, "data/archive"), "cd '" + dir + "' && echo spoilt > data/archive"}, clientCommand()...)
		t.Run(folder, func(t *testing.T) {
			t.Chdir(dir)
			if card := scorecard(t, o); card.Verdict != audit.Passed {
				t.Errorf("%s %+v", card.Headline, card.First)
			}
		})
		for _, name := range files {
			if text, _ := os.ReadFile(filepath.Join(top, name)); string(text) != "real" {
				t.Errorf("folder %s: %s holds %q", folder, name, text)
			}
		}
	}
}

func TestPathsOutsideTheCopyGetAWarning(t *testing.T) {
	dir, elsewhere := t.TempDir(), t.TempDir()
	if err := os.Symlink(elsewhere, filepath.Join(dir, "archive")); err != nil {
		t.Fatal(err)
	}
	t.Chdir(dir)
	e, err := audit.Run(t.Context(), audit.Options{
		Command: []string{"true", "--db=" + filepath.Join(elsewhere, "lots.db"), filepath.Join(dir, "safe.json")}, Store: storeOf(t, draft(date)),
	})
	for _, w := range e.Warnings {
		if w.Code == result.WarnOutsideCopy.Code && strings.Contains(w.Message, ": archive, …/lots.db.") {
			return
		}
	}
	t.Errorf("%v; %+v", err, e.Warnings)
}

func TestMCPServerWithABanner(t *testing.T) {
	t.Parallel()
	card := scorecard(t, audit.Options{
		Command: inShell(`echo '== prices 1.0 =='; echo '{"level":"info"}'; echo; set -- "$@" -serve mcp`),
		Profile: example(t, "mcp"), Probes: noProbes,
	})
	if card.First.Reply != "answer" {
		t.Errorf("%+v", card.First)
	}
}
