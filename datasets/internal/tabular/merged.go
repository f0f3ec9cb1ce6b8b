package tabular

import "example.org/assay/datasets/internal/cells"

// mergedCells holds, for each column, the last cell that was merged with those below it.
type mergedCells [MaxColumns]struct {
	cell  cells.Cell
	until int // the last row that the cell fills
}

func (m *mergedCells) add(column int, c cells.Cell, until int) {
	if column < len(m) {
		m[column].cell, m[column].until = c, until
	}
}

func (m *mergedCells) covers(column, row int) bool { return column < len(m) && m[column].until >= row }

// fill returns a row with the cells that are merged into it from above.
func (m *mergedCells) fill(row []cells.Cell, number int) []cells.Cell {
	for i := range m {
		if m[i].until >= number && m[i].cell.Text != "" {
			row = append(row, make([]cells.Cell, max(0, i+1-len(row)))...)
			row[i] = m[i].cell
		}
	}
	return row
}
