package rowfile

import (
	"bytes"
	"strings"
	"testing"

	"github.com/apache/arrow/go/v17/arrow/memory"
	"github.com/apache/arrow/go/v17/parquet/pqarrow"
)

func TestAnotherReaderSeesTypedColumns(t *testing.T) {
	table, err := pqarrow.ReadTable(t.Context(), bytes.NewReader(written(t, awkwardRows(t))), nil, pqarrow.ArrowReadProperties{}, memory.DefaultAllocator)
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{
		"date":     "date32 2026-03-02|2026-03-02|2026-03-02|2026-03-02",
		"product":  "utf8 배|(null)||(null)",
		"price":    "float64 9000|(null)|9000|(null)",
		"quantity": "float64 (null)|0|(null)|(null)",
		"pack_kg":  "float64 0.5|(null)|2|(null)",
		"resent":   "bool false|false|false|false",
		"position": "int32 0|1|2|3",
	} {
		column := table.Column(table.Schema().FieldIndices(name)[0]).Data().Chunk(0)
		var cells []string
		for i := range column.Len() {
			cells = append(cells, column.ValueStr(i))
		}
		if got := column.DataType().String() + " " + strings.Join(cells, "|"); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}
