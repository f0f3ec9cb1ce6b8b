package catalog_test

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/datasets/catalog"
)

func lot(date string, price int) string {
	return fmt.Sprintf(`[{"trd_clcln_ymd":%q,"whsl_mrkt_nm":"원주","gds_mclsf_nm":"배","scsbd_prc":"%d","unit_qty":"3","unit_nm":"kg"}]`, date, price)
}

func entry(name, content string) string {
	return fmt.Sprintf("  - {name: %s, sha256: %x}\n", name, sha256.Sum256([]byte(content)))
}

const head = "format: 1\nname: pears\ncredit: a co-operative\nmeasured_at: 2026-03-05T09:00\ncomplete: products\n"

func writeFile(tb testing.TB, path, content string) string {
	tb.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(content), 0o666)); err != nil {
		tb.Fatal(err)
	}
	return path
}

func load(t *testing.T, spec string) *catalog.Dataset {
	t.Helper()
	d, err := catalog.Load(writeFile(t, filepath.Join(t.TempDir(), "pears.yaml"), spec))
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func held(t *testing.T, s *store.Store, f store.Filter) []store.Snapshot {
	t.Helper()
	snaps, err := s.Snapshots(f)
	if err != nil {
		t.Fatal(err)
	}
	return snaps
}

func TestPullDownloadsChecksAndStores(t *testing.T) {
	var zipped bytes.Buffer
	w := gzip.NewWriter(&zipped)
	_, _ = io.WriteString(w, lot("2026-03-03", 8000))
	_ = w.Close()
	monday, tuesday := lot("2026-03-02", 9000), zipped.String()
	var failed atomic.Bool
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case !failed.Swap(true):
			http.Error(w, "once", http.StatusBadGateway)
		case r.URL.Path == "/월 요일.json":
			_, _ = io.WriteString(w, monday)
		case r.URL.Path == "/b.json.gz":
			w.Header().Set("Content-Encoding", "gzip") // as some servers label such files
			_, _ = io.WriteString(w, tuesday)
		default:
			http.NotFound(w, r)
		}
	}))
	defer server.Close()
	spec := head + "base_url: " + server.URL + "\nfiles:\n" + entry("월 요일.json", monday)
	s := store.At(t.TempDir())

	_, err := load(t, spec+entry("b.json.gz", monday)).Pull(t.Context(), s, catalog.PullOptions{})
	if _, ok := errors.AsType[*catalog.MismatchError](err); !ok {
		t.Errorf("another file than was pinned: got %v", err)
	}
	_, err = load(t, spec+entry("c.json", monday)).Pull(t.Context(), s, catalog.PullOptions{})
	if _, ok := errors.AsType[*catalog.UnavailableError](err); !ok || !strings.Contains(err.Error(), "404") {
		t.Errorf("a missing file: got %v", err)
	}
	_, err = load(t, spec).Pull(t.Context(), s, catalog.PullOptions{Mirror: t.TempDir()})
	if _, ok := errors.AsType[*catalog.UnavailableError](err); !ok {
		t.Errorf("a mirror that lacks the file: got %v", err)
	}
	if snaps := held(t, s, store.Filter{}); len(snaps) > 0 {
		t.Fatalf("failed pulls stored %d snapshots", len(snaps))
	}

	d := load(t, spec+entry("b.json.gz", tuesday))
	for _, want := range []store.Outcome{store.Added, store.Unchanged} {
		pulled, err := d.Pull(t.Context(), s, catalog.PullOptions{})
		if err != nil || len(pulled.Receipts) != 2 {
			t.Fatalf("got %d snapshots, error %v", len(pulled.Receipts), err)
		}
		if r := pulled.Receipts[1]; r.Outcome != want || !r.CompleteFor("배") || r.WholeDay() ||
			r.Credit != "a co-operative" || r.MeasuredAt.Hour() != 9 || r.TimeAssumed {
			t.Errorf("got %+v, want it %s", r, want)
		}
	}
}

func TestFilterSelectsOneDefinition(t *testing.T) {
	mirror, s := t.TempDir(), store.At(t.TempDir())
	var datasets []*catalog.Dataset
	for price := range 2 {
		content := lot("2026-03-02", 1000+price)
		writeFile(t, filepath.Join(mirror, "pears", "a.json"), content)
		datasets = append(datasets, load(t, head+"files:\n"+entry("a.json", content)))
		if _, err := datasets[price].Pull(t.Context(), s, catalog.PullOptions{Mirror: mirror}); err != nil {
			t.Fatal(err)
		}
	}
	first, second := held(t, s, datasets[0].Filter()), held(t, s, datasets[1].Filter())
	if len(first) != 1 || len(second) != 1 || first[0].Digest == second[0].Digest {
		t.Errorf("the two definitions select %v and %v", first, second)
	}
	moved := load(t, head+"about: reworded\nbase_url: http://127.0.0.1:1/\nfiles:\n"+entry("renamed.json", lot("2026-03-02", 1000)))
	if moved.Filter().Edition != datasets[0].Filter().Edition {
		t.Error("moving a pinned file made a new edition")
	}
}

