package claims

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"sync"

	"example.org/assay/claims/internal/figure"
	"example.org/assay/claims/internal/prose"
)

// An Edit is what a writing command did.
type Edit struct {
	Accepted []Accepted `json:"accepted"`
	Files    []string   `json:"files"` // those that were written
	// Report says how the claims that were run stand now.
	Report
}

// Accepted is a change that was written into a claim.
type Accepted struct {
	ID string `json:"id"`
	Change
}

// Err is like [Report.Err], except that an edit need not recompute anything.
func (e *Edit) Err() error { return e.failure() }

// Update recomputes the selected claims of the project at root and accepts what
// it finds: values, sample and snapshots. It never moves a bound, and never
// changes a frozen claim's values. Then it does what [UpdateText] does.
func Update(ctx context.Context, root string, o Options) (*Edit, error) {
	return edit(ctx, root, func(r *Registry, e *Edit) ([]Finding, error) {
		selected, err := r.selected(o.IDs)
		if err != nil {
			return nil, err
		}
		selected = slices.DeleteFunc(selected, func(c *Claim) bool { return !c.checkable() })
		s := r.session(ctx, o)
		var wg sync.WaitGroup
		for _, c := range selected { // the session keeps the outputs for the loop below
			wg.Go(func() { _, _ = s.observeAsAsked(c) })
		}
		wg.Wait()
		// Arithmetic comes last, since it needs its operands' new values.
		slices.SortStableFunc(selected, func(a, b *Claim) int { return min(len(a.Over), 1) - min(len(b.Over), 1) })
		var findings []Finding
		for _, c := range selected {
			f, err := s.update(r.Claim(c.ID), e)
			if err != nil {
				return nil, err
			}
			findings = append(findings, f)
		}
		return findings, nil
	})
}

// UpdateText brings the marked numbers in the project's Markdown, and its
// CLAIMS.md, into line with the claim files. It runs nothing, and accepts no value.
func UpdateText(ctx context.Context, root string) (*Edit, error) {
	return edit(ctx, root, func(*Registry, *Edit) ([]Finding, error) { return nil, nil })
}

// update accepts one claim's values if it can, and returns how the claim stands.
func (s *session) update(c *Claim, e *Edit) (Finding, error) {
	o, err := s.observeAsAsked(c)
	if err != nil {
		return s.unchecked(c, err), nil
	}
	f := s.judge(c, o)
	if f.Status == NotChecked || c.Frozen && len(f.Changes) > 0 {
		if f.Status == Drifted {
			f.Detail = "it is frozen as published; retract it, or remove \"frozen\""
		}
		return f, nil
	}
	next, err := c.accept(o)
	if err != nil {
		f.Status, f.Detail = Drifted, prose.OneLine(err.Error())
		return f, nil
	}
	if (c.Exec != nil || c.Recorded != "") && next.Seal != c.Seal && (c.Measured == "" || c.sealed()) {
		next.Measured = cmp.Or(o.measured(), s.Today, c.Measured)
	}
	for _, change := range c.changesTo(next) {
		e.Accepted = append(e.Accepted, Accepted{c.ID, change})
	}
	if err := c.file.put(next); err != nil {
		return f, err
	}
	next = s.Claim(c.ID)
	f = next.judge(o)
	f.addProse(next.proseChanges()...)
	return f, nil
}

// accept returns the claim with the values that an observation gives.
func (c *Claim) accept(o *observation) (*Claim, error) {
	next := new(*c)
	next.Values = slices.Clone(c.Values)
	var err error
	if next.Sample, err = c.sampleOf(o); err != nil {
		return nil, err
	}
	for i, v := range c.Values {
		r := v.read(o.doc, next.Sample.N)
		if r.err != nil {
			return nil, r.err
		}
		if b, crossed := v.crossed(r); crossed {
			return nil, fmt.Errorf("%s is %s, which is not %s; only you can reword a bound", v.label(), v.print(r), b)
		}
		if !v.agrees(r) {
			next.Values[i].Is = v.print(r)
		}
		if _, ok := figure.Parse(next.Values[i].Is); !next.Values[i].agrees(r) || !ok && v.Within != "" {
			return nil, fmt.Errorf("%s is %q, which cannot be published as it stands", v.label(), v.print(r))
		}
	}
	if c.runs() {
		next.Exit = o.Exit
	}
	next.Synthetic = o.header.Synthetic || c.Synthetic && c.Command == nil
	if c.Command != nil {
		next.Snapshots = c.pinsOf(o)
		next.Measured = newest(next.Snapshots)
	}
	if next.Says, err = c.wording().Reword(next.wording()); err != nil {
		return nil, err
	}
	next.Seal = next.seal()
	return next, nil
}

// pinsOf returns the snapshots that were read. A pin that was honoured stays as
// it is, even if the rows came from a bundle or from another sighting.
func (c *Claim) pinsOf(o *observation) []Snapshot {
	pins := o.snapshots()
	for i, in := range o.header.Inputs {
		for _, pin := range c.Snapshots {
			if pin.is(in) {
				if pins[i] = pin; pin.MeasuredAt.Equal(in.MeasuredAt) {
					break
				}
			}
		}
	}
	return pins
}

func (c *Claim) changesTo(next *Claim) []Change {
	var changes []Change
	note := func(what, was, now string) {
		if was != now {
			changes = append(changes, Change{what, was, now, c.Position})
		}
	}
	for i, v := range c.Values {
		note(next.Values[i].label(), v.Is, next.Values[i].Is)
	}
	note("sample", c.Sample.String(), next.Sample.String())
	note("exit code", strconv.Itoa(c.Exit), strconv.Itoa(next.Exit))
	note("synthetic", strconv.FormatBool(c.Synthetic), strconv.FormatBool(next.Synthetic))
	note("measured", c.Measured, next.Measured)
	note("snapshots", dataName(c.Snapshots), dataName(next.Snapshots))
	return changes
}
