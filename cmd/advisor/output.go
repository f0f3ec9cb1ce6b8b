package main

import (
	"errors"

	"example.org/assay/cmd/advisor/internal/agent"
	"example.org/assay/cmd/internal/cli"
	"example.org/assay/datasets/store"
	"example.org/assay/reports"
	"example.org/assay/stats/result"
)

func show(env cli.Env, format reports.Format, reply agent.Reply) error {
	return write(env, format, reply, reply.Result.Document(), reply.Result.Language.Pick("warning", "주의"))
}

// write is cli.Show for a result that brings its own command, and its own word
// for "warning".
func write[T any](env cli.Env, format reports.Format, e result.Envelope[T], d reports.Document, warning string) (err error) {
	if format == reports.JSON {
		err = reports.WriteJSON(env.Stdout, e)
	} else {
		err = reports.Write(env.Stdout, format, e.Header, d)
	}
	for _, w := range e.Warnings {
		env.Logf("%s: %s", warning, w.Message)
	}
	return failure(err)
}

// failure gives an exit code to an error that came after the flags were
// accepted, and so is no wrong usage.
func failure(err error) error {
	if _, newer := errors.AsType[*store.NewerError](err); newer || cli.Code(err) != cli.BadInput {
		return err
	}
	return cli.Exit(cli.Outside, err)
}
