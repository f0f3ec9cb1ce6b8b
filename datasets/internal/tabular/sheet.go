package tabular

import (
	"archive/zip"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"example.org/assay/datasets/internal/cells"
)

// A layout is what excelize's stream of rows leaves out: the cells' types and
// which are merged. excelize gives those only by loading a whole sheet, which
// takes a gigabyte for a full day, so they are found in a pass of their own.
// That pass also refuses damaged XML, at which the stream would end in silence.
type layout struct {
	types    [][]cellType      // by row and column, from 0
	merges   map[[2]int]int    // the last row of each merged block, by its first column and row, from 1
	formulas map[[2]int]string // the first few that were never computed, by column and row
	rich     bool              // a cell's text has fonts
	above    mergedCells
}

type cellType struct {
	kind  cells.Kind
	style uint16
}

// kinds are those of cells, by their attribute t.
var kinds = map[string]cells.Kind{
	"": cells.Number, "n": cells.Number, "b": cells.Bool, "d": cells.Time, "e": cells.Error,
	"s": cells.Text, "str": cells.Text, "inlineStr": cells.Text,
}

var (
	errIrregular = errors.New("the workbook is damaged: a cell is malformed, out of order or given twice; open it in a spreadsheet and save it again")
	errNoString  = errors.New("the workbook is damaged: a cell points at text that is not there")
)

// prepare finds a sheet's layout, and mends the sheet if excelize would misread it.
func (w *workbook) prepare(s *sheet) (err error) {
	if s.part == nil {
		return errors.New("the workbook is damaged: the sheet is missing")
	}
	s.layout, err = w.scanSheet(s.part)
	if (errors.Is(err, errIrregular) || err == nil && s.layout.rich) && s.part.UncompressedSize64 <= maxMendBytes {
		if s.part, err = mend(s.part, &plainSheet{}); err != nil {
			return cutShort(err)
		}
		s.layout, err = w.scanSheet(s.part)
	}
	if err != nil {
		return fmt.Errorf("row %d: %w", len(s.layout.types), cutShort(err))
	}
	return nil
}

// A sheetScanner is the state of finding a layout.
type sheetScanner struct {
	*workbook
	*layout
	namespace string

	// Of the cell being read.
	column    int // from 1
	kind      string
	style     uint16
	isFormula bool
}

func (w *workbook) scanSheet(part *zip.File) (*layout, error) {
	s := &sheetScanner{workbook: w, layout: &layout{merges: map[[2]int]int{}, formulas: map[[2]int]string{}}}
	return s.layout, w.scan(part, s.element)
}

func (s *sheetScanner) element(e xml.StartElement, in *xml.Decoder) error {
	if e.Name.Local == "sheetData" {
		s.namespace = e.Name.Space
	} else if e.Name.Space != s.namespace { // extensions and drawings have a row and an f of their own
		return nil
	}
	switch e.Name.Local {
	case "row":
		number, err := strconv.Atoi(attribute(e, "r"))
		if err != nil {
			number = len(s.types) + 1
		}
		if number <= len(s.types) || number > excelize.TotalRows {
			return errIrregular
		}
		s.types, s.column = append(s.types, make([][]cellType, number-len(s.types))...), 0
	case "c":
		return s.beginCell(e)
	case "f":
		if s.isFormula = true; len(s.formulas) < maxFormulas {
			s.formulas[[2]int{s.column, len(s.types)}] = fmt.Sprintf("%.40s", innerText(in))
		}
		return s.setKind(cells.Uncomputed)
	case "is":
		if s.kind != "inlineStr" { // excelize would take the cell for empty
			return errIrregular
		}
		return s.setKind(cells.Text)
	case "rPr", "rPh":
		s.rich = true
	case "v":
		return s.readValue(innerText(in))
	case "mergeCell":
		first, last, _ := strings.Cut(attribute(e, "ref"), ":")
		left, top, _ := excelize.CellNameToCoordinates(first) // a bad reference merges nothing
		if _, bottom, _ := excelize.CellNameToCoordinates(last); bottom > top && len(s.merges) < excelize.TotalRows {
			s.merges[[2]int{left, top}] = bottom
		}
	}
	return nil
}

// maxFormulas is how many formulas are kept for messages.
const maxFormulas = 1000

func (s *sheetScanner) beginCell(e xml.StartElement) error {
	before := s.column
	s.column, s.kind, s.style, s.isFormula = before+1, "", 0, false
	for _, a := range e.Attr {
		var err error // at one, excelize would take the cell for empty
		switch a.Name.Local {
		case "r":
			s.column, _, err = excelize.CellNameToCoordinates(a.Value)
		case "s":
			var style uint64
			style, err = strconv.ParseUint(a.Value, 10, 16)
			s.style = uint16(style)
		case "t":
			s.kind = a.Value
		}
		if err != nil || s.column <= before {
			return errIrregular
		}
	}
	return nil
}

func (s *sheetScanner) readValue(value []byte) error {
	switch {
	case len(value) == 0 && s.kind != "str":
		return nil
	case s.isFormula && s.stale && string(value) == "0": // what such writers put in place of a result
		return nil
	case s.kind == "s":
		if i, err := strconv.Atoi(strings.TrimSpace(string(value))); err != nil || i < 0 || i >= s.strings {
			return errNoString
		}
	}
	if s.isFormula {
		delete(s.formulas, [2]int{s.column, len(s.types)})
	}
	return s.setKind(max(kinds[s.kind], cells.Text))
}

func (s *sheetScanner) setKind(kind cells.Kind) error {
	if s.column > MaxColumns {
		return errManyColumns
	} else if s.column == 0 || len(s.types) == 0 {
		return nil // it is no part of a cell
	}
	row := &s.types[len(s.types)-1]
	*row = append(append(*row, make([]cellType, s.column-len(*row))...)[:s.column-1], cellType{kind, s.style})
	return nil
}

// innerText returns the text that an element begins with. It is valid until the next token.
func innerText(in *xml.Decoder) []byte {
	token, _ := in.Token() // the decoder keeps an error for the next call
	text, _ := token.(xml.CharData)
	return text
}

// row gives a row's texts their types, and fills in the cells merged from above.
func (w *workbook) row(l *layout, number int, texts []string) Row {
	if number > len(l.types) || len(l.types[number-1]) == 0 {
		return Row{Number: number}
	}
	row := make([]cells.Cell, len(l.types[number-1]))
	for i, t := range l.types[number-1] {
		place := [2]int{i + 1, number}
		switch {
		case t.kind == cells.Uncomputed:
			row[i] = cells.Cell{Kind: t.kind, Text: "=" + l.formulas[place]}
		case i >= len(texts) || texts[i] == "":
		case t.kind == cells.Number && int(t.style) < len(w.styles):
			row[i] = w.styles[t.style].cell(texts[i], w.from1904)
		case t.kind == cells.Bool:
			row[i] = cells.Cell{Kind: t.kind, Text: strconv.FormatBool(texts[i] == "1" || strings.EqualFold(texts[i], "true"))}
		default:
			row[i] = cells.Cell{Kind: t.kind, Text: texts[i]}
		}
		if until, ok := l.merges[place]; ok {
			l.above.add(i, row[i], until)
		}
	}
	return Row{Number: number, Cells: l.above.fill(row, number)}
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
			if name := e.Name.Local; name == "row" || name == "si" || name == "mergeCell" || name == "xf" {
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
