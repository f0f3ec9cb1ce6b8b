package reports

import (
	"bytes"
	"encoding/csv"
	"io"
	"slices"
	"strconv"

	"example.org/assay/internal/textfmt"
	"example.org/assay/stats/result"
)

// writeCSV writes the main table. CSV has no room for a footer, so every row
// carries the sample and the dates; a table with no rows gets one blank row to
// carry them.
func writeCSV(w io.Writer, h result.Header, d Document) error {
	var t Table
	if d.Flat != nil {
		t = *d.Flat
	} else if len(d.Tables) > 0 {
		t = d.Tables[0]
	}
	if t.Len() == 0 {
		t.Add()
	}
	header := slices.Concat(t.Columns, []string{"sample_n", "sample_unit", "data_dates", "data_measured", "data_synthetic"})
	if err := csv.NewWriter(w).WriteAll([][]string{header}); err != nil {
		return err
	}
	basis := []string{strconv.Itoa(h.Sample.N), h.Sample.Unit, span(h.Inputs, settled), span(h.Inputs, measured), strconv.FormatBool(h.Synthetic)}
	return writeChunks(w, t.Len(), func(buf *bytes.Buffer, from, to int) error {
		out, record := csv.NewWriter(buf), append(make([]string, len(t.Columns)), basis...)
		for row := from; row < to; row++ {
			clear(record[:len(t.Columns)])
			for i, cell := range t.Row(row) {
				record[i] = cell.csv()
			}
			_ = out.Write(record) // a Buffer cannot fail
		}
		out.Flush()
		return nil
	})
}

func (c Cell) csv() string {
	if c.IsNumber() {
		return strconv.FormatFloat(c.number, 'f', -1, 64)
	}
	return textfmt.Spreadsheet(c.text)
}
