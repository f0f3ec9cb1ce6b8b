package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"testing"

	"github.com/spf13/cobra"

	"example.org/assay/internal/stats/command"
)

func TestAFaultOfTheProgramIsNotWrongUsage(t *testing.T) {
	for name, run := range map[string]func() error{
		"a panic":           func() error { panic("boom") },
		"an internal error": func() error { return fmt.Errorf("%w: boom", command.ErrInternal) },
	} {
		root := &cobra.Command{Use: "x", RunE: func(*cobra.Command, []string) error { return run() }}
		if code := Execute(t.Context(), Env{Stdout: io.Discard, Stderr: io.Discard}, root, nil); code != Internal {
			t.Errorf("%s exits %d, want %d", name, code, Internal)
		}
	}
}

// No function can recover a panic on another goroutine, and Go ends it with 2.
func TestACrashIsNotWrongUsage(t *testing.T) {
	if os.Getenv("CRASH") != "" {
		Main(func(context.Context, Env, []string) int {
			go panic("boom")
			select {}
		})
	}
	cmd := exec.Command(os.Args[0], "-test.run=^TestACrashIsNotWrongUsage$")
	cmd.Dir, cmd.Env = t.TempDir(), append(os.Environ(), "CRASH=1")
	exit, ok := errors.AsType[*exec.ExitError](cmd.Run())
	if !ok || exit.ExitCode() >= Done && exit.ExitCode() <= Outside {
		t.Errorf("a crash ends with %v", exit)
	}
}
