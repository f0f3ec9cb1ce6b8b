package lotfile

import (
	"bufio"
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
)

// A place is a cell's column, from 0, and row, from 1.
type place struct{ column, row int }

// parsePlace reads a reference such as "B12".
func parsePlace(ref string) (p place, ok bool) {
	digits := strings.TrimLeft(ref, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
	letters := ref[:len(ref)-len(digits)]
	row, err := strconv.Atoi(digits)
	if err != nil || len(letters) == 0 || len(letters) > 3 {
		return place{}, false
	}
	for _, c := range letters {
		p.column = p.column*26 + int(c-'A') + 1
	}
	return place{p.column - 1, row}, true
}

// readMerges returns the last row of each block of cells that is merged
// downward, by its first cell. A sheet lists them after its rows, so this is a
// pass of its own, which looks for nothing else.
func (w *workbook) readMerges(source io.Reader) (map[place]int, error) {
	merges := map[place]int{}
	for in := bufio.NewReader(source); ; {
		tag, err := in.ReadSlice('>')
		if errors.Is(err, io.EOF) {
			return merges, nil
		} else if errors.Is(err, bufio.ErrBufferFull) {
			continue
		} else if err != nil {
			return nil, err
		}
		if bytes.HasSuffix(tag, []byte("row>")) || bytes.Contains(tag, []byte("row ")) {
			w.meter.nextRow()
		}
		if _, ref, ok := bytes.Cut(tag, []byte(`mergeCell ref="`)); ok && len(merges) < maxMerges {
			w.meter.nextRow()
			ref, _, _ = bytes.Cut(ref, []byte(`"`))
			first, last, _ := strings.Cut(string(ref), ":")
			from, ok := parsePlace(first)
			if to, _ := parsePlace(last); ok && to.row > from.row {
				merges[from] = to.row
			}
		}
	}
}

func (w *workbook) readSheet(name string) error {
	s := &sheet{workbook: w, table: &table{reader: w.reader, calendar: calendar{from1904: w.from1904}}}
	err := w.withPart(name, func(in io.Reader) (err error) {
		s.merges, err = w.readMerges(in)
		return err
	})
	if err != nil {
		return fmt.Errorf("a sheet cannot be read: %w", cutShort(err))
	}
	w.begin(section{fromSheet: true})
	return w.withPart(name, s.read)
}

// A sheet is a worksheet that is being read.
type sheet struct {
	*workbook
	table  *table
	merges map[place]int
	merged [maxColumns]struct {
		text string
		to   int // the last row that shares the text
	}
	at    place
	cells []string
}

func (s *sheet) read(source io.Reader) error {
	for in := xml.NewDecoder(source); ; {
		token, err := in.RawToken()
		if errors.Is(err, io.EOF) {
			return fmt.Errorf("after row %d: %w", s.at.row, cutShort(io.ErrUnexpectedEOF))
		}
		switch token := token.(type) {
		case xml.StartElement:
			switch token.Name.Local {
			case "c":
				err = s.readCell(in, token)
			case "row":
				s.meter.nextRow()
				s.at, s.cells = place{-1, s.at.row + 1}, s.cells[:0]
				if n, err := strconv.Atoi(attribute(token, "r")); err == nil {
					s.at.row = n
				}
			}
		case xml.EndElement:
			switch token.Name.Local {
			case "row":
				if err := s.endRow(); err != nil {
					return err
				}
			case "sheetData", "worksheet", "chartsheet":
				return s.table.flush()
			}
		}
		if err != nil {
			return fmt.Errorf("row %d: %w", s.at.row, cutShort(err))
		}
	}
}

func attribute(e xml.StartElement, name string) string {
	for _, a := range e.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

func (s *sheet) readCell(in *xml.Decoder, start xml.StartElement) error {
	s.at.column++
	if p, ok := parsePlace(attribute(start, "r")); ok {
		s.at.column = p.column
	}
	kind := attribute(start, "t")
	c, err := readContent(in, "c")
	text := c.text
	switch {
	case err != nil:
		return err
	case c.formula && text == "" && (kind != "str" || !c.stored):
		text = "=formula that was never calculated" // an error where a number is needed
	case text == "":
		return nil
	case kind == "s":
		i, err := strconv.Atoi(text)
		if err != nil || i < 0 || i >= len(s.strings) {
			return errors.New("the workbook is damaged: a cell points at text that it does not hold")
		}
		text = s.strings[i]
	}
	if s.at.column >= maxColumns {
		return errManyColumns
	}
	s.set(s.at.column, text)
	if to, ok := s.merges[s.at]; ok {
		s.merged[s.at.column].text, s.merged[s.at.column].to = text, to
	}
	return nil
}

func (s *sheet) set(column int, text string) {
	for len(s.cells) <= column {
		s.cells = append(s.cells, "")
	}
	s.cells[column] = text
}

func (s *sheet) endRow() error {
	if len(s.cells) == 0 {
		return nil
	}
	for column := range s.merged {
		if m := &s.merged[column]; m.to >= s.at.row && m.text != "" {
			s.set(column, m.text)
		}
	}
	return s.table.push(s.at.row, s.cells)
}
