package fetch_test

import (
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
	"example.org/assay/internal/feed"
)

func TestSmallLossesAddUpWhileTheDayGrows(t *testing.T) {
	bubble(t, func(t *testing.T) {
		b := newBed(t)
		day := regularDay(lots.Realtime, monday)
		for range 3 { // 서울가락 loses two lots a look, and another market gains three
			b.serve(day)
			b.now = b.now.Add(time.Hour)
			b.fetches(day, lots.Counted)
			day.Rows = slices.Concat(day.Rows[2:], trade(monday, regulars[1], b.now.Hour()*100)[:3])
		}
		b.serve(day)
		b.distrusts("6 of the 14 rows of 서울가락")
	})
}

// halved keeps every market, house and product of a regular day, and half their lots.
func halved(day replay.Day) replay.Day {
	day.Rows = slices.DeleteFunc(slices.Clone(day.Rows), func(r feed.Row) bool { return strings.ContainsAny(r.Get(feed.Slip), "234569") })
	return day
}

func TestUntrustedRowsStillShowALoss(t *testing.T) {
	day := regularDay(lots.Realtime, monday)
	for name, firstLook := range map[string]func(*bed){
		"partial": func(b *bed) {
			b.fault = func(replay.Request) replay.Fault { return "renamed-price" }
			b.distrusts("(price)")
			b.fault = nil
		},
		"repaired": func(b *bed) {
			b.fetches(day, lots.Counted)
			if err := os.RemoveAll(filepath.Join(b.store.Dir(), "snapshots")); err != nil {
				b.t.Fatal(err)
			}
			if _, err := b.store.Repair(b.t.Context(), store.Filter{}); err != nil {
				b.t.Fatal(err)
			}
		},
	} {
		inBubble(t, name, func(t *testing.T) {
			b := newBed(t, day)
			firstLook(b)
			b.serve(halved(day))
			b.distrusts("of the 84 rows of the day")
			b.serve(day)
			b.now = b.now.Add(time.Hour)
			b.fetches(day, lots.Counted)
		})
	}
}

func TestAShortDayFromAnotherStoreIsNotFinal(t *testing.T) {
	bubble(t, func(t *testing.T) {
		day := regularDay(lots.Realtime, monday)
		b, other := newBed(t, day), newBed(t, halved(day))
		b.fetches(day, lots.Counted)
		b.now = monday.AddDays(10).Time()
		other.now = b.now
		other.fetches(halved(day), lots.Counted)
		for _, tree := range []string{"lots", "snapshots"} {
			if err := os.CopyFS(filepath.Join(b.store.Dir(), tree), os.DirFS(filepath.Join(other.store.Dir(), tree))); err != nil {
				t.Fatal(err)
			}
		}
		b.states(monday, monday, "09:partial!")
		if fetched := b.update(monday, monday); len(fetched) != 1 {
			t.Errorf("%d days were fetched again", len(fetched))
		}
		b.states(monday, monday, "")
	})
}

// dropOnePrice takes the price field out of one row of the replies.
func (b *bed) dropOnePrice() {
	whole := b.handler
	b.handler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		reply := httptest.NewRecorder()
		whole.ServeHTTP(reply, r)
		_, _ = w.Write([]byte(strings.Replace(reply.Body.String(), `"scsbd_prc":"1000",`, "", 1)))
	})
}

func TestAcceptingSomethingElseEndsNoWait(t *testing.T) {
	late := regularDay(lots.Realtime, monday, "370401")
	withNeighbours := func(t *testing.T, days ...replay.Day) *bed {
		b := newBed(t, append(days, regularDay(lots.Realtime, saturday), regularDay(lots.Realtime, saturday.AddDays(-1)))...)
		b.update(saturday.AddDays(-1), saturday)
		return b
	}
	awaits := func(b *bed, accept bool, want string) {
		b.t.Helper()
		b.now, b.options.Accept = b.now.Add(time.Minute), accept
		receipt, err := b.client().Day(b.t.Context(), monday)
		if got := lots.VenueNames(receipt.Awaited); err != nil || got != want {
			b.t.Fatalf("awaited %q (%v), want %q", got, err, want)
		}
	}
	inBubble(t, "a holiday that was an outage", func(t *testing.T) {
		b := withNeighbours(t)
		awaits(b, true, "")
		b.serve(late)
		awaits(b, false, "안동")
	})
	inBubble(t, "a loss since the day was open", func(t *testing.T) {
		b := withNeighbours(t, late)
		b.now = monday.Time().Add(17 * time.Hour)
		awaits(b, false, "")
		b.now = b.now.Add(2 * time.Hour)
		b.serve(halved(late))
		awaits(b, true, "안동")
		awaits(b, false, "안동")
	})
	inBubble(t, "a bad row", func(t *testing.T) {
		b := withNeighbours(t, late)
		b.dropOnePrice()
		b.distrusts("in 1 of its")
		awaits(b, true, "안동")
		awaits(b, false, "안동") // the row need not be accepted again
		awaits(b, true, "")
		awaits(b, false, "")
	})
}
