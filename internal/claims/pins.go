package claims

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"example.org/assay/internal/claims/internal/registry"
)

// pinsAreStale reports whether a claim's snapshots were pinned for another command.
// Run on those, the command would give values that it does not give by itself.
func (s *session) pinsAreStale(c *Claim) bool {
	if c.Query() == nil || !c.Pinned() {
		return false
	}
	if _, pins := c.sealParts(); pins != "" {
		return pins != c.pinSeal()
	}
	if c.sealed() {
		return false
	}
	// A seal of one part does not say what was edited. The page does, and
	// [session.keepEdits] keeps that.
	if row, ok := s.savedRows()[c.ID]; ok && row.Status != string(NotChecked) {
		return !row.Shows(c.Source())
	}
	o, err := s.observe(c.unpinned(), false)
	return err == nil && !registry.Cover(c.Snapshots, o.header.Inputs)
}

// keepEdits ties the pins of a claim with a seal of one part to the command that the
// page shows, if that was edited. Otherwise writing the page again would hide the edit.
func (s *session) keepEdits() error {
	for _, c := range s.Claims() {
		if _, pins := c.sealParts(); pins != "" || c.Command == nil || !c.Pinned() || c.sealed() || !c.checkable() {
			continue
		}
		row, ok := s.savedRows()[c.ID]
		if !ok || row.Status == string(NotChecked) || row.Shows(c.Source()) {
			continue
		}
		was, next := *c, *c
		was.Command = strings.Fields(strings.TrimPrefix(row.Source(), "assay "))
		next.Seal += "+" + was.pinSeal()
		if err := c.file.put(&next); err != nil {
			return err
		}
	}
	return nil
}

// observeAnew runs a claim's command as if it pinned nothing. A store that has
// forgotten some of its days cannot do that.
func (s *session) observeAnew(c *Claim) (*observation, error) {
	const edited = "its command was edited, so it must be pinned anew, and "
	o, err := s.observe(c.unpinned(), false)
	if missing, ok := errors.AsType[*MissingError](err); ok {
		return nil, &MissingError{Reason: edited + missing.Reason, Get: missing.Get}
	} else if err != nil {
		return nil, err
	}
	if old, err := s.observe(c, false); err == nil && len(old.Bundled) > 0 {
		if date, ok := registry.Unread(old.snapshots(), o.header.Inputs); ok {
			return nil, &MissingError{Reason: edited + "the store lacks " + date + `; get that day, or remove the claim's "data" and "measured" to do without it`}
		}
	}
	return o, nil
}

// cloneFailure says why a fresh clone would fail on a claim that agrees with an
// observation, or returns "" if it would not.
func (s *session) cloneFailure(c *Claim, o *observation) string {
	if s.clone == nil || c.Query() == nil || !c.Pinned() || len(o.Bundled) == len(o.header.Inputs) {
		return ""
	}
	inClone, err := s.clone.observe(c, false)
	if _, missing := errors.AsType[*MissingError](err); missing && s.excuses(c) {
		return ""
	} else if missing || err == nil && c.judge(inClone).Status == Drifted {
		err = errors.New("the bundle lacks its rows")
	}
	if err == nil {
		return ""
	}
	return fmt.Sprintf(`a clone could not check %s: %v; run "assay claims bundle"`, c.ID, cmp.Or(s.ctx.Err(), err))
}
