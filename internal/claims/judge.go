package claims

import (
	"cmp"
	"strconv"

	"example.org/assay/internal/claims/internal/figure"
	"example.org/assay/internal/claims/internal/registry"
	"example.org/assay/internal/textfmt"
)

// judge compares a claim with what its source gives now.
func (c *Claim) judge(o *observation) Finding {
	f := c.finding(c.statusIfTrue(), "")
	f.Recomputed, f.Revisions = c.runs(), registry.Revisions(c.Snapshots, o.header.Inputs)
	f.Synthetic = c.Synthetic || o.header.Synthetic
	if c.runs() {
		f.inputs, f.Measured = o.header.Inputs, cmp.Or(o.measured(), c.Measured)
	}
	var err error
	f.Sample, err = c.sampleOf(o)
	f.ValueSamples = c.valueSamples(o, f.Sample)
	f.Changes, f.exact = c.valueChanges(o, f.Sample.N)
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
			f.Changes = append(f.Changes, Change{"sample of " + registry.Label(v), v.Sample.String(), cmp.Or(row, f.Sample).String(), c.position("values", i, "sample")})
		}
	}
	if f.Synthetic != c.Synthetic {
		f.Changes = append(f.Changes, Change{"data", "as real", "synthetic", c.position("synthetic")})
	}

	short := cmp.Or(registry.Shortfall(f.Sample, f.ValueSamples), o.lostRows())
	switch other := c.whyOtherData(o); {
	case len(f.Changes) > 0 && other != "":
		f = c.finding(NotChecked, c.whyMissing(&MissingError{Reason: other}))
		f.Elsewhere = c.valuesOn(o)
	case short != "" && (len(f.Changes) == 0 || c.sealed() && !sampleAgrees && f.Sample.N < f.Sample.Min):
		f.Status, f.Detail = Insufficient, short
	case len(f.Changes) > 0:
		f.Status, f.Cause = Drifted, c.cause(len(f.Revisions) > 0, valuesAgree, sampleAgrees || c.Sample.Unit == "")
	}
	if f.Status != NotChecked {
		f.addProse(c.contradictions(f.exact)...)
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
func (c *Claim) valueChanges(o *observation, n int) (changes []Change, exact []*figure.Quantity) {
	exact = make([]*figure.Quantity, len(c.Values))
	if c.runs() && o.Exit != c.Exit {
		changes = append(changes, Change{"exit code", strconv.Itoa(c.Exit), strconv.Itoa(o.Exit), c.position("exit")})
	}
	for i, v := range c.Values {
		r := registry.Read(v, o.doc, n)
		switch b, crossed := r.Crossed(); {
		case r.Err != nil:
			changes = append(changes, Change{registry.Label(v), v.String(), "nothing: " + textfmt.OneLine(r.Err.Error()), c.position("values", i, "at")})
		case crossed:
			changes = append(changes, Change{registry.Label(v), b.String(), r.Beside(b), c.position("values", i, b.Key)})
		case !r.Agrees():
			changes = append(changes, Change{registry.Label(v), v.String(), r.String(), c.position("values", i, "is")})
		case r.IsNumber:
			exact[i] = &r.Quantity
		}
	}
	return changes, exact
}

// contradictions returns the values of which the words in a sentence are false.
func (c *Claim) contradictions(exact []*figure.Quantity) (changes []Change) {
	for key, s := range c.wordings {
		for i, q := range exact {
			if q != nil && s.Contradicts(i, *q) {
				name := registry.Label(c.Values[i])
				changes = append(changes, Change{"sentence", "a direction or a comparison beside " + name, figure.For(*q).String(), c.position(key)})
			}
		}
	}
	return changes
}
