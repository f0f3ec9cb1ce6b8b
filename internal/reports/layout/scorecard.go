package layout

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.org/assay/audit"
	"example.org/assay/internal/lang"
	"example.org/assay/internal/stats"
	"example.org/assay/reports"
	"example.org/assay/reports/page"
	"example.org/assay/stats/result"
)

// A cardLayout words a scorecard in one language.
type cardLayout struct{ result.Language }

// scorecard lays out an audit: each failure from the worst, with what shows it
// and what to fix, and then the passes and the shares in brief.
func scorecard(language result.Language, h result.Header, s audit.Scorecard) reports.Document {
	l, s := cardLayout{language}, s.In(language)
	d := reports.Document{Title: l.Say("Audit of %s", "%s 감사", toolName(s.Tool)), Flat: new(l.checks(s.Checks)), Tables: l.shares(s), Notes: l.notes(s)}
	findings := l.findings(s)
	if len(s.Failures()) == 0 {
		d.Lead = []string{s.Headline, ""}
	}
	for i, f := range findings {
		d.Lead = append(d.Lead, f.Title+": "+f.Text[0])
		for _, line := range slices.Concat(f.Text[1:], f.Notes) {
			d.Lead = append(d.Lead, "  - "+line)
		}
		if d.Lead = append(d.Lead, ""); i == 0 && len(s.Failures()) > 0 {
			d.Lead = append(d.Lead, s.Headline, "")
		}
	}
	if d.Lead = append(d.Lead, l.folded(s)...); d.Lead[len(d.Lead)-1] == "" {
		d.Lead = d.Lead[:len(d.Lead)-1]
	}
	d.Basis = l.basis(h)
	return d
}

// ScorecardPage lays out an audit as a web page.
func ScorecardPage(language result.Language, e result.Envelope[audit.Scorecard]) page.Page {
	l, s := cardLayout{language}, e.Result.In(language)
	findings := page.Section{ID: "findings", Title: l.Pick("Findings", "발견한 것"), Cards: l.findings(s)}
	rest := page.Section{ID: "checks", Title: l.Pick("All checks", "전체 검사"), Lead: l.notes(s)}
	if len(s.Checks) > 0 {
		rest.Cards = []page.Card{{Text: l.folded(s), Fold: l.Pick("Each check", "검사별 결과"), Tables: []reports.Table{l.checks(s.Checks)}}}
	}
	if shares := l.shares(s); len(shares) > 0 {
		rest.Cards = append(rest.Cards, page.Card{Tables: slices.DeleteFunc(shares, func(t reports.Table) bool { return len(t.Rows) == 0 })})
	}
	p := page.Page{Language: string(language), Title: l.Say("Audit of %s", "%s 감사", toolName(s.Tool)), Subtitle: s.Headline, Sections: []page.Section{rest}, Footer: l.basis(e.Header)}
	if len(findings.Cards) > 0 {
		p.Sections = []page.Section{findings, rest}
	}
	for _, w := range e.Warnings {
		p.Footer = append(p.Footer, w.Message)
	}
	if e.Synthetic {
		p.Banner = SyntheticStamp.In(language)
	}
	return p
}

func (l cardLayout) basis(h result.Header) []string {
	if l.Language == result.Korean {
		return koreanBasis(h, map[bool]string{true: "질문 %s개", false: "%s행"}[h.Sample.Unit == "pairs"])
	}
	return reports.Basis(h)
}

// Story tells of a check in a paragraph: what was served, what the tool did, and what that costs its users.
func Story(l result.Language, c audit.Check) string {
	if c.Change != "" {
		c.Change = l.Pick("We served this: ", "제공한 것: ") + c.Change
	}
	return strings.Join(strings.Fields(c.Change+" "+c.Finding+" "+c.Cost), " ")
}

