package claims

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"time"

	"example.org/assay/claims/internal/prose"
)

// A ProgramError says that a claim's program did not start or printed no JSON.
type ProgramError struct {
	Program string
	Err     error
}

func (e *ProgramError) Error() string { return e.Program + ": " + e.Err.Error() }

func (e *ProgramError) Unwrap() error { return e.Err }

// ErrNoExec says that a claim was not run, for want of [Options.AllowExec].
var ErrNoExec = errors.New("it starts a program, and that was not allowed")

// runProgram runs a program in the project's root, with no shell and no input.
// It finds the name of its file of lots, or none, in $ASSAY_LOTS.
func (s *session) runProgram(c *Claim, lotsFile string) (*observation, error) {
	args := c.Exec
	s.programs.Lock()
	defer s.programs.Unlock()
	ctx, cancel := context.WithTimeoutCause(s.ctx, cmp.Or(s.ExecTimeout, 10*time.Minute), errors.New("it ran out of time"))
	defer cancel()
	stdout, stderr := &limitedBuffer{limit: maxJSON}, &limitedBuffer{limit: 2000, truncate: true}
	cmd := exec.CommandContext(ctx, args[0], args[1:]...)
	cmd.Dir, cmd.Stdout, cmd.Stderr, cmd.WaitDelay = s.root, stdout, stderr, time.Second
	cmd.Env = append(cmd.Environ(), "ASSAY_LOTS="+lotsFile)
	err := cmd.Run()
	if _, exited := errors.AsType[*exec.ExitError](err); exited {
		err = cmp.Or(stdout.err, context.Cause(ctx))
	}
	if err != nil {
		return nil, &ProgramError{args[0], err}
	}
	o, err := c.parseOutput(Output{JSON: stdout.data, Exit: cmd.ProcessState.ExitCode()})
	if err != nil {
		if c.Chart == nil && c.Read+c.Match == "" {
			err = errors.New("no JSON")
		}
		return nil, &ProgramError{args[0], errors.New(prose.OneLine(fmt.Sprintf("%s, and %v. %s", cmd.ProcessState, err, stderr.data)))}
	}
	return o, nil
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
