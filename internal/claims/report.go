package claims

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.org/assay/internal/claims/internal/figure"
	"example.org/assay/internal/claims/internal/project"
	"example.org/assay/internal/claims/internal/registry"
	"example.org/assay/internal/lang"
	"example.org/assay/stats/result"
)

// A Status is what a check found out about one claim.
type Status string

// The statuses. Only a claim that holds has been re-derived.
const (
	Holds        Status = "holds"        // recomputed from its data
	Fragile      Status = "fragile"      // it holds, but another reasonable method crosses its bound
	Drifted      Status = "drifted"      // what is published is not what its source gives
	Insufficient Status = "insufficient" // below its minimum sample, or with a doubt that it does not name
	NotChecked   Status = "not_checked"  // its data is not held, or its command could not be run
	Consistent   Status = "consistent"   // arithmetic over other claims
	Recorded     Status = "recorded"     // read from a saved result
	Reported     Status = "reported"     // it cannot be re-derived
	Retracted    Status = "retracted"    // withdrawn, and kept with the reason
)

var statuses = []Status{Holds, Fragile, Drifted, Insufficient, NotChecked, Consistent, Recorded, Reported, Retracted}

// A Cause is why a claim drifted.
type Cause string

// The causes.
const (
	CauseProse  Cause = "prose"  // the claim or a text was edited, or never was right
	CauseCode   Cause = "code"   // the same data now gives another value
	CauseData   Cause = "data"   // the snapshots or the saved result are not the same
	CauseSample Cause = "sample" // the sample is not the stated one
)

// A Finding is the result of checking one claim.
type Finding struct {
	ID     string `json:"id"`
	Status Status `json:"status"`
	Cause  Cause  `json:"cause,omitzero"`
	Says   string `json:"says"`
	// Detail explains the status: what is missing and how to get it, how many
	// more the sample needs, or the reason that the claim gives.
	Detail string `json:"detail,omitzero"`
	// Changes are the differences that count against the claim.
	Changes []Change `json:"changes,omitempty"`
	// Elsewhere are the values on another vintage of the data, or by another
	// method. They do not count against the claim.
	Elsewhere []Change   `json:"elsewhere,omitempty"`
	Revisions []Revision `json:"revisions,omitempty"`

	Sample Sample `json:"sample"` // as found, or else as published
	// ValueSamples are those of the values that come from one row of the result.
	ValueSamples []ValueSample `json:"value_samples,omitempty"`
	Measured     string        `json:"measured,omitzero"`
	Synthetic    bool          `json:"synthetic"`
	// Doubts are those about its data, each with its meaning, whether or not the claim names them.
	Doubts map[string]string `json:"doubts,omitempty"`
	// Recomputed is set when a command ran on data and was compared.
	Recomputed bool `json:"recomputed"`
	// OnCopies is set when that data was a copy, whose rows only the original could prove.
	OnCopies bool `json:"on_copies,omitzero"`
	// Excused is set when the claim was not checked, and that does not fail.
	Excused bool `json:"excused,omitzero"`
	// NeedsExec is set when it was not checked for want of [Options.AllowExec].
	NeedsExec bool `json:"needs_exec,omitzero"`
	Position
	// Cited are the markers that name the claim.
	Cited []Position `json:"cited,omitempty"`

	inputs       []result.Input
	exact        []*figure.Quantity // for each value that is a number and agrees
	cloneFailure string
	err          error // what kept its source from being read, other than missing data
}

// A Change is something that was published one way and is found another.
type Change struct {
	What string `json:"what"`
	Old  string `json:"old"`
	New  string `json:"new"`
	Position
}

func (c Change) String() string {
	if c.Old == "" {
		return fmt.Sprintf("%s: not stated, found %s", c.What, c.New)
	}
	return fmt.Sprintf("%s: published %s, found %s", c.What, c.Old, c.New)
}

type (
	// A Revision is a day whose rows are not the ones that a claim pinned.
	Revision = registry.Revision
	// A ValueSample is the sample of a value that comes from one row of a result.
	ValueSample = registry.NamedSample
	// A Problem is a mistake at one line of a file. It is an error.
	Problem = project.Problem
)

// A Report is the result of a check.
type Report struct {
	Counts map[Status]int `json:"counts"`
	Claims []Finding      `json:"claims"`
	// Problems belong to no claim: a page that is out of date, a broken marker.
	Problems []Problem `json:"problems"`
	// Read are the documents whose markers a check compared. PassedOver are the other
	// files that hold markers, each with the reason. They do not fail it.
	Read       []string  `json:"read,omitempty"`
	PassedOver []Problem `json:"passed_over,omitempty"`
	// Mixed are the places where one text cites two snapshots of a day. They do not fail it either.
	Mixed []Problem `json:"mixed_snapshots,omitempty"`
	// Unrecorded counts the markers that no update has recorded, whose loss would not be seen.
	Unrecorded int `json:"unrecorded,omitzero"`

	allowRecorded bool
}

// The ways in which a check fails, besides the errors of its [Runner].
var (
	ErrDrift     = errors.New("the check failed")
	ErrUnchecked = errors.New("the check is incomplete")
)

// Err returns nil if the check passed. Otherwise it wraps [ErrDrift], or else
// the error of a command that failed, or else [ErrUnchecked].
func (r *Report) Err() error {
	if err := r.failure(); err != nil {
		return err
	}
	if !slices.ContainsFunc(r.Claims, func(f Finding) bool { return f.Recomputed || r.allowRecorded && f.Status == Recorded }) {
		return fmt.Errorf("%w: nothing was recomputed", ErrUnchecked)
	}
	return nil
}

func (r *Report) failure() error {
	var drifted, unchecked []string
	var failed error
	for _, f := range r.Claims {
		switch {
		case f.Status == Drifted:
			drifted = append(drifted, f.ID+" drifted")
		case f.err != nil && failed == nil:
			failed = fmt.Errorf("%s: %s: %w", f.Where(), f.ID, f.err)
		case f.Status == Insufficient, f.Status == NotChecked && !f.Excused:
			unchecked = append(unchecked, f.ID+" is "+strings.ReplaceAll(string(f.Status), "_", " "))
		}
	}
	for _, p := range r.Problems {
		drifted = append(drifted, "see "+p.Where())
	}
	switch {
	case len(drifted) > 0:
		return fmt.Errorf("%w: %s", ErrDrift, lang.Some(drifted, 3).English)
	case failed == nil && len(unchecked) > 0:
		return fmt.Errorf("%w: %s", ErrUnchecked, lang.Some(unchecked, 3).English)
	}
	return failed
}

// Summary counts the claims by status, as in "12 holds, 1 drifted".
func (r *Report) Summary() string {
	var parts []string
	for _, s := range statuses {
		if n := r.Counts[s]; n > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", n, s))
		}
	}
	if parts == nil {
		return "no claims"
	}
	return strings.Join(parts, ", ")
}

// Inputs returns the snapshots that the claim's command read.
func (f Finding) Inputs() []result.Input { return f.inputs }

func newReport(findings []Finding, problems []Problem) *Report {
	r := &Report{Counts: map[Status]int{}, Claims: findings, Problems: problems}
	for _, f := range findings {
		r.Counts[f.Status]++
	}
	return r
}
