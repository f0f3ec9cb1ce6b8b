package claims

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.org/assay/internal/claims/internal/project"
	"example.org/assay/internal/claims/internal/registry"
)

// accept returns the claim with the values that an observation gives. With afresh,
// it keeps no figure for being within its tolerance.
func (s *session) accept(c *Claim, o *observation, afresh bool) (*Claim, error) {
	next := new(*c)
	next.Values = slices.Clone(c.Values)
	var err error
	if next.Sample, err = c.sampleOf(o); err != nil {
		return nil, err
	}
	next.Files = o.pinned.Files
	if err := cmp.Or(o.pinned.Unfit, next.acceptGenerated(o)); err != nil {
		return nil, err
	}
	for i, v := range c.Values {
		if next.Values[i], err = s.readValue(c, v, o, next.Sample.N).Accept(afresh); err != nil {
			return nil, err
		}
		next.Values[i].Row = s.rowOf(c, v, o)
	}
	// A run on pinned snapshots, or on a copy of them, may not show what was seen when they were chosen.
	if next.Doubts = s.doubtsOf(c, o); c.Pinned() && c.sealed() && !s.Latest || len(o.Bundled) > 0 {
		maps.Copy(next.Doubts, c.Doubts)
	}
	if len(next.Doubts) == 0 {
		next.Doubts = nil
	}
	if c.runs() {
		next.Exit = o.Exit
	}
	next.Synthetic = o.header.Synthetic || c.Synthetic && c.Query() == nil
	if c.Query() != nil {
		next.Snapshots = registry.Keep(c.Snapshots, o.header.Inputs)
		next.Measured = registry.Newest(next.Snapshots)
	}
	_, exact := s.valueChanges(next, o, next.Sample.N)
	was := s.wording(c, nil)
	if next.Says, err = was.Reword(s.wording(next, exact)); err != nil {
		return nil, err
	}
	now := s.wording(next, exact)
	for i, v := range now.Values {
		if old := was.Values[i].Number; c.Values[i].Exact+c.Seal != "" && old != nil && v.Number != nil && v.Number.Turned(*old) && was.States(i) && !s.AcceptTurns {
			return nil, fmt.Errorf("%s turned from %s to %s; see that the claim's sentence does not give its direction, and give --accept-turns", v.Name, was.Values[i].Text, v.Text)
		}
	}
	if now.Misfits() != nil || len(now.Unbacked()) > len(was.Unbacked()) && c.Seal != "" {
		return nil, fmt.Errorf("%s; only you can reword it", s.sentenceChanges(next, exact)[0])
	}
	for i, v := range next.Values {
		row := o.rows().SampleOf(v, next.Sample)
		next.Values[i].Sample = Sample{N: row.N, Unit: row.Unit}
	}
	next.Dated, next.Seal = s.dated(next, o), next.seal()
	return next, nil
}

// dated returns a claim's command with its days, if it names none and gives the same with them.
func (s *session) dated(c *Claim, o *observation) Args {
	if o.Dated == nil || c.Command == nil {
		return nil
	}
	trial := new(*c)
	trial.Command = o.Dated
	seen, err := s.observe(trial, false)
	if err != nil {
		return nil
	}
	if changes, _ := s.valueChanges(trial, seen, c.Sample.N); len(changes)+len(trial.generatedChanges(seen)) > 0 {
		return nil
	}
	return o.Dated
}

// ErrOtherRow says that a value comes from another row than it did, which [Options.AcceptRows] allows.
// A name that stands beside it in a text would be false.
var ErrOtherRow = errors.New("see that no text names the old one, and give --accept-rows")

// checkRows refuses new values that are not known to come from the rows that the old ones did, as those are named after a shift.
func (s *session) checkRows(old, next *Claim, shift func(string) string) error {
	var moved []string
	for i, v := range old.Values {
		now, was := next.Values[i], v.Row
		if s.AcceptRows || now.Row == "" || was == "" && (!old.sealed() || v.Is == now.Is) {
			continue
		}
		if was == "" && old.Pinned() { // format 1 did not write it down
			if o, err := s.observe(old, false); err == nil {
				was = s.rowOf(old, v, o)
			}
		}
		if shift(was) != now.Row {
			moved = append(moved, fmt.Sprintf("%s now comes from %s, and came from %s", v.Label(), now.Row, cmp.Or(was, "a row that was not recorded")))
		}
	}
	if moved == nil {
		return nil
	}
	return fmt.Errorf("%s; %w", strings.Join(moved, "; "), ErrOtherRow)
}

func (c *Claim) changesTo(next *Claim) []Change {
	var changes []Change
	note := func(what, was, now string) {
		if was != now {
			changes = append(changes, Change{what, was, now, c.Position})
		}
	}
	for i, v := range c.Values {
		note(next.Values[i].Label(), v.Is, next.Values[i].Is)
		note("sample of "+next.Values[i].Label(), v.Sample.String(), next.Values[i].Sample.String())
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
	for i, v := range c.Values {
		note("row of "+next.Values[i].Label(), v.Row, next.Values[i].Row)
	}
	codes := func(c *Claim) string { return strings.Join(slices.Sorted(maps.Keys(c.Doubts)), ", ") }
	note("doubts", codes(c), codes(next))
	return changes
}
