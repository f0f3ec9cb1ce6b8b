package claims

import (
	"path"
	"slices"
)

// Select returns the claims that these ids or globs name, in the order of the page.
// With none it returns all. One that names no claim is an [*UnknownError].
func (r *Registry) Select(patterns ...string) ([]*Claim, error) {
	all := r.Claims()
	for _, pattern := range patterns {
		if !slices.ContainsFunc(all, func(c *Claim) bool { return names(pattern, c) }) {
			return nil, &UnknownError{pattern}
		}
	}
	return slices.DeleteFunc(all, func(c *Claim) bool {
		return len(patterns) > 0 && !slices.ContainsFunc(patterns, func(pattern string) bool { return names(pattern, c) })
	}), nil
}

// selected is [Registry.Select], and replaces the globs among the ids with what they name.
func (r *Registry) selected(ids *[]string) ([]*Claim, error) {
	selected, err := r.Select(*ids...)
	if len(*ids) > 0 {
		*ids = nil
		for _, c := range selected {
			*ids = append(*ids, c.ID)
		}
	}
	return selected, err
}

func names(pattern string, c *Claim) bool {
	ok, _ := path.Match(pattern, c.ID) // a broken pattern names nothing
	return ok
}

// others returns the claims that an id or a glob in the claim c names. A glob passes over c, and over those that are retracted.
func (r *Registry) others(c *Claim, pattern string) []*Claim {
	if pattern == "" {
		return nil
	}
	return slices.DeleteFunc(r.Claims(), func(other *Claim) bool {
		return !names(pattern, other) || other.ID != pattern && (other.ID == c.ID || other.Retracted != "")
	})
}

// operandsOf returns the claims that c does arithmetic on.
func (r *Registry) operandsOf(c *Claim) (operands []*Claim) {
	for _, pattern := range c.Over {
		operands = append(operands, r.others(c, pattern)...)
	}
	return operands
}

// Original returns the id of the claim that c replicates, or "" if there is none.
func (r *Registry) Original(c *Claim) string {
	if found := r.others(c, c.Replicates); len(found) == 1 {
		return found[0].ID
	}
	return ""
}

// restingOn returns the first of some claims that does arithmetic on c, or nil.
func (r *Registry) restingOn(c *Claim, among []*Claim) *Claim {
	for _, other := range among {
		if slices.Contains(r.operandsOf(other), c) {
			return other
		}
	}
	return nil
}
