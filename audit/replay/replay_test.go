package replay_test

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"example.org/assay/audit/replay"
	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/datasets/sample"
	"example.org/assay/internal/feed"
)

const (
	date     = "2026-03-02"
	realtime = feed.RealtimePath + "?serviceKey=k&cond[trd_clcln_ymd::EQ]=" + date
	origin   = feed.OriginPath + "?serviceKey=k&cond[trd_clcln_ymd::EQ]=" + date
)

func sampleDay(n int) replay.Day {
	manifest, rows := sample.Options{Rows: n, Seed: 1}.Day(date)
	return replay.Day{Manifest: manifest, Rows: rows}
}

// dayOf makes a day that is not in served order, from rows in JSON.
func dayOf(t *testing.T, rows ...string) replay.Day {
	t.Helper()
	day := replay.Day{Manifest: lots.Manifest{Feed: lots.Realtime, Date: date}, Rows: make([]feed.Row, len(rows))}
	for i, row := range rows {
		if err := day.Rows[i].UnmarshalJSON([]byte(row)); err != nil {
			t.Fatal(err)
		}
	}
	return day
}

func ask(h http.Handler, target string) *httptest.ResponseRecorder {
	w := httptest.NewRecorder()
	h.ServeHTTP(w, httptest.NewRequest(http.MethodGet, target, nil))
	return w
}

func pageAt(t *testing.T, h http.Handler, target string) feed.Page {
	t.Helper()
	w := ask(h, target)
	page, err := feed.ParseReply(w.Code, w.Body.Bytes())
	if err != nil {
		t.Fatalf("%s: %v", target, err)
	}
	return page
}

func sameRows(a, b []feed.Row) bool {
	return slices.EqualFunc(a, b, func(a, b feed.Row) bool { return a.Equal(&b) })
}

func always(f replay.Fault) replay.Options {
	return replay.Options{Fault: func(replay.Request) replay.Fault { return f }}
}

func TestPaging(t *testing.T) {
	day := sampleDay(2500)
	h := replay.New(replay.Days(day), replay.Options{})
	for query, want := range map[string][]feed.Row{
		"":                         day.Rows[:10],
		"&pageNo=3&numOfRows=7":    day.Rows[14:21],
		"&numOfRows=9999":          day.Rows[:1000],
		"&numOfRows=9999&pageNo=3": day.Rows[2000:],
		"&numOfRows=1000&pageNo=4": nil,
		"&returnType=xml":          day.Rows[:10],
	} {
		if page := pageAt(t, h, realtime+query); page.Total != 2500 || !sameRows(page.Rows, want) {
			t.Errorf("%q gave %d rows of %d, want these %d of 2500", query, len(page.Rows), page.Total, len(want))
		}
	}
}

func TestConditions(t *testing.T) {
	day := dayOf(t,
		`{"scsbd_dt":"2026-03-02 03:00:00","whsl_mrkt_cd":"1","corp_cd":"a","gds_lclsf_cd":"06","gds_mclsf_cd":"01","gds_sclsf_cd":"9"}`,
		`{"scsbd_dt":"2026-03-02 05:00:00","whsl_mrkt_cd":"1","corp_cd":"b","gds_lclsf_cd":"08","gds_mclsf_cd":"01"}`,
		`{"scsbd_dt":"2026-03-02 03:00:00","whsl_mrkt_cd":"11","corp_cd":"c","gds_lclsf_cd":"06","gds_mclsf_cd":"02"}`)
	settled := day
	settled.Feed = lots.Settled
	var seen replay.Exchange
	h := replay.New(replay.Days(day, settled), replay.Options{Observe: func(x replay.Exchange) { seen = x }})
	for target, want := range map[string][]int{
		realtime:                                  {1, 0, 2}, // newest first, and ties as they stood
		realtime + "&cond[whsl_mrkt_cd::EQ]=1":    {1, 0},
		realtime + "&cond%5Bcorp_cd%3A%3AEQ%5D=c": {2},
		realtime + "&cond[gds_mclsf_cd::EQ]=01":   {1, 0},
		realtime + "&cond[gds_sclsf_cd::EQ]=9":    {0},
		realtime + "&cond[scsbd_dt::LIKE]=02+03":  {0, 2},
		realtime + "&cond[gds_mclsf_nm::LIKE]=x":  nil,
		realtime + "x":                            nil,
		feed.RealtimePath + "?serviceKey=k":       nil,
		origin:                                    nil,
		origin + "&cond[whsl_mrkt_cd::EQ]=1":      {0, 1},
		realtime + "&cond[gds_lclsf_cd::EQ]=06&cond[gds_mclsf_cd::EQ]=01": {0},
		origin + "&cond[whsl_mrkt_cd::EQ]=1&cond[scsbd_dt::LIKE]=03":      nil,
	} {
		page := pageAt(t, h, target)
		if !slices.Equal(seen.Rows, want) || page.Total != len(want) || seen.Query.Has("serviceKey") {
			t.Errorf("%s: total %d, observed %+v, want rows %v", target, page.Total, seen, want)
			continue
		}
		for n, i := range want {
			if !page.Rows[n].Equal(&day.Rows[i]) {
				t.Errorf("%s: row %d is not the one observed", target, n)
			}
		}
	}
}

