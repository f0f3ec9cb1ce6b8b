package claims

import (
	"cmp"
	"errors"
	"fmt"

	"example.org/assay/internal/claims/internal/registry"
)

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
	} else if missing || err == nil && s.judge(c, inClone).Status == Drifted {
		err = errors.New("the bundle lacks its rows")
	}
	if err == nil {
		return ""
	}
	return fmt.Sprintf(`a clone could not check %s: %v; run "assay claims bundle"`, c.ID, cmp.Or(s.ctx.Err(), err))
}
