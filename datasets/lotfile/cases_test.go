package lotfile_test

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.org/assay/datasets/lotfile"
	"example.org/assay/internal/feed"
)

// The files in testdata/cases have the shapes of real files, and made-up values.
const cases = "testdata/cases"

func readPaths(tb testing.TB, o options, paths ...string) (outcome, error) {
	var files []lotfile.File
	for _, path := range paths {
		files = append(files, lotfile.Path(path))
	}
	return readFiles(tb, o, files...)
}

// each returns a line for each price, with the price in place of the format's verb.
func each(format string, prices ...int) (lines string) {
	for _, price := range prices {
		lines += fmt.Sprintf(format+"\n", price)
	}
	return lines
}

func sixLots(garak, andong int) string {
	return each("2026-08-14 서울가락 포도 %d 10 10", garak, garak, garak) + each("2026-08-14 안동 포도 %d 10 2", andong, andong, andong)
}

// usualSix has medians of 3,000 won/kg in 서울가락 and 3,200 in 대구북부.
func usualSix(date, product string, quantity int) string {
	rest := fmt.Sprint(product, " %d ", quantity, " 10")
	return each(date+" 서울가락 "+rest, 20000, 30000, 40000) + each(date+" 대구북부 "+rest, 22000, 32000, 42000)
}

