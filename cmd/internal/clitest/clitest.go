// Package clitest is what the tests of both programs share: the commands of
// their scripts, and access to the real lots and to outside programs.
package clitest

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"example.org/assay/audit"
	"example.org/assay/datasets/store"
)

// Scripts runs each .txtar file in dir. Besides testscript's own commands, a
// script has
//
//	exits CODE PROGRAM ARGS...   run a program and require that exit code
//	needs-confinement            skip the rest where an audit cannot confine its tool
//	[mirror]                     the real files are here, under $REFERENCE
//	$CASES                       the importer's sample files
func Scripts(t *testing.T, dir string) {
	t.Helper()
	cases, err := filepath.Abs("../../datasets/lotfile/testdata/cases")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir:                 dir,
		RequireExplicitExec: true,
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits": exits,
			"needs-confinement": func(ts *testscript.TestScript, _ bool, _ []string) {
				NeedConfinement(ts.Value(scriptKey{}).(testscript.T))
			},
		},
		Condition: func(name string) (bool, error) {
			if name != "mirror" {
				return false, errors.New("unknown condition " + name)
			}
			return os.Getenv("ASSAY_MIRROR") != "", nil
		},
		Setup: func(env *testscript.Env) error {
			if mirror := os.Getenv("ASSAY_MIRROR"); mirror != "" {
				env.Setenv("REFERENCE", filepath.Dir(mirror))
			}
			env.Values[scriptKey{}] = env.T()
			env.Setenv("CASES", cases)
			// No script can reach another host, even by a default address.
			env.Setenv("HTTPS_PROXY", "http://127.0.0.1:1")
			env.Setenv("HTTP_PROXY", "http://127.0.0.1:1")
			env.Setenv("GORACE", "atexit_sleep_ms=0")
			return nil
		},
	})
}

func exits(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 2 {
		ts.Fatalf("usage: exits CODE PROGRAM ARGS...")
	}
	code := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		code, err = exit.ExitCode(), nil
	}
	ts.Check(err)
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("exit code %d, want %s", code, args[0])
	}
}

// Reference returns the folder that holds the real lots (mirror/) and the other
// real files (inputs/, expected/). It skips the test if ASSAY_MIRROR is not set.
func Reference(tb testing.TB) string {
	tb.Helper()
	mirror := os.Getenv("ASSAY_MIRROR")
	if mirror == "" {
		tb.Skip("the real lots are not here: set ASSAY_MIRROR")
	}
	return filepath.Dir(mirror)
}

// Program returns the path of the first of the programs that is installed.
// Without one it skips the test, unless ASSAY_REQUIRE_TOOLS is set, as in CI.
func Program(tb testing.TB, names ...string) string {
	tb.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("ASSAY_REQUIRE_TOOLS") != "" {
		tb.Fatalf("%s is not installed", names[0])
	}
	tb.Skipf("%s is not installed", names[0])
	return ""
}

// A skipper is a test, or a script.
type skipper interface {
	Skip(...any)
	Fatal(...any)
}

// scriptKey finds a script's test among its values.
type scriptKey struct{}

// NeedConfinement skips a test where an audit cannot confine its tool, unless CI requires that it can.
func NeedConfinement(t skipper) {
	// An audit looks at the system first. Here it then has no day to serve, and runs nothing.
	_, err := audit.Run(context.Background(), audit.Options{Command: []string{"none"}, Store: store.At(os.DevNull)})
	switch {
	case !errors.Is(err, audit.ErrCannotConfine):
	case os.Getenv("ASSAY_REQUIRE_TOOLS") != "":
		t.Fatal(err)
	default:
		t.Skip(err)
	}
}
