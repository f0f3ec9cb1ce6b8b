package measure

import (
	"example.org/assay/datasets/store"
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

// Held returns the listing of some snapshots.
func Held(snaps []store.Snapshot) result.Envelope[Listing] {
	receipts := make([]store.Receipt, len(snaps))
	for i, snap := range snaps {
		receipts[i].Snapshot = snap
	}
	return Stored(receipts)
}

// Stored returns the listing of snapshots that were just stored.
func Stored(receipts []store.Receipt) result.Envelope[Listing] {
	var e result.Envelope[Listing]
	for _, r := range receipts {
		e.AddInput(Input(r.Snapshot))
		e.Result.Snapshots = append(e.Result.Snapshots, Listed{r.Snapshot, r.Outcome})
	}
	e.Sample = result.Sample{N: len(receipts), Unit: "snapshots"}
	return e
}
