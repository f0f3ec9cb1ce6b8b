package leaks

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"errors"
	"flag"
	"net/url"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"
)

// The keys are put together here, so that this file holds none.
var (
	oldKey = base64.StdEncoding.EncodeToString(bytes.Repeat([]byte("\xfb\xefk\xff"), 16))
	newKey = strings.Repeat("4f", 32)
)

// TestMain skips the example where there is no git, since it cannot skip itself.
func TestMain(m *testing.M) {
	if _, err := exec.LookPath("git"); err != nil {
		must(0, flag.Set("test.skip", "ExampleSearch"))
	}
	m.Run()
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func gzipped(text string) string {
	var b strings.Builder
	w := gzip.NewWriter(&b)
	must(w.Write([]byte(text)))
	must(0, w.Close())
	return b.String()
}

func zipped(text string) string {
	var b strings.Builder
	w := zip.NewWriter(&b)
	must(must(w.Create("sheet.xml")).Write([]byte(text)))
	must(0, w.Close())
	return b.String()
}

func searched(content string) Report {
	s := search{rules: append(keyRules("\ufeffmy%2Bown%2Fkey\n"), literal("term", spellings("비밀 Farm")...))}
	s.content("file", []byte(content), 0)
	return s.Report
}

func TestFound(t *testing.T) {
	for name, content := range map[string]string{
		"an old key":     "KEY = '" + oldKey + "'",
		"an encoded key": "?serviceKey=" + url.QueryEscape(oldKey) + "&pageNo=1",
		"a new key":      `"DATA_GO_KR_API_KEY": "` + newKey + `"`,
		"a token":        "ghp_" + strings.Repeat("x", 36),
		"a private key":  "-----BEGIN RSA PRIVATE" + " KEY-----",
		"the own key":    "my+own/key",
		"encoded twice":  "my%252bown%252fkey",
		"a term":         "the 비밀 FARM",
		"decomposed":     norm.NFD.String("비밀 farm"),
		"in CP949":       must(korean.EUCKR.NewEncoder().String("비밀 Farm")),
		"in JSON":        `\uBE44\uBC00 Farm`,
	} {
		content = "first line\n" + content
		forms := map[string]string{"plain": content, "gzip": gzipped(content + strings.Repeat(" ", 999)), "zip": zipped(content + strings.Repeat(" ", 999))}
		if name != "in CP949" {
			forms["UTF-16"] = must(unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(content))
		}
		for form, content := range forms {
			if leaks := searched(content).Leaks; !slices.ContainsFunc(leaks, func(l Leak) bool { return l.Line == 2 }) {
				t.Errorf("%s, %s: found %v", name, form, leaks)
			}
		}
	}
}

func TestHashesAreNoKeys(t *testing.T) {
	if leaks := searched("digest: " + newKey + "\nintegrity: sha512-" + oldKey + "\ntask-" + newKey).Leaks; leaks != nil {
		t.Errorf("found %v", leaks)
	}
}

func TestWhatCannotBeOpenedIsNamed(t *testing.T) {
	for _, content := range []string{gzipped("text")[:20], gzipped(gzipped(gzipped(gzipped("text")))), zipped("text")[:40]} {
		if searched(content).Unread == nil {
			t.Errorf("%q passed for searched", content)
		}
	}
}

func TestOnlyAWholeCleanSearchPasses(t *testing.T) {
	for _, tt := range []struct {
		report Report
		want   error
	}{
		{Report{Files: 1}, nil},
		{Report{}, ErrIncomplete},
		{Report{Files: 1, Unread: []string{"a.zip"}}, ErrIncomplete},
		{Report{Files: 1, Unread: []string{"a.zip"}, Leaks: []Leak{{File: "b"}}}, ErrFound},
	} {
		if err := tt.report.Err(); !errors.Is(err, tt.want) {
			t.Errorf("%+v: got %v, want %v", tt.report, err, tt.want)
		}
	}
}
