package claims

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strconv"

	"example.org/assay/internal/claims/internal/figure"
	"example.org/assay/internal/claims/internal/registry"
	"example.org/assay/internal/textfmt"
)

// judge compares a claim with what its source gives now.
func (s *session) judge(c *Claim, o *observation) Finding {
	f := c.finding(c.statusIfTrue(), "")
	f.Recomputed, f.Revisions = c.runs(), registry.Revisions(c.Snapshots, o.header.Inputs)
	f.Synthetic = c.Synthetic || o.header.Synthetic
	if c.runs() {
		f.inputs, f.Measured = o.header.Inputs, cmp.Or(o.measured(), c.Measured)
		f.OnCopies = registry.OnCopies(c.Snapshots, f.inputs)
	}
	var err error
	f.Sample, err = c.sampleOf(o)
	f.ValueSamples = c.valueSamples(o, f.Sample)
	f.Changes, f.exact = s.valueChanges(c, o, f.Sample.N)
	f.Changes = append(f.Changes, c.generatedChanges(o)...)
	valuesAgree, sampleAgrees := len(f.Changes) == 0, err == nil && f.Sample == c.Sample
	if err != nil {
		f.Changes = append(f.Changes, Change{"sample", c.Sample.String(), "none: " + err.Error(), c.position("sample")})
	} else if !sampleAgrees {
		f.Changes = append(f.Changes, Change{"sample", c.Sample.String(), f.Sample.String(), c.position("sample")})
	}
	for i, v := range c.Values {
		row := o.rows().SampleOf(v, f.Sample)
		if row.At = ""; sampleAgrees && v.Sample.Unit != "" && row != v.Sample {
			sampleAgrees = false
			f.Changes = append(f.Changes, Change{"sample of " + v.Label(), v.Sample.String(), cmp.Or(row, f.Sample).String(), c.position("values", i, "sample")})
		}
	}
	if c.Dated != nil && !slices.Equal(c.Dated, o.Dated) && len(f.Revisions) == 0 {
		f.Changes = append(f.Changes, Change{"dated", c.Dated.String(), cmp.Or(Args(o.Dated).String(), "none"), c.position("dated")})
	}
	if f.Synthetic != c.Synthetic {
		f.Changes = append(f.Changes, Change{"data", "as real", "synthetic", c.position("synthetic")})
	}

	if f.Doubts = s.doubtsOf(c, o); len(f.Revisions) == 0 { // a copy of the same rows may not show what their store did
		maps.Copy(f.Doubts, c.Doubts)
	}
	short := cmp.Or(registry.Shortfall(f.Sample, f.ValueSamples), c.unnamed(f.Doubts))
	switch other := c.whyOtherData(o); {
	case len(f.Changes) > 0 && other != "":
		f = c.finding(NotChecked, c.whyMissing(&MissingError{Reason: other}))
		f.Elsewhere, f.Excused = s.valuesOn(c, o), s.excuses(c)
	case short != "" && (len(f.Changes) == 0 || c.sealed() && !sampleAgrees && f.Sample.N < f.Sample.Min):
		f.Status, f.Detail = Insufficient, short
	case len(f.Changes) > 0:
		f.Status, f.Cause = Drifted, c.cause(len(f.Revisions) > 0, valuesAgree, sampleAgrees || c.Sample.Unit == "")
	}
	f.addInputs(c, o.pinned)
	return f
}

// whyOtherData says why the snapshots that were read are not those of a claim that
// pins none, or returns "" if they may be.
func (c *Claim) whyOtherData(o *observation) string {
	switch {
	case c.Query() == nil || c.Pinned():
		return ""
	case c.Measured != "" && o.measured() != c.Measured:
		return "the snapshots held were not measured on " + c.Measured
	case c.Frozen && o.header.Synthetic && !c.Synthetic:
		return "only synthetic snapshots are held"
	case c.Frozen && !registry.AllComplete(o.snapshots()):
		return "the snapshots held are not known to be complete"
	}
	return ""
}

func (c *Claim) cause(revised, valuesAgree, sampleAgrees bool) Cause {
	switch {
	case !sampleAgrees && (valuesAgree || !revised):
		return CauseSample
	case revised:
		return CauseData
	case !c.sealed() || valuesAgree || c.Over != nil:
		return CauseProse
	case c.Recorded != "":
		return CauseData
	}
	return CauseCode
}

// valueChanges also returns each number that agrees, unrounded, and nil for any other value.
func (s *session) valueChanges(c *Claim, o *observation, n int) (changes []Change, exact []*figure.Quantity) {
	exact = make([]*figure.Quantity, len(c.Values))
	if c.runs() && o.Exit != c.Exit {
		changes = append(changes, Change{"exit code", strconv.Itoa(c.Exit), strconv.Itoa(o.Exit), c.position("exit")})
	}
	for i, v := range c.Values {
		r := s.readValue(c, v, o, n)
		switch b, crossed := r.Crossed(); {
		case r.Err != nil:
			changes = append(changes, Change{v.Label(), v.String(), "nothing: " + textfmt.OneLine(r.Err.Error()), c.position("values", i, "at")})
		case crossed:
			changes = append(changes, Change{v.Label(), b.String(), r.Beside(b), c.position("values", i, b.Key)})
		case !r.Agrees():
			changes = append(changes, Change{v.Label(), v.String(), r.String(), c.position("values", i, "is")})
		case r.IsNumber:
			exact[i] = &r.Exact
		}
		if row := s.rowOf(c, v, o); v.Row != "" && row != v.Row && r.Err == nil {
			changes = append(changes, Change{"row of " + v.Label(), v.Row, row, c.position("values", i, "row")})
		}
	}
	return changes, exact
}

// sentenceChanges returns what a claim's sentences say that its values do not. exact may be nil.
func (s *session) sentenceChanges(c *Claim, exact []*figure.Quantity) (changes []Change) {
	if c.Retracted != "" || len(c.Values) == 0 && !c.generates() {
		return nil
	}
	w := s.wording(c, exact)
	for _, key := range []string{"says", "says_ko"} {
		for _, number := range w.Unbacked() {
			changes = append(changes, Change{"sentence", number, `no such value (write {NAME} in its place, or list a constant under "given")`, c.position(key)})
		}
		for _, m := range w.Misfits() {
			changes = append(changes, Change{"sentence, beside " + m.Name, m.Stated, explained(m.Found, m.Err), c.position(key)})
		}
		w.Text = c.SaysKorean
	}
	return changes
}

// explained adds to a value why a text does not agree with it, if that is not plain from the two.
func explained(value string, err error) string {
	if errors.Is(err, figure.ErrDiffers) && errors.Unwrap(err) == nil {
		return value
	}
	return value + ", but " + err.Error()
}
