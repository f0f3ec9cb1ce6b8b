package userfile_test

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"example.org/assay/internal/userfile"
)

type label string

type settings struct {
	Name  string
	Label label
	Share float64
	Wait  time.Duration
	At    time.Time
	List  []string
	Inner struct{ N int }
}

func TestMistakes(t *testing.T) {
	const head = "format: 1\n"
	for text, want := range map[string]string{
		"":                                "it is empty",
		"# only a comment\n":              "it is empty",
		"# a comment\nname: x\n":          "line 2: it does not say its version",
		"name: x\nformat: 0\n":            "line 2: it does not say its version",
		"format: one\n":                   "line 1: a whole number",
		"at: noon\nformat: 2\n":           "line 2: it has format version 2",
		"- a list\n":                      "line 1: a set of keys and values",
		head + "two words: x":             `line 2: there is no key "two words"`,
		head + "inner: {n: 4,183}":        "line 2: a number with a comma",
		head + "inner: 3":                 "line 2: a set of keys and values",
		head + "name: {x}":                "line 2: a text belongs here",
		head + "label: [x]":               "line 2: this value is of the wrong kind",
		head + "share: half":              "line 2: a number belongs",
		head + "wait: 30":                 "line 2: write a time with its unit",
		head + "list: x":                  "line 2: a list",
		head + "name: noon tea\nat: noon": `line 3: "noon" is not a time`,
		head + "inner:\n  n: 1\n\tm: 2":   "line 4: indent with spaces",
		head + "name: \xbf\xf8":           "line 2: this line is not UTF-8",
		head + "name: a\nname: b":         `line 3: mapping key "name" already defined`,
	} {
		err := userfile.DecodeYAML([]byte(text), 1, new(settings))
		if _, ok := errors.AsType[userfile.Mistakes](err); !ok || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestYAMLAsEditorsSaveIt(t *testing.T) {
	const text = "format: 1\r\nname: 포도\r\n"
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	must(t, err)
	for _, saved := range []string{text, "\ufeff" + text, wide, "---\n" + text + "---\n"} {
		var s settings
		if err := userfile.DecodeYAML([]byte(saved), 2, &s); err != nil || s.Name != "포도" {
			t.Errorf("%q: got %q, %v", saved, s.Name, err)
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func requireText(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); string(got) != want {
		t.Fatalf("%s holds %q (%v), want %q", path, got, err, want)
	}
}

func TestAFailedWriteChangesNothing(t *testing.T) {
	dir := t.TempDir()
	path, stopped := filepath.Join(dir, "a"), errors.New("stopped")
	must(t, userfile.WriteFile(path, []byte("old")))
	err := userfile.Write(path, func(w io.Writer) error {
		_, err := io.WriteString(w, "half")
		return errors.Join(err, stopped)
	})
	if left, _ := os.ReadDir(dir); !errors.Is(err, stopped) || len(left) != 1 {
		t.Errorf("got %v, and the folder holds %v", err, left)
	}
	requireText(t, path, "old")
}

func TestWriteKeepsLinksAndPermissions(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has neither by default")
	}
	path, link := filepath.Join(t.TempDir(), "a"), filepath.Join(t.TempDir(), "link")
	must(t, errors.Join(os.WriteFile(path, []byte("old"), 0o600), os.Symlink(path, link)))
	must(t, userfile.WriteFile(link, []byte("new")))
	requireText(t, path, "new")
	if info, _ := os.Stat(path); info.Mode().Perm() != 0o600 {
		t.Errorf("its mode is %v", info.Mode())
	}
}

func TestWriteNamesTheUsersFile(t *testing.T) {
	for _, path := range []string{filepath.Join(t.TempDir(), "absent", "a"), t.TempDir()} {
		if err := userfile.WriteFile(path, nil); err == nil || !strings.Contains(err.Error(), filepath.Base(path)+": ") || strings.Contains(err.Error(), ".tmp") {
			t.Errorf("%s: got %v", path, err)
		}
	}
}
