package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-json-experiment/json"

	"example.org/assay/cmd/internal/cli"
	"example.org/assay/cmd/internal/clitest"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/claims"
	"example.org/assay/internal/datasets/sample"
	"example.org/assay/internal/feed"
)

// inProcess returns a way to run assay on a store and require an exit code.
func inProcess(tb testing.TB, store string) func(want int, args ...string) []byte {
	return func(want int, args ...string) []byte {
		tb.Helper()
		var stdout, stderr bytes.Buffer
		env := cli.Env{Stdout: &stdout, Stderr: &stderr, Now: func() time.Time { return time.Date(2026, 12, 1, 0, 0, 0, 0, time.UTC) }}
		env.Getenv = func(name string) string { return map[string]string{"ASSAY_STORE": store}[name] }
		if code := run(tb.Context(), env, args); code != want {
			tb.Fatalf("assay %q: exit %d, want %d\n%s", args, code, want, &stderr)
		}
		return stdout.Bytes()
	}
}

// The target for this project's whole registry is ten seconds.
func BenchmarkClaimsCheck(b *testing.B) {
	assay := inProcess(b, b.TempDir())
	assay(0, "pull", "fruit-2026", "--mirror", filepath.Join(clitest.Reference(b), "mirror"))
	assay(0, "pull", "first-page-2025", "--mirror", filepath.Join(clitest.Reference(b), "mirror"))
	assay(0, "pull", "sample")
	for b.Loop() {
		assay(0, "claims", "check", "--project", "../..")
	}
}

// The target is ten seconds.
func BenchmarkClaimsBind(b *testing.B) {
	assay := inProcess(b, b.TempDir())
	assay(0, "pull", "fruit-2026", "--mirror", filepath.Join(clitest.Reference(b), "mirror"))
	for b.Loop() {
		assay(1, "claims", "bind", filepath.Join(clitest.Reference(b), "cases", "article.md"), "--project", b.TempDir(), "--from=2026-08-03", "--to=2026-08-15")
	}
}

func TestAddStoresARelativeDateAsADate(t *testing.T) {
	project := t.TempDir()
	assay := inProcess(t, filepath.Join(project, "data"))
	for _, rows := range []string{"50", "60"} {
		assay(0, "sample", "--from", "2026-07-20", "--days", "1", "--rows", rows)
	}
	assay(0, "claims", "add", "a", "--project", project, "--says", "So.", "--at", "sample.n", "--", "diff", "today-134")
	if r, err := claims.Load(project); err != nil || r.Claim("a").Command.String() != "diff 2026-07-20" {
		t.Errorf("the command is not stored with its date (%v)", err)
	}
}

