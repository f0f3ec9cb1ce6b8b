package tabular

import (
	"archive/zip"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"example.org/assay/datasets/feed"
	"example.org/assay/datasets/internal/cells"
)

// A layout is what excelize's stream of rows leaves out: the cells' types and
// which are merged. excelize gives those only by loading a whole sheet, which
// takes a gigabyte for a full day, so they are found in a pass of their own.
// That pass also refuses damaged XML, at which the stream would end in silence.
type layout struct {
	kinds  [][]cells.Kind // by row and column, from 0
	merges map[[2]int]int // the last row of each merged block, by its first column and row, from 1
	above  [MaxColumns]struct {
		cell  cells.Cell
		until int // the last row that the cell fills
	}
}

// kinds are those of cells, by their attribute t.
var kinds = map[string]cells.Kind{
	"": cells.Number, "n": cells.Number, "b": cells.Bool, "d": cells.Time, "e": cells.Error,
	"s": cells.Text, "str": cells.Text, "inlineStr": cells.Text,
}

var errDamagedSheet = errors.New("the workbook is damaged: a cell is malformed or out of order, or points at text that is not there")

func (w *workbook) scanSheet(part *zip.File) (*layout, error) {
	l := &layout{merges: map[[2]int]int{}}
	if part == nil {
		return l, errors.New("the workbook is damaged: the sheet is missing")
	}
	column, cellType := 0, "" // of the cell being read; the column counts from 1
	namespace := ""
	setKind := func(kind cells.Kind) error {
		if column > MaxColumns {
			return errManyColumns
		} else if column == 0 || len(l.kinds) == 0 {
			return nil // it is no part of a cell
		}
		row := &l.kinds[len(l.kinds)-1]
		*row = append(append(*row, make([]cells.Kind, column-len(*row))...)[:column-1], kind)
		return nil
	}
	return l, w.scan(part, func(e xml.StartElement, in *xml.Decoder) error {
		if e.Name.Local == "sheetData" {
			namespace = e.Name.Space
		} else if e.Name.Space != namespace { // extensions and drawings have a row and an f of their own
			return nil
		}
		switch e.Name.Local {
		case "row":
			number, err := strconv.Atoi(attribute(e, "r"))
			if err != nil {
				number = len(l.kinds) + 1
			}
			if number <= len(l.kinds) || number > excelize.TotalRows {
				return errDamagedSheet
			}
			l.kinds, column = append(l.kinds, make([][]cells.Kind, number-len(l.kinds))...), 0
		case "c":
			next, _, err := excelize.CellNameToCoordinates(attribute(e, "r"))
			if err != nil {
				next = column + 1
			} else if next <= column {
				return errDamagedSheet
			}
			if slices.ContainsFunc(e.Attr, isBadStyle) {
				return errDamagedSheet
			}
			column, cellType = next, attribute(e, "t")
		case "f":
			return setKind(cells.Uncomputed)
		case "is":
			if cellType != "inlineStr" { // excelize would take the cell for empty
				return errDamagedSheet
			}
			return setKind(cells.Text)
		case "v":
			token, _ := in.Token() // the decoder keeps an error for the next call
			value, _ := token.(xml.CharData)
			if len(value) == 0 && cellType != "str" {
				return nil
			}
			if cellType == "s" {
				if i, err := strconv.Atoi(string(value)); err != nil || i < 0 || i >= w.strings {
					return errDamagedSheet
				}
			}
			return setKind(max(kinds[cellType], cells.Text))
		case "mergeCell":
			first, last, _ := strings.Cut(attribute(e, "ref"), ":")
			left, top, _ := excelize.CellNameToCoordinates(first) // a bad reference merges nothing
			if _, bottom, _ := excelize.CellNameToCoordinates(last); bottom > top && len(l.merges) < excelize.TotalRows {
				l.merges[[2]int{left, top}] = bottom
			}
		}
		return nil
	})
}

// isBadStyle reports whether a cell's style is no number, at which excelize takes the cell for empty.
func isBadStyle(a xml.Attr) bool {
	if a.Name.Local != "s" {
		return false
	}
	_, err := strconv.Atoi(a.Value)
	return err != nil
}

// row gives a row's texts their types, and fills in the cells merged from above.
func (l *layout) row(number int, texts []string) Row {
	row := Row{Number: number}
	if number > len(l.kinds) || len(l.kinds[number-1]) == 0 {
		return row
	}
	row.Cells = make([]cells.Cell, len(l.kinds[number-1]))
	for i, kind := range l.kinds[number-1] {
		if kind == cells.Uncomputed {
			row.Cells[i] = cells.Cell{Kind: kind, Text: "=formula that was never calculated"}
		} else if i < len(texts) && texts[i] != "" {
			row.Cells[i] = cells.Cell{Kind: kind, Text: texts[i]}
		}
		if until, ok := l.merges[[2]int{i + 1, number}]; ok {
			l.above[i].cell, l.above[i].until = row.Cells[i], until
		}
	}
	for i := range l.above {
		if m := &l.above[i]; m.until >= number && m.cell.Text != "" {
			row.Cells = append(row.Cells, make([]cells.Cell, max(0, i+1-len(row.Cells)))...)
			row.Cells[i] = m.cell
		}
	}
	return row
}

func (w *workbook) countString(e xml.StartElement, _ *xml.Decoder) error {
	if e.Name.Local == "si" {
		if w.strings++; w.strings > feed.MaxTextBytes/48 { // what each takes in memory besides its text
			return fmt.Errorf("it holds more distinct text than the limit of %d MB", feed.MaxTextBytes>>20)
		}
	}
	return nil
}

// scan calls f at the start of each element of a part. It refuses a row or a
// shared string that is longer than the limit of a row.
func (w *workbook) scan(part *zip.File, f func(xml.StartElement, *xml.Decoder) error) error {
	content, err := part.Open()
	if err != nil {
		return err
	}
	defer func() { _ = content.Close() }() // it was only read
	limit := &limitReader{ctx: w.in.ctx, source: content}
	limit.allowRow()
	for in := xml.NewDecoder(limit); err == nil; {
		var token xml.Token
		if token, err = in.Token(); errors.Is(err, io.EOF) {
			return nil
		} else if e, ok := token.(xml.StartElement); ok {
			if name := e.Name.Local; name == "row" || name == "si" || name == "mergeCell" {
				limit.allowRow()
			}
			err = f(e, in)
		}
	}
	return err
}

func attribute(e xml.StartElement, name string) string {
	for _, a := range e.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}
