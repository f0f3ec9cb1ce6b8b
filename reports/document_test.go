package reports_test

import (
	"bytes"
	"strconv"
	"strings"
	"testing"
	"time"

	"example.org/assay/reports"
	"example.org/assay/stats/result"
)

func rendered(t *testing.T, f reports.Format, cells ...reports.Cell) string {
	t.Helper()
	h := result.Header{Sample: result.Sample{N: 54, Unit: "pairs"}}
	h.AddInput(result.Input{Date: "2026-08-14", MeasuredAt: time.Date(2026, 8, 20, 18, 42, 0, 0, time.UTC), Synthetic: true})
	table := reports.Table{Columns: []string{"pack_kg"}}
	for _, c := range cells {
		table.Add(c)
	}
	var buf bytes.Buffer
	if err := reports.Write(&buf, f, h, reports.Document{Title: "T", Tables: []reports.Table{table}}); err != nil {
		t.Fatal(err)
	}
	return buf.String()
}

func TestEveryFormatStatesItsSampleEvenWithNoRows(t *testing.T) {
	for _, f := range []reports.Format{reports.Terminal, reports.CSV, reports.Markdown} {
		out := strings.ToLower(rendered(t, f))
		for _, want := range []string{"54", "pairs", "2026-08-14", "2026-08-20 18:42", "synthetic"} {
			if !strings.Contains(out, want) {
				t.Errorf("%s lacks %q:\n%s", f, want, out)
			}
		}
	}
}

func TestTextStaysText(t *testing.T) {
	for _, tc := range []struct {
		format reports.Format
		cell   reports.Cell
		want   string
	}{
		{reports.Terminal, reports.Text("a\x1b[2Jb\nc"), "a [2Jb c"},
		{reports.Terminal, reports.Text("x"), "pack_kg"},
		{reports.CSV, reports.Text("=1+1"), "\n'=1+1,"},
		{reports.CSV, reports.Text("\t@x"), "\n' @x,"},
		{reports.CSV, reports.Text("＝1"), "\n'＝1,"},
		{reports.CSV, reports.Percent(-0.12345), "\n-0.12345,"},
		{reports.Markdown, reports.Text("a|<b>[c](d)"), `a\|\<b\>\[c\](d)`},
	} {
		if out := rendered(t, tc.format, tc.cell); !strings.Contains(out, tc.want) {
			t.Errorf("%s lacks %q:\n%s", tc.format, tc.want, out)
		}
	}
}

func TestNumbersForPeople(t *testing.T) {
	for want, cell := range map[string]reports.Cell{
		"129,536": reports.Int(129536), "-1,000.5": reports.Number(-1000.5, 1), "0": reports.Number(-0.2, 0),
		"0.77%": reports.Percent(1000.0 / 129536), "5,500.0%": reports.Percent(55),
	} {
		if cell.String() != want {
			t.Errorf("got %s, want %s", cell, want)
		}
	}
}

func TestALongResultIsWrittenLikeAShortOne(t *testing.T) {
	type list struct {
		Rows []map[string]int `json:"rows"`
		Last string           `json:"last"`
	}
	for _, n := range []int{0, 1, 1024, 70_000} {
		whole, table := list{Last: "\u202e"}, reports.Table{Columns: []string{"n"}}
		for i := range n {
			whole.Rows = append(whole.Rows, map[string]int{"n\u202e": i})
		}
		var want, got, csv strings.Builder
		noError(t, reports.WriteJSON(&want, result.Envelope[list]{Result: whole}))
		noError(t, reports.WriteLongJSON(&got, result.Envelope[list]{Result: list{Last: whole.Last}}, "rows", whole.Rows, nil))
		if got.String() != want.String() {
			t.Errorf("%d rows give other JSON", n)
		}
		table.Generate(n, func(i int) []reports.Cell { return []reports.Cell{reports.Int(i)} })
		noError(t, reports.Write(&csv, reports.CSV, result.Header{}, reports.Document{Flat: &table}))
		for i, line := range strings.Split(csv.String(), "\n")[1 : n+1] {
			if !strings.HasPrefix(line, strconv.Itoa(i)+",") {
				t.Fatalf("row %d of %d is %s", i, n, line)
			}
		}
	}
}
