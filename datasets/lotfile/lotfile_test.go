package lotfile_test

import (
	"bytes"
	"compress/gzip"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"example.org/assay/datasets/internal/rowfile"
	"example.org/assay/datasets/lotfile"
	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/datasets/sample"
	"example.org/assay/internal/feed"
	"example.org/assay/internal/warn"
)

// The property tests draw the same cases on every run, unless -rapid.seed is given.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}

type options = lotfile.Options

var measured = time.Date(2026, 3, 4, 9, 0, 0, 0, lots.KST)

func file(name, content string) lotfile.File {
	return lotfile.File{Name: name, Open: func() (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(content)), nil }}
}

// An outcome is an import with its days in memory.
type outcome struct {
	*lotfile.Import
	days []store.Draft
}

// read imports the contents as files named a, b, c and so on.
func read(tb testing.TB, o options, contents ...string) (outcome, error) {
	var files []lotfile.File
	for i, content := range contents {
		files = append(files, file(string(rune('a'+i)), content))
	}
	return readFiles(tb, o, files...)
}

func asFlag(option, value string) string {
	return strings.TrimSuffix(fmt.Sprintf("--%s '%s'", strings.ReplaceAll(option, "_", "-"), value), " ''")
}

func readFiles(tb testing.TB, o options, files ...lotfile.File) (outcome, error) {
	im, err := lotfile.Read(tb.Context(), o, files...)
	if err != nil {
		return outcome{}, lotfile.SpellOptions(err, asFlag)
	}
	out := outcome{Import: im}
	for day, err := range im.Days() {
		if err != nil {
			tb.Fatalf("a sound import failed to yield its days: %v", err)
		}
		out.days = append(out.days, day)
	}
	return out, nil
}

func mustRead(tb testing.TB, o options, contents ...string) outcome {
	tb.Helper()
	out, err := read(tb, o, contents...)
	if err != nil {
		tb.Fatal(err)
	}
	return out
}

func (o outcome) warns(code string) bool {
	return slices.ContainsFunc(o.Warnings, func(w warn.Warning) bool { return w.Code == code })
}

// lots lists what the figures are made of, a line for each row.
func (o outcome) lots() string {
	var b strings.Builder
	for _, day := range o.days {
		for _, row := range day.Rows {
			price, _ := row.Value(feed.Price).Float()
			quantity, _ := row.Value(feed.Quantity).Float()
			fmt.Fprintln(&b, day.Date, row.Get(feed.Market), row.Get(feed.Product), price, quantity, rowfile.PackKg(&row))
		}
	}
	return b.String()
}

func wantError(tb testing.TB, err error, parts ...string) {
	tb.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			tb.Errorf("got error %v, want one with %q", err, part)
		}
	}
}

func sampleDay(date lots.Date, rows int) store.Draft {
	m, r := sample.Options{Rows: rows, Seed: 7}.Day(date)
	return store.Draft{Manifest: m, Rows: r}
}

func jsonLines(rows []feed.Row) string {
	var b []byte
	for i := range rows {
		b = append(rows[i].AppendJSON(b), '\n')
	}
	return string(b)
}

func jsonArray(rows []feed.Row) string {
	return "[" + strings.ReplaceAll(strings.TrimSpace(jsonLines(rows)), "\n", ",") + "]"
}

func reply(number, total int, rows []feed.Row) string {
	return fmt.Sprintf(`{"response":{"body":{"items":{"item":%s},"pageNo":%d,"totalCount":%d},"header":{"resultCode":"0"}}}`, jsonArray(rows), number, total)
}

func xmlReply(rows []feed.Row) string {
	var b strings.Builder
	for _, row := range rows {
		b.WriteString("<item>")
		for field, v := range row.All() {
			fmt.Fprintf(&b, "<%s>%s</%[1]s>", field, v.Text())
		}
		b.WriteString("</item>")
	}
	return fmt.Sprintf(`<?xml version="1.0"?><response><header><resultCode>0</resultCode></header><body><items>%s</items><pageNo>1</pageNo><totalCount>%d</totalCount></body></response>`, &b, len(rows))
}

func gzipped(s string) string {
	var b bytes.Buffer
	w := gzip.NewWriter(&b)
	_, _ = io.WriteString(w, s)
	_ = w.Close()
	return b.String()
}

func sameRows(a, b []feed.Row) bool {
	return slices.EqualFunc(a, b, func(a, b feed.Row) bool { return a.Equal(&b) })
}
