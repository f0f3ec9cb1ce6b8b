package layout

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.org/assay/audit"
	"example.org/assay/internal/stats"
	"example.org/assay/reports"
	"example.org/assay/stats/result"
)

// A cardLayout words a scorecard in one language.
type cardLayout struct{ result.Language }

// scorecard lays out an audit: the checks, the shares behind the first two, and
// for each failure what shows it and what to fix.
func scorecard(language result.Language, h result.Header, s audit.Scorecard) reports.Document {
	l, s := cardLayout{language}, s.In(language)
	d := reports.Document{Title: l.Say("Audit of %s", "%s 감사", toolName(s.Tool)), Lead: []string{s.Headline}}
	checks := reports.Table{Columns: l.columns("check,result,finding", "검사,결과,내용")}
	for _, c := range s.Checks {
		checks.Add(reports.Text(c.Name), reports.Text(l.outcome(c)), reports.Text(c.Finding))
		if c.Status == audit.Fail || c.Unjudged && cmp.Or(c.Changed, c.Control) != nil {
			d.Notes = append(d.Notes, l.checkNotes(c, s.First)...)
		}
	}
	d.Tables = []reports.Table{checks}
	if s.Coverage != nil {
		d.Tables = append(d.Tables, l.coverage(*s.Coverage, s.First))
	} else {
		d.Notes = l.trialNotes("", s.First)
	}
	if s.Agreement != nil {
		d.Tables = append(d.Tables, l.agreement(*s.Agreement), l.disagreements(*s.Agreement))
	}
	if len(s.Refused) > 0 {
		d.Notes = append(d.Notes, l.Say("The tool also asked for these, and was refused: %s.", "도구가 다음 주소에도 요청했으나 거부되었습니다: %s.", strings.Join(s.Refused, ", ")))
	}
	if s.Confinement != nil {
		d.Notes = append(d.Notes, l.confinement(*s.Confinement))
	}
	if language == result.Korean {
		d.Basis = koreanBasis(h, map[bool]string{true: "질문 %s개", false: "%s행"}[h.Sample.Unit == "pairs"])
	}
	return d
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
		return l.Pick("fail (known)", "실패(알려진 문제)")
	case c.Unjudged:
		return l.Pick("not applicable (unjudged)", "판정 불가")
	}
	return l.word(string(c.Status))
}

func (l cardLayout) checkNotes(c audit.Check, first audit.Trial) []string {
	const indent = "  "
	notes := []string{strings.TrimSpace(c.Name + ": " + c.Change)}
	if trial := cmp.Or(c.Changed, c.Control); trial != nil {
		notes = append(notes, l.trialNotes(indent, *trial)...)
	} else if c.Name == "coverage" {
		notes = append(notes, l.requestNotes(indent, first)...)
	}
	if c.Known != "" {
		notes = append(notes, indent+l.Pick("known: ", "알려진 문제: ")+c.Known)
	}
	if c.Fix != "" {
		notes = append(notes, indent+l.Pick("fix: ", "고치는 법: ")+c.Fix)
	}
	return notes
}

func (l cardLayout) trialNotes(indent string, t audit.Trial) []string {
	notes := l.requestNotes(indent, t)
	if said := strings.TrimSuffix(strings.TrimPrefix(t.Failure+": "+t.Excerpt, ": "), ": "); said != "" {
		notes = append(notes, indent+l.Pick("tool said: ", "도구의 응답: ")+said)
	}
	return notes
}

func (l cardLayout) requestNotes(indent string, t audit.Trial) []string {
	var notes []string
	for _, r := range t.Shown {
		got := cmp.Or(r.Fault, l.Say("%[1]s of %[2]s rows", "%[2]s행 가운데 %[1]s행", reports.Int(r.Rows), reports.Int(r.Total)))
		if got = fmt.Sprintf("HTTP %d, %s", r.Status, got); r.Status == 0 {
			got = l.Pick("no reply", "무응답")
		}
		notes = append(notes, indent+l.Say("tool asked: %s → %s", "도구의 요청: %s → %s", r.Query, got))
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
