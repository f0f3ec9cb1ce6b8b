package fetch_test

import (
	"net/http"
	"net/http/httptest"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"example.org/assay/audit/replay"
	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/fetch"
	"example.org/assay/internal/datasets/sample"
	"example.org/assay/internal/feed"
)

const (
	saturday lots.Date = "2026-03-07"
	sunday   lots.Date = "2026-03-08"
	monday   lots.Date = "2026-03-09"
	secret             = "s3cr3tPart+an0therPart/lastPart=="
)

func sampleDay(date lots.Date, rows int) replay.Day {
	manifest, made := sample.Options{Rows: rows, Seed: 1}.Day(date)
	return replay.Day{Manifest: manifest, Rows: made}
}

// A bed is a store and a feed with no network between them. Tests run it under
// synctest, so that the default waits and deadlines apply and take no time.
type bed struct {
	t       *testing.T
	label   string // begins each failure
	store   *store.Store
	options fetch.Options
	now     time.Time // when the test began, or when it last set the clock
	notices []string

	handler  http.Handler
	asReplay bool // otherwise the header is dropped, and the feed passes for the live one
	pageRows int  // cuts pages further, to make many pages of few rows
	fault    func(replay.Request) replay.Fault

	mu    sync.Mutex
	asked []replay.Request
	times []time.Time
}

func newBed(t *testing.T, days ...replay.Day) *bed {
	b := &bed{t: t, store: store.At(t.TempDir()), options: fetch.Default, now: monday.AddDays(1).Time(), pageRows: 20}
	b.options.Key, b.options.BaseURL, b.options.Transport = secret, "http://127.0.0.1:1", b
	b.options.Now = func() time.Time { return b.now }
	b.options.Notice = func(message string) { b.notices = append(b.notices, message) }
	b.serve(days...)
	return b
}

func (b *bed) serve(days ...replay.Day) { b.serveFrom(replay.Days(days...)) }

func (b *bed) serveFrom(source replay.Source) {
	b.asked, b.times = nil, nil
	b.handler = replay.New(source, replay.Options{Key: secret, Fault: func(r replay.Request) replay.Fault {
		b.mu.Lock()
		defer b.mu.Unlock()
		b.asked, b.times = append(b.asked, r), append(b.times, time.Now())
		if b.fault == nil {
			return ""
		}
		return b.fault(r)
	}})
}

func (b *bed) RoundTrip(r *http.Request) (resp *http.Response, err error) {
	defer func() {
		if p := recover(); p == http.ErrAbortHandler { //nolint:errorlint // net/http compares it so too
			err = r.Context().Err()
		} else if p != nil {
			panic(p)
		}
	}()
	if b.pageRows > 0 {
		r = r.Clone(r.Context())
		r.URL.RawQuery = strings.Replace(r.URL.RawQuery, "numOfRows=1000", "numOfRows="+strconv.Itoa(b.pageRows), 1)
	}
	w := httptest.NewRecorder()
	b.handler.ServeHTTP(w, r)
	resp = w.Result()
	if !b.asReplay {
		resp.Header.Del(feed.ReplayHeader)
	}
	return resp, nil
}

func (b *bed) client() *fetch.Client {
	b.t.Helper()
	c, err := fetch.New(b.store, b.options)
	if err != nil {
		b.t.Fatal(err)
	}
	return c
}

// fetches requires that a day is fetched as exactly these rows.
func (b *bed) fetches(day replay.Day, want lots.Completeness) store.Receipt {
	b.t.Helper()
	receipt, err := b.client().Day(b.t.Context(), day.Date)
	if err != nil {
		b.t.Fatal(b.label, err)
	}
	rows, err := b.store.Rows(receipt.Snapshot)
	if err != nil || !sameRows(rows, day.Rows) || receipt.Completeness != want {
		b.t.Fatalf("%sstored %d rows as %s (%v), want the day's own %d as %s", b.label, len(rows), receipt.Completeness, err, len(day.Rows), want)
	}
	return receipt
}

// fails requires that a fetch says these words, and stores nothing.
func (b *bed) fails(date lots.Date, words string) error {
	b.t.Helper()
	before := len(b.snapshots())
	_, err := b.client().Day(b.t.Context(), date)
	if err == nil || !strings.Contains(err.Error(), words) {
		b.t.Fatalf("%sgot error %v, want one with %q", b.label, err, words)
	}
	if len(b.snapshots()) != before {
		b.t.Fatal(b.label, "a failed fetch stored a snapshot")
	}
	return err
}

func (b *bed) snapshots() []store.Snapshot {
	b.t.Helper()
	snaps, err := b.store.Snapshots(store.Filter{})
	if err != nil {
		b.t.Fatal(err)
	}
	return snaps
}

func sameRows(a, b []feed.Row) bool {
	return slices.EqualFunc(a, b, func(a, b feed.Row) bool { return a.Equal(&b) })
}

// bubble runs a test under synctest. Afterwards it empties every sync.Pool,
// since a pooled zstd encoder holds a channel that must not leave its bubble.
func bubble(t *testing.T, f func(*testing.T)) {
	defer runtime.GC()
	defer runtime.GC()
	synctest.Test(t, func(t *testing.T) {
		time.Sleep(time.Until(lots.Date("2040-01-01").Time())) // the store refuses a time that has not come
		f(t)
	})
}

func inBubble(t *testing.T, name string, f func(*testing.T)) {
	t.Run(name, func(t *testing.T) { bubble(t, f) })
}

func faultIf(struck bool, f replay.Fault) replay.Fault {
	if struck {
		return f
	}
	return ""
}