// findings has a card for each failure from the worst, and then for each check that ran and could not be judged.
func (l cardLayout) findings(s audit.Scorecard) (cards []page.Card) {
	checks := s.Failures()
	for _, c := range s.Checks {
		if c.Unjudged && !c.NotRun {
			checks = append(checks, c)
		}
	}
	for _, c := range checks {
		card := page.Card{Title: fmt.Sprintf("%s (%s)", c.Name, l.outcome(c)), Text: []string{Story(l.Language, c)}}
		if c.Known != "" {
			card.Text = append(card.Text, l.Pick("Known: ", "알려진 문제: ")+c.Known)
		}
		if c.Fix != "" {
			card.Text = append(card.Text, l.Pick("Fix: ", "고치는 법: ")+c.Fix)
		}
		if trial := cmp.Or(c.Changed, c.Control); trial != nil {
			card.Notes = l.trialNotes(*trial, c.Name == "key-leak")
		} else if c.Name == "coverage" {
			card.Notes = l.requestNotes(s.First)
		}
		cards = append(cards, card)
	}
	return cards
}

// folded names the checks that need no more than that.
func (l cardLayout) folded(s audit.Scorecard) (lines []string) {
	add := func(english, korean string, fits func(audit.Check) bool) {
		var names []string
		for _, c := range s.Checks {
			if fits(c) {
				names = append(names, c.Name)
			}
		}
		if len(names) > 0 {
			lines = append(lines, l.Say(english, korean, strings.Join(names, ", ")))
		}
	}
	add("Passed: %s.", "통과: %s.", func(c audit.Check) bool { return c.Status == audit.Pass })
	add("Not run, because the control did not pass: %s.", "대조 실행을 통과하지 못해 실행하지 않음: %s.", func(c audit.Check) bool { return c.NotRun })
	add("Not applicable: %s.", "해당 없음: %s.", func(c audit.Check) bool { return c.Status == audit.NotApplicable && !c.Unjudged })
	return lines
}

func (l cardLayout) checks(checks []audit.Check) reports.Table {
	t := reports.Table{Columns: l.columns("check,result,finding", "검사,결과,내용")}
	for _, c := range checks {
		t.Add(reports.Text(c.Name), reports.Text(l.outcome(c)), reports.Text(c.Finding))
	}
	return t
}

func (l cardLayout) shares(s audit.Scorecard) (tables []reports.Table) {
	if s.Coverage != nil {
		tables = append(tables, l.coverage(*s.Coverage, s.First))
	}
	if s.Agreement != nil {
		tables = append(tables, l.agreement(*s.Agreement), l.disagreements(*s.Agreement))
	}
	return tables
}

// notes say how the tool was run.
func (l cardLayout) notes(s audit.Scorecard) (notes []string) {
	if s.Coverage == nil {
		notes = l.trialNotes(s.First, false)
	}
	if s.Inferred != nil {
		notes = append(notes, l.inferred(*s.Inferred)...)
	}
	if len(s.Refused) > 0 {
		notes = append(notes, l.Say("The tool also asked for these, and was refused: %s.", "도구가 다음 주소에도 요청했으나 거부되었습니다: %s.", strings.Join(s.Refused, ", ")))
	}
	if s.Confinement != nil {
		notes = append(notes, l.confinement(*s.Confinement))
	}
	return notes
}

func (l cardLayout) inferred(found audit.Inferred) (notes []string) {
	add := func(english, korean string, items ...string) {
		if items = slices.DeleteFunc(items, func(s string) bool { return s == "" }); len(items) > 0 {
			notes = append(notes, l.Say(english, korean, lang.Some(items, 12).In(l.Language)))
		}
	}
	add("The MCP tool that was audited: %s.", "감사한 MCP 도구: %s.", found.MCPTool)
	add("Variables that it was given: %s.", "도구에 준 변수: %s.", slices.Sorted(maps.Keys(found.Env))...)
	if len(found.Shows) > 0 {
		var shows []string
		for _, what := range found.Shows {
			shows = append(shows, l.word(what))
		}
		notes = append(notes, l.Say("The planted prices were found (%s): %s.", "심어 둔 가격을 찾은 곳(%s): %s.", found.Output, strings.Join(shows, ", ")))
	}
	add("It was held to this statistic: %s.", "적용한 통계: %s.", found.Statistic)
	add("It was judged only on these, as its scope: %s.", "다음 범위 안에서만 판정했습니다: %s.",
		slices.Concat(found.Products, found.Scope.Markets, found.Scope.Houses, found.Scope.Varieties, found.Scope.Origins)...)
	return notes
}

