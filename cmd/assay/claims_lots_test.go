package main

import (
	"os"
	"path/filepath"
	"testing"

	"example.org/assay/cmd/internal/clitest"
	"example.org/assay/internal/claims"
)

func TestAProgramOnTheLots(t *testing.T) {
	duckdb, project := clitest.Program(t, "duckdb"), t.TempDir()
	assay, inClone := inProcess(t, filepath.Join(project, "data")), inProcess(t, filepath.Join(project, "none"))
	put := func(date, price string, flags ...string) {
		name := filepath.Join(t.TempDir(), "day.json")
		rows := `[{"whsl_mrkt_nm":"원주","gds_mclsf_nm":"포도","scsbd_prc":"` + price + `","unit_qty":"1","unit_nm":"kg","qty":"1"},
			{"whsl_mrkt_nm":"원주","gds_mclsf_nm":"배","scsbd_prc":"7","unit_qty":"1","unit_nm":"kg","qty":"1"}]`
		if err := os.WriteFile(name, []byte(rows), 0o666); err != nil {
			t.Fatal(err)
		}
		assay(0, append([]string{"import", name, "--date", date}, flags...)...)
	}
	add := func(exit int, id, selection string) {
		t.Helper()
		assay(exit, "claims", "add", id, "--project", project, "--says", "{price}", "--at", "price=[0].price", "--n", "[0].n", "--unit", "rows", "--allow-exec",
			"--lots", selection, "--", duckdb, "-json", "-c", "select count(*) n, median(price) price from read_parquet(getenv('ASSAY_LOTS'))")
	}
	want := func(price string) {
		t.Helper()
		r, err := claims.Load(project)
		if err != nil {
			t.Fatal(err)
		}
		if c := r.Claim("q"); c.Sentence() != price || c.Sample.N != 1 || len(c.Snapshots) != 1 {
			t.Errorf("the claim is %s on %s and %d snapshots, want %s on 1 row and 1 snapshot", c.Sentence(), c.Sample, len(c.Snapshots), price)
		}
	}
	check := []string{"claims", "check", "--project", project, "--allow-exec"}

	put("2026-07-23", "4000", "--complete", "day", "--measured-at", "2026-07-25T09:00")
	put("2026-07-24", "4000", "--measured-at", "2026-07-26T09:00")
	put("2026-07-25", "4000", "--complete", "day", "--measured-at", "2026-07-25T09:00")
	add(3, "incomplete", "--from 2026-07-23 --to 2026-07-24")
	put("2026-07-20", "4000", "--complete", "day", "--measured-at", "2026-07-25T09:00")
	put("2026-07-18", "4000", "--complete", "day", "--measured-at", "2026-07-25T09:00")
	put("2026-07-17", "4000", "--complete", "products", "--measured-at", "2026-07-25T09:00")
	add(3, "gap", "--from 2026-07-20 --to 2026-07-23")
	add(3, "late", "--from 2026-07-16 --to 2026-07-18 --products 포도")
	add(3, "early", "--from 2026-07-20 --to 2026-07-21")
	add(3, "some-products", "--from 2026-07-17 --to 2026-07-18")
	add(0, "over-sunday", "--from 2026-07-17 --to 2026-07-20 --products 포도")
	add(3, "open", "--date 2026-07-25")
	add(3, "misspelled", "--date 2026-07-23 --products 포도,베")
	add(2, "narrowed", "--date 2026-07-23 --variety 거봉")
	add(0, "q", "--date 2026-07-23 --products 포도")
	want("4,000")
	assay(3, "claims", "check", "--project", project)
	inClone(3, check...)
	assay(0, "claims", "bundle", "--project", project, "--allow-exec")
	inClone(0, check...)

	put("2026-07-23", "5000", "--complete", "day", "--measured-at", "2026-07-27T09:00")
	assay(0, check...)
	assay(1, append(check, "--latest")...)
	assay(0, "claims", "update", "--project", project, "--allow-exec", "--latest")
	want("5,000")
	assay(1, check...) // the bundle is stale
}
