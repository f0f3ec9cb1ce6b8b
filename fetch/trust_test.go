package fetch_test

import (
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"example.org/assay/audit/replay"
	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/feed"
)

func TestEmptyDay(t *testing.T) {
	bubble(t, func(t *testing.T) {
		empty := sampleDay(sunday, 1)
		b := newBed(t, sampleDay(sunday.AddDays(-8), 5))
		_ = b.fails(sunday, "an outage looks the same")
		b.now = sunday.AddDays(28).Time()
		_ = b.fails(sunday, "--feed origin")

		b.serve(sampleDay(sunday.AddDays(-6), 5)) // before a long holiday
		b.now = lots.Realtime.Closes(sunday).Add(-time.Second)
		_ = b.fails(sunday, "after 2026-03-08 18:00")
		b.now = b.now.Add(time.Second)
		for _, form := range []replay.Fault{"", "items-string", "items-null", "items-absent", "no-data"} {
			b.fault = func(replay.Request) replay.Fault { return form }
			b.fetches(empty, lots.Counted)
		}
	})
}

func TestOldDay(t *testing.T) {
	bubble(t, func(t *testing.T) {
		day := sampleDay(monday, 30)
		b := newBed(t, day)
		b.now = monday.AddDays(28).Time().Add(-time.Second)
		b.fetches(day, lots.Counted)

		b = newBed(t, day, sampleDay(saturday, 5))
		b.now = monday.AddDays(28).Time()
		b.fetches(day, lots.Counted)

		half := replay.Day{Manifest: day.Manifest, Rows: day.Rows[:15]}
		for asReplay, want := range map[bool]lots.Completeness{false: lots.Unknown, true: lots.Partial} {
			b = newBed(t, day)
			b.now, b.asReplay = monday.AddDays(28).Time(), asReplay
			b.fault = func(replay.Request) replay.Fault { return "cut-short" }
			b.fetches(half, want)
		}
		b.fault = nil
		b.asReplay = true // whose days do not expire
		b.fetches(day, lots.Counted)
	})
}

func TestRefetch(t *testing.T) {
	bubble(t, func(t *testing.T) {
		day := sampleDay(monday, 60)
		b := newBed(t, day)
		first := b.fetches(day, lots.Counted)
		b.now = b.now.Add(time.Hour)
		if again := b.fetches(day, lots.Counted); again.Outcome != store.SeenAgain || !again.MeasuredAt.Equal(b.now) {
			t.Errorf("the same rows gave %+v", again)
		}
		revised := replay.Day{Manifest: day.Manifest, Rows: append(slices.Clone(day.Rows), day.Rows[59])}
		b.serve(revised)
		b.now = b.now.Add(time.Hour)
		b.fetches(revised, lots.Counted)
		files, _ := filepath.Glob(filepath.Join(b.store.Dir(), "lots/*/*/*.parquet"))
		if len(files) != 2 || len(b.snapshots()) != 3 || b.store.Verify(first.Snapshot) != nil {
			t.Errorf("%d files of rows and %d snapshots, want 2 and 3 with the first intact", len(files), len(b.snapshots()))
		}
	})
}

func TestLoss(t *testing.T) {
	day := sampleDay(monday, 60)
	house := day.Rows[0].Get(feed.House)
	for words, rows := range map[string][]feed.Row{
		"went empty":                         nil,
		"of " + day.Rows[0].Get(feed.Market): slices.DeleteFunc(slices.Clone(day.Rows), func(r feed.Row) bool { return r.Get(feed.House) == house }),
		" more since":                        day.Rows[:1],
	} {
		inBubble(t, words, func(t *testing.T) {
			b := newBed(t, day)
			whole := b.fetches(day, lots.Counted).Snapshot
			shrunk := replay.Day{Manifest: day.Manifest, Rows: rows}
			b.serve(shrunk, sampleDay(saturday, 5))
			for range 2 { // seeing the loss twice does not make it right
				b.now = b.now.Add(time.Hour)
				receipt, err := b.client().Day(t.Context(), monday)
				if err == nil || !strings.Contains(err.Error(), words) || receipt.Completeness != lots.Partial {
					t.Fatalf("got %+v, %v", receipt, err)
				}
			}
			if days, _ := b.store.Days(store.Filter{}); days.Days[0].Best().Digest != whole.Digest {
				t.Error("the whole day no longer answers")
			}
			for _, b.options.Accept = range []bool{true, false} { // once is enough
				b.now = b.now.Add(time.Hour)
				b.fetches(shrunk, lots.Counted)
			}
		})
	}
}

func TestDamageDoesNotStopAFetch(t *testing.T) {
	bubble(t, func(t *testing.T) {
		day := sampleDay(monday, 30)
		b := newBed(t, day)
		b.fetches(day, lots.Counted)
		if err := os.RemoveAll(filepath.Join(b.store.Dir(), "lots")); err != nil {
			t.Fatal(err)
		}
		if got := b.fetches(day, lots.Counted); got.Outcome != store.Repaired {
			t.Errorf("outcome %s", got.Outcome)
		}
		if err := os.RemoveAll(filepath.Join(b.store.Dir(), "lots")); err != nil {
			t.Fatal(err)
		}
		grown := replay.Day{Manifest: day.Manifest, Rows: append(slices.Clone(day.Rows), day.Rows[29])}
		b.serve(grown)
		if b.now = b.now.Add(time.Hour); b.fetches(grown, lots.Counted).Outcome != store.Added || len(b.notices) != 1 {
			t.Errorf("notices %q, want one of the damage", b.notices)
		}
	})
}

