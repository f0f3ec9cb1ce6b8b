package agent

import (
	"slices"
	"strings"

	"example.org/assay/internal/naming"
	"example.org/assay/internal/reports/layout"
	"example.org/assay/internal/warn"
	"example.org/assay/reports"
	"example.org/assay/stats/result"
)

// Document lays the advice out as "assay compare" does its verdict, and adds
// what the advisor has to say.
func (a Advice) Document(h result.Header) reports.Document {
	l := a.Language
	// Only a question about the markets' prices is shown the day's ranking.
	d := reports.Document{Title: a.Headline}
	if a.Refusal != nil || ranksMarkets(a.Asked) {
		d = layout.Verdict(l, h, a.Verdict)
	}
	d.Basis = reports.BasisIn(l, h)
	if a.DayHeadline != "" && d.Tables != nil {
		d.Tables[0].Title = a.DayHeadline
	}
	if a.Lately != nil && !a.Asked.Recent {
		d.Lead = append(d.Lead, a.Lately.inBrief())
	}
	d.Tables = append(a.topicTables(), d.Tables...)
	d.Notes = slices.Concat(d.Notes, a.Notes)
	if l == result.English {
		addLatin(&d)
	}
	d.Lead = append(d.Lead, a.Used)
	if len(a.Unread) > 0 {
		d.Lead = slices.Insert(d.Lead, 0, warn.UnreadWords.With(strings.Join(a.Unread, ", ")).In(l).Message)
	}
	if len(a.Next) > 0 {
		d.Notes = append(d.Notes, l.Pick("You can ask next:", "이어서 물어보실 수 있습니다:"))
	}
	for _, next := range a.Next {
		d.Notes = append(d.Notes, "· "+next.Question)
	}
	return d
}

// addLatin gives each Korean name of a document's sentences its Latin form, and each row the Latin form of its names.
func addLatin(d *reports.Document) {
	d.Title = naming.WithLatin(d.Title)
	for _, sentences := range [][]string{d.Lead, d.Notes} {
		for i, sentence := range sentences {
			sentences[i] = naming.WithLatin(sentence)
		}
	}
	for i := range d.Tables {
		t := &d.Tables[i]
		if t.Title = naming.WithLatin(t.Title); !slices.Contains(t.Columns, "market") {
			continue
		}
		// In a column of their own, so that the names in a CSV stay those of the data.
		for n, row := range t.Rows {
			var names []string
			for _, cell := range row {
				if latin := naming.InLatin(cell.String()); latin != cell.String() {
					names = append(names, latin)
				}
			}
			t.Rows[n] = append(row, reports.Text(strings.Join(names, " / ")))
		}
		t.Columns = append(t.Columns, "in Latin letters")
	}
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
	if a.Trend != nil {
		t := table("date,against a week earlier,matches", "날짜,한 주 전 대비,비교한 물건")
		for _, day := range a.Trend.ByDay {
			t.Add(reports.Text(day.Date), reports.Percent(day.Change), reports.Int(day.Matches))
		}
		tables = append(tables, t)
	}
	if a.Volume != nil && a.Asked.ByHouse {
		t := table("house,market,tonnes,lots", "법인,시장,물량(톤),거래 건수")
		for _, p := range a.Volume.Houses {
			t.Add(reports.Text(p.House), reports.Text(p.Market), reports.Number(*p.Tonnes, 2), reports.Int(p.Lots))
		}
		tables = append(tables, t)
	} else if a.Volume != nil {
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
