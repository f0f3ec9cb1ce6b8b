package claims

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.org/assay/claims/internal/expr"
	"example.org/assay/claims/internal/figure"
	"example.org/assay/claims/internal/sentence"
)

// ErrUnbacked says that a new claim's sentence has a number that nothing backs.
var ErrUnbacked = errors.New("a number must be a value, or be given as a constant")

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
	if !isClaimFile(name) || path.Base(name) != name {
		return nil, fmt.Errorf("a claim file is %s/NAME.yaml, and %q is not", Dir, c.File)
	}
	c.compose()
	c.Values = named(c.Values)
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
		if observed.pinned.unfit != nil {
			return nil, observed.pinned.unfit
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

// compose puts the claim's words in composed form (NFC), in which its file is read.
func (c *Claim) compose() {
	c.Values, c.Command, c.Given = slices.Clone(c.Values), slices.Clone(c.Command), slices.Clone(c.Given)
	texts := []*string{&c.ID, &c.Says, &c.SaysKorean, &c.Note, &c.Sample.Unit, &c.Sample.At}
	for i := range c.Values {
		texts = append(texts, &c.Values[i].Name, &c.Values[i].At, &c.Values[i].Of, &c.Values[i].Is)
	}
	lists := [][]string{c.Command, c.Given}
	if c.Lots = slices.Clone(c.Lots); c.Table != nil {
		c.Table = &Table{At: norm.NFC.String(c.Table.At), Columns: slices.Clone(c.Table.Columns)}
		lists = append(lists, c.Table.Columns)
	}
	for _, words := range append(lists, c.Lots) {
		for i := range words {
			texts = append(texts, &words[i])
		}
	}
	for _, text := range texts {
		*text = norm.NFC.String(*text)
	}
}

// measure returns a new claim with what its source gives.
func (c *Claim) measure(o *observation, today string) (_ *Claim, err error) {
	if c.Sample, err = c.sampleOf(o); err != nil {
		return nil, err
	}
	c.adoptRow(o)
	c.adoptPrecision(o)
	next, err := c.accept(o)
	if err != nil {
		return nil, err
	}
	if unbacked := next.wording().Unbacked(); len(unbacked) > 0 {
		if len(next.Values) == 0 {
			return nil, fmt.Errorf("the sentence says %s, and the claim has no value: %w", strings.Join(unbacked, " and "), ErrUnbacked)
		}
		var found []string
		for _, v := range next.Values {
			found = append(found, v.label()+" = "+v.String())
		}
		return nil, fmt.Errorf("the sentence says %s, and the result has %s (n = %s)\nCorrect it, or write {%s} for the value: %w",
			strings.Join(unbacked, " and "), strings.Join(found, ", "), next.Sample, next.Values[0].label(), ErrUnbacked)
	}
	next.Measured = cmp.Or(next.Measured, o.measured(), today)
	if next.Sample.Min == 0 {
		next.Sample.Min = min(next.Sample.N, 1)
	}
	return next, nil
}

// adoptPrecision gives each value the form that it has in the sentence.
func (c *Claim) adoptPrecision(o *observation) {
	spans := sentence.Figures(c.Says)
	for i, v := range c.Values {
		r := v.read(o.doc, c.Sample.N)
		if v.Is != "" || !r.isNumber {
			continue
		}
		at := slices.IndexFunc(spans, func(s sentence.Spelled) bool {
			c.Values[i].Is = v.formIn(s.Phrase, o, c.Sample.N)
			return c.Values[i].Is != ""
		})
		if at >= 0 {
			spans = slices.Delete(spans, at, at+1)
		} else if strings.Contains(c.Says, "{"+v.label()+"}") {
			c.Values[i].Is = v.print(r)
		}
	}
}

// formIn returns the value as a phrase spells it out, or "" if the phrase is not about it.
func (v Value) formIn(p figure.Phrase, o *observation, n int) string {
	for _, form := range p.Forms(false) {
		v.Is = form.String()
		r := v.read(o.doc, n)
		tooCoarse := form.Decimals == 0 && !form.Percent && r.Number > 0 && r.Number < 1 // any share rounds to 0 or 1
		if v.agrees(r) && !tooCoarse {
			return v.Is
		}
	}
	return ""
}

// named gives each value that lacks a name the last keys of its path, and as
// few of them as tell it from the others.
func named(values []Value) []Value {
	tail := func(v Value, n int) string {
		keys := strings.FieldsFunc(expr.FirstOperand(v.At), func(r rune) bool { return !validName("x" + string(r)) })
		return strings.Join(keys[max(0, len(keys)-n):], "_")
	}
	out := slices.Clone(values)
	for i, v := range values {
		for n := 1; n <= 6 && out[i].Name == ""; n++ {
			name, rivals := tail(v, n), 0
			for _, other := range values {
				if cmp.Or(other.Name, tail(other, n)) == name {
					rivals++
				}
			}
			if rivals == 1 && name != "n" && validName(name) {
				out[i].Name = name
			}
		}
	}
	return out
}
