package layout

import (
	"slices"
	"strconv"
	"strings"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/lang"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/stats/measure"
	"example.org/assay/reports"
	"example.org/assay/stats/result"
)

func prices(l result.Language, list measure.PriceList) reports.Document {
	groups := slices.Clone(list.Groups)
	if i := slices.Index(groups, lots.House); i >= 0 && !slices.Contains(groups, lots.MarketName) {
		groups = slices.Insert(groups, i+1, lots.MarketName)
	}
	d := reports.Document{Title: l.Pick("Prices", "가격과 물량"), Tables: []reports.Table{priceTable(l, list.Period, groups, list.Prices, true)}}
	d.Notes = []string{l.Pick("The change is that of the median. It mixes a change of price with a change in the goods sold.",
		"가격 증감은 중앙값의 증감으로, 값의 변화와 들어온 물건의 변화가 섞여 있습니다.")}
	if len(groups) > 0 {
		d.Notes = append(d.Notes, l.Pick("Rank and shares are within a product and period, among the lots selected. Groups may sell unlike goods, and one with too few lots has no rank.",
			"순위와 점유율은 선택한 거래 안에서 품목과 기간별로 구했습니다. 서로 물건이 다를 수 있고, 거래가 적으면 순위가 없습니다."))
	}
	if len(list.AllProducts) > 0 {
		all := priceTable(l, list.Period, groups, list.AllProducts, false)
		all.Title, all.Name = l.Pick("All products", "전체 품목"), l.Pick("all products", "전체 품목")
		d.Tables = append(d.Tables, all)
	}
	if len(list.Impossible) > 0 {
		t := suspects(l, list.Impossible)
		t.Title, t.Name = l.Pick("Lots that cannot be sales", "실제 거래일 수 없는 건"), l.Pick("left out", "제외")
		d.Tables = append(d.Tables, t)
	}
	if only := conditions(list.Narrowed); len(only) > 0 {
		d.Lead = []string{l.Say("Only: %s.", "조건: %s.", strings.Join(only, ", "))}
	}
	return d
}

// priceTable lays out the rows of single products, or of all together, which have no price.
func priceTable(l result.Language, period measure.Period, groups []lots.Column, rows []*measure.PeriodPrice, ofProduct bool) (t reports.Table) {
	var cells []func(*measure.PeriodPrice) reports.Cell
	column := func(shown bool, name string, cell func(p *measure.PeriodPrice) reports.Cell) {
		if shown {
			t.Columns, cells = append(t.Columns, name), append(cells, cell)
		}
	}
	type row = *measure.PeriodPrice
	grouped := len(groups) > 0
	column(true, "period", func(p row) reports.Cell { return reports.Day(p.Period) })
	column(ofProduct, "product", func(p row) reports.Cell { return reports.Text(p.Product) })
	for _, c := range groups {
		column(c == lots.PackKg, "pack kg", func(p row) reports.Cell { return ofPack(p.PackKg, kilos) })
		column(c != lots.PackKg, string(c), func(p row) reports.Cell { return reports.Text(p.Of(c)) })
	}
	column(ofProduct && grouped, "rank", func(p row) reports.Cell { return orEmpty(p.Rank, reports.Int) })
	column(ofProduct, "median won/kg", func(p row) reports.Cell { return orEmpty(p.Median, won) })
	column(ofProduct, "weighted won/kg", func(p row) reports.Cell { return unlessGone(p, orUnknown(p.Weighted, won)) })
	column(true, "tonnes", func(p row) reports.Cell { return orUnknown(p.Tonnes, tonnes) })
	column(true, "turnover won", func(p row) reports.Cell { return orUnknown(p.Turnover, won) })
	column(true, "lots", func(p row) reports.Cell { return reports.Int(p.Lots) })
	column(ofProduct, "slips", func(p row) reports.Cell { return unlessGone(p, orUnknown(p.Slips, reports.Int)) })
	column(ofProduct, "change", func(p row) reports.Cell { return orEmpty(p.Change, reports.Percent) })
	column(true, "volume change", func(p row) reports.Cell { return orEmpty(p.VolumeChange, reports.Percent) })
	column(true, "since", func(p row) reports.Cell {
		if p.Change == nil && p.VolumeChange == nil && !p.New && !p.Gone {
			return reports.Cell{}
		}
		return reports.Day(p.Before)
	})
	column(grouped, "volume share", func(p row) reports.Cell { return percent(p.VolumeShare) })
	column(grouped, "turnover share", func(p row) reports.Cell { return percent(p.TurnoverShare) })
	column(true, "volume from", func(p row) reports.Cell { return reports.Text(sourceNames[p.VolumeSource].In(l)) })
	column(true, "days missing", func(p row) reports.Cell { return missingDays(l, period, p.DaysMissing) })
	column(true, "note", func(p row) reports.Cell { return priceNote(l, p) })
	t.Generate(len(rows), func(i int) []reports.Cell {
		made := make([]reports.Cell, len(cells))
		for j, cell := range cells {
			made[j] = cell(rows[i])
		}
		return made
	})
	return t
}

