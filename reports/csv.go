package reports

import (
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
	if len(t.Rows) == 0 {
		t.Rows = [][]Cell{nil}
	}
	basis := []string{
		strconv.Itoa(h.Sample.N), h.Sample.Unit, span(h.Inputs, settled), span(h.Inputs, measured), strconv.FormatBool(h.Synthetic),
	}
	header := slices.Concat(t.Columns, []string{"sample_n", "sample_unit", "data_dates", "data_measured", "data_synthetic"})
	records := [][]string{header}
	for _, row := range t.Rows {
		record := make([]string, len(t.Columns))
		for i, cell := range row {
			record[i] = cell.csv()
		}
		records = append(records, append(record, basis...))
	}
	return csv.NewWriter(w).WriteAll(records)
}

func (c Cell) csv() string {
	if c.isNum {
		return strconv.FormatFloat(c.number, 'f', -1, 64)
	}
	return textfmt.Spreadsheet(c.text)
}