func (l cardLayout) confinement(c audit.Confinement) string {
	if len(c.Held) == 0 {
		return l.Pick("The tool ran unconfined, with all of the user's rights.", "도구를 격리하지 않고 사용자의 모든 권한으로 실행했습니다.")
	}
	var held []string
	for _, limit := range c.Held {
		held = append(held, l.word(limit))
	}
	text := l.Say("The tool was confined: %s.", "도구를 격리해 실행했습니다: %s.", strings.Join(held, ", "))
	if len(c.Read)+len(c.Write)+len(c.Ports) > 0 {
		text += l.Say(" Its profile let it read %v, write %v and reach the ports %v.", " 프로필이 허용한 것: 읽기 %v, 쓰기 %v, 포트 %v.", c.Read, c.Write, c.Ports)
	}
	return text
}

func (l cardLayout) columns(english, korean string) []string {
	return strings.Split(l.Pick(english, korean), ",")
}

var koreanOutcomes = map[string]string{
	string(audit.Pass): "통과", string(audit.Fail): "실패", string(audit.NotApplicable): "해당 없음",
	"ranking": "순위", "price": "가격", "series": "시계열", "rows": "행", "nothing": "내놓은 것 없음",
	"files": "파일", "network": "네트워크", "signals": "시그널",
	"answer": "답함", "no_trades": "거래 없음", "refusal": "답하지 않음", "crash": "비정상 종료", "hang": "응답 없음", "unreadable": "읽을 수 없음",
}

// word words a status or a kind of reply.
func (l cardLayout) word(code string) string {
	return l.Pick(strings.ReplaceAll(code, "_", " "), cmp.Or(koreanOutcomes[code], code))
}

func toolName(t audit.Tool) string {
	switch files := slices.Sorted(maps.Keys(t.Files)); {
	case t.Version != "":
		return fmt.Sprintf("%s (%s)", t.Name, t.Version)
	case len(files) > 0:
		return fmt.Sprintf("%s (sha256 %.12s)", t.Name, t.Files[files[0]])
	}
	return t.Name
}

func (l cardLayout) outcome(c audit.Check) string {
	switch {
	case c.Known != "":
		return l.Pick("fail, known", "실패, 알려진 문제")
	case c.Unjudged:
		return l.Pick("unjudged", "판정 불가")
	}
	return l.word(string(c.Status))
}

func (l cardLayout) trialNotes(t audit.Trial, ofLeak bool) []string {
	notes := l.requestNotes(t)
	if ofLeak && t.Leak != nil {
		return append(notes, l.Say("The key (%s): %s", "키가 드러난 곳(%s): %s", t.Leak.Place, t.Leak.Text))
	}
	if said := strings.TrimSuffix(strings.TrimPrefix(t.Failure+": "+t.Excerpt, ": "), ": "); said != "" {
		notes = append(notes, l.Pick("The tool said: ", "도구의 응답: ")+said)
	}
	return notes
}

func (l cardLayout) requestNotes(t audit.Trial) []string {
	var notes []string
	for _, r := range t.Shown {
		got := cmp.Or(r.Reply, r.Fault, l.Say("%[1]s of %[2]s rows", "%[2]s행 가운데 %[1]s행", reports.Int(r.Rows), reports.Int(r.Total)))
		if got = fmt.Sprintf("HTTP %d, %s", r.Status, got); r.Status == 0 {
			got = l.Pick("no reply", "무응답")
		}
		notes = append(notes, l.Say("The tool asked: %s → %s", "도구의 요청: %s → %s", r.Query, got))
	}
	if len(notes) > 0 && t.Requests > len(t.Shown) {
		notes[len(notes)-1] += l.Say(" (%s requests in all)", " (모두 %s회 요청)", reports.Int(t.Requests))
	}
	return notes
}

