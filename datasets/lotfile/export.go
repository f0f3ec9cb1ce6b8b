package lotfile

import (
	"bufio"
	"io"
	"iter"
	"slices"
	"strconv"
	"time"

	"github.com/go-json-experiment/json"

	"example.org/assay/datasets/internal/cells"
	"example.org/assay/datasets/internal/rowfile"
	"example.org/assay/datasets/lots"
	"example.org/assay/reports/textfmt"
)

// A Format is a format of exports.
type Format string

// The formats.
const (
	CSV     Format = "csv" // UTF-8 with a byte order mark, which Excel needs to show Korean
	Parquet Format = "parquet"
	Arrow   Format = "arrow" // the IPC file format, also called Feather
)

// ParseFormat returns the format named s.
func ParseFormat(s string) (Format, error) { return choose("export format", s, CSV, Parquet, Arrow) }

// exportColumns returns a snapshot's columns with the most used ones first, and
// then those that say where a row comes from.
func exportColumns() []rowfile.Column {
	first := []lots.Column{rowfile.DateColumn, lots.MarketName, lots.Product, lots.Variety, lots.Price, lots.Quantity, lots.PackKg, lots.Resent}
	slices.Reverse(first)
	columns := rowfile.Layout()
	slices.SortStableFunc(columns, func(a, b rowfile.Column) int { return slices.Index(first, b.Name) - slices.Index(first, a.Name) })
	return append(columns, rowfile.Column{Name: feedColumn}, rowfile.Column{Name: measuredColumn}, rowfile.Column{Name: completenessColumn},
		rowfile.Column{Name: syntheticColumn, Kind: rowfile.Flag}, rowfile.Column{Name: snapshotColumn, Kind: rowfile.Count},
		rowfile.Column{Name: manifestColumn})
}

// An exporter writes the columns of exportColumns, a snapshot at a time.
type exporter interface {
	Write(rows int, cellsOf func(lots.Column) func(row int) rowfile.Cell) error
	Close() error
}

// Export writes the days' lots as one table, with the same columns in every
// format. [Read] gives back the same rows and manifests, except that a day with
// no rows leaves no trace. In CSV no cell is a formula.
func Export(w io.Writer, f Format, days iter.Seq2[Day, error]) (err error) {
	buffer := bufio.NewWriterSize(w, 64<<10)
	var out exporter
	switch f {
	case CSV:
		out, err = exportCSV(buffer)
	case Parquet:
		out = rowfile.NewWriter(buffer, map[string]string{formatKey: strconv.Itoa(format)}, exportColumns())
	case Arrow:
		out, err = exportArrow(buffer)
	default:
		_, err = ParseFormat(string(f))
	}
	if err != nil {
		return err
	}
	number := 0
	for day, err := range days {
		if err != nil {
			return err
		}
		if len(day.Rows) == 0 {
			continue
		}
		number++
		manifest, err := json.Marshal(statementOf(day))
		if err != nil {
			return err
		}
		if err := out.Write(len(day.Rows), exportCells(day, number, string(manifest), f)); err != nil {
			return err
		}
	}
	if err := out.Close(); err != nil {
		return err
	}
	return buffer.Flush()
}

func exportCells(day Day, number int, manifest string, f Format) func(lots.Column) func(int) rowfile.Cell {
	stamps := map[lots.Column]rowfile.Cell{
		feedColumn:         {Text: string(day.Feed)},
		measuredColumn:     {Text: day.MeasuredAt.In(lots.KST).Format(time.RFC3339)},
		completenessColumn: {Text: string(day.Completeness)},
		syntheticColumn:    {Number: map[bool]float64{true: 1}[day.Synthetic]},
		snapshotColumn:     {Number: float64(number)},
	}
	return func(name lots.Column) func(int) rowfile.Cell {
		if cell, ok := stamps[name]; ok {
			return func(int) rowfile.Cell { return cell }
		}
		switch name {
		case manifestColumn:
			return func(row int) rowfile.Cell { return rowfile.Cell{Text: manifest, Null: row > 0} }
		case rowfile.VerbatimColumn:
			verbatim := rowfile.Verbatim(func(c rowfile.Column, text string) bool { return readsBack(c, text, f) })
			return func(row int) rowfile.Cell {
				rest := verbatim(&day.Rows[row])
				return rowfile.Cell{Text: string(rest), Null: rest == nil}
			}
		}
		return rowfile.Day{Feed: day.Feed, Date: day.Date, Rows: day.Rows}.Cells(name)
	}
}

// readsBack reports whether a cell with this text is read as the same text.
// What is not goes into the verbatim column as well.
func readsBack(c rowfile.Column, text string, f Format) bool {
	switch {
	case c.Kind == rowfile.Numeric:
		return true
	case !cells.Of(text).HasText() || cells.Compose(text) != text || f == CSV && textfmt.Spreadsheet(text) != text:
		return false
	case c.Name == awardedRole || c.Name == lots.LoadedAt:
		at, err := cells.Notation{}.Time(cells.Of(text))
		return err == nil && at.Format(time.DateTime) == text
	}
	return true
}
