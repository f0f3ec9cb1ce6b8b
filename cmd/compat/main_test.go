// Package compat checks that what each release offered still works: the Go names
// in its manual, and its commands, flags, exit codes, routes, JSON and files. It
// holds only tests.
//
// Each folder of testdata is named after a released commit, and holds what that
// commit's own programs did. See docs/contributing.md.
package compat

import (
	"flag"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

var record = flag.String("record", "", "build this `commit` from git, and record it in its folder of testdata")

const moduleRoot = "../.."

// A release is a folder of testdata.
type release string

func (r release) path(elem ...string) string {
	return filepath.Join(append([]string{"testdata", string(r)}, elem...)...)
}

func TestReleases(t *testing.T) {
	if *record != "" {
		recordRelease(t, release(*record))
		return
	}
	folders, err := os.ReadDir("testdata")
	check(t, err)
	dependOnSource(t)
	bin := t.TempDir()
	check(t, build(moduleRoot, bin))
	for _, folder := range folders {
		r := release(folder.Name())
		t.Run(string(r), func(t *testing.T) {
			t.Run("flags", func(t *testing.T) { checkFlags(t, r, bin) })
			t.Run("script", func(t *testing.T) { testscript.Run(t, scriptParams(t, r, bin, buildProgram(t, r, moduleRoot))) })
		})
	}
}

// recordRelease replaces all that a release's folder holds, but for the scripts,
// the program and the corrections.
func recordRelease(t *testing.T, r release) {
	if _, err := os.Stat(r.path("script")); err != nil {
		t.Fatalf("first write the release's scripts in %s", r.path("script"))
	}
	source, bin, archive := t.TempDir(), t.TempDir(), filepath.Join(t.TempDir(), "source.tar")
	check(t, run(moduleRoot, "git", "archive", "--output", archive, string(r)))
	check(t, run(source, "tar", "-xf", archive))
	check(t, build(source, bin))
	programBin := buildProgram(t, r, source)
	t.Run("flags", func(t *testing.T) { recordFlags(t, r, bin) })
	t.Run("files", func(t *testing.T) {
		check(t, os.RemoveAll(r.path("files")))
		params := scriptParams(t, r, bin, programBin)
		params.Dir, params.Files = "", []string{r.path("files.txtar")}
		testscript.Run(t, params)
	})
	t.Run("script", func(t *testing.T) {
		check(t, os.RemoveAll(r.path("printed")))
		testscript.Run(t, scriptParams(t, r, bin, programBin))
	})
}

func build(source, bin string) error {
	return run(source, "go", "build", "-buildvcs=false", "-o", bin, "./cmd/assay", "./cmd/advisor")
}

// dependOnSource reads every folder of the module. The go command caches a
// test's result by the files that it touches, and cannot see what a child
// process compiles.
func dependOnSource(t *testing.T) {
	check(t, filepath.WalkDir(moduleRoot, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && path != moduleRoot && entry.IsDir() && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		return err
	}))
}

func run(dir, program string, args ...string) error {
	cmd := exec.Command(program, args...)
	cmd.Dir, cmd.Stderr = dir, os.Stderr
	return cmd.Run()
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