func TestFirstPullRecordsAnUnknownHash(t *testing.T) {
	d, err := catalog.Load("writeup-extract")
	if err != nil {
		t.Fatal(err)
	}
	o, s := catalog.PullOptions{Mirror: t.TempDir()}, store.At(t.TempDir())
	pull := func(price int) (catalog.Pulled, error) {
		writeFile(t, filepath.Join(o.Mirror, "writeup-extract", "demo-2026-08-28.json.gz"),
			`{"date":"2026-08-28","day_total":7,"complete_products":["배"],"records":`+lot("2026-08-28", price)+`}`)
		return d.Pull(t.Context(), s, o)
	}
	if pulled, err := pull(1000); err != nil || pulled.Warnings[0].Code != "hash_recorded" || pulled.Receipts[0].DayTotal != 7 {
		t.Fatalf("got %+v, error %v", pulled, err)
	}
	if pulled, err := pull(1000); err != nil || len(pulled.Warnings) > 0 || pulled.Receipts[0].Outcome != store.Unchanged {
		t.Errorf("the same file again: got %+v, error %v", pulled, err)
	}
	_, err = pull(2000)
	if _, ok := errors.AsType[*catalog.MismatchError](err); !ok {
		t.Errorf("a changed file: got %v", err)
	}
}

// Stores hold these, so a change would hide what was pulled before it.
func TestBuiltInEditionsNeverChange(t *testing.T) {
	var got []string
	for _, name := range catalog.Names() {
		d, err := catalog.Load(name)
		if err != nil || d.Name != name || d.About == "" || !strings.Contains(d.HowToGet(), "assay ") {
			t.Fatalf("%s: got %+v, error %v", name, d, err)
		}
		got = append(got, name+"="+d.Filter().Edition)
	}
	if got, want := strings.Join(got, " "), "first-page-2025=3227fdf23342018d fruit-2026=c1c0187adc5cfd7a sample=83f9b679da712996 settled-2026=1368dd45b236b0e5 writeup-days= writeup-extract=53eceacd4b353903"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestRealLots(t *testing.T) {
	mirror := os.Getenv("ASSAY_MIRROR")
	if mirror == "" {
		t.Skip("the real lots are not here: set ASSAY_MIRROR")
	}
	d, err := catalog.Load("fruit-2026")
	if err != nil {
		t.Fatal(err)
	}
	s := store.At(t.TempDir())
	if _, err := d.Pull(t.Context(), s, catalog.PullOptions{Mirror: mirror}); err != nil {
		t.Fatal(err)
	}
	rows, pairs := 0, 0
	for _, snap := range held(t, s, d.Filter()) {
		rows, pairs = rows+snap.Rows, pairs+len(snap.Products)
		if snap.Completeness != lots.Declared || snap.DayTotal != 0 || snap.ServedOrder != (len(snap.Products) == 1) {
			t.Errorf("got %+v", snap.Manifest)
		}
	}
	if rows != 246_332 || pairs != 54 {
		t.Errorf("got %d rows in %d pairs", rows, pairs)
	}
}

var faultySpecs = map[string]string{
	"":                                   "it is empty",
	"format: 2\nnovelty: 1\n":            "format version 2",
	"name: pears\n":                      `add the line "format: 1"`,
	"format: 1\nname: ../pears\n":        "cannot name a dataset",
	"format: 1\nname: fruit-2026\n":      "built-in",
	head + "fils: []\n":                  `line 6: there is no key "fils"`,
	head + "files: [{name: ../a}]":       "within the dataset's folder",
	head + "files: [{url: 'file:///a'}]": "must begin with https://",

	head + "files: [{name: a, sha256: abc}]":     "64 hexadecimal digits",
	head + "files: [{name: a}, {name: a}]":       "file 2: a is listed twice",
	head + "date: today\nfiles: [{name: a}]":     "is not a date",
	"format: 1\nname: pears\nfiles: [{name: a}]": "add measured_at",
}

func TestFaultyDatasetFiles(t *testing.T) {
	for spec, want := range faultySpecs {
		_, err := catalog.Load(writeFile(t, filepath.Join(t.TempDir(), "d.yaml"), spec))
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "d.yaml") {
			t.Errorf("%q: got %v, want %q", spec, err, want)
		}
	}
}

func FuzzDatasetFile(f *testing.F) {
	f.Add(head + "base_url: http://127.0.0.1:1\nmap: [값=price]\nfiles:\n" + entry("a", ""))
	for spec := range faultySpecs {
		f.Add(spec)
	}
	path := filepath.Join(f.TempDir(), "d.yaml")
	f.Fuzz(func(t *testing.T, spec string) {
		if d, err := catalog.Load(writeFile(t, path, spec)); err == nil && (!filepath.IsLocal(d.Name) || d.Name == "." || d.CanPull() != (d.Filter().Edition != "")) {
			t.Errorf("accepted the name %q with the edition %q", d.Name, d.Filter().Edition)
		}
	})
}

func TestAnErrorNamesTheKeyThatSettlesIt(t *testing.T) {
	const table = "date,market,product,unit_size,won\n2026-03-02,원주,배,10,9000\n"
	mirror := t.TempDir()
	d := load(t, head+"files:\n"+entry("a.csv", table))
	writeFile(t, filepath.Join(mirror, d.Name, "a.csv"), table)
	_, err := d.Pull(t.Context(), store.At(t.TempDir()), catalog.PullOptions{Mirror: mirror})
	if want := `name it with map: ["COLUMN=price"]`; err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want %s", err, want)
	}
}
