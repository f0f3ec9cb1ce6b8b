package compat

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// buildProgram compiles a release's program, if it has one, against the module
// in source, and returns the folder that holds it.
//
// The program is a module of its own, so it cannot import an internal package.
// A workspace joins the two. Unlike a replace line, that needs no copy of the
// requirements, and reuses the packages that the other tests have compiled.
func buildProgram(t *testing.T, r release, source string) (bin string) {
	bin = t.TempDir()
	if _, err := os.Stat(r.path("program")); errors.Is(err, os.ErrNotExist) {
		return bin
	}
	source, err := filepath.Abs(source)
	check(t, err)
	dir := t.TempDir()
	check(t, os.CopyFS(dir, os.DirFS(r.path("program"))))
	for _, args := range [][]string{
		{"mod", "init", "example.com/program"},
		{"work", "init", ".", source},
		{"build", "-buildvcs=false", "-o", bin, "."},
	} {
		cmd := exec.Command("go", args...)
		cmd.Dir, cmd.Env = dir, append(os.Environ(), "GOPROXY=off", "GOWORK="+filepath.Join(dir, "go.work"))
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("a program that follows the manual of %s does not compile: go %s: %v\n%s", r, args[0], err, out)
		}
	}
	return bin
}
