package layout

import (
	"fmt"
	"slices"
	"strings"

	"example.org/assay/datasets/lotfile"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/lang"
	"example.org/assay/internal/stats/measure"
	"example.org/assay/reports"
)

func snapshots(l measure.Listing) reports.Document {
	t := reports.Table{Columns: []string{"date", "feed", "measured", "rows", "completeness", "scope", "digest", "answers", "notes"}}
	for _, s := range l.Snapshots {
		t.Add(reports.Text(s.Date), reports.Text(s.Feed), moment(s.MeasuredAt), reports.Int(s.Rows),
			reports.Text(s.Completeness), scope(s.Products), reports.Text(s.Digest[:12]), answers(s), reports.List(notes(s)))
	}
	return reports.Document{Title: "Snapshots", Tables: []reports.Table{t}}
}

func answers(s measure.Listed) reports.Cell {
	switch {
	case s.AnswersRest || len(s.AnswersFor) > 0 && len(s.AnswersFor) == len(s.Products):
		return reports.Text("yes")
	case len(s.AnswersFor) > 0:
		return scope(s.AnswersFor)
	}
	return reports.Text("no")
}

func doubledAt(all []lots.HouseProduct) (houses []string) {
	for _, h := range all {
		houses = append(houses, h.Venue.String())
	}
	return slices.Compact(slices.Sorted(slices.Values(houses)))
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
	note(len(s.Doubled) > 0, fmt.Sprintf("rows stand twice at %s", lang.Some(doubledAt(s.Doubled), 2).English))
	note(s.RowsLost > 0, fmt.Sprintf("lacks %s rows", reports.Int(s.RowsLost)))
	note(slices.Contains(s.Doubts, "orphaned_rows"), "the day has orphaned rows")
	note(s.Synthetic, "synthetic")
	note(s.Dataset != "", "dataset "+s.Dataset)
	note(s.Announced > s.Rows, fmt.Sprintf("of %s rows announced", reports.Int(s.Announced)))
	note(!s.Closed(), "day still open")
	note(len(s.Awaited) > 3, fmt.Sprintf("awaiting %d markets and houses", len(s.Awaited)))
	note(0 < len(s.Awaited) && len(s.Awaited) <= 3, "awaiting "+lots.VenueNames(s.Awaited))
	note(s.TimeAssumed, "measurement time assumed")
	note(s.Note != "", s.Note)
	return notes
}

// A Preview is the result of an import that stores nothing.
type Preview struct {
	Files []lotfile.Reading `json:"files"`
	Days  []PreviewDay      `json:"days"`
}

// A PreviewDay is a snapshot that an import would store.
type PreviewDay struct {
	lots.Manifest
	Rows int `json:"rows"`
}

// dryRun lays out how files were read, and what would be stored.
func dryRun(p Preview) reports.Document {
	d := reports.Document{Title: "Dry run", Notes: []string{"Nothing was stored."}}
	columns := reports.Table{Title: "Columns", Columns: []string{"file", "column", "read as", "example", "note"}}
	for _, f := range p.Files {
		kind := f.Format
		if f.Encoding != "" {
			kind += " in " + f.Encoding
		}
		rows := reports.Int(f.Rows).String() + " rows"
		if f.Rows == 1 {
			rows = "1 row"
		}
		d.Lead = append(d.Lead, fmt.Sprintf("%s: %s, %s.", f.File, kind, rows))
		for _, c := range f.Columns {
			columns.Add(reports.Text(f.File), reports.Text(c.Header), reports.Text(c.ReadAs),
				reports.Text(fmt.Sprintf("%.24s", c.Example)), reports.Text(c.Note))
		}
	}
	days := reports.Table{Title: "Snapshots", Columns: []string{"date", "feed", "measured", "rows", "completeness"}}
	for _, day := range p.Days {
		days.Add(reports.Text(day.Date), reports.Text(day.Feed), moment(day.MeasuredAt), reports.Int(day.Rows), reports.Text(day.Completeness))
	}
	d.Tables = []reports.Table{columns, days}
	return d
}