func TestCases(t *testing.T) {
	fourLots := each("2026-08-14 서울가락 포도 %d 3 2.5", 12500, 12501, 12502, 12503)
	awarded := func(want ...string) func(outcome) bool {
		return func(out outcome) bool {
			return out.days[0].Rows[0].Get(feed.AwardedAt) == want[0] && out.days[0].Rows[1].Get(feed.AwardedAt) == want[1]
		}
	}
	warns := func(code string) func(outcome) bool { return func(out outcome) bool { return out.warns(code) } }
	covered := map[string]bool{}
	for _, tc := range []struct {
		file    string
		o       options
		lots    string
		also    func(outcome) bool
		refusal string
	}{
		{file: "six-lots.csv", lots: sixLots(6000, 5000), also: func(out outcome) bool { return !out.warns("table_twice") }},
		{file: "four-lots.xlsx", lots: fourLots},

		{file: "unit-in-title.csv", lots: sixLots(60000, 10000)},
		{file: "thousands-in-title.csv", lots: sixLots(60000, 10000)},
		{file: "mixed-thousands.csv", refusal: "give --decimal"},
		{file: "mixed-thousands.csv", o: options{Decimal: lotfile.Comma}, lots: each("2026-08-14 안동 포도 %d 1 2", 12500, 9500, 17000)},
		{file: "numeric-cells.xlsx", refusal: "give --decimal"},
		{file: "numeric-cells.xlsx", o: options{Decimal: lotfile.Comma}, lots: "2026-08-14 안동 포도 12500 1 1.125\n2026-08-14 안동 포도 17000 1 2\n"},
		{file: "clock-times.csv", lots: each("2026-08-14 안동 포도 %d 1 2", 12000, 12000), also: awarded("09:30:15", "05:00:00")},
		{file: "time-only.xlsx", lots: fourLots, also: awarded("02:03:04", "02:03:04")},
		{file: "uncomputed-formula.xlsx", refusal: `row 2: 경락가 "=12000+500" is a formula that was never computed`},
		{file: "boolean-price.xlsx", refusal: `row 2: 경락가 "true" is a true or false value`},
		{file: "error-cells.xlsx", lots: strings.Replace(strings.Replace(fourLots, "포도 12500", " 12500", 1), "서울가락 포도 12501", " 포도 12501", 1), also: warns("error_cell")},
		{file: "escaped-text.xlsx", lots: fourLots},
		{file: "single-quoted-merge.xlsx", lots: fourLots},
		{file: "totals-beside-price.csv", o: options{Date: "2026-08-01"}, refusal: "totals, not lots"},
		{file: "lots.sqlite", refusal: "SQLite database; export its table"},
		{file: "garbled-with-bom.json", refusal: "likely cause is its encoding, and no option can undo that"},
		{file: "nested-short-replies.json", o: options{Rows: ".[][].response.body.items.item[]"}, refusal: "hold 8 rows, and the feed announced 20"},
		{file: "header-dacon.csv", lots: each("2020-09-29 서울가락 사과 %d 4 10", 30000, 31000, 29000) + each("2020-09-29 대구북부 사과 %d 4 10", 32000, 33000, 31000)},
		{
			file: "header-garak.xml", o: options{Market: "가락시장"},
			also: func(out outcome) bool {
				return len(out.days[0].Rows) == 6 && out.days[0].Announced == 6 && strings.HasPrefix(out.lots(), "2026-08-27 서울가락 사과 30000 4 10\n")
			},
		},
		{file: "totals-empty-price.csv", refusal: "totals, not lots"},
		{
			file: "lot-total-and-weight.json", o: options{Map: []string{"trhl_nm=market"}},
			also: func(out outcome) bool {
				return len(out.days[0].Rows) == 8 && strings.HasPrefix(out.lots(), "2026-07-15 가농협공판장 복숭아 3000 10 1\n2026-07-15 가농협공판장 복숭아 3100 20 1\n")
			},
		},
		{file: "date-flag-over-date-column.json", also: func(out outcome) bool {
			return len(out.days) == 2 && len(out.days[0].Rows) == 6 && len(out.days[1].Rows) == 6
		}},
		{file: "date-flag-over-date-column.json", o: options{Date: "2026-07-26"}, refusal: "--date only supplies a missing date"},
		{file: "late-key.json", also: func(out outcome) bool {
			return slices.ContainsFunc(out.Files[0].Columns, func(c lotfile.Column) bool { return c.Header == "출하자" && c.Example != "" })
		}},

		{file: "decimal10.parquet", lots: sixLots(6000, 5000)},
		{file: "decimal38.parquet", lots: sixLots(6000, 5000)},
		{file: "int96.parquet", lots: sixLots(6000, 5000)},
		{file: "stream.arrows", lots: sixLots(6000, 5000)},
		{file: "epoch-ms.json", lots: sixLots(6000, 5000)},
		{file: "part-name-case.xlsx", lots: fourLots},
		{file: "middle-dot.csv", lots: "2026-08-14 대구·북부 포도 12000 1 2\n2026-08-14 안동 포도 12000 1 2\n", also: warns("unknown_market")},
		{file: "at-website.xlsx", lots: usualSix("2026-07-03", "토마토", 4)},

		{file: "nested-by-market.json", refusal: "nested; pick them out with a jq program, such as --rows '.markets[].items[]'"},
		{file: "nested-by-market.json", o: options{Rows: ".markets[].items[]"}, lots: usualSix("2026-03-19", "사과", 4)},
		{file: "nested-by-day.json", refusal: "--rows '.cats.gamgyul.days[].total[]'"},
		{
			file: "nested-by-day.json", o: options{Rows: `.cats[].days | to_entries[] | {date: .key} + (.value.total + .value.jtotal)[]`},
			also: func(out outcome) bool {
				return len(out.days) == 1 && out.days[0].Date == "2026-08-21" && len(out.days[0].Rows) == 30
			},
		},
		{file: "packed-jsonl-archive.json.gz", refusal: "its rows are nested"},
		{
			file: "packed-jsonl-archive.json.gz", lots: usualSix("2026-10-06", "배추", 4),
			o: options{Rows: `to_entries[] | select(.key | endswith(".jsonl")) | .value | split("\n")[] | select(. != "") | fromjson`},
		},
		{file: "indexed-house-file.json", refusal: "its rows are nested"},
		{
			file: "indexed-house-file.json", lots: "2026-08-14 안동 배추 9000 5 10\n2026-08-14 안동 무 14000 2 20\n2026-08-14 안동 배추 7000 3 10\n",
			o: options{Date: "2026-08-14", Market: "안동", Rows: `. as $f | .rows[] | ($f.items[.[0]] | split("|")) as [$product, $variety, $spec] |
				{$product, $variety, $spec, awarded_at: .[1], origin: $f.origins[.[2]], quantity: .[3], price: .[4]}`},
		},
	} {
		covered[tc.file] = true
		t.Run(tc.file, func(t *testing.T) {
			tc.o.Complete, tc.o.MeasuredAt = lotfile.WholeDay, measured
			out, err := readPaths(t, tc.o, filepath.Join(cases, tc.file))
			switch {
			case tc.refusal != "":
				wantError(t, err, tc.refusal)
			case err != nil:
				t.Fatal(err)
			case out.lots() != cmp.Or(tc.lots, out.lots()) || tc.also != nil && !tc.also(out):
				t.Errorf("got\n%.1000s%.300s\nand warnings %v", out.lots(), jsonLines(out.days[0].Rows), out.Warnings)
			}
		})
	}
	// The other files are about what commands say, and a script of cmd/assay names them.
	script, err := os.ReadFile("../../cmd/assay/testdata/script/import_cases.txtar")
	files, _ := os.ReadDir(cases)
	for _, f := range files {
		if !covered[f.Name()] && !strings.Contains(string(script), f.Name()) {
			t.Errorf("%s is in no test (%v)", f.Name(), err)
		}
	}
}
