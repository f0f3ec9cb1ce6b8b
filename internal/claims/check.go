package claims

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"example.org/assay/internal/claims/internal/document"
	"example.org/assay/internal/claims/internal/figure"
	"example.org/assay/internal/claims/internal/project"
	"example.org/assay/internal/claims/internal/registry"
	"example.org/assay/internal/lang"
	"example.org/assay/internal/textfmt"
)

// Options say how claims are run.
type Options struct {
	Run Runner
	// Schema declares what Run's results hold. With none, each claim must.
	Schema Schema
	// Clone, if set, runs commands as a fresh clone of the project would: on its
	// bundle alone. A check fails if a claim agrees with Run and not with Clone.
	Clone Runner
	// IDs selects claims, by id or glob. With none, all are selected.
	IDs []string
	// Latest uses the newest snapshots of each claim's days, not the pinned ones.
	Latest bool
	// OrPinned has a check under Latest use the pinned snapshots of a claim whose days were not measured again.
	OrPinned bool
	// AllowMissing excuses the claims whose data is not held, and lets [Next] do without some days.
	AllowMissing bool
	// AllowRecorded lets a check pass on saved results alone, with nothing recomputed.
	AllowRecorded bool
	// AcceptRows lets a value come from another row than it did.
	AcceptRows bool
	// AcceptTurns lets a value's sign turn in a sentence that may give its direction in words.
	AcceptTurns bool
	// Overwrite lets an update rewrite a figure that did not agree with the old value either.
	Overwrite bool
	// AllowExec lets claims start programs, each for ExecTimeout at most: ten
	// minutes, if it is zero.
	AllowExec   bool
	ExecTimeout time.Duration
	// Today dates the new values of a program or a saved result whose JSON names
	// no snapshot. It has the form 2026-08-20.
	Today string
	// Vary, if set, gives the other reasonable methods for a request that gave
	// an output. Each claim that states a bound is tried with them.
	Vary func(Request, Output) []Variation
}

// Check recomputes the claims, and compares the project's documents and its
// CLAIMS.md with them. Commands run in parallel, and each runs once. The error
// is for a check that could not be made; see [Report.Err] for its outcome.
func (r *Registry) Check(ctx context.Context, o Options) (*Report, error) {
	selected, err := r.selected(&o.IDs)
	if err != nil {
		return nil, err
	}
	s := r.session(ctx, o)
	findings := make([]Finding, len(selected))
	var wg sync.WaitGroup
	for i, c := range selected {
		wg.Go(func() {
			findings[i] = s.check(c)
			findings[i].addProse(s.proseChanges(c, findings[i].exact)...)
			findings[i].addProse(r.chartChanges(c)...)
		})
	}
	wg.Wait()
	t, err := s.corpus(findings)
	if err != nil {
		return nil, err
	}
	cited, err := document.CitationsOf(t)
	if err != nil {
		return nil, err
	}
	addCitations(findings, t.Docs)
	cited.Report()
	report := newReport(findings, append(t.Problems(o.IDs), cited.Conflict()...))
	for _, f := range findings {
		if f.cloneFailure != "" {
			report.Problems = append(report.Problems, Problem{Position: Position{File: BundleDir}, Message: f.cloneFailure})
		}
	}
	if project.Interrupted(r.root) {
		report.Problems = append(report.Problems, Problem{Position: Position{File: Dir}, Message: "a command is writing here, or was stopped while it did; run it again"})
	}
	if len(o.IDs) == 0 {
		report.Problems = append(report.Problems, r.pageProblems()...)
	}
	for _, d := range t.Docs {
		report.Read, report.Mixed = append(report.Read, d.Name), append(report.Mixed, r.mixedSnapshots(d)...)
	}
	report.PassedOver, report.Unrecorded = t.PassedOver, cited.Unrecorded
	report.allowRecorded = o.AllowRecorded
	return report, ctx.Err()
}

func (c *Claim) finding(status Status, detail string) Finding {
	return Finding{
		ID: c.ID, Status: status, Says: c.Sentence(), Detail: textfmt.OneLine(detail),
		Sample: c.Sample, ValueSamples: c.valueSamples(nil, c.Sample), Measured: c.Measured, Synthetic: c.Synthetic, Doubts: c.Doubts, Position: c.Position,
	}
}

// addProse makes a finding drift if a text disagrees with the claim. That needs
// no data, so it is found even for a claim that could not be recomputed.
func (f *Finding) addProse(changes ...Change) {
	if len(changes) == 0 {
		return
	}
	if f.Status != Drifted {
		f.Status, f.Cause, f.Detail, f.Excused = Drifted, CauseProse, "", false
	}
	f.Changes = append(f.Changes, changes...)
}

// proseChanges returns the ways in which a claim disagrees with itself. exact may be nil.
func (s *session) proseChanges(c *Claim, exact []*figure.Quantity) []Change {
	changes := s.sentenceChanges(c, exact)
	if measured := registry.Newest(c.Snapshots); measured != "" && measured != c.Measured {
		changes = append(changes, Change{"measured", c.Measured, measured + " in its snapshots", c.position("measured")})
	}
	return changes
}

