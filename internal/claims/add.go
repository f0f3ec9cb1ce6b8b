package claims

import (
	"cmp"
	"context"
	"errors"
	"fmt"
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
	return editOrStart(ctx, root, o, func(s *session, e *Edit) ([]Finding, error) {
		if old := s.Claim(c.ID); old != nil {
			return nil, fmt.Errorf("the id %q is taken, at %s; update accepts new values for it", c.ID, old.Where())
		}
		observed, err := s.observe(&c, false)
		if err != nil {
			return nil, err
		}
		if observed.pinned.Unfit != nil {
			return nil, observed.pinned.Unfit
		}
		next, err := s.measure(&c, observed)
		if err != nil {
			return nil, fmt.Errorf("%w%s", err, expr.Suggest(observed.doc, s.wording(&c, nil).Unbacked()))
		}
		return s.insert(path.Join(Dir, name), []*Claim{next}, []*observation{observed}, e)
	})
}

// insert writes claims that were just measured at the end of a file, and returns how they stand.
func (s *session) insert(name string, added []*Claim, observed []*observation, e *Edit) (findings []Finding, err error) {
	f, err := s.file(name)
	if err != nil {
		return nil, err
	}
	for i, c := range added {
		c.index = len(f.Claims) + i
		if err := s.draw(c, nil, observed[i], e); err != nil {
			return nil, err
		}
	}
	if err := f.put(added...); err != nil {
		return nil, err
	}
	for i, c := range f.Claims[len(f.Claims)-len(added):] {
		blank := Claim{Values: make([]Value, len(c.Values)), Position: c.Position}
		for _, change := range blank.changesTo(c) {
			e.Accepted = append(e.Accepted, Accepted{c.ID, change})
		}
		findings = append(findings, s.afterEdit(c, observed[i]))
	}
	return findings, nil
}

// measure returns a new claim with what its source gives.
func (s *session) measure(c *Claim, o *observation) (_ *Claim, err error) {
	if c.Sample, err = c.sampleOf(o); err != nil {
		return nil, err
	}
	c.adoptRow(o)
	if err := registry.AdoptPrecision(c.Values, c.Says, func(v Value) registry.Reading { return s.readValue(c, v, o, c.Sample.N) }); err != nil {
		return nil, err
	}
	next, err := s.accept(c, o, false)
	if err != nil {
		return nil, err
	}
	if unbacked := s.wording(next, nil).Unbacked(); len(unbacked) > 0 {
		if len(next.Values) == 0 {
			return nil, fmt.Errorf("%w: the sentence says %s, and the claim has no value", ErrUnbacked, strings.Join(unbacked, " and "))
		}
		var found []string
		for _, v := range next.Values {
			found = append(found, v.Label()+" = "+v.String())
		}
		return nil, fmt.Errorf("%w: the sentence says %s, and the result has %s (n = %s)\nCorrect it, or write {%s} for the value",
			ErrUnbacked, strings.Join(unbacked, " and "), strings.Join(found, ", "), next.Sample, next.Values[0].Label())
	}
	next.Measured = cmp.Or(next.Measured, o.measured(), s.Today)
	if next.Sample.Min == 0 {
		next.Sample.Min = min(next.Sample.N, 1)
	}
	return next, nil
}
