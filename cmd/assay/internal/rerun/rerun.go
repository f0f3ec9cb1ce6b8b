// Package rerun runs the commands of claims inside this process, on the
// snapshots that they pin. It is what package claims lacks by design: knowledge
// of the store, of assay's flags, and of which rows a command needs.
//
// A claim file may come from anyone, so only commands that read are run, and a
// claim cannot choose the store or the output.
package rerun

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"example.org/assay/claims"
	"example.org/assay/cmd/internal/cli"
	"example.org/assay/datasets/catalog"
	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
)

// A Host runs commands on a store, or on a bundle where the store lacks the data.
type Host struct {
	Env           cli.Env
	Root          func(cli.Env) *cobra.Command // makes assay's tree of commands
	Store, Bundle *store.Store
}

// Run is a [claims.Runner].
func (h Host) Run(ctx context.Context, req claims.Request) (claims.Output, error) {
	c, err := h.parse(req.Command)
	if err != nil {
		return claims.Output{}, err
	}
	source, pins := h.Store, []store.Pin(nil)
	switch {
	case len(req.Snapshots) == 0:
	case req.Latest:
		pins, err = h.latest(c, req.Snapshots)
		// A newer snapshot may be wider, and the claim is not about the rest.
		if scope := scopeOf(req.Snapshots); scope != nil && c.takes("products") && c.flags["products"] == "" {
			c = c.with("products", joinList(scope))
		}
	default:
		source, pins, err = h.pinned(c, req.Snapshots)
	}
	var out claims.Output
	if err == nil {
		out, err = h.execute(ctx, c, source, pins)
	}
	if missing, ok := errors.AsType[*claims.MissingError](err); ok {
		missing.Get = howToGet(c, req.Snapshots)
	}
	return out, err
}

func (h Host) execute(ctx context.Context, c command, source *store.Store, pins []store.Pin) (claims.Output, error) {
	if pins != nil { // they say exactly which snapshots are meant
		c = c.with("dataset", "").with("as-of", "")
	}
	var stdout, stderr bytes.Buffer
	env := cli.Env{Stdin: strings.NewReader(""), Stdout: &stdout, Stderr: &stderr, Now: h.Env.Now, Pins: pins}
	env.Getenv = func(name string) string { return map[string]string{"ASSAY_STORE": source.Dir()}[name] }
	code := cli.Execute(ctx, env, h.Root(env), c.with("format", "json").args())
	_, message, _ := strings.Cut("\n"+stderr.String(), "\nassay: ")
	message, _, _ = strings.Cut(message, "\n")
	switch {
	case code == cli.NoEvidence && stdout.Len() == 0:
		reason, _, _ := strings.Cut(message, ". ")
		return claims.Output{}, &claims.MissingError{Reason: reason}
	case code != cli.Done && code != cli.NoEvidence:
		return claims.Output{}, cli.Exit(code, errors.New(message))
	}
	return claims.Output{JSON: stdout.Bytes(), Exit: code}, nil
}

func howToGet(c command, snaps []claims.Snapshot) string {
	if name := c.flags["dataset"]; name != "" {
		if d, err := catalog.Load(name); err == nil && d.CanPull() {
			return "assay pull " + claims.Args{name}.String()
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
