package project

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"time"
)

// A Printout is what a program left when it exited.
type Printout struct {
	Stdout, Stderr []byte // the start of the latter
	State          *os.ProcessState
}

// Run runs a program in a folder, with no shell, no input and one more variable in
// its environment. No exit code is an error.
func Run(ctx context.Context, dir string, args []string, variable string, timeout time.Duration) (Printout, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, timeout, errors.New("it ran out of time"))
	defer cancel()
	stdout, stderr := &limitedBuffer{limit: MaxFile}, &limitedBuffer{limit: 2000, truncate: true}
	cmd := exec.CommandContext(ctx, args[0], args[1:]...)
	cmd.Dir, cmd.Stdout, cmd.Stderr, cmd.WaitDelay = dir, stdout, stderr, time.Second
	cmd.Env = append(cmd.Environ(), variable)
	err := cmd.Run()
	if _, exited := errors.AsType[*exec.ExitError](err); exited {
		err = cmp.Or(stdout.err, context.Cause(ctx))
	}
	return Printout{stdout.data, stderr.data, cmd.ProcessState}, err
}

// A limitedBuffer keeps what is written, up to a limit. Past that it fails, or
// drops the rest if truncate is set.
type limitedBuffer struct {
	data     []byte
	limit    int
	truncate bool
	err      error
}

func (c *limitedBuffer) Write(p []byte) (int, error) {
	room := c.limit - len(c.data)
	if len(p) > room && !c.truncate {
		c.err = fmt.Errorf("it printed more than the limit of %d MB", c.limit>>20)
		return 0, c.err
	}
	c.data = append(c.data, p[:min(len(p), room)]...)
	return len(p), nil
}
