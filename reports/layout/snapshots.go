package layout

import (
	"fmt"
	"strings"

	"example.org/assay/reports"
	"example.org/assay/stats/measure"
)

func snapshots(l measure.Listing) reports.Document {
	t := reports.Table{Columns: []string{"date", "feed", "measured", "rows", "completeness", "scope", "digest", "notes"}}
	for _, s := range l.Snapshots {
		t.Add(reports.Text(s.Date), reports.Text(s.Feed), moment(s.MeasuredAt), reports.Int(s.Rows),
			reports.Text(s.Completeness), scope(s.Products), reports.Text(s.Digest[:12]), reports.List(notes(s)))
	}
	return reports.Document{Title: "Snapshots", Tables: []reports.Table{t}}
}

func scope(products []string) reports.Cell {
	switch n := len(products); {
	case n > 4:
		return reports.Text(fmt.Sprintf("%d products", n))
	case n > 0:
		return reports.List(products)
	}
	return reports.Text("whole day")
}

func notes(s measure.Listed) []string {
	var notes []string
	note := func(applies bool, text string) {
		if applies {
			notes = append(notes, text)
		}
	}
	note(s.Outcome != "", strings.ReplaceAll(string(s.Outcome), "_", " "))
	note(s.Synthetic, "synthetic")
	note(s.Dataset != "", "dataset "+s.Dataset)
	note(s.Announced > s.Rows, fmt.Sprintf("of %s rows announced", reports.Int(s.Announced)))
	note(!s.Closed(), "day still open")
	note(s.TimeAssumed, "measurement time assumed")
	note(s.Note != "", s.Note)
	return notes
}
