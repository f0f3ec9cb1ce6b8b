package main

import (
	"os"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"example.org/assay/cmd/internal/cli"
)

// A progress is a bar of rows on standard error. Only a terminal shows it, and
// a failure to draw it is not worth reporting.
type progress struct {
	env      cli.Env
	terminal bool
	bar      *progressbar.ProgressBar
}

func newProgress(env cli.Env) *progress {
	f, ok := env.Stderr.(*os.File)
	return &progress{env: env, terminal: ok && term.IsTerminal(int(f.Fd()))}
}

func (p *progress) show(label string, rows, total int) {
	if !p.terminal {
		return
	}
	if p.bar == nil || p.bar.IsFinished() {
		p.bar = progressbar.NewOptions(total, progressbar.OptionSetWriter(p.env.Stderr), progressbar.OptionSetDescription(label),
			progressbar.OptionSetWidth(24), progressbar.OptionShowCount(), progressbar.OptionClearOnFinish())
	}
	p.bar.ChangeMax(total) // the origin feed announces one market at a time
	_ = p.bar.Set(rows)
}

func (p *progress) clear() {
	if p.bar != nil {
		_ = p.bar.Clear()
		p.bar = nil
	}
}

// logf writes a line where the bar was.
func (p *progress) logf(format string, args ...any) {
	p.clear()
	p.env.Logf(format, args...)
}
