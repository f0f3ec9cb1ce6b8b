package claims

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"sync"

	"example.org/assay/internal/claims/internal/document"
	"example.org/assay/internal/claims/internal/project"
	"example.org/assay/internal/claims/internal/registry"
	"example.org/assay/internal/textfmt"
)

// An Edit is what a writing command did.
type Edit struct {
	Accepted []Accepted `json:"accepted"`
	Files    []string   `json:"files"` // those that were written
	// Report says how the claims that were run stand now.
	Report

	before        map[string]document.Claim // the claims as the texts had them
	drafts        []document.Draft
	charts        []project.File
	acceptsLosses bool     // of citations
	ids           []string // whose losses it accepts; with none, all
}

// Accepted is a change that was written into a claim.
type Accepted struct {
	ID string `json:"id"`
	Change
}

// Err is like [Report.Err], except that an edit need not recompute anything.
func (e *Edit) Err() error { return e.failure() }

// Update recomputes the selected claims of the project at root and accepts what
// it finds: values, sample, snapshots and lost citations. It never moves a bound, and
// never changes a frozen claim's values. Then it does what [UpdateText] does.
func Update(ctx context.Context, root string, o Options) (*Edit, error) {
	return edit(ctx, root, func(r *Registry, e *Edit) ([]Finding, error) {
		selected, err := r.selected(&o.IDs)
		if err != nil {
			return nil, err
		}
		e.acceptsLosses, e.ids = true, o.IDs
		selected = slices.DeleteFunc(selected, func(c *Claim) bool { return !c.checkable() })
		// Arithmetic comes last, since it needs its operands' new values.
		slices.SortStableFunc(selected, func(a, b *Claim) int { return min(len(a.Over), 1) - min(len(b.Over), 1) })
		return r.session(ctx, o).update(selected, e)
	})
}

// UpdateText brings the marked numbers in the project's documents, and its
// CLAIMS.md, into line with the claim files, and records new markers. It runs
// nothing, and accepts no value and no lost citation.
func UpdateText(ctx context.Context, root string) (*Edit, error) {
	return edit(ctx, root, func(*Registry, *Edit) ([]Finding, error) { return nil, nil })
}

// update accepts the values of the claims that it can, and returns how each stands.
// It writes each file's text once.
func (s *session) update(selected []*Claim, e *Edit) ([]Finding, error) {
	var wg sync.WaitGroup
	for _, c := range selected { // the session keeps the outputs for the loop below
		wg.Go(func() { _, _, _ = s.observeToUpdate(c) })
	}
	wg.Wait()
	findings, observed := make([]Finding, len(selected)), make([]*observation, len(selected))
	changed := map[*file][]*Claim{}
	for i, c := range selected {
		if err := s.ctx.Err(); err != nil {
			return nil, err
		}
		var next *Claim
		if next, observed[i], findings[i] = s.updated(c); next == nil {
			continue
		}
		if err := s.draw(next, c, observed[i], e); err != nil {
			return nil, err
		}
		s.accepted[c.ID], changed[c.file] = next, append(changed[c.file], next)
		for _, change := range c.changesTo(next) {
			e.Accepted = append(e.Accepted, Accepted{c.ID, change})
		}
	}
	for _, f := range s.files {
		if len(changed[f]) == 0 {
			continue
		}
		if err := f.put(changed[f]...); err != nil {
			return nil, err
		}
	}
	for i, c := range selected {
		if s.accepted[c.ID] != nil {
			wg.Go(func() { findings[i] = s.afterEdit(c.file.Claims[c.index], observed[i]) })
		}
	}
	wg.Wait()
	return findings, nil
}

// afterEdit returns how a claim stands that was just written.
func (s *session) afterEdit(c *Claim, o *observation) Finding {
	f := c.judge(o)
	f.addProse(c.proseChanges()...)
	f.Detail = cmp.Or(f.Detail, s.cloneFailure(c, o))
	return f
}

// observeToUpdate also reports whether the claim's pins are given up.
func (s *session) observeToUpdate(c *Claim) (o *observation, anew bool, err error) {
	if anew = s.pinsAreStale(c); anew {
		o, err = s.observeAnew(c)
	} else {
		o, err = s.observeAsAsked(c)
	}
	return o, anew, err
}

