// Package demo is a tour of assay that needs no key, no data and no network.
//
// It serves synthetic days from a replay on loopback and runs the real commands
// against them, in a folder of its own. Each step states the exit code that it
// expects, so the tour fails if the product does.
package demo

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"time"

	"example.org/assay/audit/replay"
	"example.org/assay/cmd/internal/cli"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/datasets/sample"
)

// Run gives the tour in dir, running each command with assay. It makes dir the
// working directory, since an audit copies the folder that it starts in if its
// tool lies there, as bin/assay does in a clone.
func Run(ctx context.Context, env cli.Env, assay cli.Program, dir string) error {
	self, err := os.Executable()
	if err != nil {
		return cli.Exit(cli.Outside, err)
	}
	if err := prepare(dir); err != nil {
		return err
	}
	if err := os.Chdir(dir); err != nil {
		return cli.Exit(cli.Outside, err)
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return cli.Exit(cli.Outside, err)
	}
	t := &tour{env: env, assay: assay, dir: dir, self: self, feed: "http://" + listener.Addr().String()}
	server := &http.Server{Handler: replay.New(t.source(), replay.Options{}), ReadHeaderTimeout: time.Minute}
	go func() { _ = server.Serve(listener) }() // a failure shows in the first fetch
	return errors.Join(t.give(ctx), server.Close())
}

type tour struct {
	env             cli.Env
	assay           cli.Program
	dir, self, feed string
	clock           atomic.Pointer[time.Time] // the tour plays several days in seconds
}

func (t *tour) now() time.Time { return *t.clock.Load() }

// source serves the sample days, as they stood at the tour's time.
func (t *tour) source() replay.Source {
	var days []replay.Day
	for _, date := range []lots.Date{friday, saturday, sunday} {
		manifest, rows := sample.Default.Day(date)
		days = append(days, replay.Day{Manifest: manifest, Rows: rows})
	}
	whole := replay.Days(days...)
	early := whole.At(dawn)
	return func(from lots.Feed, date lots.Date) (*replay.Day, error) {
		if t.now().Equal(dawn) {
			return early(from, date)
		}
		return whole(from, date)
	}
}

func (t *tour) give(ctx context.Context) error {
	env := t.env
	env.Now = t.now
	env.Getenv = func(name string) string {
		switch name {
		case "ASSAY_STORE":
			return storeDir
		case "DATA_GO_KR_API_KEY":
			return "demo"
		}
		return t.env.Getenv(name)
	}
	for _, s := range t.steps() {
		if err := t.take(ctx, env, s); err != nil {
			return fmt.Errorf("the demo's 'assay %s': %w", s.args[0], err)
		}
	}
	return t.printf(closing, filepath.Join(t.dir, reportFile), os.Args[0], filepath.Join(t.dir, storeDir))
}

// take runs one step and shows the start of its output, or all of it if the step goes wrong.
func (t *tour) take(ctx context.Context, env cli.Env, s step) error {
	command := strings.Join(s.args, " ")
	if s.saveAs != "" {
		command += " > " + s.saveAs
	}
	if err := t.printf("%s$ assay %s\n", s.intro, command); err != nil {
		return err
	}
	var stdout, stderr bytes.Buffer
	env.Stdout, env.Stderr = &stdout, &stderr
	t.clock.Store(&s.at)
	switch code := t.assay(ctx, env, s.args); {
	case ctx.Err() != nil:
		return ctx.Err()
	case code != s.exit:
		return cli.Exit(max(code, cli.CheckFailed), fmt.Errorf("it exited %d, and should exit %d:\n%s%s", code, s.exit, &stdout, &stderr))
	case s.saveAs == "":
		return t.printf("%s", excerpt(stdout.String()+stderr.String(), s.paragraphs))
	}
	if err := os.WriteFile(s.saveAs, stdout.Bytes(), 0o666); err != nil {
		return cli.Exit(cli.Outside, err)
	}
	return nil
}

// excerpt keeps the first paragraphs of a result, and the lines that name its sample and its data.
func excerpt(output string, paragraphs int) string {
	var kept strings.Builder
	for line := range strings.Lines(output) {
		if line == "\n" {
			paragraphs--
		} else if paragraphs > 0 || strings.HasPrefix(line, "Sample:") || strings.HasPrefix(line, "Data:") {
			kept.WriteString(line)
		}
	}
	return kept.String()
}

func (t *tour) printf(format string, args ...any) error {
	if _, err := fmt.Fprintf(t.env.Stdout, format, args...); err != nil {
		return cli.Exit(cli.Outside, err)
	}
	return nil
}
