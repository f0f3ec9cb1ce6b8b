package layout

import (
	"fmt"
	"strings"

	"example.org/assay/datasets/store"
	"example.org/assay/reports"
	"example.org/assay/stats/measure"
	"example.org/assay/stats/result"
)

// A Listing is the result of a command that lists or stores snapshots.
type Listing struct {
	Snapshots []Listed `json:"snapshots"`
}

// Listed is a snapshot, and what storing it changed if it was just stored.
type Listed struct {
	store.Snapshot
	Outcome store.Outcome `json:"outcome,omitzero"`
}

// Stored returns the result of a command that stored snapshots.
func Stored(receipts []store.Receipt) result.Envelope[Listing] {
	var e result.Envelope[Listing]
	for _, r := range receipts {
		e.AddInput(measure.Input(r.Snapshot))
		e.Result.Snapshots = append(e.Result.Snapshots, Listed{r.Snapshot, r.Outcome})
	}
	e.Sample = result.Sample{N: len(receipts), Unit: "snapshots"}
	return e
}

// Snapshots lays out a listing.
func Snapshots(l Listing) reports.Document {
	t := reports.Table{Columns: []string{"date", "feed", "measured", "rows", "completeness", "scope", "digest", "notes"}}
	for _, s := range l.Snapshots {
		t.Add(reports.Text(s.Date), reports.Text(s.Feed), moment(s.MeasuredAt), reports.Int(s.Rows),
			reports.Text(s.Completeness), scope(s.Snapshot), reports.Text(s.Digest[:12]), reports.List(s.notes()))
	}
	return reports.Document{Title: "Snapshots", Tables: []reports.Table{t}}
}

func scope(s store.Snapshot) reports.Cell {
	switch n := len(s.Products); {
	case n > 4:
		return reports.Text(fmt.Sprintf("%d products", n))
	case n > 0:
		return reports.List(s.Products)
	}
	return reports.Text("whole day")
}

func (s Listed) notes() []string {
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
