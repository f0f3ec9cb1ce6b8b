package cli

import (
	"context"
	"errors"
	"runtime"

	"example.org/assay/datasets/store"
	"example.org/assay/internal/stats/command"
)

// The exit codes of both programs.
const (
	Done        = 0
	CheckFailed = 1 // a claim drifted, an audit found a fault, a snapshot is damaged
	BadInput    = 2 // wrong usage or unreadable input
	NoEvidence  = 3 // a refusal, nothing to measure, or claims that could not be checked
	Outside     = 4 // the feed, the disk, the model or the audited tool failed
	Internal    = 5 // a fault of this program
)

// Exit gives an error an exit code. With a nil error the program says nothing
// more, which suits a command whose result has said it all.
func Exit(code int, err error) error { return &exitError{code, err} }

type exitError struct {
	code int
	err  error
}

func (e *exitError) Unwrap() error { return e.err }

func (e *exitError) Error() string {
	if e.err == nil {
		return ""
	}
	return e.err.Error()
}

// Code returns the exit code for an error.
func Code(err error) int {
	if exit, ok := errors.AsType[*exitError](err); ok {
		return exit.code
	}
	switch {
	case err == nil:
		return Done
	case is[*store.DamagedError](err):
		return CheckFailed
	case is[*command.NotHeldError](err):
		return NoEvidence
	case errors.Is(err, command.ErrInternal), is[runtime.Error](err):
		return Internal
	case is[*store.DiskError](err), errors.Is(err, context.Canceled):
		return Outside
	}
	return BadInput
}

func is[E error](err error) bool {
	_, ok := errors.AsType[E](err)
	return ok
}
