package layout

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/stats/measure"
	"example.org/assay/reports"
)

func prices(list measure.PriceList) reports.Document {
	groups := slices.Clone(list.Groups)
	if i := slices.Index(groups, lots.House); i >= 0 && !slices.Contains(groups, lots.MarketName) {
		groups = slices.Insert(groups, i+1, lots.MarketName)
	}
	t := reports.Table{Columns: []string{"period", "product"}}
	for _, c := range groups {
		t.Columns = append(t.Columns, strings.ReplaceAll(string(c), "_", " "))
	}
	notes := []string{"The change is that of the median. It mixes a change of price with a change in the goods sold."}
	if len(groups) > 0 {
		t.Columns = append(t.Columns, "rank")
		notes = append(notes, "The rank is that of the median within a product and period. Groups may sell unlike goods, and one with too few lots has none.")
	}
	t.Columns = append(t.Columns, "median won/kg", "weighted won/kg", "tonnes", "turnover won", "lots", "slips",
		"change", "volume change", "since", "days missing", "note")
	for _, p := range list.Prices {
		row := []reports.Cell{reports.Text(p.Period), reports.Text(p.Product)}
		for _, c := range groups {
			if c == lots.PackKg {
				row = append(row, kilos(p.PackKg))
			} else {
				row = append(row, reports.Text(p.Of(c)))
			}
		}
		if len(groups) > 0 {
			row = append(row, orEmpty(p.Rank, reports.Int))
		}
		t.Add(append(row, won(p.Median), orUnknown(p.Weighted, won), orUnknown(p.Tonnes, tonnes), orUnknown(p.Turnover, won),
			reports.Int(p.Lots), orUnknown(p.Slips, reports.Int), orEmpty(p.Change, reports.Percent), orEmpty(p.VolumeChange, reports.Percent),
			textIf(p.Change != nil, string(p.Before)), missingDays(list.Period, p.DaysMissing), priceNote(p))...)
	}
	d := reports.Document{Title: "Prices", Tables: []reports.Table{t}, Notes: notes}
	if only := conditions(list.Narrowed); len(only) > 0 {
		d.Lead = []string{"Only: " + strings.Join(only, ", ") + "."}
	}
	return d
}

// conditions lists what a narrowing picks.
func conditions(n stats.Narrowing) []string {
	all := append([]string{n.Variety, textIf(n.PackKg != 0, kilos(n.PackKg).String()+" kg").String(), n.Origin, n.Grade}, n.Markets...)
	return slices.DeleteFunc(all, func(s string) bool { return s == "" })
}

// tonnes shows a small weight to the kilogram, so that it is not read as none.
func tonnes(t float64) reports.Cell {
	if t < 1 {
		return reports.Number(t, 3)
	}
	return reports.Number(t, 1)
}

// orEmpty shows a number that may not apply.
func orEmpty[T any](x *T, show func(T) reports.Cell) reports.Cell {
	if x == nil {
		return reports.Cell{}
	}
	return show(*x)
}

// missingDays names the days of a week, and numbers those of a month, as "1 to 22, 26".
func missingDays(period measure.Period, days []lots.Date) reports.Cell {
	var names []string
	for i, day := range days {
		switch number := strconv.Itoa(day.Time().Day()); {
		case period != measure.Monthly:
			names = append(names, day.Time().Format("Mon"))
		case i > 0 && days[i-1].AddDays(1) == day:
			first, _, _ := strings.Cut(names[len(names)-1], " ")
			names[len(names)-1] = first + " to " + number
		default:
			names = append(names, number)
		}
	}
	return reports.List(names)
}

func priceNote(p measure.PeriodPrice) reports.Cell {
	var notes []string
	note := func(applies bool, text string) {
		if applies {
			notes = append(notes, text)
		}
	}
	if d := p.Distorted; d != nil {
		notes = append(notes, fmt.Sprintf("one %s lot adds %s won and %s kg", d.Market, won(d.Won), won(d.Kg)))
		note(d.Others > 0, fmt.Sprintf("%d more odd", d.Others))
	}
	note(p.Skewed, "skewed")
	note(p.Doubled > 0, fmt.Sprintf("no volume: %d rows seem to stand twice", p.Doubled))
	note(p.Tied, "tied")
	note(p.UnevenDays(), fmt.Sprintf("days held: %d against %d", p.Days, p.DaysBefore))
	note(p.Unweighed > 0 && p.Tonnes != nil, fmt.Sprintf("%d without quantity", p.Unweighed))
	return reports.Text(strings.Join(notes, "; "))
}
