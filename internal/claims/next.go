package claims

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"example.org/assay/internal/claims/internal/document"
	"example.org/assay/internal/claims/internal/registry"
	"example.org/assay/internal/lang"
)

// An Edition names the next issue of a note. The claims of an edition such as w32
// have that id, or one that starts with "w32-", and its notes have it in their names.
type Edition struct {
	From, To string
	// Step is how far its dates move. If it is nil, it follows from the days that the claims read.
	Step *Step
	// Span is the days whose dates move, if those are not the ones that the claims read.
	Span Span
}

type (
	// A Step is the distance between two editions.
	Step = document.Step
	// A Span is some days in a row.
	Span = document.Span
)

// SpanIn returns the days from the first date of a text to the last.
func SpanIn(text string) Span { return document.SpanIn(text) }

// ErrPartPeriod says that some days of an edition are not held. [Options.AllowMissing] excuses that.
var ErrPartPeriod = errors.New("it would tell of part of its period")

// Next copies an edition's claims and notes under the new name, moves their dates,
// computes the copies, and freezes the old claims. If one of the copies cannot be
// computed, or a note may keep something of the old edition, it writes nothing.
func Next(ctx context.Context, root string, to Edition, o Options) (*Edit, error) {
	if !registry.ValidName(to.From) || !registry.ValidName(to.To) || to.From == to.To {
		return nil, errors.New("an edition has a name of letters, digits, - and _, and another than the last")
	}
	if len(to.From) < len("2026") && strings.Trim(to.From, "0123456789") == "" {
		return nil, fmt.Errorf("any %s in the note would be renamed; give the edition a name such as w%[1]s", to.From)
	}
	return edit(ctx, root, o, func(s *session, e *Edit) ([]Finding, error) {
		old, shift, err := s.edition(to)
		if err != nil {
			return nil, err
		}
		if err := s.copyNotes(old, shift, e); err != nil {
			return nil, err
		}
		var next []*Claim
		var observed []*observation
		var moved []error
		for _, c := range old {
			made, o, err := s.follow(c, shift)
			if errors.Is(err, ErrOtherRow) {
				moved = append(moved, fmt.Errorf("%s: %w", made.ID, err))
			} else if err != nil {
				return nil, fmt.Errorf("%s cannot follow %s, so nothing was written: %w", shift.Source(c.ID), c.ID, err)
			}
			s.accepted[made.ID], next, observed = made, append(next, made), append(observed, o)
		}
		if moved != nil {
			return nil, errors.Join(moved...)
		}
		findings, err := s.insert(path.Join(Dir, to.To+".yaml"), next, observed, e)
		err = cmp.Or(err, s.freeze(old, e))
		for _, date := range slices.Sorted(maps.Keys(shift.Moved)) {
			e.Accepted = append(e.Accepted, Accepted{to.To, Change{What: "date in the notes", Old: date, New: shift.Moved[date]}})
		}
		return findings, err
	})
}

// edition returns the claims to copy, with arithmetic last, and the shift for their texts.
func (s *session) edition(e Edition) ([]*Claim, *document.Shift, error) {
	old := slices.DeleteFunc(s.Claims(), func(c *Claim) bool { return !document.InEdition(c.ID, e.From) || c.Retracted != "" })
	if len(old) == 0 {
		return nil, nil, fmt.Errorf("no claim has the id %s, or one that starts with %[1]s-", e.From)
	}
	slices.SortStableFunc(old, arithmeticLast)
	var spans []Span
	for _, c := range old {
		spans = append(spans, s.spanOf(c))
	}
	shift, err := document.NewShift(e.From, e.To, spans, e.Step)
	if err == nil && e.Span != (Span{}) {
		shift.Confine(e.Span)
	}
	return old, shift, err
}

// spanOf returns the days that a claim's source names.
func (s *session) spanOf(c *Claim) Span {
	if c.Query() == nil || s.Schema == nil {
		return document.SpanIn(c.Source() + " " + Args(c.Inputs).String())
	}
	first, last, period := s.Schema.Span(c.Query())
	span := document.SpanIn(first + " " + last)
	span.Period = period
	return span
}

// copyNotes drafts the next edition of the notes. Where those or the old claims
// name an earlier edition, the shift learns to move that on too.
func (s *session) copyNotes(old []*Claim, shift *document.Shift, e *Edit) error {
	t, err := s.corpus(nil)
	if err != nil {
		return err
	}
	notes, err := t.Notes(shift)
	if err != nil {
		return err
	}
	sources, named := map[string]string{}, map[string]bool{}
	for _, d := range notes {
		for _, id := range d.Cites() {
			named[id] = true
		}
	}
	for _, c := range old {
		for _, operand := range s.operandsOf(c) {
			named[operand.ID] = true
		}
	}
	for _, c := range s.Claims() {
		sources[c.ID] = c.Source() + " " + Args(c.Inputs).String()
	}
	for _, c := range s.Claims() {
		if named[c.ID] && !shift.Has(c.ID) {
			shift.Follow(c.ID, sources)
			if next := shift.Source(c.ID); s.Claim(next) == nil || next == c.ID && !c.Frozen && shift.Moves(s.spanOf(c)) {
				return fmt.Errorf("%s is of the old edition, and would not be copied; give it an id that starts as the edition's claims do, or if it is meant to stay, freeze it under an id without that name", c.ID)
			}
			e.Accepted = append(e.Accepted, Accepted{c.ID, Change{"cited from outside the edition", c.ID, shift.Source(c.ID), c.Position}})
		}
	}
	e.drafts, err = t.Drafts(notes, shift)
	return err
}

// follow computes the claim that follows an old one. With [ErrOtherRow] it returns that claim all the same.
func (s *session) follow(old *Claim, shift *document.Shift) (*Claim, *observation, error) {
	c := old.shifted(shift)
	switch {
	case s.Claim(c.ID) != nil:
		return nil, nil, errors.New("the id is taken")
	case c.Reported != "":
		return nil, nil, errors.New("a reported value cannot be computed; give that claim an id outside the edition")
	case s.repeats(c, old):
		return nil, nil, errors.New("its source names neither a date nor the edition, so it would repeat the old values; name one there, or give that claim an id outside the edition")
	}
	if err := shift.Check(old.Says + "\n" + old.SaysKorean); err != nil {
		return nil, nil, err
	}
	o, err := s.observe(c, false)
	if err != nil {
		return nil, nil, err
	}
	if c.runs() && o.Exit != c.Exit {
		return nil, nil, &MissingError{Reason: fmt.Sprintf("its command exits %d, where the last one exited %d", o.Exit, c.Exit)}
	}
	if old.Pinned() {
		if err := s.checkDays(old.Snapshots, o.snapshots(), shift); err != nil {
			return nil, nil, err
		}
	}
	next, err := s.accept(c, o, true)
	if err != nil {
		return nil, nil, err
	}
	next.Measured = cmp.Or(next.Measured, o.measured(), s.Today)
	return next, o, s.checkRows(old, next, shift.Source)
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

// shifted returns the claim of the next edition. It pins nothing and names no doubt, and keeps the old values for their style.
func (c *Claim) shifted(shift *document.Shift) *Claim {
	next := c.reworded(shift.Source, shift.Source)
	next.Says, next.SaysKorean = shift.Text(c.Says), shift.Text(c.SaysKorean)
	next.Snapshots, next.Files, next.Doubts, next.Despite = nil, nil, nil, nil
	next.Data, next.Seal, next.Measured, next.Note, next.Frozen = "", "", "", "", false
	return next
}
