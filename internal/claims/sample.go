package claims

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strings"

	"example.org/assay/internal/claims/internal/expr"
	"example.org/assay/internal/claims/internal/registry"
)

// valueSamples returns the samples of the values that have their own: as an
// observation gives them, or as published if there is none.
func (c *Claim) valueSamples(o *observation, whole Sample) (samples []ValueSample) {
	for _, v := range c.Values {
		s := v.Sample
		if o != nil {
			s = o.rows().SampleOf(v, whole)
		}
		if s.Unit != "" {
			samples = append(samples, ValueSample{Value: v.Label(), N: s.N, Unit: s.Unit})
		}
	}
	if c.Table != nil {
		s := c.Table.Sample
		if o != nil {
			s = o.rows().Thinnest(c.Table.At, whole)
		}
		if s.Unit != "" {
			samples = append(samples, ValueSample{Value: "the thinnest row", N: s.N, Unit: s.Unit})
		}
	}
	return samples
}

// adoptRow makes {n} the sample of a row, if all the values come from that row.
func (c *Claim) adoptRow(o *observation) {
	if len(c.Values) == 0 {
		return
	}
	row := o.rows().SampleOf(c.Values[0], c.Sample)
	for _, v := range c.Values {
		if o.rows().SampleOf(v, c.Sample) != row {
			return
		}
	}
	if c.Sample.At == "" && row.Unit == c.Sample.Unit && strings.Contains(c.Says, "{n}") {
		c.Sample.N, c.Sample.At = row.N, row.At
	}
}

// sampleOf returns the claim's sample as the JSON gives it. JSON that is no
// envelope leaves it as stated, unless the claim has a path for it.
func (c *Claim) sampleOf(o *observation) (Sample, error) {
	sample := c.Sample
	switch {
	case sample.At != "":
		sample.Unit = cmp.Or(sample.Unit, o.header.Sample.Unit)
	case o.header.Sample.Unit != "":
		sample.Unit = o.header.Sample.Unit
	case sample.Unit != "":
		return sample, nil
	}
	if sample.Unit == "" {
		return sample, errors.New("the JSON states no sample, so the claim must give its size and unit")
	}
	at := cmp.Or(sample.At, "sample.n")
	n, err := expr.Number(at, o.doc)
	if key := strings.LastIndex(at, ".") + 1; o.header.Sample.Unit != "" && (at[key:] == "n" || at[key:] == sample.Unit) {
		repeated, _ := expr.Number(at[:key]+registry.Repeated, o.doc) // few results have any
		n -= repeated
	}
	if err == nil && (n < 0 || n > math.MaxInt32 || n != math.Trunc(n)) {
		err = fmt.Errorf("%v is no size of a sample", n)
	}
	if err == nil {
		sample.N = int(n)
	}
	return sample, err
}
