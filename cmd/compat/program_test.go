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
// It takes the source's requirements, so it needs only modules that are cached.
func buildProgram(t *testing.T, r release, source string) (bin string) {
	bin = t.TempDir()
	if _, err := os.Stat(r.path("program")); errors.Is(err, os.ErrNotExist) {
		return bin
	}
	source, err := filepath.Abs(source)
	check(t, err)
	dir := t.TempDir()
	check(t, os.CopyFS(dir, os.DirFS(r.path("program"))))
	for _, name := range []string{"go.mod", "go.sum"} {
		data, err := os.ReadFile(filepath.Join(source, name))
		check(t, err)
		check(t, os.WriteFile(filepath.Join(dir, name), data, 0o644))
	}
	for _, args := range [][]string{
		{"mod", "edit", "-module=example.com/program", "-require=example.org/assay@v0.0.0", "-replace=example.org/assay=" + source},
		{"build", "-buildvcs=false", "-o", bin, "."},
	} {
		cmd := exec.Command("go", args...)
		cmd.Dir, cmd.Env = dir, append(os.Environ(), "GOPROXY=off", "GOWORK=off")
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("a program that follows the manual of %s does not compile: go %s: %v\n%s", r, args[0], err, out)
		}
	}
	return bin
}
