package claims

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
	"time"

	"example.org/assay/internal/claims/internal/document"
	"example.org/assay/internal/claims/internal/registry"
	"example.org/assay/internal/lang"
)

// An Edition names the next issue of a note. The claims of an edition such as w32
// have that id, or one that starts with "w32-", and its notes have it in their names.
type Edition struct {
	From, To     string
	Months, Days int // by which its dates move
}

// ErrPartPeriod says that some days of an edition are not held. [Options.AllowMissing] excuses that.
var ErrPartPeriod = errors.New("it would tell of part of its period")

// Next copies an edition's claims and notes under the new name, moves their dates,
// computes the copies, and freezes the old claims. If one of the copies cannot be
// computed, it writes nothing.
func Next(ctx context.Context, root string, to Edition, o Options) (*Edit, error) {
	if !registry.ValidName(to.From) || !registry.ValidName(to.To) || to.From == to.To {
		return nil, errors.New("an edition has a name of letters, digits, - and _, and another than the last")
	}
	if len(to.From) < len("2026") && strings.Trim(to.From, "0123456789") == "" {
		return nil, fmt.Errorf("any %s in the note would be renamed; give the edition a name such as w%[1]s", to.From)
	}
	return edit(ctx, root, func(r *Registry, e *Edit) (findings []Finding, err error) {
		old, shift := r.edition(to)
		if len(old) == 0 {
			return nil, fmt.Errorf("no claim has the id %s, or one that starts with %[1]s-", to.From)
		}
		if err := r.copyNotes(old, shift, e); err != nil {
			return nil, err
		}
		s, ids := r.session(ctx, o), []string(nil)
		for _, c := range old {
			found, err := s.addNext(c, shift, path.Join(Dir, to.To+".yaml"), e)
			if err != nil {
				return nil, fmt.Errorf("%s cannot follow %s, so nothing was written: %w", shift.Text(c.ID), c.ID, err)
			}
			findings, ids = append(findings, found), append(ids, c.ID)
		}
		return findings, r.freeze(ids, e)
	})
}

// edition returns the claims to copy, with arithmetic last, and the shift for their texts.
func (r *Registry) edition(e Edition) ([]*Claim, *document.Shift) {
	shift := document.NewShift(e.From, e.To, e.Months, e.Days, time.Time{})
	old := slices.DeleteFunc(r.Claims(), func(c *Claim) bool { return !shift.Has(c.ID) || c.Retracted != "" })
	slices.SortStableFunc(old, func(a, b *Claim) int { return min(len(a.Over), 1) - min(len(b.Over), 1) })
	var measured string
	for _, c := range old {
		measured = max(measured, c.Measured)
	}
	around, _ := time.Parse(time.DateOnly, measured) // it only picks the year of a date that has none
	return old, document.NewShift(e.From, e.To, e.Months, e.Days, around)
}

// copyNotes drafts the next edition of the notes. Where those or the old claims
// name an earlier edition, the shift learns to move that on too.
func (r *Registry) copyNotes(old []*Claim, shift *document.Shift, e *Edit) error {
	t, err := r.corpus(nil)
	if err != nil {
		return err
	}
	notes, err := t.Notes(shift)
	if err != nil {
		return err
	}
	sources := map[string]string{}
	for _, c := range r.Claims() {
		sources[c.ID] = c.Source() + " " + Args(c.Inputs).String()
	}
	var named []string
	for _, d := range notes {
		named = append(named, d.Cites()...)
	}
	for _, c := range r.Claims() {
		if shift.Has(c.ID) || !slices.Contains(named, c.ID) && r.restingOn(c, old) == nil {
			continue
		}
		shift.Follow(c.ID, sources)
		e.Accepted = append(e.Accepted, Accepted{c.ID, Change{"cited from outside the edition", c.ID, shift.Text(c.ID), c.Position}})
	}
	e.drafts, err = t.Drafts(notes, shift)
	return err
}

func (s *session) addNext(old *Claim, shift *document.Shift, file string, e *Edit) (Finding, error) {
	c := old.shifted(shift)
	switch {
	case s.Claim(c.ID) != nil:
		return Finding{}, errors.New("the id is taken")
	case c.Reported != "":
		return Finding{}, errors.New("a reported value cannot be computed; give that claim an id outside the edition")
	case s.repeats(c, old):
		return Finding{}, errors.New("its source names neither a date nor the edition, so it would repeat the old values; name one there, or give that claim an id outside the edition")
	}
	o, err := s.observe(c, false)
	if err != nil {
		return Finding{}, err
	}
	if c.runs() && o.Exit != c.Exit {
		return Finding{}, &MissingError{Reason: fmt.Sprintf("its command exits %d, where the last one exited %d", o.Exit, c.Exit)}
	}
	if old.Pinned() {
		if err := s.checkDays(old.Snapshots, o.snapshots(), shift); err != nil {
			return Finding{}, err
		}
	}
	next, err := c.accept(o, true)
	if err != nil {
		return Finding{}, err
	}
	next.Measured = cmp.Or(next.Measured, o.measured(), s.Today)
	return s.insert(next, o, file, e)
}

// repeats reports whether a claim would read what the last edition's did. To pin other
// inputs is not enough, if the program is run as before and all that it read then is unchanged.
func (s *session) repeats(c, old *Claim) bool {
	if c.Source() != old.Source() {
		return c.Query() != nil && slices.Equal(c.Query(), old.Query())
	}
	found, err := s.readInputs(old)
	return slices.Equal(c.Inputs, old.Inputs) || err == nil && len(old.inputChanges(found.Files)) == 0
}

// checkDays refuses an edition that would repeat the last one, or tell of part of its period.
func (s *session) checkDays(last, read []Snapshot, shift *document.Shift) error {
	was, has := registry.Dates(last, false), registry.Dates(read, registry.AllComplete(last))
	switch lacking := shift.Lacking(was, has); {
	case !slices.ContainsFunc(has, func(date string) bool { return !slices.Contains(was, date) }):
		return &MissingError{Reason: "it reads no complete snapshot of a new day; get those days first"}
	case len(lacking) > 0 && !s.AllowMissing:
		return fmt.Errorf("%w: %w", ErrPartPeriod, &MissingError{Reason: "it reads no complete snapshot of " + lang.Some(lacking, 3).English})
	}
	return nil
}

// shifted returns the claim of the next edition. It pins nothing, and keeps the old values for their style.
func (c *Claim) shifted(shift *document.Shift) *Claim {
	next := c.reworded(shift.Text, shift.Text)
	next.Snapshots, next.Files, next.verbatim = nil, nil, nil
	next.Data, next.Seal, next.Measured, next.Note, next.Frozen = "", "", "", "", false
	return next
}
