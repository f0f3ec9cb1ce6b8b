package lotfile_test

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/go-json-experiment/json"
	"pgregory.net/rapid"

	"example.org/assay/datasets/lotfile"
	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/feed"
)

const extract lotfile.Format = "extract"

var copyFormats = []lotfile.Format{lotfile.CSV, lotfile.Parquet, lotfile.Arrow, extract}

func write(tb testing.TB, f lotfile.Format, days ...store.Draft) string {
	tb.Helper()
	var b bytes.Buffer
	check := func(err error) {
		if err != nil {
			tb.Fatal(err)
		}
	}
	if f == extract {
		for _, d := range days {
			check(lotfile.WriteExtract(&b, d))
		}
		return b.String()
	}
	out, err := lotfile.NewExporter(&b, f)
	check(err)
	for _, d := range days {
		s := store.At(tb.TempDir())
		stored, err := s.Put(tb.Context(), d)
		check(err)
		_, err = out.Add(s, store.Part{Snapshot: stored[0].Judged, OtherColumns: true})
		check(err)
	}
	check(out.Close())
	return b.String()
}

// awkwardDay draws a day whose rows hold whatever a row can.
func awkwardDay(t *rapid.T, date lots.Date) store.Draft {
	text := rapid.OneOf(rapid.StringN(0, 8, -1), rapid.SampledFrom([]string{
		"", " ", "-", " 배 ", "배", "=1+1", "'x", "\t@x", "a\r\nb", `"`, "a,b;c", "합계", "price", "null", "\x00", "\uFEFF", "\uFFFD", "00012",
		"12.000", "-3.000", "-0.000", "1e400", "3만", "12,500", "0.00000001", "2026-03-02 09:00:00", "2026.3.2", "3/2/2026", "\u1107\u1162", "가락시장", "???",
	}))
	value := rapid.Custom(func(t *rapid.T) *feed.Value {
		raw := rapid.SampledFrom([]string{"", "", "", "", "null", "12.5", `{"a":[true]}`}).Draw(t, "JSON")
		if raw == "" {
			return feed.String(text.Draw(t, "text"))
		}
		var row feed.Row
		if err := json.Unmarshal([]byte(`{"qty":`+raw+`}`), &row); err != nil {
			t.Fatal(err)
		}
		return row.Value(feed.Quantity)
	})
	fields := append(slices.DeleteFunc(feed.Fields(), func(f feed.Field) bool { return f == feed.Date }), "new_field", "=비고")
	d := sampleDay(date, rapid.IntRange(1, 4).Draw(t, "rows"))
	for i := range d.Rows {
		if rapid.Bool().Draw(t, "bare") {
			d.Rows[i] = feed.Row{}
		}
		for range rapid.IntRange(0, 12).Draw(t, "changes") {
			d.Rows[i].SetValue(rapid.SampledFrom(fields).Draw(t, "field"), value.Draw(t, "value"))
		}
	}
	d.Feed = rapid.SampledFrom([]lots.Feed{lots.Realtime, lots.Settled}).Draw(t, "feed")
	d.Completeness = rapid.SampledFrom([]lots.Completeness{lots.Counted, lots.Declared, lots.Partial, lots.Unknown}).Draw(t, "completeness")
	d.Synthetic, d.TimeAssumed, d.Credit = rapid.Bool().Draw(t, "synthetic"), rapid.Bool().Draw(t, "assumed"), text.Draw(t, "credit")
	if rapid.Bool().Draw(t, "scoped") {
		d.Products = []string{"배"}
	}
	return d
}

func TestCopyThenImportGivesTheSameLots(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		days := []store.Draft{awkwardDay(rt, "2026-03-02"), awkwardDay(rt, rapid.SampledFrom([]lots.Date{"2026-03-02", "2026-03-03"}).Draw(rt, "date"))}
		f := rapid.SampledFrom(copyFormats).Draw(rt, "format")
		out, err := read(t, options{}, write(t, f, days...))
		if err != nil || len(out.days) != len(days) {
			rt.Fatalf("got %d days, error %v", len(out.days), err)
		}
		for i, got := range out.days {
			want := days[i]
			if !sameRows(got.Rows, want.Rows) {
				rt.Fatalf("got rows\n%swant\n%s", jsonLines(got.Rows), jsonLines(want.Rows))
			}
			if want.Route, want.Source = lots.Imported, append(want.Source, "a"); got.MeasuredAt.Equal(want.MeasuredAt) {
				got.MeasuredAt = want.MeasuredAt
			}
			if !reflect.DeepEqual(got.Manifest, want.Manifest) {
				rt.Fatalf("got %+v, want %+v", got.Manifest, want.Manifest)
			}
		}
	})
}

