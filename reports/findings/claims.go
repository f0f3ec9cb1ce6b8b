package findings

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/claims"
	"example.org/assay/internal/claims/runner"
	"example.org/assay/internal/naming"
	"example.org/assay/internal/reports/layout"
	"example.org/assay/internal/warn"
	"example.org/assay/reports"
	"example.org/assay/reports/page"
	"example.org/assay/stats/result"
)

var statuses = glossary{
	string(claims.Holds):        {"✓ holds", "✓ 재현됨"},
	string(claims.Fragile):      {"fragile", "방법에 민감함"},
	string(claims.Drifted):      {"✗ drifted", "✗ 어긋남"},
	string(claims.Insufficient): {"insufficient", "표본 부족"},
	string(claims.NotChecked):   {"not checked", "확인하지 못함"},
	string(claims.Consistent):   {"consistent", "산술만 확인"},
	string(claims.Recorded):     {"recorded", "저장된 결과"},
	string(claims.Reported):     {"reported", "재현할 수 없음"},
	string(claims.Retracted):    {"retracted", "철회됨"},
}

// claims checks the project's claims, and shows what was found.
func (r *report) claims(ctx context.Context) (page.Section, error) {
	if r.NoClaims || r.Project == "" {
		return page.Section{}, nil
	}
	registry, err := claims.Load(r.Project)
	if err != nil || len(registry.Claims()) == 0 {
		return page.Section{}, err
	}
	now := cmp.Or(r.Now, time.Now())
	checked, err := registry.Check(ctx, claims.Options{Run: runner.New(r.Project, r.Store, now, layout.ClaimChart).Run, Schema: runner.Schema{}, Today: string(lots.DateOf(now))})
	if err != nil {
		return page.Section{}, err
	}
	if err := checked.Err(); errors.Is(err, claims.ErrDrift) {
		r.forCaller = append(r.forCaller, warn.ClaimsDrifted.With(err))
	}
	return r.checked(registry, checked), nil
}

func (r *report) checked(registry *claims.Registry, c *claims.Report) page.Section {
	s := page.Section{ID: "claims", Title: r.pick("Claims", "공개한 수치의 검증"), Lead: []string{r.pick(
		"The project's published numbers, checked when this page was written. A claim that holds was computed again from its data. One that is not checked could not be, mostly for want of its data, and the command below says why. Each rests on its own snapshots, which need not be this page's.",
		"프로젝트가 공개한 수치를 이 문서를 작성할 때 검증한 결과입니다. '재현됨'은 자료에서 다시 계산해 확인한 것입니다. '확인하지 못함'은 대개 근거 자료가 없는 경우이며, 이유는 아래 명령으로 볼 수 있습니다. 근거 자료는 이 문서의 자료와 다를 수 있으며, 한국어 문장이 없는 것은 등록된 그대로 싣습니다.")}}
	var counts []string
	for _, status := range slices.Sorted(maps.Keys(c.Counts)) {
		counts = append(counts, r.word(statuses, string(status))+": "+number(c.Counts[status]))
	}
	card := page.Card{
		Text:    []string{"n = " + r.count(len(c.Claims), "claim", "개") + " · " + strings.Join(counts, " · ")},
		Command: commandLine("claims", "check"),
	}
	if r.Project != "." {
		card.Command = commandLine("claims", "check", "--project", r.Project)
	}
	t := reports.Table{Columns: []string{r.pick("claim", "상태"), r.pick("says", "내용"), r.pick("sample", "표본")}}
	for _, f := range c.Claims {
		says := r.pick(withEnglish(f.Says), cmp.Or(registry.Claim(f.ID).KoreanSentence(), f.Says))
		if f.Synthetic {
			says = r.pick("[Synthetic data] ", "[가상 데이터] ") + says
		}
		for _, change := range f.Changes {
			says += " (" + change.String() + ")"
		}
		if f.Status == claims.Retracted && r.Language != result.Korean { // the reason has no Korean form
			says += " (" + f.Detail + ")"
		}
		t.Add(reports.Text(r.word(statuses, string(f.Status))+r.pick(" · "+f.ID, "")), reports.Text(says), reports.Text(r.sample(f.Sample)))
	}
	card.Tables = []reports.Table{t}
	if len(t.Rows) > unfoldedRows && c.Counts[claims.Drifted] == 0 { // a drifted claim is not hidden
		card.Fold = r.say("The %d claims", "수치 %d개 보기", len(t.Rows))
	}
	for _, problem := range c.Problems {
		card.Notes = append(card.Notes, problem.Error())
	}
	s.Cards = []page.Card{card}
	return s
}

var hangulWord = regexp.MustCompile(`\p{Hangul}+`)

// withEnglish puts the English before each name that has one, in a sentence that someone else wrote.
func withEnglish(text string) string {
	return hangulWord.ReplaceAllStringFunc(text, naming.WithEnglish)
}

// sample gives a claim's sample. Its unit is free English text, which the Korean page leaves to the claim's sentence.
func (r *report) sample(s claims.Sample) string {
	if s.N == 0 {
		return r.pick(s.String(), "")
	}
	return r.pick(s.String(), "n = "+number(s.N))
}