// share shows a share, and beside it that the day served was not a real whole one.
func (l cardLayout) share(share *float64, served string) reports.Cell {
	if served == audit.WholeDay || share == nil {
		return percent(share)
	}
	return reports.Text(fmt.Sprintf("%s (%s)", percent(share), audit.ServedText(served).In(l.Language)))
}

func (l cardLayout) coverage(c audit.Coverage, first audit.Trial) reports.Table {
	t := reports.Table{
		Title: l.Say("Coverage of %s", "%s의 수신 범위", first.Date),
		Columns: l.columns("rows,received,of,share,markets seen,of traded,of listed,largest seen,largest missed",
			"행,받음,전체,비율,받은 시장,거래한 시장,등록된 시장,가장 많이 받은 시장,놓친 가장 큰 시장"),
	}
	market := func(s *stats.Share) reports.Cell {
		if s == nil {
			return reports.Text(l.Pick("none", "없음"))
		}
		return reports.Text(fmt.Sprintf("%s %s", s.Market, l.share(&s.Share, c.Served)))
	}
	add := func(label string, part stats.Coverage) {
		t.Add(reports.Text(label), reports.Int(part.Seen), orUnknown(part.Total, reports.Int), l.share(part.Share, c.Served),
			reports.Int(part.MarketsSeen), orUnknown(part.MarketsTraded, reports.Int), reports.Int(part.MarketsListed),
			market(part.Largest), market(part.LargestMissed))
	}
	add(l.Pick("all served", "제공한 전체"), c.Coverage)
	add(cmp.Or(first.Product, l.Pick("asked for", "요청한 품목")), c.Relevant)
	return t
}

func (l cardLayout) agreement(g audit.Agreement) reports.Table {
	t := reports.Table{Title: l.Pick("Agreement", "정답과의 일치"), Columns: rateColumns("what agrees", "pairs")}
	if l.Language == result.Korean {
		t.Columns = strings.Split("비교 대상,일치,질문 수,비율,95% 하한,95% 상한", ",")
	}
	add := func(label string, r *stats.Rate) {
		if r != nil && r.N > 0 {
			row := rateRow(label, *r)
			row[3] = l.share(r.Share, g.Served)
			t.Add(row...)
		}
	}
	add(l.Say("top market, by its own statistic, %s", "1위 시장: 도구 자신의 통계(%s)", g.Statistic), g.Own)
	add(l.Pick("top market, by assay's median won/kg", "1위 시장: assay의 kg당 중앙값"), &g.Median)
	add(l.Say("price, by its own statistic, %s", "가격: 도구 자신의 통계(%s)", g.Statistic), g.Price)
	return t
}

func (l cardLayout) disagreements(g audit.Agreement) reports.Table {
	const most = 5
	t := reports.Table{Columns: l.columns("date,product,the tool's reply,by its own statistic,rows received,of", "날짜,품목,도구의 답,도구 자신의 통계로는,받은 행,전체")}
	answer := func(market string, price float64) string {
		if price == 0 {
			return market
		}
		return strings.TrimSpace(market + l.Say(" %s won", " %s원", reports.Int(int(price+0.5))))
	}
	n := 0
	for _, p := range g.Pairs {
		wrongMarket := p.OwnTop != nil && !slices.Contains(p.OwnTop, p.Market)
		if p.Reply == "answer" && !wrongMarket && !p.WrongPrice {
			continue
		}
		right := strings.Join(p.OwnTop, ", ")
		if !wrongMarket {
			right = answer(p.Market, p.OwnPrice)
		}
		if n++; n <= most {
			t.Add(reports.Text(p.Date), reports.Text(p.Product), reports.Text(cmp.Or(answer(p.Market, p.Price), l.word(p.Reply))),
				reports.Text(right), reports.Int(p.Seen), reports.Int(p.Relevant))
		}
	}
	t.Title = l.Say("Pairs without the right answer (%[1]d of %[2]d; the JSON has all)", "정답을 내지 못한 질문(%[2]d개 가운데 %[1]d개, 전부는 JSON에)", len(t.Rows), n)
	return t
}