func TestNoCellIsAFormula(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		text, marked := strings.CutPrefix(write(t, lotfile.CSV, awkwardDay(rt, "2026-03-02")), "\uFEFF")
		records, err := csv.NewReader(strings.NewReader(text)).ReadAll()
		if !marked || err != nil {
			rt.Fatalf("byte order mark: %v, error: %v", marked, err)
		}
		for _, cell := range slices.Concat(records...) {
			if _, err := strconv.ParseFloat(cell, 64); err != nil && strings.IndexAny(strings.TrimLeft(cell, " "), "=+-@\t\r") == 0 {
				rt.Fatalf("the cell %q is a formula", cell)
			}
		}
	})
}

func TestOptionsCannotLiftACopy(t *testing.T) {
	whole := sampleDay("2026-03-02", 50)
	cut, err := whole.Cut("parent", whole.Traded()[:1])
	if err != nil {
		t.Fatal(err)
	}
	partial := whole
	partial.Completeness, partial.Dataset = lots.Partial, "ours"
	for _, f := range copyFormats {
		for _, tc := range []struct {
			day  store.Draft
			o    options
			want string
		}{
			{partial, options{Complete: lotfile.Products, MeasuredAt: whole.MeasuredAt}, "its completeness is partial"},
			{cut, options{Complete: lotfile.WholeDay, MeasuredAt: whole.MeasuredAt}, "some products only"},
			{whole, options{MeasuredAt: whole.MeasuredAt.Add(time.Hour)}, "--measured-at cannot change that"},
			{whole, options{Feed: lots.Settled}, "--feed cannot change that"},
			{cut, options{DayTotal: 49}, "the day's total is 50"},
		} {
			_, err := read(t, tc.o, write(t, f, tc.day))
			wantError(t, err, tc.want)
		}
		if got := mustRead(t, options{}, write(t, f, partial)).days[0]; got.Dataset != "" {
			t.Errorf("%s: a copy joined the dataset %s", f, got.Dataset)
		}
	}
}

func TestAnEditedExportLosesItsCompleteness(t *testing.T) {
	lines := strings.SplitAfter(write(t, lotfile.CSV, sampleDay("2026-03-02", 50)), "\n")
	keep := func(columns ...int) (kept []string) {
		records, _ := csv.NewReader(strings.NewReader(strings.Join(lines, ""))).ReadAll()
		for _, record := range records {
			var cells []string
			for _, c := range columns {
				cells = append(cells, record[(c+len(record))%len(record)])
			}
			kept = append(kept, strings.Join(cells, ",")+"\n")
		}
		return kept
	}
	for name, tc := range map[string]struct {
		lines []string
		want  lots.Completeness
	}{
		"untouched":         {lines, lots.Counted},
		"filtered":          {lines[:30], lots.Partial},
		"first row deleted": {slices.Concat(lines[:1], lines[2:]), lots.Unknown},
		"a row twice":       {slices.Concat(lines, lines[5:6]), lots.Unknown},
		"sorted":            {slices.Concat(lines[:1], lines[20:], lines[1:20]), lots.Unknown},
		"a few columns":     {keep(0, 1, 2, 4, 5, 6, -6), lots.Unknown},
	} {
		if d := mustRead(t, options{}, strings.Join(tc.lines, "")).days[0]; d.Completeness != tc.want || !d.Synthetic {
			t.Errorf("%s: got %s, synthetic %v; want %s and synthetic", name, d.Completeness, d.Synthetic, tc.want)
		}
	}
}

func TestCut(t *testing.T) {
	whole := sampleDay("2026-03-02", 500)
	product := whole.Rows[0].Get(feed.Product)
	cut, err := whole.Cut("parent", []string{product, "두리안"})
	if err != nil {
		t.Fatal(err)
	}
	want := slices.DeleteFunc(slices.Clone(whole.Rows), func(r feed.Row) bool { return r.Get(feed.Product) != product })
	if !sameRows(cut.Rows, want) || !cut.CompleteFor("두리안") || cut.CompleteFor("양파즙") {
		t.Errorf("got %d rows for %v, want %d", len(cut.Rows), cut.Products, len(want))
	}
	if got := fmt.Sprint(cut.Parent, " ", cut.DayTotal, cut.Synthetic, cut.ServedOrder); got != "parent 500 true false" {
		t.Errorf("got %s", got)
	}
	_, err = cut.Cut("cut", []string{"양파즙"})
	wantError(t, err, "do not cover 양파즙")
}
