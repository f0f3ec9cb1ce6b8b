package tabular

import (
	"cmp"
	"slices"
	"sync"

	"example.org/assay/datasets/internal/cells"
)

// A block is some rows, and the memory of their cells.
type block struct {
	rows  []Row
	cells []cells.Cell
	bytes int // of their text
}

// eachInBlocks is [Table.Each] on two cores: it reads the next rows while f works on
// earlier ones. It is f that gets the new goroutine, as nothing could end a blocked read.
func (t *Table) eachInBlocks(f func(Row) error) error {
	const blocks, blockBytes = 4, 64 << 10
	full, spare, failed := make(chan *block, blocks), make(chan *block, blocks), make(chan struct{})
	for range blocks - 1 {
		spare <- new(block)
	}
	var wg sync.WaitGroup
	var visitErr error
	wg.Go(func() {
		for b := range full {
			for _, row := range b.rows {
				if visitErr = t.ctx.Err(); visitErr == nil {
					visitErr = f(row)
				}
				if visitErr != nil {
					close(failed)
					return
				}
			}
			*b = block{rows: b.rows[:0], cells: b.cells[:0]}
			spare <- b
		}
	})
	b := new(block)
	readErr := t.each(func(row Row) error {
		b.cells = append(b.cells, row.Cells...)
		row.Cells = slices.Clip(b.cells[len(b.cells)-len(row.Cells):])
		for i := range row.Cells {
			b.bytes += len(row.Cells[i].Text) + 1
		}
		if b.rows = append(b.rows, row); b.bytes < blockBytes {
			return nil
		}
		full <- b
		select {
		case b = <-spare:
			return nil
		case <-failed:
			b = new(block)
			return errEnd
		}
	})
	full <- b
	close(full)
	wg.Wait()
	return cmp.Or(visitErr, readErr) // the error of the earlier row
}
