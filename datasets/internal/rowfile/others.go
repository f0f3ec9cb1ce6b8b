package rowfile

import (
	"fmt"
	"maps"
	"slices"

	"example.org/assay/internal/feed"
)

// OtherFields returns the names of the rows' fields that are not the feed's, sorted.
func (f *File) OtherFields() ([]string, error) {
	if f.nulls(VerbatimColumn) == f.Len() {
		return nil, nil
	}
	verbatim, err := f.coded(Column{Name: VerbatimColumn})
	if err != nil {
		return nil, err
	}
	return dropOthers(verbatim.Cells)
}

// DropOtherFields takes the fields that are not the feed's out of the rows, and returns their names.
func (b *Batch) DropOtherFields() ([]string, error) {
	return dropOthers(b.Columns[VerbatimColumn].Cells)
}

// dropOthers edits the cells of the verbatim column, which alone can hold such fields.
func dropOthers(verbatim []Cell) ([]string, error) {
	names := map[string]bool{}
	for code, cell := range verbatim {
		if cell.Null {
			continue
		}
		var rest, kept feed.Row
		if err := rest.UnmarshalJSON([]byte(cell.Text)); err != nil {
			return nil, fmt.Errorf("column %s: %w", VerbatimColumn, err)
		}
		for _, field := range rest.Unknown() {
			if field == feed.MeanPrice || field == feed.LowPrice || field == feed.HighPrice { // the feed's, though they have no column
				kept.SetValue(field, rest.Value(field))
			} else {
				names[string(field)] = true
			}
		}
		for slot := range Columns {
			kept.SetAt(slot, rest.At(slot))
		}
		if verbatim[code] = (Cell{Null: true}); !kept.Equal(new(feed.Row)) {
			verbatim[code] = Cell{Text: string(kept.AppendJSON(nil))}
		}
	}
	return slices.Sorted(maps.Keys(names)), nil
}
