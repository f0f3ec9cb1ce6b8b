package lotfile

import (
	"encoding/csv"
	"io"
	"strconv"
	"time"

	"example.org/assay/datasets/internal/rowfile"
	"example.org/assay/datasets/lots"
	"example.org/assay/reports/textfmt"
)

type csvExporter struct{ out *csv.Writer }

func exportCSV(w io.Writer) (exporter, error) {
	if _, err := io.WriteString(w, "\uFEFF"); err != nil {
		return nil, err
	}
	var header []string
	for _, c := range exportColumns() {
		header = append(header, string(c.Name))
	}
	out := csv.NewWriter(w)
	out.UseCRLF = true
	return csvExporter{out}, out.Write(header)
}

func (e csvExporter) Write(rows int, cellsOf func(lots.Column) func(int) rowfile.Cell) error {
	columns := exportColumns()
	cells := make([]func(int) rowfile.Cell, len(columns))
	for i, c := range columns {
		cells[i] = cellsOf(c.Name)
	}
	record, last := make([]string, len(columns)), make([]rowfile.Cell, len(columns))
	for row := range rows {
		for i, c := range columns {
			if cell := cells[i](row); row == 0 || cell != last[i] {
				record[i], last[i] = csvText(c, cell), cell
			}
		}
		if err := e.out.Write(record); err != nil {
			return err
		}
	}
	return nil
}

func csvText(c rowfile.Column, cell rowfile.Cell) string {
	switch {
	case cell.Null:
		return ""
	case c.Kind == rowfile.Numeric || c.Kind == rowfile.Count:
		return strconv.FormatFloat(cell.Number, 'f', -1, 64)
	case c.Kind == rowfile.Flag:
		return strconv.FormatBool(cell.Number != 0)
	case c.Kind == rowfile.Calendar:
		return time.Unix(int64(cell.Number)*24*60*60, 0).UTC().Format(time.DateOnly)
	case c.Name == rowfile.VerbatimColumn || c.Name == manifestColumn: // JSON, on one line and behind a brace
		return cell.Text
	}
	return textfmt.Spreadsheet(cell.Text)
}

func (e csvExporter) Close() error {
	e.out.Flush()
	return e.out.Error()
}