// The write-up's data is not held, so nothing else runs its claims. Made-up files
// of the same shape take the routes of docs/writeup.md: every claim must then be
// recomputed and find its paths. None that holds a figure may hold.
func TestWriteUpClaimsRunOnFilesOfItsShape(t *testing.T) {
	dir := t.TempDir()
	assay := inProcess(t, filepath.Join(dir, "store"))
	write := func(name string, v any) string {
		t.Helper()
		var buf bytes.Buffer
		packer := gzip.NewWriter(&buf)
		path := filepath.Join(dir, name)
		for _, err := range []error{json.MarshalWrite(packer, v), packer.Close(), os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, buf.Bytes(), 0o666)} {
			if err != nil {
				t.Fatal(err)
			}
		}
		return path
	}
	day := func(date lots.Date) []feed.Row {
		_, rows := sample.Options{From: date, Days: 1, Rows: 3000}.Day(date)
		return rows
	}
	var records []map[string]string
	for _, market := range []string{"원주", "광주각화"} {
		for _, product := range []string{"복숭아", "배추"} {
			for _, price := range []string{"10000", "20000", "30000"} {
				records = append(records, map[string]string{
					"whsl_mrkt_nm": market, "gds_mclsf_nm": product, "gds_sclsf_nm": "기타", "scsbd_prc": price, "unit_qty": "5", "qty": "1",
				})
			}
		}
	}
	for _, row := range day("2026-08-28") { // or the extract would have lost rows of its day
		if product := row.Get(feed.Product); product == "복숭아" || product == "배추" {
			record := map[string]string{}
			for field, value := range row.All() {
				record[string(field)] = value.Text()
			}
			records = append(records, record)
		}
	}
	write("writeup-extract/demo-2026-08-28.json.gz", map[string]any{
		"date": "2026-08-28", "day_total": 3000, "complete_products": []string{"복숭아", "배추"}, "note": "made up", "records": records,
	})
	complete := []string{"--complete", "day", "--measured-at", "2026-08-30T23:59:59"}
	second := write("2026-08-28.json", day("2026-08-28"))
	assay(0, "pull", "writeup-extract", "--mirror", dir)
	assay(0, append([]string{"import", write("2026-08-27.json", day("2026-08-27")), second, "--as", "writeup-days"}, complete...)...)
	assay(0, append([]string{"import", write("2026-08-30.json", []feed.Row{}), "--date", "2026-08-30"}, complete...)...)
	assay(0, "import", second, "--complete", "day", "--measured-at", "2026-09-01T23:59:59")

	project := filepath.Join(dir, "project")
	text, err := os.ReadFile("../../claims/writeup.yaml")
	if err = errors.Join(err, os.MkdirAll(filepath.Join(project, "claims"), 0o777), os.WriteFile(filepath.Join(project, "claims", "writeup.yaml"), text, 0o666)); err != nil {
		t.Fatal(err)
	}
	registry, err := claims.Load(project)
	if err != nil {
		t.Fatal(err)
	}
	var ids []string
	for _, c := range registry.Claims() {
		if strings.HasPrefix(c.ID, "writeup-") && c.Command != nil && !c.Pinned() {
			ids = append(ids, c.ID)
		}
	}
	var checked struct {
		Result claims.Report `json:"result"`
	}
	if err := json.Unmarshal(assay(1, append([]string{"claims", "check", "--project", project, "--format", "json"}, ids...)...), &checked); err != nil {
		t.Fatal(err)
	}
	for _, f := range checked.Result.Claims {
		want := claims.Drifted
		if strings.Contains(f.ID, "refusal") {
			want = claims.Holds
		}
		if f.Status != want || !f.Recomputed || slices.ContainsFunc(f.Changes, func(c claims.Change) bool { return strings.Contains(c.New, ": ") }) {
			t.Errorf("%s is %s, want %s with every path found: %s %v", f.ID, f.Status, want, f.Detail, f.Changes)
		}
	}

	// The table of figures shows what was found, and a replication without its data adds nothing.
	figures := assay(1, "claims", "check", "--project", project, "--format", "figures", "writeup-extract-share", "writeup-refusal-extract", "replication-refusal")
	for _, want := range []string{
		`total +│ 129,536 +│ 3,000 +│ 1 day +│ drifted`, `not_in_extract +│ not_in_extract +│ 0 lots +│ holds +│ +│`,
		`Subtotal: 1 of 2 published claims`, `no published number: 1 not_checked`,
	} {
		if !regexp.MustCompile(want).Match(figures) {
			t.Errorf("no %s in\n%s", want, figures)
		}
	}

	// An update pins the claims that hold, and overwrites no published figure.
	assay(1, append([]string{"claims", "update", "--project", project}, ids...)...)
	updated, err := claims.Load(project)
	if err != nil {
		t.Fatal(err)
	}
	for _, id := range ids {
		if c := updated.Claim(id); c.Pinned() != strings.Contains(id, "refusal") || c.Sentence() != registry.Claim(id).Sentence() {
			t.Errorf("after an update, %s (pinned: %v) says %q", id, c.Pinned(), c.Sentence())
		}
	}
}
