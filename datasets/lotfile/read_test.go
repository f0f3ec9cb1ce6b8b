package lotfile_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"

	"example.org/assay/datasets/lotfile"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
)

func TestServedRowsSurviveEveryShape(t *testing.T) {
	rows := sampleDay("2026-03-02", 300).Rows
	array := jsonArray(rows)
	for name, content := range map[string]string{
		"array":          array,
		"gzip":           gzipped(array),
		"mark and space": "\uFEFF \r\n" + strings.ReplaceAll(array, `","`, "\" ,\r\n \""),
		"CP949":          encode(t, lotfile.CP949, array),
		"UTF-16":         encode(t, lotfile.UTF16LE, "\uFEFF"+array),
		"decomposed":     norm.NFD.String(array),
		"lines":          jsonLines(rows),
		"arrays":         jsonArray(rows[:100]) + "\n" + jsonArray(rows[100:]),
		"wrapped":        `{"source":"x","data":` + array + `}`,
		"reply":          reply(1, 300, rows),
		"replies":        reply(2, 300, rows[200:]) + "\n" + reply(1, 300, rows[:200]),
		"reply array":    "[" + reply(1, 300, rows[:200]) + "," + reply(2, 300, rows[200:]) + "]",
		"dotted dates":   strings.ReplaceAll(array, `"2026-03-02"`, `"2026.3.2"`),
	} {
		if out := mustRead(t, options{}, content); len(out.days) != 1 || !sameRows(out.days[0].Rows, rows) {
			t.Errorf("%s: the rows differ from those served", name)
		}
	}
	if got, want := mustRead(t, options{}, xmlReply(rows)).lots(), mustRead(t, options{}, array).lots(); got != want {
		t.Error("XML gives other lots than JSON")
	}
}

func TestWhatTheFilesProve(t *testing.T) {
	rows := sampleDay("2026-03-02", 300).Rows
	a, b, c := rows[:100], rows[100:200], rows[200:]
	byMarket := slices.SortedStableFunc(slices.Values(rows), func(a, b feed.Row) int { return strings.Compare(a.Get(feed.Market), b.Get(feed.Market)) })
	whole := options{Complete: lotfile.WholeDay, MeasuredAt: measured}
	for _, tc := range []struct {
		name  string
		o     options
		files []string
		want  string // completeness, announced, day total and served order; or part of an error
	}{
		{"bare", options{}, []string{jsonArray(rows)}, "unknown 0 0 false"},
		{"bare and declared", whole, []string{jsonArray(rows)}, "declared 0 300 true"},
		{"bare and sorted", whole, []string{jsonArray(byMarket)}, "declared 0 300 false"},
		{"several files", whole, []string{jsonArray(a), jsonArray(rows[100:])}, "declared 0 300 false"},
		{"several products", options{Complete: lotfile.Products, MeasuredAt: measured, DayTotal: 900}, []string{jsonArray(rows)}, "declared 0 900 false"},
		{"short of its total", options{DayTotal: 301}, []string{jsonArray(rows)}, "partial 0 301 false"},
		{"first page", options{}, []string{reply(1, 300, a)}, "partial 300 0 true"},
		{"unwrapped page", options{}, []string{`{"totalCount":300,"pageNo":1,"items":` + jsonArray(a) + `}`}, "partial 300 0 true"},
		{"second page", options{}, []string{reply(2, 300, b)}, "partial 300 0 false"},
		{"a gap", options{}, []string{reply(1, 300, a), reply(3, 300, c)}, "partial 300 0 false"},
		{"every page", options{}, []string{reply(1, 300, a), reply(2, 300, b), reply(3, 300, c)}, "unknown 300 0 true"},
		{"every page, declared", whole, []string{reply(3, 300, c), reply(1, 300, a), reply(2, 300, b)}, "counted 300 300 true"},
		{"two queries", whole, []string{reply(1, 100, a), reply(1, 200, b), reply(2, 200, c)}, "counted 300 300 false"},
		{"two queries of one size", whole, []string{reply(1, 100, a), reply(1, 100, b)}, "counted 200 200 false"},
		{"two queries, one short", options{}, []string{reply(1, 100, a), reply(1, 200, b)}, "partial 0 0 false"},
		{"an empty reply", options{Complete: lotfile.WholeDay, MeasuredAt: measured, Date: "2026-03-01"}, []string{reply(1, 0, nil)}, "declared 0 0 true"},

		{"no time", options{Complete: lotfile.WholeDay}, []string{jsonArray(rows)}, "--complete needs --measured-at"},
		{"a gap, declared", whole, []string{reply(1, 300, a), reply(3, 300, c)}, "hold 200 rows, and the feed announced 300"},
		{"a moving total", whole, []string{reply(1, 299, a), reply(2, 300, b), reply(3, 300, c)}, "total moved between 299 and 300"},
		{"a page for another", whole, []string{reply(1, 300, a), reply(2, 300, b), reply(4, 300, c)}, "page 3 is missing"},
		{"a page twice", options{}, []string{reply(1, 300, a), reply(1, 300, a)}, "a and b look like two captures"},
		{"the same rows as page 2", whole, []string{reply(1, 200, a), reply(2, 200, a)}, "look like two captures"},
		{"a later capture", options{}, []string{jsonArray(c), jsonLines(rows)}, "they have 100 in common"},
		{"too small a total", options{DayTotal: 299}, []string{jsonArray(rows)}, "at least 300 rows"},
		{"not the whole day", options{Complete: lotfile.WholeDay, MeasuredAt: measured, DayTotal: 301}, []string{jsonArray(rows)}, "not the whole of a day of 301"},
		{"another date", options{Date: "2026-03-03"}, []string{jsonArray(rows)}, "a: row 1: it settled on 2026-03-02"},
		{"no rows", options{}, []string{"[]"}, "give --date"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			out, err := read(t, tc.o, tc.files...)
			if err != nil {
				wantError(t, err, tc.want)
				return
			}
			d := out.days[0]
			if got := fmt.Sprint(d.Completeness, " ", d.Announced, d.DayTotal, d.ServedOrder); got != tc.want {
				t.Errorf("got %s, want %s", got, tc.want)
			}
			if d.ServedOrder && !sameRows(d.Rows, rows[:len(d.Rows)]) {
				t.Error("the rows are said to be in served order, and are not")
			}
			if d.TimeAssumed != tc.o.MeasuredAt.IsZero() {
				t.Errorf("TimeAssumed = %v", d.TimeAssumed)
			}
		})
	}
}

