package claims

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"example.org/assay/claims/internal/inputs"
)

// A PinnedFile is a file that a claim rests on, with the SHA-256 of its bytes.
type PinnedFile = inputs.File

// pinnedFiles is what a claim's inputs are at present.
type pinnedFiles struct {
	files []PinnedFile
	// unfit says why they cannot be accepted: one is missing, or the saved result is stale.
	unfit error
}

// readInputs hashes a claim's inputs, and the saved result that was made from them.
func (s *session) readInputs(c *Claim) (found pinnedFiles, err error) {
	if len(c.Inputs) == 0 {
		return found, nil
	}
	patterns := c.Inputs
	if c.Recorded != "" {
		patterns = append(slices.Clone(patterns), c.Recorded)
	}
	read, _ := s.hashes.LoadOrStore(fmt.Sprintf("%q", patterns), findOnce(s.root, patterns))
	if found, err = read.(func() (pinnedFiles, error))(); err == nil && found.unfit == nil && c.Recorded != "" {
		found.unfit = inputs.CheckFresh(s.root, c.Recorded, c.File, inputs.Compare(c.Files, found.files))
	}
	return found, err
}

func findOnce(root string, patterns []string) func() (pinnedFiles, error) {
	return sync.OnceValues(func() (found pinnedFiles, err error) {
		var unmatched []string
		if found.files, unmatched, err = inputs.Find(root, patterns); unmatched != nil {
			found.unfit = errors.New("no file matches the input " + strings.Join(unmatched, ", "))
		}
		return found, err
	})
}

func (c *Claim) inputChanges(found []PinnedFile) (changes []Change) {
	for _, f := range inputs.Compare(c.Files, found) {
		changes = append(changes, Change{"input " + f.Name, f.Old, f.New, c.position("inputs")})
	}
	return changes
}

// addInputs makes a finding drift if the claim's inputs are not the pinned ones, whatever its values are.
func (f *Finding) addInputs(c *Claim, found pinnedFiles) {
	changes := c.inputChanges(found.files)
	if len(changes) == 0 && found.unfit == nil {
		return
	}
	if f.Status == Insufficient {
		f.Detail = ""
	}
	f.Status, f.Cause, f.Excused, f.Changes = Drifted, CauseData, false, append(f.Changes, changes...)
	if found.unfit != nil {
		f.Detail = found.unfit.Error()
	}
}

// outlived returns the finding for a frozen claim whose inputs have changed. What it
// rests on is gone, so it cannot be checked, and a revision does not fail it. A lost file does.
func (s *session) outlived(c *Claim) (Finding, bool) {
	if !c.Frozen || !c.sealed() {
		return Finding{}, false
	}
	found, err := s.readInputs(c)
	changes := c.inputChanges(found.files)
	if err != nil || len(changes) == 0 {
		return Finding{}, false
	}
	f := c.finding(NotChecked, "it is frozen, and its inputs are no longer those that it was published on")
	f.Elsewhere = changes
	f.Excused = s.excuses(c) || !slices.ContainsFunc(changes, func(c Change) bool { return c.New == inputs.NoFile })
	if o, err := s.observe(c, false); err == nil {
		sample, _ := c.sampleOf(o) // without one, the values are read on the published size
		values, _ := c.valueChanges(o, sample.N)
		f.Elsewhere = slices.Concat(changes, values, c.generatedChanges(o))
	}
	return f, true
}
