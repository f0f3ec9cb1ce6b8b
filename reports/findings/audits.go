package findings

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"example.org/assay/audit"
	"example.org/assay/internal/reports/layout"
	"example.org/assay/reports"
	"example.org/assay/reports/page"
)

// AuditsDir is where a project keeps its scorecards.
const AuditsDir = "reports/published/audits"

var outcomes = glossary{
	string(audit.Pass):          {"✓ pass", "✓ 통과"},
	string(audit.Fail):          {"✗ fail", "✗ 실패"},
	string(audit.NotApplicable): {"not applicable", "해당 없음"},
	string(audit.Inconclusive):  {"inconclusive", "판정 불가"},
	string(audit.NotAudited):    {"not audited", "감사하지 못함"},
}

// audits shows each scorecard's checks. The excerpts of what the tool printed
// are left out, since they may hold lots.
func (r *report) audits() (page.Section, error) {
	s := page.Section{ID: "audits", Title: r.pick("Audits", "도구 감사"), Lead: []string{r.pick(
		"Market tools that were run on days whose truth is known. In each saved scorecard, coverage and agreement rest on the data named under it, which need not be this page's. The other checks use a made-up day, so their prices are synthetic.",
		"정답을 아는 날의 자료로 시세 도구를 실행해 본 결과입니다. coverage와 agreement는 채점표 아래에 적힌 자료에 근거하며, 이 문서의 자료와 다를 수 있습니다. 나머지 검사는 지어낸 날의 자료를 쓰므로 그 가격은 가상입니다. 한국어 문장 없이 저장된 채점표는 영어로 싣습니다.")}}
	for _, file := range r.scorecardFiles() {
		data, err := os.ReadFile(file)
		if err != nil {
			return s, err
		}
		saved, err := audit.ReadScorecard(bytes.NewReader(data))
		if err != nil {
			return s, fmt.Errorf("%s: %w", file, err)
		}
		card := saved.Result.In(r.Language)
		t := reports.Table{Columns: []string{r.pick("check", "검사"), r.pick("result", "결과"), r.pick("finding", "내용")}}
		for _, c := range card.Checks {
			if c.Unjudged {
				c.Status = audit.Status(audit.Inconclusive)
			}
			t.Add(reports.Text(c.Name), reports.Text(r.word(outcomes, string(c.Status))),
				reports.Text(c.Finding+prefixed(r.pick(" Known: ", " 알려진 문제: "), c.Known)))
		}
		shown := page.Card{
			Title:   card.Tool.Name + " · " + r.word(outcomes, string(card.Verdict)),
			Text:    []string{card.Headline},
			Notes:   []string{strings.Join(reports.Basis(saved.Header), " ") + prefixed(r.pick(" Tool: ", " 도구: "), strings.TrimSpace(shownPath(card.Tool.Source)+" "+card.Tool.Version))},
			Command: commandLine("audit", "show", filepath.ToSlash(r.scorecardPath(file))),
		}
		if failures := card.Failures(); len(failures) > 0 {
			worst := failures[0]
			shown.Text = []string{layout.Story(r.Language, worst) + prefixed(r.pick(" Fix: ", " 고치는 법: "), worst.Fix), card.Headline}
		}
		if saved.Synthetic {
			shown.Text = append([]string{layout.SyntheticStamp.In(r.Language) + "."}, shown.Text...)
		}
		if len(t.Rows) > 0 {
			shown.Tables, shown.Fold = []reports.Table{t}, r.pick("Each check", "검사별 결과")
		}
		s.Cards = append(s.Cards, shown)
	}
	return s, nil
}

// scorecardPath returns a scorecard's path as the page shows it.
func (r *report) scorecardPath(file string) string {
	if within, err := filepath.Rel(r.Project, file); filepath.IsAbs(file) && err == nil && filepath.IsLocal(within) {
		return filepath.Join(shownPath(r.Project), within)
	}
	return shownPath(file)
}

// scorecardFiles lists the scorecards to show. A folder stands for its .json files.
func (r *report) scorecardFiles() (files []string) {
	paths := r.Scorecards
	if r.NoAudits {
		return nil
	} else if len(paths) == 0 && r.Project != "" {
		paths = []string{filepath.Join(r.Project, AuditsDir)}
	}
	for _, path := range paths {
		entries, err := os.ReadDir(path)
		if err != nil && (len(r.Scorecards) > 0 || !errors.Is(err, fs.ErrNotExist)) {
			files = append(files, path) // a file, or else reading it tells what is wrong
		}
		for _, e := range entries {
			if filepath.Ext(e.Name()) == ".json" {
				files = append(files, filepath.Join(path, e.Name()))
			}
		}
	}
	return files
}