func TestEqualLotsInTwoFilesAreKept(t *testing.T) {
	rows := sampleDay("2026-03-02", 300).Rows
	out := mustRead(t, options{}, jsonArray(rows[:151]), jsonArray(rows[150:]))
	if len(out.days[0].Rows) != 301 || !out.warns("shared_rows") {
		t.Errorf("got %d rows and warnings %v", len(out.days[0].Rows), out.Warnings)
	}
}

func TestOneSnapshotForEachDayAndFeed(t *testing.T) {
	monday, tuesday := sampleDay("2026-03-02", 20).Rows, sampleDay("2026-03-03", 30).Rows
	settled := slices.Clone(monday[:5])
	for i := range settled {
		settled[i].Set(feed.Line2, "1")
	}
	out := mustRead(t, options{}, jsonLines(slices.Concat(tuesday[:10], monday, tuesday[10:20])), jsonArray(tuesday[20:]), jsonArray(settled))
	var got []string
	for _, d := range out.days {
		got = append(got, fmt.Sprint(d.Feed, " ", d.Date, " ", len(d.Rows), d.Source))
	}
	if want := []string{"realtime 2026-03-02 20 [a]", "origin 2026-03-02 5 [c]", "realtime 2026-03-03 30 [a b]"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

const lot = `{"trd_clcln_ymd":"2026-03-02","whsl_mrkt_nm":"원주","gds_mclsf_nm":"배","scsbd_prc":"9000","qty":"1","unit_qty":"3"}`

func TestUnreadableNumberInTheFeedsJSONIsKept(t *testing.T) {
	out := mustRead(t, options{}, lot+strings.Replace(lot, "9000", "3만", 1))
	if got := out.days[0].Rows[1].Get(feed.Price); got != "3만" || !out.warns("unreadable_number") {
		t.Errorf("got price %q and warnings %v", got, out.Warnings)
	}
}

func TestUnreadableFiles(t *testing.T) {
	for content, want := range map[string]string{
		"":                          "a: it is empty",
		"[" + lot + "," + lot[:40]:  "a: row 2: the JSON is broken at byte",
		"[" + lot:                   "after row 1: the file ends too soon",
		"[" + lot + lot + "]":       "after row 1: the JSON is broken",
		"[" + lot + ",]":            "after row 1: the JSON is broken",
		"[" + lot + ",7]":           "row 2: a row must be an object",
		gzipped(lot + lot)[:60]:     "cut short",
		lot + `{"qty":"1","qty":2}`: "row 2: qty is given twice",

		strings.Replace(lot, "2026-03-02", "../../x", 1):     `row 1: trd_clcln_ymd "../../x" is not a date`,
		strings.Replace(lot, "trd_clcln_ymd", "scsbd_dt", 1): "give --date",
		strings.Replace(lot, "scsbd_prc", "avgprc", 1):       "totals, not lots",
		`{"response":{"header":{"resultCode":"0"},"body":{"totalCount":1,"items":{"item":` + strings.Replace(lot, "scsbd_prc", "avgprc", 1) + `}}}}`: "totals, not lots",
		strings.Repeat(lot, 9) + strings.Replace(lot, "배", "\xb9\xe8", 1):                                                                            "row 10: the JSON is broken",
		`{"response":{"body":{"items":{"item":[{},{"a":"源살옂源?,"b"`:                                                                                   "row 2: the JSON is broken",
		`{"response":{"x":"源살옂源살옂源살옂源?,"b":1}}`:                                                                                                      "likely cause is its encoding",

		`{"OpenAPI_ServiceResponse":{"cmmMsgHeader":{"returnReasonCode":"22"}}}`: "the feed's error 22",
		`{"assay":{"format":2},"records":[]}`:                                    "format version 2",
		"```json\n" + lot:                                                        "JSON with other text before it",
		"<html><body>503":                                                        "web page",
		"\xd0\xcf\x11\xe0\xa1\xb1":                                               "old or password-protected Excel",
		"PK\x03\x04 and no more":                                                 "damaged workbook",
		"PAR1 and no more":                                                       "damaged Parquet",
		"ARROW1 and no more":                                                     "damaged Arrow",
	} {
		_, err := read(t, options{}, content)
		wantError(t, err, want)
	}
}

func TestBrokenJSONWithSoundKoreanDoesNotBlameTheEncoding(t *testing.T) {
	if _, err := read(t, options{}, "["+lot+",]"); err == nil || strings.Contains(err.Error(), "encoding") {
		t.Errorf("got %v", err)
	}
}

func TestWriteUpExtract(t *testing.T) {
	record := `{"whsl_mrkt_nm":"원주","scsbd_prc":"9000.000","unit_qty":"3.000","qty":"1.000","gds_mclsf_nm":"배추","gds_sclsf_nm":"기타"}`
	// The members that describe the records may come after them.
	content := gzipped(`{"records":[` + record + `],"date":"2026-03-02","day_total":5000,"complete_products":["배추","사과"],"note":"n"}`)
	out := mustRead(t, options{MeasuredAt: measured}, content)
	d := out.days[0]
	if d.Completeness != lots.Declared || !d.CompleteFor("사과") || d.CompleteFor("양파") || d.DayTotal != 5000 || d.ServedOrder || !d.MeasuredAt.Equal(measured) {
		t.Errorf("got %+v", d.Manifest)
	}
	if got := out.lots(); got != "2026-03-02 원주 배추 9000 1 3\n" || !out.warns("unit_assumed") {
		t.Errorf("got %q and warnings %v", got, out.Warnings)
	}
	_, err := read(t, options{Complete: lotfile.WholeDay, MeasuredAt: measured}, content)
	wantError(t, err, "some products only")
}

func TestAnErrorNamesTheFieldThatSettlesIt(t *testing.T) {
	_, err := lotfile.Read(t.Context(), options{}, file("a", edit("2026-08-14", "26.08.14")))
	wantError(t, err, `more than one date; give Options.DateOrder "ymd", mdy or dmy`)
	wantError(t, options{Complete: lotfile.WholeDay}.Check(), "Options.Complete needs Options.MeasuredAt")
}
