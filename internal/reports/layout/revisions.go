package layout

import (
	"cmp"
	"slices"
	"strings"

	"example.org/assay/internal/stats"
	"example.org/assay/internal/stats/measure"
	"example.org/assay/reports"
	"example.org/assay/stats/result"
)

func diff(l result.Language, h measure.History) reports.Document {
	lead := l.Say("From %s to %s KST, %s", "%s부터 %s(KST)까지 %s", moment(h.Before), moment(h.After), rowsChanged(l, h.RowChange))
	d := revision(l, l.Say("Revisions of %s", "%s의 수정 내역", h.Date), lead, stepTable(l, l.Pick("From each measurement to the next", "수집 시점 사이의 변화"), h.Steps), h.Revision)
	if len(h.Products) > 0 {
		d.Notes = append(d.Notes, l.Say("Only these products were compared: %s.", "비교한 품목: %s.", strings.Join(h.Products, ", ")))
	}
	return d
}

func revisions(l result.Language, r measure.Revised) reports.Document {
	lead := l.Say("%s days changed between their first and last measurement: %s",
		"처음과 마지막 수집 사이에 바뀐 날: %s. %s", kOfN(l, r.DaysRevised), rowsChanged(l, r.RowChange))
	return revision(l, l.Pick("Revisions", "수정 내역"), lead, stepTable(l, l.Pick("By day", "날짜별"), r.Days), r.Revision)
}

func rowsChanged(l result.Language, c stats.RowChange) string {
	return l.Say("%s rows were added and %s removed, so %s became %s.",
		"%s행이 추가되고 %s행이 삭제되어, %s행이 %s행이 되었습니다.",
		reports.Int(c.Added), reports.Int(c.Removed), reports.Int(c.RowsBefore), reports.Int(c.RowsAfter))
}

func revision(l result.Language, title, lead string, steps reports.Table, r stats.Revision) reports.Document {
	d := reports.Document{Title: title, Lead: []string{lead, l.Pick("No pair could be ranked both times.", "두 번 모두 순위를 낼 수 있는 쌍이 없습니다.")}}
	if r.TopChanged.N > 0 {
		d.Lead[1] = l.Say("The top market changed in %s pairs that could be ranked both times.",
			"두 번 모두 순위를 낸 쌍 가운데 1위가 바뀐 것: %s.", kOfN(l, r.TopChanged))
	}
	markets := reports.Table{Title: l.Pick("Markets that changed", "바뀐 시장"), Columns: slices.Concat([]string{"market"}, changeColumns)}
	for _, m := range r.Markets {
		markets.Add(changeRow(m.RowChange, reports.Text(m.Market))...)
	}
	tops := reports.Table{Title: l.Pick("Tops that changed, by median won/kg", "바뀐 1위, kg당 중앙값 기준"), Columns: []string{"date", "product", "before", "after"}}
	for _, p := range r.Pairs {
		tops.Add(reports.Day(p.Date), reports.Text(p.Product), reports.List(p.Before), reports.List(p.After))
	}
	d.Tables = []reports.Table{steps, markets, tops}
	if r.Removed > 0 {
		d.Notes = []string{l.Pick("No row has a key, so an edited row counts as one removed and one added.",
			"행에는 고유 번호가 없어, 고친 행은 삭제 한 건과 추가 한 건으로 셉니다.")}
	}
	return d
}

var changeColumns = []string{"rows before", "added", "removed", "rows after"}

func changeRow(c stats.RowChange, labels ...reports.Cell) []reports.Cell {
	return append(labels, reports.Int(c.RowsBefore), reports.Int(c.Added), reports.Int(c.Removed), reports.Int(c.RowsAfter))
}

func stepTable(l result.Language, title string, steps []measure.Step) reports.Table {
	t := reports.Table{Title: title, Columns: slices.Concat([]string{"date", "from", "to", "scope"}, changeColumns)}
	for _, s := range steps {
		t.Add(changeRow(s.RowChange, reports.Day(s.Date), moment(s.Before), moment(s.After), cmp.Or(wordIf(l, len(s.Products) == 0, "whole day"), scope(s.Products)))...)
	}
	return t
}
