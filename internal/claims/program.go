package claims

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"example.org/assay/internal/claims/internal/project"
	"example.org/assay/internal/textfmt"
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

// runProgram runs a program in the project's root. It finds the name of its file of lots, or none, in $ASSAY_LOTS.
func (s *session) runProgram(c *Claim, lotsFile string) (*observation, error) {
	s.programs.Lock()
	defer s.programs.Unlock()
	printed, err := project.Run(s.ctx, s.root, c.Exec, "ASSAY_LOTS="+lotsFile, cmp.Or(s.ExecTimeout, 10*time.Minute))
	if err != nil {
		return nil, &ProgramError{c.Exec[0], err}
	}
	o, err := c.parseOutput(Output{JSON: printed.Stdout, Exit: printed.State.ExitCode()})
	if err != nil {
		if c.Chart == nil && c.Read+c.Match == "" {
			err = errors.New("no JSON")
		}
		return nil, &ProgramError{c.Exec[0], errors.New(textfmt.OneLine(fmt.Sprintf("%s, and %v. %s", printed.State, err, printed.Stderr)))}
	}
	return o, nil
}

// runOnLots has the runner write the requested rows to a file, and runs the claim's program on that.
func (s *session) runOnLots(c *Claim, req Request) (_ *observation, err error) {
	dir, err := os.MkdirTemp("", "assay-lots-")
	if err != nil {
		return nil, &WriteError{err}
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	req.LotsFile = filepath.Join(dir, "lots.parquet")
	rows, err := s.request(req)
	if err != nil {
		return nil, err
	}
	o, err := s.runProgram(c, req.LotsFile)
	if err == nil {
		o.header.Inputs, o.envelope = rows.header.Inputs, rows.envelope
		o.Bundled, o.Newer, o.Doubts = rows.Bundled, rows.Newer, rows.Doubts
		o.header.Synthetic = o.header.Synthetic || rows.header.Synthetic
	}
	return o, err
}
