package measure

import (
	"example.org/assay/datasets/store"
	"example.org/assay/internal/warn"
	"example.org/assay/stats/evidence"
	"example.org/assay/stats/result"
)

// Input describes a snapshot as the input of a result.
func Input(s store.Snapshot) result.Input {
	return result.Input{
		Feed: string(s.Feed), Date: string(s.Date), MeasuredAt: s.MeasuredAt, Digest: s.Identity(),
		Completeness: string(s.Completeness), Rows: s.Rows, Products: s.Products,
		Synthetic: s.Synthetic, Dataset: s.Dataset, Parent: s.Parent, Copy: s.StandsFor.Copy, RowsLost: s.RowsLost,
	}
}

func judgedInput(j store.Judged) result.Input {
	in := Input(j.Snapshot)
	in.Short = j.Doubts.Short()
	return in
}

// AddInput makes a result rest on a snapshot, and adds the store's doubts about it.
func AddInput(h *result.Header, j store.Judged) {
	h.AddInput(judgedInput(j))
	if j.UnitsAssumed > 0 {
		h.Add(warn.UnitAssumed)
	}
	h.Add(evidence.DoubtWarnings(j.Date, j.Doubts)...)
}