func (s *session) check(c *Claim) Finding {
	if !c.checkable() {
		return c.finding(c.Standing(), cmp.Or(c.Retracted, c.Reported))
	}
	if f, ok := s.outlived(c); ok {
		return f
	}
	if c.pinsAreStale() {
		f := c.finding(Drifted, `its snapshots were pinned for another command, or were edited; "assay claims update" pins them anew`)
		f.Cause = CauseProse
		return f
	}
	o, err := s.observeAsAsked(c)
	if missing, ok := errors.AsType[*MissingError](err); ok && s.OrPinned && !missing.Revised {
		o, err = s.observe(c, false)
	}
	if err != nil {
		return s.unchecked(c, err)
	}
	f := s.judge(c, o)
	if s.Latest && c.Pinned() && c.Frozen {
		s.addRevisions(c, &f)
	} else if !s.Latest && o.Newer && f.Status != Drifted {
		s.addNewer(c, &f)
	}
	switch latest := s.Latest && !c.Frozen; {
	case latest && len(o.Bundled) > 0 && f.Status == Holds:
		f.Detail = fmt.Sprintf("the store has nothing newer for %s, so those rows are from the bundle", lang.Some(o.Bundled, 3).English)
	case !s.Latest && f.Recomputed && f.Status != Drifted:
		f.cloneFailure = s.cloneFailure(c, o)
	}
	s.trySensitivity(c, o, &f)
	return f
}

// excuses reports whether the claim's data may be missing.
func (s *session) excuses(c *Claim) bool { return s.AllowMissing || c.Unavailable != "" }

// observeAsAsked reads the pinned snapshots, or under [Options.Latest] the newest
// ones unless the claim is frozen. If even those are older than the pinned ones,
// the data counts as missing.
func (s *session) observeAsAsked(c *Claim) (*observation, error) {
	latest := s.Latest && c.Pinned() && !c.Frozen
	o, err := s.observe(c, latest)
	if err != nil || !latest {
		return o, err
	}
	for _, r := range registry.Revisions(c.Snapshots, o.header.Inputs) {
		if r.New.MeasuredAt.Before(r.Old.MeasuredAt) && !slices.Contains(o.PinsLost, r.Old.Date) {
			return nil, &MissingError{Reason: "only an older snapshot of " + r.Old.Date + " is held"}
		}
	}
	return o, nil
}

// unchecked returns the finding for a claim whose source could not be read.
// A change in its inputs is seen all the same.
func (s *session) unchecked(c *Claim, err error) (f Finding) {
	if pinned, err := s.readInputs(c); err == nil {
		defer f.addInputs(c, pinned)
	}
	missing, ok := errors.AsType[*MissingError](err)
	if !ok {
		f = c.finding(NotChecked, err.Error())
		if f.NeedsExec = errors.Is(err, ErrNoExec); !f.NeedsExec {
			f.err = err
		}
		return f
	}
	f = c.finding(NotChecked, c.whyMissing(missing))
	f.Excused = s.excuses(c) && !missing.Revised
	if c.Pinned() {
		s.addRevisions(c, &f)
		// Under Latest a frozen claim only reports revisions, which needs no pinned data.
		f.Excused = f.Excused || s.Latest && c.Frozen && len(f.Revisions) > 0
	}
	return f
}

func (c *Claim) whyMissing(missing *MissingError) string {
	parts := []string{missing.Reason}
	if c.Unavailable != "" && !missing.Revised {
		parts = []string{c.Unavailable}
	}
	if get := cmp.Or(c.Get, missing.Get); get != "" {
		parts = append(parts, "To get the data: "+get)
	}
	for i := range parts[1:] {
		parts[i] = strings.TrimRight(parts[i], ". \n") + "."
	}
	return strings.Join(parts, " ")
}

// addRevisions notes what the newest snapshots give, if they are not the pinned ones.
func (s *session) addRevisions(c *Claim, f *Finding) {
	if o, err := s.observe(c, true); err == nil {
		if f.Revisions = registry.Revisions(c.Snapshots, o.header.Inputs); len(f.Revisions) > 0 {
			f.Elsewhere = s.valuesOn(c, o)
		}
	}
}

// resultChanges returns where an observation gives other values, or another table or chart, than a claim holds.
func (s *session) resultChanges(c *Claim, o *observation) []Change {
	sample, _ := c.sampleOf(o) // without one, the values are read on the published size
	changes, _ := s.valueChanges(c, o, sample.N)
	return append(changes, c.generatedChanges(o)...)
}

// addNewer says so if the newest snapshots give another value than the pinned ones.
func (s *session) addNewer(c *Claim, f *Finding) {
	o, err := s.observe(c, true)
	if err != nil {
		return
	}
	for _, change := range s.resultChanges(c, o) {
		change.What += ", on the newer data of " + o.measured()
		f.Elsewhere = append(f.Elsewhere, change)
	}
	if f.Elsewhere != nil {
		f.Revisions = registry.Revisions(c.Snapshots, o.header.Inputs)
		f.Detail = cmp.Or(f.Detail, `the store has a newer snapshot that gives another value; see "assay claims check --latest"`)
	}
}

// valuesOn returns every value as other snapshots of the same days give it.
func (s *session) valuesOn(c *Claim, o *observation) []Change {
	var values []Change
	sample, _ := c.sampleOf(o)
	for i, v := range c.Values {
		what := fmt.Sprintf("%s, on the data of %s (n = %s)", v.Label(), o.measured(), sample)
		values = append(values, Change{what, v.String(), s.readValue(c, v, o, sample.N).String(), c.position("values", i)})
	}
	return values
}
