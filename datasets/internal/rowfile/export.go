package rowfile

import (
	"slices"

	"example.org/assay/datasets/lots"
)

// The columns by which each row of an export says where it comes from. They are
// on every row so that they outlast filtering and sorting.
const (
	FeedColumn         lots.Column = "feed"
	MeasuredColumn     lots.Column = "measured_at"
	CompletenessColumn lots.Column = "completeness"
	SyntheticColumn    lots.Column = "synthetic"
	DoubtsColumn       lots.Column = "doubts"   // the codes of the store's doubts, with spaces between
	SnapshotColumn     lots.Column = "snapshot" // which of the file's snapshots, from 1
	ManifestColumn     lots.Column = "manifest" // a statement, on a snapshot's first row only
)

// ExportLayout returns a snapshot's columns with the most used ones first, and
// then those that say where a row comes from. New ones go last, for those who read by position.
func ExportLayout() []Column {
	first := []lots.Column{DateColumn, lots.MarketName, lots.Product, lots.Variety, lots.Price, lots.Quantity, lots.PackKg, lots.Resent}
	slices.Reverse(first)
	last := []Column{{Name: DoubtsColumn}, {Name: lots.Repeated, Kind: Flag}, {Name: lots.Doubled, Kind: Flag}}
	columns := slices.DeleteFunc(Layout(), func(c Column) bool { return slices.Contains(last, c) })
	slices.SortStableFunc(columns, func(a, b Column) int { return slices.Index(first, b.Name) - slices.Index(first, a.Name) })
	return slices.Concat(columns, []Column{
		{Name: FeedColumn}, {Name: MeasuredColumn}, {Name: CompletenessColumn},
		{Name: SyntheticColumn, Kind: Flag}, {Name: SnapshotColumn, Kind: Count}, {Name: ManifestColumn},
	}, last)
}
