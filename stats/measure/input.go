package measure

import (
	"example.org/assay/datasets/store"
	"example.org/assay/stats/result"
)

// Input describes a snapshot as the input of a result.
func Input(s store.Snapshot) result.Input {
	return result.Input{
		Feed: string(s.Feed), Date: string(s.Date), MeasuredAt: s.MeasuredAt, Digest: s.Digest,
		Completeness: string(s.Completeness), Rows: s.Rows, Products: s.Products,
		Synthetic: s.Synthetic, Dataset: s.Dataset, Parent: s.Parent, RowsLost: s.RowsLost,
	}
}