var sourceNames = map[stats.Source]lang.Text{stats.FromLots: {English: "lots", Korean: "경매 자료"}, stats.FromTotals: {English: "totals", Korean: "정산 자료"}}

func unlessGone(p *measure.PeriodPrice, c reports.Cell) reports.Cell {
	if p.Gone {
		return reports.Cell{}
	}
	return c
}

// conditions lists what a narrowing picks.
func conditions(n stats.Narrowing) []string {
	all := slices.Concat([]string{n.Variety, textIf(n.PackKg != 0, kilos(n.PackKg).String()+" kg").String(), n.Origin, n.Grade}, n.Markets, n.Houses)
	return slices.DeleteFunc(all, func(s string) bool { return s == "" })
}

// tonnes shows a small weight to the kilogram, so that it is not read as none.
func tonnes(t float64) reports.Cell {
	if t < 1 {
		return reports.Number(t, 3)
	}
	return reports.Number(t, 1)
}

// missingDays names the days of a week, and numbers those of a month, as "1 to 22, 26".
func missingDays(l result.Language, period measure.Period, days []lots.Date) reports.Cell {
	var names []string
	for i, day := range days {
		switch t := day.Time(); {
		case period != measure.Monthly:
			names = append(names, term(l, t.Weekday().String()[:3]))
		case i > 0 && days[i-1].AddDays(1) == day:
			first, _, _ := strings.Cut(names[len(names)-1], " ")
			names[len(names)-1] = first + l.Pick(" to ", " ~ ") + strconv.Itoa(t.Day())
		default:
			names = append(names, strconv.Itoa(t.Day()))
		}
	}
	return reports.List(names)
}

func priceNote(l result.Language, p *measure.PeriodPrice) reports.Cell {
	var notes rowNotes
	count := func(n int, english, korean string) {
		if n > 0 {
			notes = append(notes, l.Say(english, korean, n))
		}
	}
	notes.add(p.New, term(l, "new"))
	notes.add(p.Gone, term(l, "gone"))
	notes.add(p.Lots == 0 && !p.Gone, l.Pick("no usable lot in the feed", "경매 자료에 쓸 수 있는 거래 없음"))
	notes.add(p.Awaited, l.Pick("lots are awaited", "들어오지 않은 자료 있음"))
	if d := p.Distorted; d != nil {
		notes = append(notes, l.Say("one %s lot adds %s won and %s kg", "%s의 한 건이 %s원, %s kg을 차지", d.Market, won(d.Won), won(d.Kg)))
		count(d.Others, "%d more odd", "의심 거래 %d건 더")
	}
	notes.add(p.Skewed, term(l, "skewed"))
	count(p.Doubled, "no volume: %d rows seem to stand twice", "물량 없음: %d행이 되풀이됨")
	notes.add(p.Tied, term(l, "tied"))
	if p.UnevenDays() {
		notes = append(notes, l.Say("days held: %d against %d", "비교 일수: %d일 대 %d일", p.DaysCompared, p.DaysBefore))
	} else if p.DaysCompared < p.Days {
		count(p.DaysCompared, "days that both periods have: %d", "증감은 두 기간에 모두 있는 %d일 기준")
	}
	count(p.Impossible, "%d impossible left out", "불가능한 %d건 제외")
	if p.Tonnes != nil {
		count(p.Unweighed, "%d without quantity", "수량 없는 %d건")
	}
	return notes.cell()
}

func suspects(l result.Language, all []stats.Suspect) reports.Table {
	t := reports.Table{Title: l.Pick("Suspect lots", "의심 거래"), Name: l.Pick("suspect lots", "의심 거래"), Columns: []string{
		"date", "product", "variety", "market", "house", "slip", "line", "won a package", "packages", "pack kg", "won/kg", "usual won/kg", "reason", "in sums",
	}}
	t.Generate(len(all), func(i int) []reports.Cell {
		s := &all[i]
		return []reports.Cell{
			reports.Day(s.Date), reports.Text(s.Product), reports.Text(s.Variety), reports.Text(s.Market), reports.Text(s.House), reports.Text(s.Slip),
			reports.Text(s.Line), ofPack(s.PackagePrice, won), orUnknown(s.Packages, kilos), ofPack(s.PackKg, kilos), won(s.PerKg), won(s.UsualPerKg),
			word(l, s.Reason), word(l, map[bool]string{true: "yes", false: "no"}[s.InSums]),
		}
	})
	return t
}
