package store_test

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"slices"
	"strings"
	"testing"

	"example.org/assay/datasets/internal/rowfile"
	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/datasets/sample"
)

// Whoever alters a column can also mend the checksum, and the digest does not cover columns.
func TestVerifyProvesTheColumns(t *testing.T) {
	manifest, rows := sample.Options{Rows: 50}.Day("2026-03-02")
	if err := rows[7].UnmarshalJSON([]byte(`{"gds_mclsf_nm":"배 ","scsbd_prc":900,"qty":"many","unit_qty":"2.000"}`)); err != nil {
		t.Fatal(err)
	}
	for name, cell := range map[lots.Column]rowfile.Cell{
		"": {}, lots.PackKg: {Number: 20}, lots.Resent: {Number: 1}, lots.Repeated: {Number: 1}, lots.Doubled: {Number: 1},
		rowfile.DateColumn: {Number: 1}, rowfile.PositionColumn: {Number: 8},
		lots.Product: {Text: "무"}, lots.Price: {Number: 9000}, lots.Quantity: {Number: 1},
	} {
		s := store.At(t.TempDir())
		snap := put(t, s, store.Draft{Manifest: manifest, Rows: rows}).Snapshot
		b, err := s.Batch(snap, nil)
		must(t, err)
		b.Locate(snap.Date)
		if column, ok := b.Columns[name]; ok {
			column.Codes = slices.Clone(column.Codes)
			column.Codes[7] = int32(len(column.Cells))
			b.Columns[name] = rowfile.Coded{Cells: append(column.Cells, cell), Codes: column.Codes}
		}
		var file bytes.Buffer
		out := rowfile.NewWriter(&file, nil, rowfile.Layout())
		must(t, errors.Join(out.WriteBatch(b), out.Close(), os.WriteFile(files(t, s, ".parquet")[0], file.Bytes(), 0o666)))
		snap.Checksum = fmt.Sprintf("crc32c:%08x", crc32.Checksum(file.Bytes(), crc32.MakeTable(crc32.Castagnoli)))

		err = s.Verify(snap)
		if _, damaged := errors.AsType[*store.DamagedError](err); name == "" && err != nil ||
			name != "" && (!damaged || !strings.Contains(err.Error(), fmt.Sprintf("column %s was altered: in row 8", name))) {
			t.Errorf("with column %q altered: got %v", name, err)
		}
	}
}
