package claims

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.org/assay/internal/claims/internal/expr"
	"example.org/assay/internal/claims/internal/project"
	"example.org/assay/internal/claims/internal/registry"
)

// ErrUnbacked says that a new claim's sentence has a number that nothing backs.
var ErrUnbacked = errors.New("a number is not backed")

// Add runs a new claim's command, and writes the claim with its values, sample
// and snapshots to the project at root. c.File names a file in the claims
// folder, and is claims.yaml by default.
//
// A value that the sentence spells out is kept at the precision that it has
// there. A sentence with a number that the result does not back is refused.
func Add(ctx context.Context, root string, c Claim, o Options) (*Edit, error) {
	name := strings.TrimPrefix(filepath.ToSlash(cmp.Or(c.File, "claims")), Dir+"/")
	if path.Ext(name) == "" {
		name += ".yaml"
	}
	if !project.IsClaimFile(name) || path.Base(name) != name {
		return nil, fmt.Errorf("a claim file is %s/NAME.yaml, and %q is not", Dir, c.File)
	}
	c = *c.reworded(norm.NFC.String, strings.Clone) // a claim file is read in composed form (NFC)
	c.Values = registry.Named(c.Values)
	var mistake error
	if c.validate(func(err error, _ ...any) { mistake = cmp.Or(mistake, err) }); mistake != nil {
		return nil, mistake
	}
	if !c.checkable() || c.Over != nil {
		return nil, errors.New("only a claim with a command, a program or a saved result can be added; write the others by hand")
	}
	dir := filepath.Join(root, Dir)
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, &WriteError{err}
	}
	defer func() { _ = os.Remove(dir) }() // which succeeds only if nothing was added
	return edit(ctx, root, func(r *Registry, e *Edit) ([]Finding, error) {
		if old := r.Claim(c.ID); old != nil {
			return nil, fmt.Errorf("the id %q is taken, at %s; update accepts new values for it", c.ID, old.Where())
		}
		s := r.session(ctx, o)
		observed, err := s.observe(&c, false)
		if err != nil {
			return nil, err
		}
		if observed.pinned.Unfit != nil {
			return nil, observed.pinned.Unfit
		}
		next, err := c.measure(observed, o.Today)
		if err != nil {
			return nil, fmt.Errorf("%w%s", err, expr.Suggest(observed.doc, c.wording().Unbacked()))
		}
		found, err := s.insert(next, observed, path.Join(Dir, name), e)
		return []Finding{found}, err
	})
}

// insert writes a claim that was just measured at the end of a file, and returns how it stands.
func (s *session) insert(c *Claim, o *observation, name string, e *Edit) (Finding, error) {
	f, err := s.file(name)
	if err != nil {
		return Finding{}, err
	}
	c.index = len(f.Claims)
	if err := cmp.Or(f.put(c), s.draw(c, nil, o, e)); err != nil {
		return Finding{}, err
	}
	blank := Claim{Values: make([]Value, len(c.Values)), Position: s.Claim(c.ID).Position}
	for _, change := range blank.changesTo(c) {
		e.Accepted = append(e.Accepted, Accepted{c.ID, change})
	}
	return s.afterEdit(s.Claim(c.ID), o), nil
}

// measure returns a new claim with what its source gives.
func (c *Claim) measure(o *observation, today string) (_ *Claim, err error) {
	if c.Sample, err = c.sampleOf(o); err != nil {
		return nil, err
	}
	c.adoptRow(o)
	if err := registry.AdoptPrecision(c.Values, c.Says, o.doc, c.Sample.N); err != nil {
		return nil, err
	}
	next, err := c.accept(o, false)
	if err != nil {
		return nil, err
	}
	if unbacked := next.wording().Unbacked(); len(unbacked) > 0 {
		if len(next.Values) == 0 {
			return nil, fmt.Errorf("%w: the sentence says %s, and the claim has no value", ErrUnbacked, strings.Join(unbacked, " and "))
		}
		var found []string
		for _, v := range next.Values {
			found = append(found, registry.Label(v)+" = "+v.String())
		}
		return nil, fmt.Errorf("%w: the sentence says %s, and the result has %s (n = %s)\nCorrect it, or write {%s} for the value",
			ErrUnbacked, strings.Join(unbacked, " and "), strings.Join(found, ", "), next.Sample, registry.Label(next.Values[0]))
	}
	next.Measured = cmp.Or(next.Measured, o.measured(), today)
	if next.Sample.Min == 0 {
		next.Sample.Min = min(next.Sample.N, 1)
	}
	return next, nil
}
