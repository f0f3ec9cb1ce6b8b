package audit

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"example.org/assay/stats/result"
)

// conclude counts the checks, and gives the verdict.
func (a *auditor) conclude() {
	card := &a.card.Result
	var failed, unjudged []string
	for i, check := range card.Checks {
		reason := a.spec.KnownFailures[check.Name]
		switch {
		case check.Status == Fail && reason != "":
			card.Checks[i].Known = reason
			card.Tally.Known++
		case check.Status == Fail:
			failed = append(failed, check.Name)
		case check.Unjudged:
			unjudged = append(unjudged, check.Name)
		case check.Status != Pass:
			card.Tally.NotApplicable++
		default:
			if card.Tally.Pass++; reason != "" {
				a.card.Add(result.WarnKnownFailurePassed.With(check.Name))
			}
		}
	}
	card.Tally.Fail, card.Tally.Unjudged = len(failed)+card.Tally.Known, len(unjudged)
	card.Tally.NotApplicable += len(unjudged)

	switch n := len(card.Checks); {
	case len(failed) > 0:
		card.Verdict, card.Headline = Failed, fmt.Sprintf("Failed %d of %d checks: %s.", len(failed), n, strings.Join(failed, ", "))
	case len(unjudged) > 0:
		card.Verdict = Inconclusive
		card.Headline = fmt.Sprintf("Inconclusive: %d of %d checks could not be judged: %s.", len(unjudged), n, strings.Join(unjudged, ", "))
	case !a.spec.readsAnswers() && card.Tally.Known == 0:
		card.Verdict, card.Headline = Passed, "Passed on coverage. The tool's answers were not checked: that takes a profile with a reply section."
	default:
		card.Verdict, card.Headline = Passed, fmt.Sprintf("Passed %d of %d checks.", card.Tally.Pass, n)
	}
	if card.Tally.Known > 0 {
		card.Headline += fmt.Sprintf(" Known failures, counted apart: %d.", card.Tally.Known)
	}
}

// tool identifies what was audited. A tool that states no version is still
// pinned down by the hashes of its files.
func (a *auditor) tool() Tool {
	t := Tool{Name: a.spec.Name, Version: cmp.Or(a.Version, a.spec.Version, a.server), Source: a.spec.Source, Files: map[string]string{}}
	_, t.Driver = a.spec.driver()
	if a.Profile != nil {
		t.Profile = a.Profile.sha256
	}
	hash := func(path string) {
		if sum, ok := hashFile(path); ok {
			t.Name, t.Files[filepath.Base(path)] = cmp.Or(t.Name, filepath.Base(path)), sum
		}
	}
	for _, arg := range a.Command[1:] {
		hash(arg)
	}
	if program, err := exec.LookPath(a.Command[0]); err == nil && len(t.Files) == 0 && t.Version == "" {
		hash(program)
	}
	t.Name = cmp.Or(t.Name, filepath.Base(a.Command[0]))
	return t
}

func hashFile(path string) (string, bool) {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return "", false
	}
	f, err := os.Open(path)
	if err != nil {
		return "", false
	}
	defer func() { _ = f.Close() }()
	h := sha256.New()
	_, err = io.Copy(h, f)
	return fmt.Sprintf("%x", h.Sum(nil)), err == nil
}
