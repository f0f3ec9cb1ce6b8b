// Package runner runs the commands of claims inside this process, on the
// snapshots that they pin. It is what package claims lacks by design: knowledge
// of the store, and of which rows a command needs.
//
// Give [Runner.Run] to a check as [claims.Options].Run. [Runner.WriteBundle]
// writes the rows that the claims need beside them, so that a clone passes with
// no store.
//
// A claim file may come from anyone, so only commands that read are run, and a
// claim cannot choose the store or the output.
package runner

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"example.org/assay/claims"
	"example.org/assay/datasets/catalog"
	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/stats/command"
)

// A Runner runs commands on a store, or on a bundle where the store lacks the data.
type Runner struct {
	store, bundle *store.Store
	today         lots.Date
}

// New returns the runner for the claims of the project in a folder. A relative
// date in a command is counted from now.
func New(project string, s *store.Store, now time.Time) *Runner {
	return &Runner{s, store.At(filepath.Join(project, claims.Dir, "bundle")), lots.DateOf(now)}
}

// refused is the exit code of a command that refuses, or has nothing to measure.
const refused = 3

// Run is a [claims.Runner].
func (r *Runner) Run(ctx context.Context, req claims.Request) (claims.Output, error) {
	c, err := command.Parse(req.Command, r.today)
	if err != nil {
		return claims.Output{}, err
	}
	source, pins := r.store, []store.Pin(nil)
	switch {
	case len(req.Snapshots) == 0:
	case req.Latest:
		pins, err = r.latest(req.Snapshots, c.Reads())
		// A newer snapshot may be wider, and the claim is not about the rest.
		if c.Products == nil {
			c.Products = scopeOf(req.Snapshots)
		}
	default:
		source, pins, err = r.pinned(req.Snapshots, c.Reads())
	}
	var out claims.Output
	if err == nil {
		out, err = output(ctx, c, source, pins)
	}
	if missing, ok := errors.AsType[*claims.MissingError](err); ok {
		missing.Get = howToGet(c.Dataset, req.Snapshots)
	}
	return out, err
}

// output gives what the program would print for a command, and its exit code.
func output(ctx context.Context, c *command.Command, s *store.Store, pins []store.Pin) (out claims.Output, err error) {
	e, err := c.Run(ctx, s, pins...)
	if missing, ok := errors.AsType[*command.NotHeldError](err); ok {
		return out, &claims.MissingError{Reason: "the store does not hold the dataset " + missing.Dataset}
	} else if err != nil {
		return out, err
	}
	if !command.Answered(e) {
		out.Exit = refused
	}
	out.JSON, err = json.Marshal(e, json.Deterministic(true), jsontext.AllowInvalidUTF8(true))
	return out, err
}

func howToGet(dataset string, snaps []claims.Snapshot) string {
	if dataset != "" {
		if d, err := catalog.Load(dataset); err == nil && d.CanPull() {
			return "assay pull " + claims.Args{dataset}.String()
		} else if err == nil {
			return d.HowToGet()
		}
	}
	if len(snaps) == 0 {
		return ""
	}
	days := snaps[0].Date
	if last := snaps[len(snaps)-1].Date; last != days {
		days += ".." + last
	}
	const bundle = `ask the claim's author for "assay claims bundle"`
	switch feed := cmp.Or(snaps[0].Feed, string(lots.Realtime)); {
	case snaps[0].Synthetic:
		return `make the same days with "assay sample", or ` + bundle
	case feed != string(lots.Realtime):
		days += " --feed " + feed
	}
	return fmt.Sprintf(`"assay fetch %s" while the feed still serves those rows, or %s`, days, bundle)
}
