package claims

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	"example.org/assay/internal/claims/internal/registry"
)

// A Variation is another reasonable way to ask a claim's question.
type Variation struct {
	Name string // such as "with --rules published"
	Request
}

// trySensitivity marks a claim that holds as fragile if a variation crosses one
// of its bounds. A variation that leaves nothing to measure, or too small a
// sample, counts neither for nor against the claim, and is reported apart.
func (s *session) trySensitivity(c *Claim, o *observation, f *Finding) {
	bounded := slices.ContainsFunc(c.Values, Value.HasBound)
	if s.Vary == nil || f.Status != Holds || c.Command == nil || !bounded {
		return
	}
	variations := s.Vary(Request{Command: c.Command, Snapshots: registry.Keep(c.Snapshots, o.header.Inputs)}, o.Output)
	observed, errs := make([]*observation, len(variations)), make([]error, len(variations))
	var wg sync.WaitGroup
	for i, v := range variations {
		wg.Go(func() { observed[i], errs[i] = s.run(v.Request) })
	}
	wg.Wait()
	tried, crossing := 0, 0
	for i, v := range variations {
		if _, missing := errors.AsType[*MissingError](errs[i]); missing {
			continue
		} else if errs[i] != nil {
			f.err = fmt.Errorf("%s: %w", v.Name, errs[i])
			return
		}
		if crossed, usable := s.crossings(c, v.Name, observed[i]); usable {
			tried++
			crossing += min(len(crossed), 1)
			f.Elsewhere = append(f.Elsewhere, crossed...)
		}
	}
	f.Detail = fmt.Sprintf("its bound is crossed by %d of %d other methods", crossing, tried)
	if silent := len(variations) - tried; silent > 0 {
		f.Detail += fmt.Sprintf("; %d more left too little to measure", silent)
	}
	if crossing > 0 {
		f.Status = Fragile
	}
}

func (s *session) crossings(c *Claim, method string, o *observation) (crossed []Change, usable bool) {
	sample, err := c.sampleOf(o)
	if err != nil || o.Exit != c.Exit || registry.Shortfall(sample, c.valueSamples(o, sample)) != "" {
		return nil, false
	}
	for i, v := range c.Values {
		r := s.readValue(c, v, o, sample.N)
		if b, ok := r.Crossed(); ok && r.Err != nil {
			return nil, false
		} else if ok {
			what := fmt.Sprintf("%s, %s (n = %s)", v.Label(), method, sample)
			crossed = append(crossed, Change{what, b.String(), r.Beside(b), c.position("values", i, b.Key)})
		}
	}
	return crossed, true
}
