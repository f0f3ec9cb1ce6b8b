package lotfile

import (
	"bytes"
	"encoding/csv"
	"io"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"example.org/assay/datasets/internal/rowfile"
	"example.org/assay/internal/textfmt"
)

// A csvExporter encodes each distinct cell once, and then joins the rows from those.
type csvExporter struct {
	out    io.Writer
	blocks [][]byte // a buffer for each core
}

func exportCSV(w io.Writer) (tableWriter, error) {
	var header []string
	for _, c := range rowfile.ExportLayout() {
		header = append(header, string(c.Name))
	}
	_, err := io.WriteString(w, "\uFEFF"+strings.Join(header, ",")+"\r\n")
	return csvExporter{w, make([][]byte, min(runtime.GOMAXPROCS(0), 8))}, err
}

// A csvColumn has each cell as it stands in a line, with the comma after it.
type csvColumn struct {
	text  []byte
	ends  []int32 // cell i is text[ends[i]:ends[i+1]]
	codes []int32
}

func (e csvExporter) WriteBatch(b *rowfile.Batch) error {
	var wg sync.WaitGroup
	var columns []*csvColumn
	var fixed []byte // the columns that are the same in every row join the one before them
	for i, c := range slices.Backward(rowfile.ExportLayout()) {
		column := b.Columns[c.Name]
		if len(column.Cells) == 1 && i > 0 {
			fixed = encodeCSV(c, column, fixed).text
			continue
		}
		encoded, tail := new(csvColumn), fixed
		wg.Go(func() { *encoded = encodeCSV(c, column, tail) })
		columns, fixed = slices.Insert(columns, 0, encoded), nil
	}
	wg.Wait()
	const blockRows = 8192
	for start := 0; start < b.Len; start += blockRows * len(e.blocks) {
		for i := range e.blocks {
			from := start + i*blockRows
			wg.Go(func() { e.blocks[i] = appendLines(e.blocks[i][:0], columns, from, min(from+blockRows, b.Len)) })
		}
		wg.Wait()
		for _, block := range e.blocks {
			if _, err := e.out.Write(block); err != nil {
				return err
			}
		}
	}
	return nil
}

// encodeCSV encodes each cell of a column, and puts tail after it.
func encodeCSV(c rowfile.Column, column rowfile.Coded, tail []byte) csvColumn {
	var text bytes.Buffer
	ends, out := make([]int32, 1, len(column.Cells)+1), csv.NewWriter(&text)
	for _, cell := range column.Cells {
		_ = out.Write([]string{csvText(c, cell)}) // a Buffer cannot fail
		out.Flush()
		text.Bytes()[text.Len()-1] = ',' // in place of the newline
		text.Write(tail)
		ends = append(ends, int32(text.Len()))
	}
	return csvColumn{text.Bytes(), ends, column.Codes}
}

func appendLines(dst []byte, columns []*csvColumn, from, to int) []byte {
	for row := from; row < to; row++ {
		for _, c := range columns {
			code := c.codes[row]
			dst = append(dst, c.text[c.ends[code]:c.ends[code+1]]...)
		}
		dst = append(dst[:len(dst)-1], "\r\n"...)
	}
	return dst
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
	case c.Name == rowfile.VerbatimColumn || c.Name == rowfile.ManifestColumn: // JSON, on one line and behind a brace
		return string(textfmt.JSON([]byte(cell.Text)))
	}
	return textfmt.Spreadsheet(cell.Text)
}

func (csvExporter) Close() error { return nil }
