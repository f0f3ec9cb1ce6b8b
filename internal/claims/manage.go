package claims

import (
	"context"
	"fmt"
	"slices"
)

// Freeze keeps the selected claims as they were published.
func Freeze(ctx context.Context, root string, o Options) (*Edit, error) {
	return edit(ctx, root, o, func(s *session, e *Edit) ([]Finding, error) {
		selected, err := s.selected(&o.IDs)
		if err != nil || len(o.IDs) == 0 {
			return nil, err
		}
		return nil, s.freeze(selected, e)
	})
}

func (s *session) freeze(selected []*Claim, e *Edit) error {
	var changed []*Claim
	for _, c := range selected {
		switch {
		case c.Frozen:
		case c.runs() && !c.sealed():
			return fmt.Errorf("%s was edited or never computed; update it before it is frozen", c.ID)
		default:
			c = new(*c)
			c.Frozen, changed = true, append(changed, c)
			e.Accepted = append(e.Accepted, Accepted{c.ID, Change{"frozen", "false", "true", c.Position}})
		}
	}
	return s.putAll(changed)
}

// Remove takes the selected claims out of their files. It refuses if a
// document still cites one or shows its chart, or another claim rests on it.
func Remove(ctx context.Context, root string, o Options) (*Edit, error) {
	return edit(ctx, root, o, func(s *session, e *Edit) ([]Finding, error) {
		r, ids := s.Registry, o.IDs
		selected, err := r.selected(&ids)
		if err != nil || len(ids) == 0 {
			return nil, err
		}
		t, err := s.corpus(nil)
		if err != nil {
			return nil, err
		}
		var findings []Finding
		kept := slices.DeleteFunc(r.Claims(), func(c *Claim) bool { return slices.Contains(selected, c) })
		for _, c := range selected {
			if other := r.restingOn(c, kept); other != nil {
				return nil, other.file.problem(fmt.Errorf("%s rests on %s", other.ID, c.ID), "claims", other.index, "over")
			}
			findings = append(findings, c.finding(NotChecked, ""))
		}
		addCitations(findings, t.Docs)
		for _, f := range findings {
			for _, p := range t.Problems([]string{f.ID}) { // such as a placeholder, or a marker that is out of place
				f.Cited = append(f.Cited, p.Position)
			}
			if len(f.Cited) > 0 {
				return nil, Problem{Position: f.Cited[0], Message: fmt.Sprintf("this cites %s; take it out of the text first, or retract the claim", f.ID)}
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
