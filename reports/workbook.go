package reports

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"

	"example.org/assay/stats/result"
)

// about is the sheet that says what the others are. Each of its rows has the name
// of a result, a label and a text, so it also tells which sheets are a result's.
const (
	about      = "about"
	sheetLabel = "sheet"
)

// A Workbook is an Excel file of results. Each table has a sheet, and the sheet
// "about" has every result's sentences, sample, warnings and command.
type Workbook struct {
	file   *excelize.File
	blank  string // the sheet that a new file comes with
	styles map[string]int
}

// NewWorkbook returns an empty workbook.
func NewWorkbook() *Workbook {
	f := excelize.NewFile()
	return &Workbook{f, f.GetSheetName(0), map[string]int{}}
}

// ReadWorkbook reads a workbook to add results to.
func ReadWorkbook(r io.Reader) (*Workbook, error) {
	f, err := excelize.OpenReader(r)
	return &Workbook{file: f, styles: map[string]int{}}, err
}

// Write writes the workbook, which cannot be used afterwards.
func (b *Workbook) Write(w io.Writer) error { return cmp.Or(b.file.Write(w), b.file.Close()) }

// Set adds a result under a name, in place of any that has it. Other sheets stay as they are.
func (b *Workbook) Set(name, command string, h result.Header, d Document) error {
	notes, _ := b.file.GetRows(about) // none, if there is no such sheet
	if len(notes) > 0 && !slices.Equal(notes[0], aboutColumns) {
		return fmt.Errorf("the workbook has a sheet %q that assay did not write; rename it", about)
	}
	stale := []string{b.blank}
	notes = slices.DeleteFunc(notes[min(len(notes), 1):], func(row []string) bool {
		own := len(row) >= 3 && strings.EqualFold(row[0], name)
		if own && row[1] == sheetLabel {
			stale = append(stale, row[2])
		}
		return own
	})
	const spare = "assay at work" // a workbook must always have a sheet
	if _, err := b.file.NewSheet(spare); err != nil {
		return err
	}
	for _, sheet := range append(stale, about) {
		_ = b.file.DeleteSheet(sheet) // its owner may have done so
	}
	note := func(label string, texts ...string) {
		for _, text := range texts {
			notes = append(notes, []string{name, label, text})
		}
	}
	note("title", d.Title)
	for i, t := range d.sheets() {
		sheet := name
		if i > 0 {
			sheet = fmt.Sprintf("%.*s", excelize.MaxSheetNameLength, fmt.Sprintf("%.16s %s", name, cmp.Or(t.Name, strconv.Itoa(i+1))))
		}
		if err := b.addSheet(strings.TrimSpace(sheet), t); err != nil {
			return err
		}
		notes = append(notes, []string{name, sheetLabel, strings.TrimSpace(sheet), t.Title})
	}
	note("note", slices.Concat(d.Lead, d.Notes)...)
	note("sample", d.basis(h)...)
	for _, w := range d.Unsaid(h) {
		note("warning", w.Message)
	}
	note("command", command)

	t := Table{Columns: aboutColumns}
	for _, row := range notes {
		cells := make([]Cell, len(row))
		for i, text := range row {
			cells[i] = Text(text)
		}
		t.Add(cells...)
	}
	b.blank = ""
	return cmp.Or(b.addSheet(about, t), b.file.DeleteSheet(spare))
}

var aboutColumns = []string{"result", "what", "text", "holds"}

func (d Document) sheets() []Table {
	switch {
	case d.Sheets != nil:
		return d.Sheets
	case d.Flat != nil:
		return append([]Table{*d.Flat}, d.Tables...)
	}
	return d.Tables
}

func (b *Workbook) addSheet(name string, t Table) error {
	if i, err := b.file.GetSheetIndex(name); err != nil {
		return fmt.Errorf("the sheet %q: %w", name, err)
	} else if i >= 0 {
		return fmt.Errorf("the workbook has another sheet called %q; choose another name", name)
	} else if t.Len() >= excelize.TotalRows {
		return fmt.Errorf("%s rows are more than a sheet holds; select fewer, or write CSV", Int(t.Len()))
	}
	if _, err := b.file.NewSheet(name); err != nil {
		return err
	}
	out, err := b.file.NewStreamWriter(name)
	if err != nil {
		return err
	}
	bold, err := b.file.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true}})
	err = cmp.Or(err, out.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}))
	var values []any
	for i, width := range t.widths() {
		values, err = append(values, excelize.Cell{StyleID: bold, Value: t.Columns[i]}), cmp.Or(err, out.SetColWidth(i+1, i+1, float64(width)))
	}
	err = cmp.Or(err, out.SetRow("A1", values))
	for i := 0; i < t.Len() && err == nil; i++ {
		values = values[:0]
		for _, c := range t.Row(i) {
			values = append(values, b.value(c))
		}
		err = out.SetRow("A"+strconv.Itoa(i+2), values)
	}
	return cmp.Or(err, out.Flush())
}

// widths returns each column's width, from its first rows. A number that does not fit would show as ###.
func (t Table) widths() []int {
	const rows, margin, widest = 200, 3, 100
	width := func(s string) int { return (len(s) + len([]rune(s))) / 2 } // a Hangul syllable has three bytes, and takes two places
	widths := make([]int, len(t.Columns))
	for i, name := range t.Columns {
		widths[i] = width(name) + margin
	}
	for row := range min(t.Len(), rows) {
		for i, c := range t.Row(row)[:min(len(t.Row(row)), len(widths))] {
			widths[i] = min(max(widths[i], width(c.String())+margin), widest)
		}
	}
	return widths
}

// value returns a cell with its type. Text is stored as text, so it never runs as a formula.
func (b *Workbook) value(c Cell) any {
	fraction := ""
	if c.decimals > 0 {
		fraction = "." + strings.Repeat("0", int(c.decimals))
	}
	switch day, err := time.Parse(time.DateOnly, c.text); {
	case c.kind == dayCell && err == nil:
		return b.styled(day, "yyyy-mm-dd")
	case c.kind == percentCell:
		return b.styled(c.number, "0"+fraction+"%")
	case c.kind == numberCell && c.decimals >= 0:
		return b.styled(c.number, "#,##0"+fraction)
	case c.kind == numberCell:
		return c.number
	case c.text == "":
		return nil
	}
	return b.styled(c.text, "@")
}

func (b *Workbook) styled(value any, format string) excelize.Cell {
	if b.styles[format] == 0 {
		b.styles[format], _ = b.file.NewStyle(&excelize.Style{CustomNumFmt: &format}) // without it the cell is only plain
	}
	return excelize.Cell{StyleID: b.styles[format], Value: value}
}
