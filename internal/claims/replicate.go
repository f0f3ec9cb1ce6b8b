package claims

import (
	"context"

	"example.org/assay/internal/claims/internal/registry"
)

// A Replication is what a claim's command gives on other data. It confirms no published number.
type Replication struct {
	Values []string // one for each of the claim's; empty where the result has none
	Sample Sample
}

// Replicate reads a claim's values from whatever o.Run gives for its command, and
// judges nothing. A [*MissingError] says that this is a refusal, or too small a sample.
func (r *Registry) Replicate(ctx context.Context, o Options, c *Claim) (Replication, error) {
	s := r.session(ctx, o)
	seen, err := s.observe(c, false)
	if err != nil {
		return Replication{}, err
	}
	sample, err := c.sampleOf(seen)
	if short := registry.Shortfall(sample, nil); seen.Exit != c.Exit || err != nil {
		return Replication{}, &MissingError{Reason: "the days held give no answer"}
	} else if short != "" {
		return Replication{}, &MissingError{Reason: short}
	}
	found := Replication{Values: make([]string, len(c.Values)), Sample: sample}
	for i, v := range c.Values {
		if value := s.readValue(c, v, seen, sample.N); value.Err == nil {
			found.Values[i] = value.String()
		}
	}
	return found, nil
}
