package fetch_test

import (
	"errors"
	"fmt"
	"html"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.org/assay/datasets/lots"
)

// These tests use no replay and no name from package feed, so that the client
// and the server cannot share a mistake.

// writes makes the bed answer each request with a body of the test's own.
func (b *bed) writes(body func(q url.Values) string) {
	b.pageRows = 0
	b.handler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { _, _ = io.WriteString(w, body(r.URL.Query())) })
}

const lotFields = `"gds_mclsf_nm":"배","scsbd_prc":"100.000","unit_qty":"5","whsl_mrkt_nm":"구리"`

// envelope is a page whose rows differ only in their slip, one for each letter.
func envelope(number string, size, total int, slips string) string {
	var rows []string
	for _, slip := range slips {
		rows = append(rows, fmt.Sprintf(`{"spm_no":"%c","trd_clcln_ymd":"2026-03-09",%s}`, slip, lotFields))
	}
	return fmt.Sprintf(`{"response":{"body":{"dataType":"JSON","items":{"item":[%s]},"numOfRows":%d,"pageNo":%s,"totalCount":%d},`+
		`"header":{"resultCode":"0","resultMsg":"정상"}}}`, strings.Join(rows, ","), size, number, total)
}

func (b *bed) storedJSON() string {
	b.t.Helper()
	receipt, err := b.client().Day(b.t.Context(), monday)
	if err != nil || receipt.Completeness != lots.Counted {
		b.t.Fatalf("got %+v, %v", receipt, err)
	}
	rows, err := b.store.Rows(receipt.Snapshot)
	if err != nil {
		b.t.Fatal(err)
	}
	var all []byte
	for i := range rows {
		rows[i].SetValue("gds_mclsf_nm", nil) // lotFields, which every row has
		rows[i].SetValue("scsbd_prc", nil)
		rows[i].SetValue("unit_qty", nil)
		rows[i].SetValue("whsl_mrkt_nm", nil)
		all = rows[i].AppendJSON(all)
	}
	return string(all)
}

func TestLiteralExchange(t *testing.T) {
	const (
		address = "/B552845/katRealTime2/trades2?cond%5Btrd_clcln_ymd%3A%3AEQ%5D=2026-03-09&"
		key     = "&returnType=JSON&serviceKey=s3cr3tPart%2Ban0therPart%2FlastPart%3D%3D"
		first   = `{"response":{"body":{"dataType":"JSON","items":{"item":[
			{"trd_clcln_ymd":"2026-03-09","plor_nm":"어느 고을   ",` + lotFields + `},
			{"trd_clcln_ymd":"2026-03-09","corp_gds_item_nm":null,"new_field":7,"qty":"1","unit_nm":"kg",` + lotFields + `}]},
			"numOfRows":1000,"pageNo":1,"totalCount":3},"header":{"resultCode":"0","resultMsg":"정상"}}}`
		last = `{"response":{"header":{"resultCode":"00","resultMsg":"NORMAL SERVICE."},"body":{
			"items":{"item":{"trd_clcln_ymd":"2026-03-09","qty":"-1.000",` + lotFields + `}},"numOfRows":"2","pageNo":"2","totalCount":"3"}}}`
		want = `{"plor_nm":"어느 고을   ","trd_clcln_ymd":"2026-03-09"}` +
			`{"corp_gds_item_nm":null,"new_field":7,"qty":"1","trd_clcln_ymd":"2026-03-09","unit_nm":"kg"}{"qty":"-1.000","trd_clcln_ymd":"2026-03-09"}`
	)
	bodies := map[string]string{
		address + "numOfRows=1000&pageNo=1" + key: first,
		address + "numOfRows=2&pageNo=2" + key:    last,
		address + "numOfRows=2&pageNo=1" + key:    first,
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if bodies[r.RequestURI] == "" {
			http.Error(w, "Forbidden", http.StatusForbidden)
		}
		_, _ = io.WriteString(w, bodies[r.RequestURI])
	}))
	defer server.Close()
	for _, pasted := range []string{secret, "s3cr3tPart%2Ban0therPart%2FlastPart%3D%3D", "\uFEFF" + secret + "\r\n", `"s3cr3tPart+an0therPart%2flastPart%3d%3d"`} {
		b := newBed(t)
		b.options.Key, b.options.BaseURL, b.options.Transport, b.options.Rate = pasted, server.URL+"/", nil, 0
		if got := b.storedJSON(); got != want {
			t.Errorf("with key %q stored %s\nwant %s", pasted, got, want)
		}
		_ = filepath.WalkDir(b.store.Dir(), func(path string, _ fs.DirEntry, _ error) error {
			if data, _ := os.ReadFile(path); strings.Contains(string(data), "s3cr3t") {
				t.Errorf("%s holds the key", path)
			}
			return nil
		})
	}
}

