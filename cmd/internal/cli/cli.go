// Package cli is what both programs share on the command line: their
// surroundings, the common flags, the writing of results, and exit codes.
package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"example.org/assay/reports"
)

// An Env is everything that a command takes from its surroundings.
type Env struct {
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	Getenv         func(string) string
	Now            func() time.Time
}

// Logf writes one line of progress or warning to standard error.
func (env Env) Logf(format string, args ...any) {
	_, _ = fmt.Fprintln(env.Stderr, reports.Printable(fmt.Sprintf(format, args...))) // nowhere left to report to
}

// A Program runs with its arguments and returns its exit code.
type Program func(ctx context.Context, env Env, args []string) int

// Main runs a program in the process's own surroundings, and exits. The first
// interrupt cancels the program's context and the second ends the process.
func Main(run Program) {
	debug.SetTraceback("crash") // or Go would end a crash with 2, which means wrong usage here
	interrupts := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		interrupts = append(interrupts, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), interrupts...)
	context.AfterFunc(ctx, stop)
	os.Exit(run(ctx, Env{Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr, Getenv: os.Getenv, Now: time.Now}, os.Args[1:]))
}

// version is set by the linker in release archives.
var version string

// Version returns the version of the running program.
func Version() string {
	if info, ok := debug.ReadBuildInfo(); version == "" && ok {
		return strings.Trim(info.Main.Version, "()")
	}
	return version
}

// Execute runs a tree of commands, reports its error, and returns the exit code.
func Execute(ctx context.Context, env Env, root *cobra.Command, args []string) (code int) {
	defer func() {
		if p := recover(); p != nil {
			_, _ = fmt.Fprintf(env.Stderr, "%s: internal error; please report it with this text: %q\n%s", root.Name(), fmt.Sprint(p), debug.Stack())
			code = Internal
		}
	}()
	root.Version = Version()
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SetArgs(append([]string{}, args...)) // never nil, or cobra reads os.Args
	root.SetIn(env.Stdin)
	root.SetOut(env.Stdout)
	root.SetErr(env.Stderr)
	root.SetFlagErrorFunc(suggestFlag)
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) error { return checkStore(env, cmd) }
	err := root.ExecuteContext(ctx)
	if err != nil && err.Error() != "" {
		for line := range strings.Lines(root.Name() + ": " + err.Error() + hint(err)) {
			env.Logf("%s", strings.TrimRight(line, "\n"))
		}
	}
	return Code(err)
}