func TestBodies(t *testing.T) {
	day := dayOf(t, `{"a b":1,"plor_nm":"<가> ","qty":null}`)
	const tail = `"numOfRows":10,"pageNo":1,"totalCount":1},"header":{"resultCode":"0","resultMsg":"정상"}}}`
	for _, c := range []struct {
		fault       replay.Fault
		query, want string
	}{
		{"", "", `{"response":{"body":{"dataType":"JSON","items":{"item":[{"a b":1,"plor_nm":"<가> ","qty":null}]},` + tail},
		{"", "&selectable=qty,+corp_nm", `"item":[{"qty":null}]`},
		{"", "&returnType=XML", `<items><item><plor_nm>&lt;가&gt; </plor_nm><qty></qty></item></items>`},
		{replay.SingleObject, "&selectable=qty", `"items":{"item":{"qty":null}},` + tail},
		{"items-string", "x", `"items":"",`},
		{"no-data", "x", `"resultCode":"03"`},
		{replay.Quota200, "", `"returnReasonCode":"22"`},
		{replay.Quota200, "&returnType=xml", `<returnReasonCode>22<`},
		{"bad-key-xml", "&returnType=json", `<errMsg>SERVICE ERROR</errMsg>`},
	} {
		w := ask(replay.New(replay.Days(day), always(c.fault)), realtime+c.query)
		if w.Code != http.StatusOK || !strings.Contains(w.Body.String(), c.want) {
			t.Errorf("%q%s: HTTP %d %s\nwant %s", c.fault, c.query, w.Code, w.Body, c.want)
		}
	}
}

func TestRefusals(t *testing.T) {
	const path = feed.RealtimePath + "?"
	for _, c := range []struct {
		key, target string
		want        feed.Code
	}{
		{"", path + "serviceKey=a%2Bb", ""},
		{"a+b", path + "ServiceKey=a%2Bb", ""},
		{"", path + "serviceKey=a%252Bb", feed.UnknownKey},
		{"", path + "serviceKey=a+b", feed.UnknownKey},
		{"a+b", path + "serviceKey=other", feed.UnknownKey},
		{"", path, feed.UnknownKey},
		{"", path + "serviceKey=k&pageNo=0", feed.BadParameter},
		{"", path + "serviceKey=k&numOfRows=ten", feed.BadParameter},
		{"", "/B552845/katOnline/trades?serviceKey=k", feed.NoSuchService},
	} {
		w := ask(replay.New(replay.Days(), replay.Options{Key: c.key}), c.target)
		var got feed.Code
		if _, err := feed.ParseReply(w.Code, w.Body.Bytes()); err != nil {
			got = err.(*feed.Error).Code //nolint:errorlint // anything else should fail the test
		}
		if got != c.want {
			t.Errorf("%s: error %q, want %q", c.target, got, c.want)
		}
	}
}

func TestHeader(t *testing.T) {
	day := sampleDay(10)
	day.Products, day.Completeness = []string{"배"}, lots.Declared
	h := replay.New(replay.Days(day), replay.Options{})
	got := ask(h, realtime).Header().Get(feed.ReplayHeader)
	if want := `"products":["\ubc30"],"completeness":"declared","synthetic":true`; !strings.Contains(got, want) || strings.Contains(got, "source") {
		t.Errorf("header %s, want %s and no source", got, want)
	}
	if got := ask(h, origin).Header().Get(feed.ReplayHeader); got != `{"format":1,"cut_short":false}` {
		t.Errorf("for a day that is not held the header is %s", got)
	}
}

func TestAnyDate(t *testing.T) {
	day := sampleDay(10)
	page := pageAt(t, replay.New(replay.AnyDate(day), replay.Options{}), strings.Replace(realtime, date, "2030-01-01", 1))
	if page.Total != 10 || page.Rows[0].Get(feed.Date) != "2030-01-01" || day.Rows[0].Get(feed.Date) != date {
		t.Errorf("got %d rows of %s, from a day of %s", page.Total, page.Rows[0].Get(feed.Date), day.Rows[0].Get(feed.Date))
	}
}

