package claims

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"sync"

	"example.org/assay/internal/claims/internal/document"
	"example.org/assay/internal/claims/internal/project"
	"example.org/assay/internal/textfmt"
)

// An Edit is what a writing command did.
type Edit struct {
	Accepted []Accepted `json:"accepted"`
	Files    []string   `json:"files"` // those that were written
	// Sentences are those that were changed, before and after.
	Sentences []document.Rewording `json:"sentences"`
	// Report says how the claims that were run stand now.
	Report

	before        map[string]document.Claim // the claims as the texts had them
	drafts        []document.Draft
	charts        []project.File
	marked        *project.File // a text that gains markers; then no text is revised
	acceptsLosses bool          // of citations
	ids           []string      // whose losses it accepts; with none, all
}

// Accepted is a change that was written into a claim.
type Accepted struct {
	ID string `json:"id"`
	Change
}

// Err is like [Report.Err], except that an edit need not recompute anything.
func (e *Edit) Err() error { return e.failure() }

// Update recomputes the selected claims of the project at root and accepts what
// it finds: values, sample, snapshots and lost citations. It never moves a bound, and
// never changes a frozen claim's values. Then it does what [UpdateText] does.
func Update(ctx context.Context, root string, o Options) (*Edit, error) {
	return edit(ctx, root, o, func(s *session, e *Edit) ([]Finding, error) {
		selected, err := s.selected(&o.IDs)
		if err != nil {
			return nil, err
		}
		e.acceptsLosses, e.ids = true, o.IDs
		selected = slices.DeleteFunc(selected, func(c *Claim) bool { return !c.checkable() })
		slices.SortStableFunc(selected, arithmeticLast)
		return s.update(selected, e)
	})
}

// arithmeticLast orders claims so that those which need their operands' new values come after them.
func arithmeticLast(a, b *Claim) int { return min(len(a.Over), 1) - min(len(b.Over), 1) }

// UpdateText fills the placeholders of the project's documents, writes CLAIMS.md and records new
// markers. Like every edit, it settles merge conflicts between different claims. It runs nothing and accepts nothing, so it rewrites a figure only under [Options.Overwrite].
func UpdateText(ctx context.Context, root string, o Options) (*Edit, error) {
	return edit(ctx, root, o, func(*session, *Edit) ([]Finding, error) { return nil, nil })
}

// update accepts the values of the claims that it can, and returns how each stands.
// It writes each file's text once.
func (s *session) update(selected []*Claim, e *Edit) ([]Finding, error) {
	var wg sync.WaitGroup
	for _, c := range selected { // the session keeps the outputs for the loop below
		wg.Go(func() { _, _, _ = s.observeToUpdate(c) })
	}
	wg.Wait()
	findings, observed := make([]Finding, len(selected)), make([]*observation, len(selected))
	var changed []*Claim
	for i, c := range selected {
		if err := s.ctx.Err(); err != nil {
			return nil, err
		}
		var next *Claim
		if next, observed[i], findings[i] = s.updated(c); next == nil {
			continue
		}
		if err := s.draw(next, c, observed[i], e); err != nil {
			return nil, err
		}
		s.accepted[c.ID], changed = next, append(changed, next)
		if next.Says != c.Says {
			e.Sentences = append(e.Sentences, document.Rewording{Position: c.position("says"), Old: c.Sentence(), New: next.Sentence()})
		}
		for _, change := range c.changesTo(next) {
			e.Accepted = append(e.Accepted, Accepted{c.ID, change})
		}
	}
	if err := s.putAll(changed); err != nil {
		return nil, err
	}
	for i, c := range selected {
		if s.accepted[c.ID] != nil {
			wg.Go(func() { findings[i] = s.afterEdit(c.file.Claims[c.index], observed[i]) })
		}
	}
	wg.Wait()
	return findings, nil
}

// afterEdit returns how a claim stands that was just written.
func (s *session) afterEdit(c *Claim, o *observation) Finding {
	f := s.judge(c, o)
	f.addProse(s.proseChanges(c, f.exact)...)
	f.Detail = cmp.Or(f.Detail, s.cloneFailure(c, o))
	return f
}

// observeToUpdate also reports whether the claim's pins are given up.
func (s *session) observeToUpdate(c *Claim) (o *observation, anew bool, err error) {
	if anew = c.pinsAreStale(); anew {
		o, err = s.observeAnew(c)
	} else {
		o, err = s.observeAsAsked(c)
	}
	return o, anew, err
}

// updated returns the claim with new values, or else nil and the finding that says why not.
func (s *session) updated(c *Claim) (*Claim, *observation, Finding) {
	if f, ok := s.outlived(c); ok {
		return nil, nil, f
	}
	o, anew, err := s.observeToUpdate(c)
	if err != nil {
		return nil, nil, s.unchecked(c, err)
	}
	f := s.judge(c, o)
	if f.Status == NotChecked || c.Frozen && len(f.Changes) > 0 {
		if f.Status == Drifted {
			f.Detail = "it is frozen as published; retract it, or remove \"frozen\""
		}
		return nil, o, f
	}
	from := c
	if anew {
		from = new(*c)
		from.Snapshots, from.Seal = nil, ""
	}
	next, err := s.accept(from, o, false)
	if err == nil {
		err = s.checkRows(c, next, strings.Clone)
	}
	if err != nil {
		f.Status, f.Detail = Drifted, textfmt.OneLine(err.Error())
		return nil, o, f
	}
	if (c.Exec != nil && c.Lots == nil || c.Recorded != "") && next.Seal != c.Seal && (c.Measured == "" || c.sealed()) {
		next.Measured = cmp.Or(o.measured(), s.Today, c.Measured)
	}
	return next, o, f
}