// TestPagesThatDoNotAddUp has a feed of eight rows that cuts its pages to four.
func TestPagesThatDoNotAddUp(t *testing.T) {
	for name, c := range map[string]struct {
		first, second []string // each page's slips on each read; the last goes on
		across        string   // those of the second page of three, which spans the seam
		stored, words string
		partial       string
	}{
		"real twins":                {first: []string{"abcd"}, second: []string{"defg"}, across: "dde", stored: "abcddefg"},
		"a slip that mends":         {first: []string{"abcd"}, second: []string{"dfgh", "efgh"}, across: "def", stored: "abcdefgh"},
		"a slip that stays":         {first: []string{"abcd"}, second: []string{"dfgh"}, across: "def", stored: "abcdefgh"},
		"a far repeat that mends":   {first: []string{"abcd"}, second: []string{"efga", "efgh"}, across: "def", stored: "abcdefgh"},
		"a first page that moves":   {first: []string{"abcd", "xbcd"}, second: []string{"efgh"}, stored: "xbcdefgh"},
		"one that never rests":      {first: []string{"1bcd", "2bcd", "3bcd", "4bcd", "5bcd", "6bcd"}, second: []string{"efgh"}, words: "in 3 readings: page 1 changed"},
		"the first page twice":      {first: []string{"abcd"}, second: []string{"abcd"}, across: "abc", partial: "gave 4 of its 8 rows"},
		"twins that no page proves": {first: []string{"abcd"}, second: []string{"efga"}, across: "def", partial: "gave 7 of its 8 rows"},
		"a long page":               {first: []string{"abcd"}, second: []string{"efghi"}, words: "has 5 rows, and should have 4"},
		"a total with no rows":      {first: []string{""}, words: "has 0 rows, and should have 8"},
	} {
		inBubble(t, name, func(t *testing.T) {
			b := newBed(t)
			b.options.Workers = 1
			b.writes(func(q url.Values) string {
				if q.Get("numOfRows") == "3" {
					return envelope("2", 3, 8, c.across)
				}
				reads := map[string]*[]string{"1": &c.first, "2": &c.second}[q.Get("pageNo")]
				slips := (*reads)[0]
				*reads = (*reads)[min(1, len(*reads)-1):]
				return envelope(q.Get("pageNo"), 4, 8, slips)
			})
			if c.partial != "" {
				b.distrusts(c.partial)
			} else if c.words != "" {
				_ = b.fails(monday, c.words)
			} else if got := strings.NewReplacer(`{"spm_no":"`, "", `","trd_clcln_ymd":"2026-03-09"}`, "").Replace(b.storedJSON()); got != c.stored {
				t.Errorf("stored %s, want %s", got, c.stored)
			}
		})
	}
}