func TestAt(t *testing.T) {
	day := dayOf(t, `{"mdfcn_dt":"2026-03-02 10:00:01"}`, `{"mdfcn_dt":"2026-03-02 10:00:00"}`, `{}`)
	day.MeasuredAt, day.Completeness = day.Date.AddDays(2).Time(), lots.Counted
	ten := day.Date.Time().Add(10 * time.Hour)
	if got := day.At(ten.UTC()); !sameRows(got.Rows, day.Rows[1:]) || !got.MeasuredAt.Equal(ten) || got.Completeness != lots.Unknown {
		t.Errorf("at ten: %d rows, %+v", len(got.Rows), got.Manifest)
	}
	if got := day.At(day.MeasuredAt.Add(time.Hour)); !got.MeasuredAt.Equal(day.MeasuredAt) {
		t.Errorf("the day was wound forward to %v", got.MeasuredAt)
	}
	day.Synthetic = true
	if got, _ := replay.Days(day).At(ten)(day.Feed, day.Date); got.Completeness != lots.Counted || got.Announced != 2 {
		t.Errorf("a synthetic day at ten: %+v", got.Manifest)
	}
}

func TestLoading(t *testing.T) {
	h := replay.New(replay.Days(sampleDay(1000)), always(replay.Loading))
	first, second := pageAt(t, h, realtime), pageAt(t, h, realtime+"&pageNo=2")
	if first.Total != 500 || second.Total != 505 || !sameRows(first.Rows[5:], second.Rows[:5]) {
		t.Errorf("totals %d and %d, want 500 and 505 with five rows on both pages", first.Total, second.Total)
	}
	for range 98 {
		ask(h, realtime)
	}
	if total := pageAt(t, h, realtime).Total; total != 1000 {
		t.Errorf("the day ended at %d rows", total)
	}
}

func TestStoredTellsOfLostRows(t *testing.T) {
	s, whole := store.At(t.TempDir()), sampleDay(300)
	half := whole
	half.Rows, half.Announced, half.DayTotal, half.MeasuredAt = whole.Rows[:150], 150, 150, whole.MeasuredAt.Add(time.Hour)
	stored, err := s.Put(t.Context(), store.Draft(whole), store.Draft(half))
	if err != nil {
		t.Fatal(err)
	}
	if day, err := replay.Stored(s, store.Filter{})(whole.Feed, whole.Date); err != nil || len(day.Rows) != 300 {
		t.Errorf("the whole day is not served; error %v", err)
	}
	pinned := store.Filter{Pins: []store.Pin{{Digest: stored[1].Digest}}}
	if day, err := replay.Stored(s, pinned)(whole.Feed, whole.Date); err != nil || len(day.Rows) != 150 || day.RowsLost == 0 {
		t.Errorf("the pinned half is not served as having lost rows; error %v", err)
	}
}

func TestStored(t *testing.T) {
	s, day := store.At(t.TempDir()), sampleDay(300)
	early := day.At(day.Date.Time().Add(5 * time.Hour))
	var seen replay.Exchange
	options := replay.Options{Observe: func(x replay.Exchange) { seen = x }}
	h := replay.New(replay.Stored(s, store.Filter{}), options)
	for _, d := range []replay.Day{early, day} {
		if _, err := s.Put(t.Context(), store.Draft(d)); err != nil {
			t.Fatal(err)
		}
		if page := pageAt(t, h, realtime+"&numOfRows=300"); !sameRows(page.Rows, d.Rows) {
			t.Errorf("got %d rows, want the newest snapshot's %d", len(page.Rows), len(d.Rows))
		}
	}
	for want, f := range map[int]store.Filter{len(early.Rows): {AsOf: early.MeasuredAt}, 0: {From: "2026-03-03"}} {
		if got := pageAt(t, replay.New(replay.Stored(s, f), options), realtime).Total; got != want {
			t.Errorf("%+v: %d rows, want %d", f, got, want)
		}
	}

	if err := os.RemoveAll(filepath.Join(s.Dir(), "lots")); err != nil {
		t.Fatal(err)
	}
	w := ask(replay.New(replay.Stored(s, store.Filter{}), options), realtime)
	_, err := feed.ParseReply(w.Code, w.Body.Bytes())
	if _, damaged := errors.AsType[*store.DamagedError](seen.Err); err == nil || !damaged {
		t.Errorf("a damaged snapshot was served with error %v, and observed with %v", err, seen.Err)
	}
}
