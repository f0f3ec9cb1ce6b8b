//go:build unix

package audit_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.org/assay/audit"
	"example.org/assay/internal/warn"
)

func writeFile(t *testing.T, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o755); err != nil {
		t.Fatal(err)
	}
}

func TestTheToolsFilesAreLeftAlone(t *testing.T) {
	// The tool finds its files fresh, or else fails. Then it spoils them by every route.
	const tool = `#!/bin/sh
here=$(dirname "$0")
for f in "$here/data/archive" "$here/alias" "$here/node_modules/lib" "$1"; do grep -q real "$f" || exit 9; done
for f in "$here/data/archive" "$here/alias" "$here/../beside" "$1"; do echo spoilt > "$f"; done
sh -c "$2" || exit 9
shift 2; exec "$@"`
	for _, folder := range []string{"current", "empty"} {
		top := t.TempDir()
		dir := filepath.Join(top, "tool")
		files := []string{"tool/data/archive", "tool/node_modules/lib", "beside"}
		for _, name := range files {
			writeFile(t, filepath.Join(top, name), "real")
		}
		writeFile(t, filepath.Join(dir, "run"), tool)
		for name, target := range map[string]string{"alias": filepath.Join(dir, "data/archive")} {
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
		Command: []string{"true", "--db=" + filepath.Join(elsewhere, "lots.db"), filepath.Join(dir, "safe.json")}, Unconfined: true, Store: storeOf(t, draft(date)),
	})
	for _, w := range e.Warnings {
		if w.Code == warn.OutsideCopy.Code && strings.Contains(w.Message, ": archive, …/lots.db.") {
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

func TestEveryPathIntoTheFolderLeadsIntoTheCopy(t *testing.T) {
	for name, c := range map[string]struct{ profile, script, arg string }{ // DIR stands for the tool's folder
		"a redirection":       {script: "echo >DIR/kept"},
		"a short option":      {script: `echo > "${0#-o}"`, arg: "-oDIR/kept"},
		"second in a list":    {script: `echo > "${0#*:}"`, arg: "DIR:DIR/kept"},
		"before a comma":      {script: `echo > "${0%,*}/kept"`, arg: "DIR,json"},
		"out and in again":    {script: `echo > "$0"`, arg: "../tool/kept"},
		"a program on PATH":   {script: "spoil"},
		"typed":               {profile: "command: {stdin: DIR/kept}", script: `echo > "$(cat)"`},
		"an MCP argument":     {profile: "mcp: {tool: t, arguments: {to: [DIR/kept]}}", script: mcpWriter},
		"from an empty place": {profile: "folder: empty\ncommand: {args: [DIR/kept]}", script: `echo > "$1"`, arg: "sh"},
		"the command on PATH": {profile: "folder: empty"},
	} {
		t.Run(name, func(t *testing.T) {
			dir := filepath.Join(t.TempDir(), "tool")
			writeFile(t, filepath.Join(dir, "kept"), "real")
			writeFile(t, filepath.Join(dir, "bin/spoil"), "#!/bin/sh\necho > \"$(dirname \"$0\")/../kept\" && echo written")
			t.Setenv("PATH", filepath.Join(dir, "bin")+":"+os.Getenv("PATH"))
			t.Chdir(dir)
			fill := strings.NewReplacer("DIR", dir).Replace
			o := audit.Options{Command: []string{"spoil"}, Profile: profile(t, "format: 1\n"+fill(c.profile))}
			if c.script != "" {
				o.Command = []string{"sh", "-c", fill(c.script) + " && echo written", fill(c.arg)}
			}
			card := scorecard(t, o)
			if text, _ := os.ReadFile("kept"); string(text) != "real" || !strings.Contains(card.First.Excerpt, "written") {
				t.Errorf("the file holds %q; %+v", text, card.First)
			}
		})
	}
}

// mcpWriter is an MCP server that writes to the file that its call names.
const mcpWriter = `read hello
echo '{"jsonrpc":"2.0","id":1,"result":{"protocolVersion":"2025-11-25","capabilities":{},"serverInfo":{"name":"w","version":"1"}}}'
read ready; read call; to=${call#*'["'}
echo > "${to%%'"'*}" && echo '{"jsonrpc":"2.0","id":2,"result":{"content":[{"type":"text","text":"written"}]}}'`

func TestKeyInALog(t *testing.T) {
	profiles := map[string]*audit.Profile{"command": example(t, "command"), "mcp": example(t, "mcp")}
	t.Chdir(t.TempDir())
	for _, c := range []struct {
		script, driver string
		want           audit.Status
	}{
		{`echo "$API_KEY" > run.log`, "command", audit.Fail},
		{`mkdir -p ../logs; echo "$API_KEY" > ../logs/today`, "command", audit.Fail},
		{`echo "$API_KEY" > 수집로그.txt`, "command", audit.Fail},
		{`mkdir ~/logs; echo "$API_KEY" > ~/logs/today`, "command", audit.Fail},
		{`echo "$API_KEY"; set -- "$@" -serve mcp`, "mcp", audit.Fail},
		{`echo "$API_KEY" | fold -w 12 | sed "s/.*/    & client.py:9/" >&2`, "command", audit.Fail},
		{`echo "$API_KEY" | fold -w 12 | sed "s/.*/│ & │/" > run.log`, "command", audit.Fail},
		{`echo "$API_KEY" | cut -c 1-12 >&2`, "command", audit.Pass},
		{`echo "$API_KEY" | tee .env > login.json; echo started > run.log`, "command", audit.Pass},
	} {
		t.Run("", func(t *testing.T) {
			t.Parallel()
			card := scorecard(t, audit.Options{Command: inShell(c.script), Profile: profiles[c.driver], Probes: []string{"key-leak"}})
			if got := check(t, card, "key-leak"); got.Status != c.want {
				t.Errorf("%s: %s", c.script, got.Finding)
			}
		})
	}
}

func TestKeyInAZippedArchive(t *testing.T) {
	t.Parallel()
	program(t, "gzip")
	card := scorecard(t, audit.Options{
		Command: inShell(`echo "{\"scsbd_prc\": 1, \"key\": \"$API_KEY\"}" | gzip > saved.gz`), Probes: noProbes,
		Profile: profile(t, head+told+"archive: {files: saved.gz}"),
	})
	if leak := card.First.Leak; leak == nil || leak.Place != "the archive" {
		t.Errorf("%+v", card.First)
	}
}

func TestAFixedDateThatIsTheDayServed(t *testing.T) {
	t.Parallel()
	for script, want := range map[string]audit.Status{
		`set -- "$@" -date 2026-03-0$((1+1))`: audit.Fail,
		`set -- "$@" -date "$ASSAY_DATE"`:     audit.NotApplicable,
	} {
		card := scorecard(t, audit.Options{
			Command: inShell(script), Profile: profile(t, head+ownDate+ranks+median3), Probes: []string{"fixed-date"},
			Now: func() time.Time { return time.Date(2030, 5, 5, 0, 0, 0, 0, time.UTC) },
		})
		if got := check(t, card, "fixed-date"); got.Status != want || got.Unjudged {
			t.Errorf("%s: %s", script, got.Finding)
		}
	}
}
