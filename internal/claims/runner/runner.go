// Package runner runs the commands of claims inside this process, on the
// snapshots that they pin. It is what package claims lacks by design: knowledge
// of the store, and of which rows a command needs.
//
// Give [Runner.Run] and [Schema] to a check in its [claims.Options]. [Runner.WriteBundle]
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
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/claims"
	"example.org/assay/internal/datasets/catalog"
	"example.org/assay/internal/stats/command"
	"example.org/assay/internal/warn"
	"example.org/assay/stats/result"
)

// A Runner runs commands on a store, or on a bundle where the store lacks the data.
type Runner struct {
	// AllowExec and ExecTimeout are those of the checks that prove a bundle.
	AllowExec   bool
	ExecTimeout time.Duration
	// OtherColumns keeps an imported file's other columns in a bundle.
	OtherColumns bool

	store, bundle *store.Store
	today         lots.Date
	draw          Drawer
}

// A Drawer draws the result of a claim's command as SVG.
type Drawer func(claims.Request, result.Envelope[any]) ([]byte, error)

// New returns the runner for the claims of the project in a folder. A relative
// date in a command is refused, with the date that it means now.
func New(project string, s *store.Store, now time.Time, draw Drawer) *Runner {
	return &Runner{store: s, bundle: store.At(filepath.Join(project, claims.BundleDir)), today: lots.DateOf(now), draw: draw}
}

// Clone is for [claims.Options].Clone. It returns a runner that has the project's
// bundle and no store, or nil if there is no bundle.
func (r *Runner) Clone() claims.Runner {
	if _, err := os.Stat(r.bundle.Dir()); err != nil {
		return nil
	}
	return (&Runner{store: store.At(filepath.Join(r.bundle.Dir(), "no store")), bundle: r.bundle, today: r.today, draw: r.draw}).Run
}

// refused is the exit code of a command that refuses, or has nothing to measure.
const refused = 3

// Run is a [claims.Runner].
func (r *Runner) Run(ctx context.Context, req claims.Request) (claims.Output, error) {
	c, err := parse(req.Command, r.today)
	if err != nil {
		return claims.Output{}, err
	}
	if tomorrow, err := parse(req.Command, r.today.AddDays(1)); err == nil && !slices.Equal(tomorrow.Words(), c.Words()) {
		return claims.Output{}, fmt.Errorf("its command has a relative date, which means another day tomorrow; write the date, as in %q", claims.Args(c.Words()).String())
	}
	r.nameProducts(c, req.Snapshots)
	var from selection
	switch {
	case len(req.Snapshots) == 0:
	case req.Latest:
		from, err = r.latest(req.Snapshots, c.Reads())
		// A newer snapshot may be wider, and the claim is not about the rest.
		if c.Products == nil {
			c.Products = scopeOf(req.Snapshots)
		}
	default:
		from, err = r.pinned(req.Snapshots, c.Reads())
	}
	var out claims.Output
	if err == nil {
		out, err = r.output(ctx, req, c, from)
		out.Newer = !req.Latest && r.hasNewer(req.Snapshots)
	}
	if missing, ok := errors.AsType[*claims.MissingError](err); ok {
		missing.Get = howToGet(c.Dataset, req.Snapshots)
	}
	return out, err
}

// hasNewer reports whether the store measured one of the pinned days later, and got other rows.
func (r *Runner) hasNewer(pins []claims.Snapshot) bool {
	return slices.ContainsFunc(pins, func(pin claims.Snapshot) bool {
		held, _ := r.store.Snapshots(dayOf(pin)) // a store that cannot be read has nothing to tell
		return slices.ContainsFunc(held, func(s store.Snapshot) bool {
			return s.MeasuredAt.After(pin.MeasuredAt) && !slices.ContainsFunc(pins, func(p claims.Snapshot) bool { return p.Digest == s.Identity() })
		})
	})
}

// output gives what the program would print for a command, and its exit code.
func (r *Runner) output(ctx context.Context, req claims.Request, c *command.Command, from selection) (out claims.Output, err error) {
	s := r.store
	if days := slices.Concat(from.bundled, from.joined); len(days) > 0 {
		s = s.Borrow(r.bundle, days...)
	}
	var e result.Envelope[any]
	if req.Command[0] == claims.LotsCommand {
		e, err = writeLots(ctx, c, s, from.pins, req.LotsFile)
	} else if e, err = c.Run(ctx, s, from.pins...); err == nil && req.Chart != "" {
		if !command.Charted(c.Name) {
			return out, fmt.Errorf("%q has no chart", c.Name)
		}
		out.SVG, err = r.draw(req, e)
	}
	if missing, ok := errors.AsType[*command.NotHeldError](err); ok {
		return out, &claims.MissingError{Reason: "the store does not hold the dataset " + missing.Dataset}
	} else if err != nil {
		return out, err
	}
	for _, in := range e.Inputs {
		if slices.Contains(from.bundled, lots.Date(in.Date)) {
			out.Bundled = append(out.Bundled, in.Date)
		}
	}
	if setsAside(s, e.Header) {
		out.Doubts = map[string]string{"set_aside": meanings["set_aside"]}
	}
	out.RowUnit, out.PinsLost, out.Dated = c.RowUnit(), from.lost, dated(c, e.Inputs)
	if !command.Answered(e) {
		out.Exit = refused
	}
	out.JSON, err = json.Marshal(e, json.Deterministic(true), jsontext.AllowInvalidUTF8(true))
	return out, err
}

// dated returns a command with the first and the last day that it read, or nil if it names its days or a dataset.
func dated(c *command.Command, inputs []result.Input) (words []string) {
	if c.Dataset != "" || !c.Takes("from") || len(inputs) == 0 {
		return nil
	}
	byDate := func(a, b result.Input) int { return cmp.Compare(a.Date, b.Date) }
	first, last, _ := Schema{}.Span(c.Words())
	if first == "" {
		words = append(words, "--from", slices.MinFunc(inputs, byDate).Date)
	}
	if last == "" {
		words = append(words, "--to", slices.MaxFunc(inputs, byDate).Date)
	}
	if words == nil {
		return nil
	}
	return append(c.Words(), words...)
}

// setsAside reports whether a result rests on a snapshot that was preferred to a newer one with fewer rows.
func setsAside(s *store.Store, h result.Header) bool {
	if !slices.ContainsFunc(h.Warnings, func(w result.Warning) bool { return w.Code == warn.NewerSetAside.Code }) {
		return false
	}
	return slices.ContainsFunc(h.Inputs, func(in result.Input) bool {
		held, _ := s.List(dayOf(claims.Snapshot{Feed: in.Feed, Date: in.Date})) // the command has read them
		return slices.ContainsFunc(held, func(j store.Judged) bool {
			return j.Identity() == in.Digest && j.Doubts.PassedOver != nil && j.Doubts.PassedOver.RowsLost > 0
		})
	})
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
