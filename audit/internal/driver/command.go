package driver

import (
	"context"
	"os"
	"path/filepath"
	"strings"
)

// A Command asks by running the tool to its end.
type Command struct {
	Args  []string `yaml:"args"`  // added to the tool's command line
	Stdin string   `yaml:"stdin"` // typed at the tool
	// Output names the file that holds the reply. Without it the reply is what
	// the tool prints.
	Output string `yaml:"output"`
}

// Texts implements [Driver].
func (c *Command) Texts() []string { return append([]string{c.Stdin, c.Output}, c.Args...) }

// Ask implements [Driver].
func (c *Command) Ask(ctx context.Context, job Job) (Reply, error) {
	output := job.argument(c.Output)
	if !filepath.IsAbs(output) {
		output = filepath.Join(job.Dir, output)
	}
	before, _ := os.Stat(output)
	p, err := start(ctx, job, c.Args, strings.NewReader(job.argument(c.Stdin)), nil)
	if err != nil {
		return Reply{}, err
	}
	var reply Reply
	select {
	case <-p.exited:
		if !p.cmd.ProcessState.Success() {
			reply.Failure = p.cmd.ProcessState.String()
		}
	case <-p.ctx.Done():
		reply.Hung = true
	}
	reply.Text, reply.Log = p.stop()
	if c.Output != "" {
		if reply.Text, reply.Log = "", reply.Text+reply.Log; written(output, before) {
			reply.Text = job.ReadFile(output)
		}
	}
	return reply, ctx.Err()
}

// written reports whether a file is there, and is not what an earlier run left behind.
func written(path string, before os.FileInfo) bool {
	now, err := os.Stat(path)
	return err == nil && (before == nil || !now.ModTime().Equal(before.ModTime()) || now.Size() != before.Size())
}
