package reports

import (
	"bufio"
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
	out := csv.NewWriter(bufio.NewWriterSize(w, 64<<10))
	_ = out.Write(slices.Concat(t.Columns, []string{"sample_n", "sample_unit", "data_dates", "data_measured", "data_synthetic"})) // Error has it
	record := append(make([]string, len(t.Columns)),
		strconv.Itoa(h.Sample.N), h.Sample.Unit, span(h.Inputs, settled), span(h.Inputs, measured), strconv.FormatBool(h.Synthetic))
	for row := range t.Len() {
		clear(record[:len(t.Columns)])
		for i, cell := range t.Row(row) {
			record[i] = cell.csv()
		}
		if err := out.Write(record); err != nil {
			return err
		}
	}
	out.Flush()
	return out.Error()
}

func (c Cell) csv() string {
	if c.IsNumber() {
		return strconv.FormatFloat(c.number, 'f', -1, 64)
	}
	return textfmt.Spreadsheet(c.text)
}
