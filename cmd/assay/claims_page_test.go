package main

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.org/assay/cmd/internal/clitest"
	"example.org/assay/internal/claims"
	"example.org/assay/internal/claims/runner"
)

// printedRow matches the id and the command in a row of CLAIMS.md.
var printedRow = regexp.MustCompile("<sub>`([^`]+)` · `assay ([^`]+)`")

// runPrinted runs the command of each row of a project's CLAIMS.md as a reader would, with no pins,
// and requires the row's figures of it. It returns how many rows held data.
func runPrinted(t *testing.T, project string, assay func(int, ...string) []byte) (ran int) {
	t.Helper()
	page, err := os.ReadFile(filepath.Join(project, claims.PageName))
	if err != nil {
		t.Fatal(err)
	}
	r, err := claims.Load(project)
	if err != nil {
		t.Fatal(err)
	}
	outputs := map[string][]byte{}
	for _, row := range printedRow.FindAllStringSubmatch(string(page), -1) {
		c, command := r.Claim(row[1]), row[2]
		if !regexp.MustCompile(`--dataset |--date |--from .*--to |--to .*--from |^diff \d`).MatchString(command) {
			t.Errorf("%s: %q names neither its days nor a dataset", c.ID, command)
		}
		if c.Standing() != claims.Holds {
			continue
		}
		if outputs[command] == nil {
			outputs[command] = assay(c.Exit, append(strings.Fields(command), "--format", "json")...)
		}
		printed := func(context.Context, claims.Request) (claims.Output, error) {
			return claims.Output{JSON: outputs[command], Exit: c.Exit}, nil
		}
		found, err := r.Replicate(t.Context(), claims.Options{Run: printed, Schema: runner.Schema{}}, c)
		if err != nil || found.Sample != c.Sample {
			t.Fatalf("%s: %q gives the sample %v (%v), and the page says %v", c.ID, command, found.Sample, err, c.Sample)
		}
		for i, v := range c.Values {
			if found.Values[i] == "" || v.Is != "" && v.Within == "" && found.Values[i] != v.Is {
				t.Errorf("%s: %q gives %s = %q, and the page says %q", c.ID, command, v.Label(), found.Values[i], v.Is)
			}
		}
		ran++
	}
	if want := bytes.Count(page, []byte("\n| `holds` | ")) - 1; ran != want { // one is the legend's
		t.Errorf("%d rows hold, and %d of them print a command", want, ran)
	}
	return ran
}

// importGrapes stores a whole day of made-up grapes.
func importGrapes(t *testing.T, assay func(int, ...string) []byte, date string, price int) {
	t.Helper()
	text := "whsl_mrkt_nm,gds_mclsf_nm,scsbd_prc,unit_qty,unit_nm,qty\n"
	for i := range 24 {
		text += fmt.Sprintf("%s,포도,%d,2,kg,1\n", []string{"서울가락", "구미", "안동"}[i%3], price+100*i)
	}
	name := filepath.Join(t.TempDir(), "day.csv")
	if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	assay(0, "import", name, "--date", date, "--complete", "day", "--measured-at", "2026-11-01T09:00")
}

func TestEachRowOfOurPageFollowsFromItsCommandNextMonth(t *testing.T) {
	assay := inProcess(t, t.TempDir())
	for _, dataset := range []string{"sample", "fruit-2026", "first-page-2025", "settled-2026"} {
		assay(0, "pull", dataset, "--mirror", filepath.Join(clitest.Reference(t), "mirror"))
	}
	importGrapes(t, assay, "2026-09-14", 9000)
	if runPrinted(t, "../..", assay) == 0 {
		t.Error("no row was run")
	}
}

func TestThePageDatesACommandThatNamesNoDays(t *testing.T) {
	project := t.TempDir()
	assay := inProcess(t, filepath.Join(project, "data"))
	importGrapes(t, assay, "2026-08-03", 9000)
	importGrapes(t, assay, "2026-08-04", 9500)
	for id, command := range map[string]string{"open": "measure prices", "since": "measure prices --from 2026-08-04", "flips": "measure flips"} {
		assay(0, append([]string{"claims", "add", id, "--project", project, "--says", "So.", "--at", "sample.n", "--"}, strings.Fields(command)...)...)
	}
	importGrapes(t, assay, "2026-09-14", 20000)
	if ran := runPrinted(t, project, assay); ran != 3 {
		t.Errorf("%d rows were run, want 3", ran)
	}

	// The page would print whatever a hand wrote there.
	name := filepath.Join(project, claims.Dir, "claims.yaml")
	text, err := os.ReadFile(name)
	if err == nil {
		err = os.WriteFile(name, bytes.Replace(text, []byte("--to 2026-08-04"), []byte("--to 2026-09-14"), 1), 0o666)
	}
	if err != nil {
		t.Fatal(err)
	}
	assay(0, "claims", "update", "--text", "--project", project)
	assay(1, "claims", "check", "--project", project)
}
