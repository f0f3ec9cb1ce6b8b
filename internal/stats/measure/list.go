package measure

import (
	"example.org/assay/datasets/store"
	"example.org/assay/internal/textfmt"
	"example.org/assay/internal/warn"
	"example.org/assay/stats/evidence"
	"example.org/assay/stats/result"
)

// A Listing is the result of a command that lists or stores snapshots.
type Listing struct {
	Snapshots []Listed `json:"snapshots"`
}

// Listed is a snapshot as the store judges it, and what storing it changed if it was just stored.
type Listed struct {
	store.Snapshot
	Doubts []string `json:"doubts"` // their codes
	// AnswersFor are the products that it answers for. With AnswersRest it answers
	// for every product that no other snapshot of its day names there.
	AnswersFor  []string      `json:"answers_for,omitempty"`
	AnswersRest bool          `json:"answers_rest,omitzero"`
	Outcome     store.Outcome `json:"outcome,omitzero"`
}

// Held returns the listing of some snapshots.
func Held(judged []store.Judged) result.Envelope[Listing] {
	var e result.Envelope[Listing]
	for _, j := range judged {
		e.AddInput(Input(j.Snapshot))
		e.Result.Snapshots = append(e.Result.Snapshots, Listed{Snapshot: j.Snapshot, Doubts: j.Doubts.Codes(), AnswersFor: j.AnswersFor, AnswersRest: j.AnswersRest})
	}
	e.Sample = result.Sample{N: len(judged), Unit: "snapshots"}
	return e
}

// Stored returns the listing of snapshots that were just stored.
func Stored(receipts []store.Receipt) result.Envelope[Listing] {
	judged := make([]store.Judged, len(receipts))
	for i, r := range receipts {
		judged[i] = r.Judged
	}
	e := Held(judged)
	for i, r := range receipts {
		e.Result.Snapshots[i].Outcome = r.Outcome
	}
	return e
}

// StoringWarnings returns what the owner of some rows must know as they are stored.
func StoringWarnings(j store.Judged) (warnings []result.Warning) {
	if j.RowsLost > 0 {
		warnings = append(warnings, warn.StoredWithLoss.With(j.Date, textfmt.Number(j.RowsLost, 0)))
	}
	return append(warnings, evidence.DoubtWarnings(j.Date, store.Doubts{Doubled: j.Doubts.Doubled})...)
}
