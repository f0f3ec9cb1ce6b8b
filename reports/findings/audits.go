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
	string(audit.Pass):         {"✓ pass", "✓ 통과"},
	string(audit.Fail):         {"✗ fail", "✗ 실패"},
	string(audit.Inconclusive): {"inconclusive", "판정 불가"},
	string(audit.NotAudited):   {"not audited", "감사하지 못함"},
}

// audits shows each scorecard's verdict and failures. The excerpts of what the tool printed
// are left out, since they may hold lots.
func (r *report) audits() (page.Section, error) {
	s := page.Section{ID: "audits", Title: r.pick("Audits", "도구 감사"), Lead: []string{r.pick(
		"Market tools that were run on days whose truth is known. Most checks use a made-up day, so their prices are synthetic. The command under each gives every check, and its data.",
		"정답을 아는 날의 자료로 시세 도구를 실행해 본 결과입니다. 대부분의 검사는 지어낸 날의 자료를 쓰므로 그 가격은 가상입니다. 모든 검사와 근거 자료는 아래 명령으로 볼 수 있습니다.")}}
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
		shown := page.Card{
			Title:   card.Tool.Name + " · " + r.word(outcomes, string(card.Verdict)),
			Text:    []string{card.Headline},
			Notes:   []string{prefixed(r.pick("Tool: ", "도구: "), strings.TrimSpace(shownPath(card.Tool.Source)+" "+card.Tool.Version))},
			Command: commandLine("audit", "show", filepath.ToSlash(r.scorecardPath(file))) + r.pick("", " --lang ko"),
		}
		if count, _, listed := strings.Cut(card.Headline, ": "); listed && card.Verdict == audit.Failed {
			shown.Text = []string{count + "."} // the table has the failures, in words
		}
		if saved.Synthetic {
			shown.Text = append([]string{layout.SyntheticStamp.In(r.Language) + "."}, shown.Text...)
		}
		t := reports.Table{Columns: []string{r.pick("check", "제공한 것"), r.pick("what happened", "내용"), r.pick("fix", "고치는 법")}}
		for _, c := range card.Failures() {
			story := r.pick(withEnglish(layout.Story(r.Language, c)), c.Finding+prefixed(" ", c.Cost)) + prefixed(r.pick(" Known: ", " 알려진 문제: "), c.Known)
			t.Add(reports.Text(r.pick(c.Name, c.Change)), reports.Text(story), reports.Text(c.Fix))
			shown.Tables, shown.Fold = []reports.Table{t}, r.pick("Each failure, from the worst", "실패한 검사 보기")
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
