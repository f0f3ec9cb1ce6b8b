package agent

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.org/assay/internal/reports/layout"
	"example.org/assay/internal/warn"
	"example.org/assay/reports"
	"example.org/assay/stats/result"
)

// Document lays the advice out as "assay compare" does its verdict, and adds
// what the advisor has to say.
func (a Advice) Document(h result.Header) reports.Document {
	l := a.Language
	d := layout.Verdict(l, h, a.Verdict)
	var lead []string
	if len(a.Unread) > 0 {
		lead = append(lead, warn.UnreadWords.With(strings.Join(a.Unread, ", ")).In(l).Message)
	}
	d.Lead = slices.Concat(lead, d.Lead, []string{a.Used})
	if a.DayHeadline != "" {
		d.Tables[0].Title = a.DayHeadline
	}
	if a.Lately != nil && !a.Asked.Recent {
		d.Lead = append(d.Lead, strings.Join(a.Lately.inBrief(), " "))
	}
	d.Tables = append(a.topicTables(), d.Tables...)
	if l == result.Korean && len(h.Inputs) > 1 { // one line for all the days, and not one each
		first := slices.MinFunc(h.Inputs, func(a, b result.Input) int { return cmp.Compare(a.Date, b.Date) })
		d.Basis = append(d.Basis[:1], fmt.Sprintf("자료: %s~%s, %d개 스냅숏.", first.Date, a.Date, len(h.Inputs)))
	}
	d.Notes = slices.Concat(d.Notes, a.Notes)
	if len(a.Next) > 0 {
		d.Notes = append(d.Notes, l.Pick("You can ask next:", "이어서 물어보실 수 있습니다:"))
	}
	for _, next := range a.Next {
		d.Notes = append(d.Notes, "· "+next.Question)
	}
	return d
}

// topicTables returns a table for each topic that was asked for outright.
func (a Advice) topicTables() (tables []reports.Table) {
	table := func(english, korean string) reports.Table {
		return reports.Table{Columns: strings.Split(a.Language.Pick(english, korean), ",")}
	}
	if a.Asked.Recent && len(a.Gaps) > 0 {
		t := table("market,against,gap,95% low,95% high,days,matches", "시장,비교 대상,차이,95% 하한,95% 상한,비교한 날,비교한 물건")
		for _, g := range a.Gaps {
			if g.A == a.Lately.Reference {
				g = g.Reversed()
			}
			t.Add(reports.Text(g.A), reports.Text(g.B), reports.Percent(g.Gap), reports.Percent(g.Interval[0]), reports.Percent(g.Interval[1]), reports.Int(g.Days), reports.Int(g.Matches))
		}
		tables = append(tables, t)
	}
	if a.Volume != nil {
		t := table("market,tonnes,lots", "시장,물량(톤),거래 건수")
		for _, p := range a.Volume.Markets {
			t.Add(reports.Text(p.Group), reports.Number(*p.Tonnes, 2), reports.Int(p.Lots))
		}
		tables = append(tables, t)
	}
	if a.Houses != nil {
		t := table("rank,house,market,median won/kg,lots", "순위,법인,시장,중앙값(원/kg),거래 건수")
		for _, p := range a.Houses.Prices {
			t.Add(reports.Int(*p.Rank), reports.Text(p.House), reports.Text(p.Market), reports.Number(*p.Median, 0), reports.Int(p.Lots))
		}
		tables = append(tables, t)
	}
	return tables
}
