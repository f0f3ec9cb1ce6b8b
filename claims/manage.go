package claims

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"example.org/assay/claims/internal/yamledit"
)

// Freeze keeps the claims that these ids or globs name as they were published.
func Freeze(ctx context.Context, root string, ids ...string) (*Edit, error) {
	return edit(ctx, root, func(r *Registry, e *Edit) ([]Finding, error) {
		if _, err := r.selected(&ids); err != nil {
			return nil, err
		}
		return nil, r.freeze(ids, e)
	})
}

func (r *Registry) freeze(ids []string, e *Edit) error {
	for _, id := range ids {
		c := new(*r.Claim(id))
		if c.Frozen {
			continue
		}
		if c.runs() && !c.sealed() {
			return fmt.Errorf("%s was edited or never computed; update it before it is frozen", id)
		}
		c.Frozen, e.Accepted = true, append(e.Accepted, Accepted{id, Change{"frozen", "false", "true", c.Position}})
		if err := c.file.put(c); err != nil {
			return err
		}
	}
	return nil
}

// Remove takes the claims that these ids or globs name out of their files. It
// refuses if a document still cites one, or another claim rests on it.
func Remove(ctx context.Context, root string, ids ...string) (*Edit, error) {
	return edit(ctx, root, func(r *Registry, e *Edit) ([]Finding, error) {
		selected, err := r.selected(&ids)
		if err != nil || len(ids) == 0 {
			return nil, err
		}
		t, err := r.markedTexts(nil)
		if err != nil {
			return nil, err
		}
		for _, c := range r.Claims() {
			for _, operand := range r.operandsOf(c) {
				if slices.Contains(ids, operand.ID) && !slices.Contains(ids, c.ID) {
					return nil, Problem{c.position("over"), fmt.Sprintf("%s rests on %s", c.ID, operand.ID)}
				}
			}
		}
		var findings []Finding
		for _, c := range selected {
			findings = append(findings, c.finding(NotChecked, ""))
		}
		t.addCitations(findings)
		for _, f := range findings {
			for _, p := range t.problemsOf([]string{f.ID}) { // such as a placeholder, or a marker that is out of place
				f.Cited = append(f.Cited, p.Position)
			}
			if len(f.Cited) > 0 {
				return nil, Problem{f.Cited[0], fmt.Sprintf("this cites %s; take it out of the text first, or retract the claim", f.ID)}
			}
			c := r.Claim(f.ID)
			e.Accepted = append(e.Accepted, Accepted{c.ID, Change{"claim", c.Sentence(), "removed", c.Position}})
			if err := c.file.remove(c); err != nil {
				return nil, err
			}
		}
		e.acceptsLosses, e.ids = true, ids
		return nil, nil
	})
}

func (f *file) remove(c *Claim) error {
	e, want := yamledit.Edit(f.text), slices.Delete(slices.Clone(f.Claims), c.index, c.index+1)
	e.Set(nil, "claims", c.index)
	f.putData(e, nil, want)
	text, err := e.Text()
	if err == nil && (f.parse(text) != nil || !slices.EqualFunc(f.Claims, want, sameClaim)) {
		err = errors.New("that would alter other claims; if they share an anchor, write the values out")
	}
	if err != nil {
		return Problem{c.Position, fmt.Sprintf("%s cannot be removed: %v", c.ID, err)}
	}
	return nil
}
