package layout

import (
	"fmt"

	"example.org/assay/datasets/lotfile"
	"example.org/assay/datasets/lots"
	"example.org/assay/reports"
)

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
