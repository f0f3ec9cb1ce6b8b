package tabular

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

// Programs other than Excel write rows out of order, empty attributes and fonts
// that do not exist. excelize drops such cells in silence, or refuses the file.
// So a part of that kind is first copied through the types below, which hold
// only what a value needs.

// mend returns a part as it is after a copy through plain.
func mend(part *zip.File, plain interface{ tidy() error }) (*zip.File, error) {
	content, err := part.Open()
	if err != nil {
		return nil, err
	}
	defer func() { _ = content.Close() }() // it was only read
	if err := xml.NewDecoder(content).Decode(plain); err != nil {
		return nil, err
	} else if err := plain.tidy(); err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	out := zip.NewWriter(&packed)
	w, err := out.CreateHeader(&zip.FileHeader{Name: part.Name, Method: zip.Deflate})
	if err != nil {
		return nil, err
	}
	if err := cmp.Or(xml.NewEncoder(w).Encode(plain), out.Close()); err != nil {
		return nil, err
	}
	archive, err := zip.NewReader(bytes.NewReader(packed.Bytes()), int64(packed.Len()))
	if err != nil {
		return nil, err
	}
	return archive.File[0], nil
}

type plainText struct {
	Text *string `xml:"t"`
	Runs []struct {
		Text string `xml:"t"`
	} `xml:"r"`
}

type plainStrings struct {
	XMLName xml.Name    `xml:"sst"`
	Space   string      `xml:"xmlns,attr"`
	Items   []plainText `xml:"si"`
}

func (s *plainStrings) tidy() error {
	s.Space = excelize.NameSpaceSpreadSheet.Value
	return nil
}

type plainSheet struct {
	XMLName xml.Name   `xml:"worksheet"`
	Rows    []plainRow `xml:"sheetData>row"`
	Merges  []struct {
		Ref string `xml:"ref,attr"`
	} `xml:"mergeCells>mergeCell"`
}

type plainRow struct {
	Ref    string      `xml:"r,attr"`
	Cells  []plainCell `xml:"c"`
	number int
}

type plainCell struct {
	Ref     string     `xml:"r,attr"`
	Style   string     `xml:"s,attr,omitempty"`
	Type    string     `xml:"t,attr,omitempty"`
	Formula *string    `xml:"f"`
	Value   *string    `xml:"v"`
	Inline  *plainText `xml:"is"`
	column  int
}

// tidy puts the rows in order. A row with no number, or that of another, follows the one before it.
func (s *plainSheet) tidy() error {
	last := 0
	for i := range s.Rows {
		if number, _ := strconv.Atoi(s.Rows[i].Ref); number > 0 {
			last = number
		} else {
			last++
		}
		s.Rows[i].number = last
	}
	slices.SortStableFunc(s.Rows, func(a, b plainRow) int { return cmp.Compare(a.number, b.number) })
	last = 0
	for i := range s.Rows {
		row := &s.Rows[i]
		if last = max(last+1, row.number); last != row.number && len(s.Merges) > 0 {
			return errors.New("the workbook is damaged: two rows have one number, so its merged cells have no sure place")
		}
		if err := row.tidy(last); err != nil {
			return err
		}
	}
	return nil
}

// tidy numbers a row and puts its cells in order.
func (r *plainRow) tidy(number int) (err error) {
	r.Ref = strconv.Itoa(number)
	last := 0
	for i := range r.Cells {
		c := &r.Cells[i]
		if c.column, err = excelize.ColumnNameToNumber(strings.TrimRight(c.Ref, "0123456789")); err != nil {
			c.column = last + 1
		}
		if c.Ref, err = excelize.CoordinatesToCellName(c.column, number); err != nil {
			return errIrregular
		}
		if _, err := strconv.ParseUint(c.Style, 10, 16); err != nil {
			c.Style = ""
		}
		if last = c.column; c.Inline != nil {
			c.Type = "inlineStr"
		}
	}
	slices.SortStableFunc(r.Cells, func(a, b plainCell) int { return cmp.Compare(a.column, b.column) })
	return nil
}
