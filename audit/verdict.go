package audit

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"example.org/assay/audit/internal/probe"
	"example.org/assay/internal/lang"
	"example.org/assay/internal/warn"
)

// conclude counts the checks, and gives the verdict.
func (a *auditor) conclude() {
	card := &a.card.Result
	a.withdrawFailures()
	var failed, unjudged []string
	for i, check := range card.Checks {
		reason := a.spec.KnownFailures[check.Name]
		switch {
		case check.Status == Fail && reason != "":
			card.Checks[i].Known = reason
			card.Tally.Known++
		case check.Status == Fail:
		case check.Unjudged:
			card.Tally.Unjudged++
			if !check.NotRun || a.spec.KnownFailures[controlCheck] != "" {
				unjudged = append(unjudged, check.Name)
			}
		case check.Status != Pass:
			card.Tally.NotApplicable++
		default:
			if card.Tally.Pass++; reason != "" {
				a.card.Add(warn.KnownFailurePassed.With(check.Name))
			}
		}
	}
	for _, check := range card.Failures() {
		if check.Known == "" {
			failed = append(failed, check.Name)
		}
	}
	card.Tally.Fail = len(failed) + card.Tally.Known
	card.Tally.NotApplicable += card.Tally.Unjudged

	switch n := card.Tally.Pass + card.Tally.Fail; {
	case len(failed) > 0:
		card.decide(Failed, "Failed %[1]d of %[2]d checks: %[3]s.", "검사 %[2]d개 가운데 %[1]d개에 실패했습니다: %[3]s.", len(failed), n, strings.Join(failed, ", "))
	case card.Tally.Unjudged > 0:
		card.decide(Inconclusive, "Inconclusive: nothing failed, but these could not be judged: %s.",
			"판정 불가: 실패한 검사는 없지만 다음은 판정하지 못했습니다: %s.", lang.Some(unjudged, 5))
	default:
		card.decide(Passed, "Passed %[1]d of %[2]d checks.", "검사 %[2]d개 가운데 %[1]d개를 통과했습니다.", card.Tally.Pass, n)
		if left := a.notRun(); len(left) > 0 {
			card.decide(Passed, "%s Not run: %s.", "%s 실행하지 않은 검사: %s.", lang.Text{English: card.Headline, Korean: card.KoreanHeadline}, lang.Some(left, 3))
		}
	}
	if card.Tally.Known > 0 {
		card.decide(card.Verdict, "%s Known failures, counted apart: %d.", "%s 따로 센 알려진 실패: %d개.",
			lang.Text{English: card.Headline, Korean: card.KoreanHeadline}, card.Tally.Known)
	}
}

// notRun names the checks for a tool of this kind that the audit left out.
func (a *auditor) notRun() (names []string) {
	if a.claim().Answers() && a.card.Result.Agreement == nil {
		names = append(names, agreementCheck)
	}
	claim := a.claim()
	for _, p := range probe.All(claim) {
		chosen := slices.Contains(a.Probes, p.Name) && (p.Name != probe.Unreported || claim.Strict)
		if !p.Absent && !chosen {
			names = append(names, p.Name)
		}
	}
	return names
}

func (s *Scorecard) decide(v Verdict, english, korean string, args ...any) {
	headline := lang.Text{English: english, Korean: korean}.With(args...)
	s.Verdict, s.Headline, s.KoreanHeadline = v, headline.English, headline.Korean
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
