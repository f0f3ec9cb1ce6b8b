package hint_test

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.org/assay/datasets/internal/hint"
)

func TestSpell(t *testing.T) {
	err := hint.Add(io.EOF, "give %s", hint.Map.To("%s=price", "100%"))
	err = hint.Add(fmt.Errorf("sheet 2: %w", err), "Or give %s", hint.Sheet)
	if got := err.Error(); got != "sheet 2: EOF" {
		t.Errorf("the cause is %q", got)
	}
	err = hint.Spell(err, func(string, string) string { return "?" })
	err = hint.Spell(err, func(key, value string) string { return key + "<" + value + ">" })
	if got, want := err.Error(), "sheet 2: EOF; give map<100%=price>\nOr give sheet<>"; got != want || !errors.Is(err, io.EOF) {
		t.Errorf("got %q, want %q and its cause", got, want)
	}
}

func TestNoReaderOfFilesNamesAFlag(t *testing.T) {
	flag := regexp.MustCompile(`.*--[a-z].*`)
	for _, pattern := range []string{"../*/*.go", "../../lotfile/*.go"} {
		paths, _ := filepath.Glob(pattern)
		if len(paths) == 0 {
			t.Fatalf("no file matches %s", pattern)
		}
		for _, path := range paths {
			source, err := os.ReadFile(path)
			if line := flag.Find(source); err != nil || line != nil && !strings.HasSuffix(path, "_test.go") {
				t.Errorf("%s: %s (%v)", path, line, err)
			}
		}
	}
}
