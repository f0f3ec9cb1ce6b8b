package main

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"

	"example.org/assay/cmd/internal/clitest"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/feed"
)

// readWithPython prints what each reader finds in each file, and then has
// Polars write the export again in its own way.
const readWithPython = `
import glob, sys
import polars as pl, pyarrow.csv, pyarrow.feather, pyarrow.parquet

snapshots = sorted(glob.glob(sys.argv[1] + "/lots/*/*/*.parquet"))
for table in [
    pl.read_csv("lots.csv", infer_schema_length=None).to_arrow(), pyarrow.csv.read_csv("lots.csv"),
    pl.read_parquet("lots.parquet").to_arrow(), pyarrow.parquet.read_table("lots.parquet"),
    pl.read_ipc("lots.arrow").to_arrow(), pyarrow.feather.read_table("lots.arrow"),
    pl.read_parquet(snapshots).to_arrow(),
    pyarrow.concat_tables(pyarrow.parquet.ParquetFile(path).read() for path in snapshots),
]:
    rows = table.select(["date", "market", "product", "price", "quantity", "pack_kg", "resent"]).to_pylist()
    won = sum(row["price"] or 0 for row in rows if row["market"] == "서울가락")
    print(len(rows), rows[-1]["date"], round(won))

pl.read_parquet("lots.parquet").write_parquet("again.parquet")
pl.read_ipc("lots.arrow").write_ipc("again.arrow")
`

func TestPythonReadsExportsAndSnapshots(t *testing.T) {
	python := clitest.Program(t, "python3", "python")
	if err := exec.Command(python, "-c", "import polars, pyarrow").Run(); err != nil && os.Getenv("ASSAY_REQUIRE_TOOLS") == "" {
		t.Skip("pyarrow and Polars are not installed")
	}
	a := archive{t, t.TempDir()}
	s := store.At(t.TempDir())
	a.run(s, "sample --from 2026-03-02 --days 2 --rows 1500")
	for _, name := range []string{"lots.csv", "lots.parquet", "lots.arrow"} {
		a.run(s, "export --out "+name)
	}
	snaps, err := s.Snapshots(store.Filter{})
	a.check(err)
	won := 0.0
	for _, snap := range snaps {
		rows, err := s.Rows(snap)
		a.check(err)
		for _, row := range rows {
			if price, _ := row.Value(feed.Price).Float(); row.Get(feed.Market) == "서울가락" {
				won += price
			}
		}
	}
	cmd := exec.Command(python, "-X", "utf8", "-", s.Dir())
	cmd.Dir, cmd.Stdin, cmd.Stderr = a.dir, strings.NewReader(readWithPython), t.Output()
	out, err := cmd.Output()
	if want := strings.Repeat(fmt.Sprintf("3000 2026-03-03 %.0f\n", won), 8); err != nil || strings.ReplaceAll(string(out), "\r", "") != want || won == 0 {
		t.Fatalf("got\n%swant\n%serror: %v", out, want, err)
	}
	for _, name := range []string{"again.parquet", "again.arrow"} {
		if a.run(s, "import "+name); a.sound(s) != len(snaps) {
			t.Errorf("%s does not hold the snapshots that were exported", name)
		}
	}
}
