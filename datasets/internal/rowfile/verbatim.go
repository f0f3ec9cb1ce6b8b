package rowfile

import (
	"slices"
	"sync"

	"example.org/assay/datasets/internal/memo"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
)

// Verbatim returns a function that gives the fields of a row that its cells
// cannot reproduce, as a JSON object, or nil if there are none. A format that
// cannot hold every text says with holds which it can.
func Verbatim(holds func(Column, string) bool) func(*feed.Row) []byte {
	slots := make([]int, len(Columns))
	known := make([]memo.Table[bool], len(Columns)) // whether a value is exact
	for i, c := range Columns {
		slots[i] = c.slot()
	}
	last := make([]*feed.Value, len(Columns)) // the last value found exact; neighbours repeat it
	return func(r *feed.Row) []byte {
		fields := r.Unknown()
		for i, slot := range slots {
			v := r.At(slot)
			if v == last[i] || v == nil {
				continue
			}
			exact, found := known[i].At(v)
			if !found {
				*exact = Columns[i].Cell(v).Exact && (holds == nil || holds(Columns[i], v.Text()))
			}
			if *exact {
				last[i] = v
			} else {
				fields = append(fields, Columns[i].Field)
			}
		}
		if len(fields) == 0 {
			return nil
		}
		var rest feed.Row
		for _, f := range fields {
			rest.SetValue(f, r.Value(f))
		}
		return rest.AppendJSON(nil)
	}
}

// KeepVerbatim adds to the verbatim column the fields whose text a format cannot hold.
func (b *Batch) KeepVerbatim(holds func(Column, string) bool) error {
	affected, lostTexts := make([]bool, b.Len), map[lots.Column]map[string]bool{}
	var wg sync.WaitGroup
	var mu sync.Mutex
	for _, c := range Columns {
		wg.Go(func() {
			column, texts := b.Columns[c.Name], map[string]bool{}
			lost := make([]bool, len(column.Cells))
			for code, cell := range column.Cells {
				if !cell.Null && !holds(c, cell.Text) {
					lost[code], texts[cell.Text] = true, true
				}
			}
			if len(texts) > 0 {
				mu.Lock()
				defer mu.Unlock()
				lostTexts[c.Name] = texts
				for row, code := range column.Codes {
					affected[row] = affected[row] || lost[code]
				}
			}
		})
	}
	wg.Wait()
	builder, plain, codes := b.builder(), make([]feed.Row, 1), map[string]int32{}
	restOf := Verbatim(func(c Column, text string) bool { return !lostTexts[c.Name][text] })
	column := Coded{slices.Clone(builder.verbatim.Cells), slices.Clone(builder.verbatim.Codes)}
	for i := range b.Len {
		if !affected[i] {
			continue
		}
		builder.fill(plain, i)
		row, err := builder.complete(&plain[0], i)
		if err != nil {
			return err
		}
		rest := restOf(row)
		code, ok := codes[string(rest)]
		if !ok {
			code, column.Cells = int32(len(column.Cells)), append(column.Cells, Cell{Text: string(rest), Null: rest == nil})
			codes[string(rest)] = code
		}
		column.Codes[i] = code
	}
	b.Columns[VerbatimColumn] = column
	return nil
}
