package claims

import (
	"slices"

	"example.org/assay/internal/claims/internal/project"
)

func (s *session) readInputs(c *Claim) (project.Found, error) {
	return s.hashes.Find(s.root, project.Pins{Patterns: c.Inputs, Result: c.Recorded, Files: c.Files, In: c.File})
}

func (c *Claim) inputChanges(found []PinnedFile) (changes []Change) {
	for _, f := range project.CompareInputs(c.Files, found) {
		changes = append(changes, Change{"input " + f.Name, f.Old, f.New, c.position("inputs")})
	}
	return changes
}

// addInputs makes a finding drift if the claim's inputs are not the pinned ones, whatever its values are.
func (f *Finding) addInputs(c *Claim, found project.Found) {
	changes := c.inputChanges(found.Files)
	if len(changes) == 0 && found.Unfit == nil {
		return
	}
	if f.Status == Insufficient {
		f.Detail = ""
	}
	f.Status, f.Cause, f.Excused, f.Changes = Drifted, CauseData, false, append(f.Changes, changes...)
	if found.Unfit != nil {
		f.Detail = found.Unfit.Error()
	}
}

// outlived returns the finding for a frozen claim whose inputs have changed. What it
// rests on is gone, so its data is missing. A saved result that gives other values from the same inputs is a drift.
func (s *session) outlived(c *Claim) (Finding, bool) {
	if !c.Frozen || !c.sealed() {
		return Finding{}, false
	}
	found, err := s.readInputs(c)
	changes := c.inputChanges(found.Files)
	if err != nil || len(changes) == 0 {
		return Finding{}, false
	}
	f := c.finding(NotChecked, "it is frozen, and its inputs are no longer those that it was published on")
	f.Elsewhere = changes
	f.Excused = s.excuses(c)
	if o, err := s.observe(c, false); err == nil {
		values := s.resultChanges(c, o)
		if len(values) > 0 && len(changes) == 1 && project.CompareInputs(c.Files, found.Files)[0].Name == c.Recorded {
			return Finding{}, false
		}
		f.Elsewhere = slices.Concat(changes, values)
	}
	return f, true
}