// updated returns the claim with new values, or else nil and the finding that says why not.
func (s *session) updated(c *Claim) (*Claim, *observation, Finding) {
	if f, ok := s.outlived(c); ok {
		return nil, nil, f
	}
	o, anew, err := s.observeToUpdate(c)
	if err != nil {
		return nil, nil, s.unchecked(c, err)
	}
	f := s.judge(c, o)
	if f.Status == NotChecked || c.Frozen && len(f.Changes) > 0 {
		if f.Status == Drifted {
			f.Detail = "it is frozen as published; retract it, or remove \"frozen\""
		}
		return nil, o, f
	}
	from := c
	if anew {
		from = new(*c)
		from.Snapshots, from.Seal = nil, ""
	}
	next, err := from.accept(o, false)
	if err != nil {
		f.Status, f.Detail = Drifted, textfmt.OneLine(err.Error())
		return nil, o, f
	}
	if (c.Exec != nil && c.Lots == nil || c.Recorded != "") && next.Seal != c.Seal && (c.Measured == "" || c.sealed()) {
		next.Measured = cmp.Or(o.measured(), s.Today, c.Measured)
	}
	return next, o, f
}

// accept returns the claim with the values that an observation gives. With afresh,
// it keeps no figure for being within its tolerance.
func (c *Claim) accept(o *observation, afresh bool) (*Claim, error) {
	next := new(*c)
	next.Values, next.verbatim = slices.Clone(c.Values), nil
	var err error
	if next.Sample, err = c.sampleOf(o); err != nil {
		return nil, err
	}
	next.Files = o.pinned.Files
	if err := cmp.Or(o.pinned.Unfit, next.acceptGenerated(o)); err != nil {
		return nil, err
	}
	for i, v := range c.Values {
		if next.Values[i], err = registry.Read(v, o.doc, next.Sample.N).Accept(afresh); err != nil {
			return nil, err
		}
	}
	if c.runs() {
		next.Exit = o.Exit
	}
	next.Synthetic = o.header.Synthetic || c.Synthetic && c.Query() == nil
	if c.Query() != nil {
		next.Snapshots = registry.Keep(c.Snapshots, o.header.Inputs)
		next.Measured = registry.Newest(next.Snapshots)
	}
	if next.Says, err = c.wording().Reword(next.wording()); err != nil {
		return nil, err
	}
	if _, exact := next.valueChanges(o, next.Sample.N); len(next.contradictions(exact)) > 0 {
		return nil, fmt.Errorf("%s; only you can reword it", next.contradictions(exact)[0])
	}
	// A claim that is unchanged keeps its lines, unless they hide a sample that is too small.
	unchanged := c.sealed() && next.seal() == c.seal()
	short := registry.Shortfall(next.Sample, next.valueSamples(o, next.Sample)) != ""
	for i, v := range next.Values {
		if !unchanged || short || v.Sample.Unit != "" {
			row := o.rows().SampleOf(v, next.Sample)
			next.Values[i].Sample = Sample{N: row.N, Unit: row.Unit}
		}
	}
	if !unchanged {
		if next.Seal = next.seal(); next.Pinned() {
			next.Seal += "-" + next.pinSeal()
		}
	}
	return next, nil
}

func (c *Claim) changesTo(next *Claim) []Change {
	var changes []Change
	note := func(what, was, now string) {
		if was != now {
			changes = append(changes, Change{what, was, now, c.Position})
		}
	}
	for i, v := range c.Values {
		note(registry.Label(next.Values[i]), v.Is, next.Values[i].Is)
		note("sample of "+registry.Label(next.Values[i]), v.Sample.String(), next.Values[i].Sample.String())
	}
	for _, f := range project.CompareInputs(c.Files, next.Files) {
		note("input "+f.Name, f.Old, f.New)
	}
	if was, now := c.generatedSeal(), next.generatedSeal(); !slices.Equal(was, now) {
		note("table or chart", "", "made anew")
	}
	note("sample", c.Sample.String(), next.Sample.String())
	note("exit code", strconv.Itoa(c.Exit), strconv.Itoa(next.Exit))
	note("synthetic", strconv.FormatBool(c.Synthetic), strconv.FormatBool(next.Synthetic))
	note("measured", c.Measured, next.Measured)
	note("snapshots", registry.Describe(c.Snapshots), registry.Describe(next.Snapshots))
	return changes
}
