package main

import (
	"errors"

	"example.org/assay/cmd/advisor/internal/agent"
	"example.org/assay/cmd/internal/cli"
	"example.org/assay/datasets/store"
	"example.org/assay/reports"
)

func show(env cli.Env, format reports.Format, reply agent.Reply) error {
	return cli.Write(env, format, reply.Result.Language, reply)
}

// failure gives an exit code to an error that came after the flags were
// accepted, and so is no wrong usage.
func failure(err error) error {
	if _, newer := errors.AsType[*store.NewerError](err); newer || cli.Code(err) != cli.BadInput {
		return err
	}
	return cli.Exit(cli.Outside, err)
}