func TestACopyGainsNoTrust(t *testing.T) {
	whole := sampleDay(monday, 60)
	product := whole.Rows[0].Get(feed.Product)
	for name, change := range map[string]func(*replay.Day){
		"synthetic": func(*replay.Day) {},
		"open":      func(d *replay.Day) { *d = d.At(monday.Time().Add(6 * time.Hour)) },
		"partial":   func(d *replay.Day) { d.Completeness, d.Announced = lots.Partial, 84004 },
		"unordered": func(d *replay.Day) { d.Completeness, d.ServedOrder = lots.Unknown, false },
		"extract": func(d *replay.Day) { // which has lost no house, though it lacks most
			d.Products, d.Completeness, d.MeasuredAt = []string{product}, lots.Declared, d.MeasuredAt.Add(time.Hour)
			d.Rows = slices.DeleteFunc(slices.Clone(d.Rows), func(r feed.Row) bool { return r.Get(feed.Product) != product })
		},
	} {
		inBubble(t, name, func(t *testing.T) {
			b := newBed(t, whole)
			b.asReplay = true
			b.fetches(whole, lots.Counted)
			day := whole
			change(&day)
			b.serve(day)
			got := b.fetches(day, day.Completeness).Snapshot
			if !got.Synthetic || !slices.Equal(got.Products, day.Products) || !got.MeasuredAt.Equal(day.MeasuredAt) ||
				got.Announced != day.Announced || got.ServedOrder != day.ServedOrder {
				t.Errorf("stored %+v\nserved %+v", got.Manifest, day.Manifest)
			}
		})
	}
}

func TestWhatAReplayLacksIsNotEmpty(t *testing.T) {
	bubble(t, func(t *testing.T) {
		day := sampleDay(saturday, 30)
		b := newBed(t, day)
		b.asReplay = true
		_ = b.fails(monday, "not a day without trades")
		b.fault = func(replay.Request) replay.Fault { return replay.Empty }
		_ = b.fails(saturday, "holds 30 rows, and its pages gave 0")
		b.fault = nil
		b.serveFrom(replay.AnyDate(day))
		_ = b.fails(monday, "holds no snapshot of this day")
		b.handler = http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set(feed.ReplayHeader, `{"format":2}`)
			_, _ = w.Write([]byte(envelope("1", 10, 1, "a")))
		})
		_ = b.fails(monday, "format version 1")
	})
}

func TestReplayChangesItsSnapshot(t *testing.T) {
	bubble(t, func(t *testing.T) {
		day := sampleDay(monday, 60)
		later := replay.Day{Manifest: day.Manifest, Rows: slices.Clone(day.Rows)}
		later.MeasuredAt = day.MeasuredAt.Add(time.Hour)
		later.Rows[59].Set(feed.Price, "1.000") // neither the total nor page 1 shows it
		b := newBed(t)
		b.asReplay = true
		var requests atomic.Int32
		b.serveFrom(func(lots.Feed, lots.Date) (*replay.Day, error) {
			if requests.Add(1) == 1 {
				return &day, nil
			}
			return &later, nil
		})
		if got := b.fetches(later, lots.Counted).Snapshot; !got.MeasuredAt.Equal(later.MeasuredAt) {
			t.Errorf("the later rows were stored as measured at %v", got.MeasuredAt)
		}
	})
}

func TestOriginFeed(t *testing.T) {
	bubble(t, func(t *testing.T) {
		day := sampleDay(saturday, 300)
		day.Feed = lots.Settled
		b := newBed(t, day)
		b.options.Feed, b.now = lots.Settled, saturday.AddDays(400).Time()
		byMarket := replay.Day{Manifest: day.Manifest, Rows: slices.Clone(day.Rows)}
		slices.SortStableFunc(byMarket.Rows, func(a, b feed.Row) int { return strings.Compare(a.Get(feed.MarketCode), b.Get(feed.MarketCode)) })
		if got := b.fetches(byMarket, lots.Counted).Snapshot; got.ServedOrder || got.Feed != lots.Settled {
			t.Errorf("stored %+v", got.Manifest)
		}
		b.fetches(sampleDay(sunday, 1), lots.Counted)

		b.fault = func(r replay.Request) replay.Fault {
			return faultIf(r.Query.Get(feed.MarketCode.Equals()) == "380401", replay.Outage)
		}
		_ = b.fails(saturday, "page 1 of market 380401")
		b.writes(func(url.Values) string {
			return strings.Replace(envelope("1", 10, 1, "a"), `"spm_no"`, `"whsl_mrkt_cd"`, 1)
		}) // it ignores the market
		_ = b.fails(monday, "a row of another market")
	})
}
