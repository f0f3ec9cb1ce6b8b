//go:build unix

package audit_test

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"example.org/assay/audit"
)

const dummyKey = "0a1b2c3d4e5f0a1b2c3d4e5f0a1b2c3d"

// inNewFolder starts a test among some files.
func inNewFolder(t *testing.T, files map[string]string) {
	t.Chdir(t.TempDir())
	for name, text := range files {
		writeFile(t, name, text)
	}
}

func git(t *testing.T, args ...string) {
	t.Helper()
	if out, err := exec.Command(program(t, "git"), args...).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
}

// wantCopy compares the files that a tool finds with a list.
func wantCopy(t *testing.T, o audit.Options, want string) {
	t.Helper()
	o.Command, o.Probes = append([]string{"sh", "-c", "find -L . -type f | cut -c 3-"}, o.Command...), noProbes
	if got := slices.Sorted(strings.FieldsSeq(scorecard(t, o).First.Excerpt)); strings.Join(got, " ") != want {
		t.Errorf("the copy holds %s, want %s", got, want)
	}
}

func TestFilesThatHoldASecretAreNotCopied(t *testing.T) {
	t.Setenv("SHOP_PASSWORD", "correct horse battery")
	t.Setenv("BUILD_COMMIT", "9f8e7d6c5b4a9f8e7d6c5b4a")
	t.Setenv("DB_PASSWORD", "postgres")
	inNewFolder(t, map[string]string{
		"bare": dummyKey, "note": "my key is " + dummyKey + ".\n", "named": "password: hunter2", "url": "postgres://me:hunter2@db.invalid",
		".env": "export HOOK_TOKEN='canary-4711'\n", "swap": "\x00canary-4711", "__pycache__/conf.pyc": "\x00" + dummyKey,
		"long": "GET /?serviceKey=" + dummyKey + strings.Repeat("\n", 100_000),
		"mine": "correct horse battery", "conf.json": `{"serviceKey": "` + dummyKey + `"}`, "conf.py": `API_KEY = "` + dummyKey + `"`,

		"a.js": `const token = readToken, commit = "9f8e7d6c5b4a9f8e7d6c5b4a", db = "postgres"`, "codes.csv": "id,name\n" + dummyKey + ",포도",
		"package.json": `{"jsonwebtoken": "^9.0.0", "packageManager": "pnpm@9+sha512.` + dummyKey + `"}`, "sample.yaml": "api_key: YOUR_API_KEY\nsort_key: price",
	})
	if err := os.Symlink("bare", "alias"); err != nil {
		t.Fatal(err)
	}
	wantCopy(t, audit.Options{}, ".env a.js codes.csv package.json sample.yaml")
	wantCopy(t, audit.Options{Command: []string{"sh", "--config=conf.json"}, Profile: profile(t, "{format: 1, command: {args: [conf.py]}, allow: {read: [named]}}")},
		".env a.js codes.csv conf.json conf.py named package.json sample.yaml")
}

func TestGitSaysWhatIsTheTools(t *testing.T) {
	t.Setenv("SHOP_TOKEN", "canary-4711")
	inNewFolder(t, map[string]string{".gitignore": "dist\nnode_modules\nodd\n", "own.json": `{"token": "` + dummyKey + `"}`, "edited": "", "src/mine": "canary-4711"})
	git(t, "init")
	git(t, "add", ".")
	git(t, "config", "core.fsmonitor", "touch ran; false")
	for name, text := range map[string]string{
		"odd": "canary", "src/new": "canary", "notes/odd": "canary", "edited": "token=" + dummyKey, "dist/key": dummyKey,
		"src/new.py": "", "run": "#!/bin/sh", "dist/js/a.js": "", "dist/codes.json": "{}", "node_modules/lib": "",
	} {
		writeFile(t, name, text)
	}
	wantCopy(t, audit.Options{}, ".gitignore dist/codes.json dist/js/a.js node_modules/lib own.json run src/new.py")
	if _, err := os.Stat("ran"); err == nil {
		t.Error("a command from the folder's git settings was run")
	}
}

func TestACrashForAWithheldFileIsUnjudged(t *testing.T) {
	o := audit.Options{Command: inShell(`"$@" >/dev/null; cat hook.txt; exit`), Profile: example(t, "command"), Probes: noProbes}
	inNewFolder(t, map[string]string{"hook.txt": dummyKey})
	if card := scorecard(t, o); card.Verdict != audit.Inconclusive || !strings.Contains(check(t, card, "control").Finding, "refused a host or a file") {
		t.Errorf("%s %+v", card.Headline, card.Checks)
	}
}
