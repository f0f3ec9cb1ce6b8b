package lotfile_test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"example.org/assay/datasets/lotfile"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/datasets/sample"
)

// fullDay writes a synthetic day of real size as a bare JSON array.
func fullDay(b *testing.B) string {
	_, rows := sample.Default.Day(sample.Default.From)
	data := []byte("[")
	for i := range rows {
		data = append(rows[i].AppendJSON(data), ',')
	}
	data = append(bytes.TrimSuffix(data, []byte(",")), ']')
	path := filepath.Join(b.TempDir(), "day.json")
	if err := os.WriteFile(path, data, 0o666); err != nil {
		b.Fatal(err)
	}
	b.SetBytes(int64(len(data)))
	return path
}

func BenchmarkRead(b *testing.B) {
	path := fullDay(b)
	for b.Loop() {
		if _, err := lotfile.Read(b.Context(), lotfile.Options{}, lotfile.Path(path)); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkImport times a full day from JSON to a snapshot, and fails if that
// takes more than 4 MB on disk.
func BenchmarkImport(b *testing.B) {
	path := fullDay(b)
	var dir string
	for b.Loop() {
		dir = b.TempDir()
		im, err := lotfile.Read(b.Context(), lotfile.Options{}, lotfile.Path(path))
		if err != nil {
			b.Fatal(err)
		}
		for day, err := range im.Days() {
			if err != nil {
				b.Fatal(err)
			}
			if _, err := store.At(dir).Put(b.Context(), day); err != nil {
				b.Fatal(err)
			}
		}
	}
	files, _ := filepath.Glob(filepath.Join(dir, "lots", "*", "*", "*.parquet"))
	info, err := os.Stat(files[0])
	if err != nil {
		b.Fatal(err)
	}
	b.ReportMetric(float64(info.Size())/1e6, "MB-on-disk")
	if info.Size() > 4e6 {
		b.Errorf("the day takes %d bytes on disk, want at most 4 MB", info.Size())
	}
}

// BenchmarkImportDuckDB times the DuckDB CLI at the job of BenchmarkImport.
func BenchmarkImportDuckDB(b *testing.B) {
	duckdb, err := exec.LookPath("duckdb")
	if err != nil {
		b.Skip("duckdb is not installed")
	}
	path := fullDay(b)
	for b.Loop() {
		cmd := exec.Command(duckdb, "-c", "COPY (FROM read_json('day.json')) TO 'day.parquet' (COMPRESSION zstd)")
		cmd.Dir = filepath.Dir(path)
		if out, err := cmd.CombinedOutput(); err != nil {
			b.Fatalf("%v: %s", err, out)
		}
	}
}