func TestLiteralFailures(t *testing.T) {
	for _, c := range []struct{ words, body string }{
		{"daily quota", `{"OpenAPI_ServiceResponse":{"cmmMsgHeader":{"errMsg":"LIMITED","returnReasonCode":"22"}}}`},
		{"Check the key", `<OpenAPI_ServiceResponse><cmmMsgHeader><errMsg>SERVICE ERROR</errMsg><returnReasonCode>30</returnReasonCode></cmmMsgHeader></OpenAPI_ServiceResponse>`},
		{"neither JSON nor XML", ""},
		{"daily quota", `{"response":{"header":{"resultCode":"-10","resultMsg":"트래픽 초과"}}}`},
		{"error -5 (HTTP 200): 서버 오류", `{"response":{"header":{"resultCode":-5,"resultMsg":"서버 오류"}}}`},
		{"is suspended", `<OpenAPI_ServiceResponse><cmmMsgHeader><returnReasonCode>21</returnReasonCode></cmmMsgHeader></OpenAPI_ServiceResponse>`},
		{`the reply begins "{\"error\":\"gone\"}"`, `{"error":"gone"}`},
		{`no resultCode; the reply begins "Down for maintenance"`, "<html><body>Down for maintenance</body></html>"},
		{"has 1 rows, and should have 0", envelope("1", 10, 0, "a")},
		{"was counted in pages of 9", ""},
		{"over the limit of 1000000 rows", envelope("1", 1000, 2_000_000_000, "")},
		{"or 5000 pages", envelope("1", 1, 130_000, "a")},
		{"page 1: the reply is over the limit", strings.Repeat(" ", 8<<20) + envelope("1", 10, 1, "a")},
		{"page 1: the reply is over the limit", `{"response":{"body":{"items":[` + strings.Repeat("{},", 20_000)},
	} {
		inBubble(t, c.words, func(t *testing.T) {
			b := newBed(t)
			b.writes(func(q url.Values) string {
				if strings.HasPrefix(c.words, "was counted") {
					return envelope(q.Get("pageNo"), 9, 4, q.Get("pageNo")+"a")
				}
				return c.body
			})
			_ = b.fails(monday, c.words)
		})
	}
}

func TestRetryAfter(t *testing.T) {
	bubble(t, func(t *testing.T) {
		b, began := newBed(t), time.Now()
		b.options.Retries = 1
		b.handler = http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Retry-After", "45")
			w.WriteHeader(http.StatusServiceUnavailable)
		})
		if _ = b.fails(monday, "tried 2 times"); time.Since(began) != 45*time.Second {
			t.Errorf("waited %v", time.Since(began))
		}
	})
}

func TestErrorsHideTheKey(t *testing.T) {
	once := url.QueryEscape(secret)
	echo := strings.Join([]string{secret, once, url.QueryEscape(once), strings.ReplaceAll(secret, "+", " "), strings.ReplaceAll(secret, "/", "&#47;")}, ",")
	for name, h := range map[string]http.HandlerFunc{
		"echo": func(w http.ResponseWriter, _ *http.Request) {
			_, _ = fmt.Fprintf(w, `<r><cmmMsgHeader><errMsg>%s</errMsg><returnReasonCode>30</returnReasonCode></cmmMsgHeader></r>`, html.EscapeString(echo))
		},
		"unknown": func(w http.ResponseWriter, _ *http.Request) { // the quote ends inside a key
			http.Error(w, strings.Repeat("x", 265)+echo, http.StatusBadRequest)
		},
		"cut short": func(w http.ResponseWriter, _ *http.Request) {
			http.Error(w, "no ?serviceKey="+once[:20], http.StatusTeapot)
		},
		"dropped": func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) },
		"redirect": func(w http.ResponseWriter, r *http.Request) {
			if r.URL.Path == "/elsewhere" {
				t.Error("a redirect was followed")
			}
			http.Redirect(w, r, "/elsewhere?"+r.URL.RawQuery, http.StatusFound)
		},
	} {
		server := httptest.NewServer(h)
		b := newBed(t)
		b.options.BaseURL, b.options.Transport, b.options.Retries = server.URL, nil, 0
		for err := b.fails(monday, "page 1"); err != nil; err = errors.Unwrap(err) {
			if strings.Contains(err.Error(), "Part") {
				t.Errorf("%s: %v", name, err)
			}
		}
		server.Close()
	}
}

func TestAFirewallIsNotTheKey(t *testing.T) {
	bubble(t, func(t *testing.T) {
		b := newBed(t)
		b.handler = http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			http.Error(w, "<HTML><style>p{}</style><H1>Request Blocked</H1></HTML>", http.StatusBadRequest)
		})
		if err := b.fails(monday, `HTTP 400: Bad Request; the reply begins "Request Blocked"`); strings.Contains(err.Error(), "error 10") {
			t.Error(err)
		}
	})
}
