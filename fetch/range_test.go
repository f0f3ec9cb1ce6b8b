package fetch_test

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"example.org/assay/audit/replay"
	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
)

// week is Monday 2 to Saturday 7 March.
func week() (days []replay.Day) {
	for i := -5; i <= 0; i++ {
		day := sampleDay(saturday.AddDays(i), 84)
		day.Rows = regularDay(lots.Realtime, day.Date).Rows // so that no market is awaited
		days = append(days, day)
	}
	return days
}

// ranges fetches the week, and requires these outcomes by day of the month.
func (b *bed) ranges(ctx context.Context, want string) {
	b.t.Helper()
	var got []string
	for receipt, err := range b.client().Range(ctx, saturday.AddDays(-5), saturday) {
		if err != nil {
			got = append(got, "error")
		} else {
			got = append(got, string(receipt.Date[9:])+":"+string(receipt.Outcome))
		}
	}
	if strings.Join(got, " ") != want {
		b.t.Fatalf("got  %s\nwant %s", strings.Join(got, " "), want)
	}
}

func (b *bed) failFrom(date lots.Date, f replay.Fault) {
	b.fault = func(r replay.Request) replay.Fault {
		return faultIf(r.Date >= date && r.Page == 2, f)
	}
}

func TestRangeGoesOn(t *testing.T) {
	bubble(t, func(t *testing.T) {
		b := newBed(t, week()...)
		b.failFrom("2026-03-03", replay.Outage)
		b.ranges(t.Context(), "2:added error error error")
		b.failFrom("2026-03-04", replay.Quota200)
		b.ranges(t.Context(), "2:held 3:added error")

		ctx, interrupt := context.WithCancel(t.Context())
		defer interrupt()
		b.fault = func(r replay.Request) replay.Fault {
			if r.Date == "2026-03-05" {
				interrupt()
			}
			return ""
		}
		b.ranges(ctx, "2:held 3:held 4:added error")

		b.fault = func(r replay.Request) replay.Fault {
			return faultIf(r.Date == "2026-03-05", replay.Outage)
		}
		b.asked = nil
		b.ranges(t.Context(), "2:held 3:held 4:held error 6:added 7:added")
		if slices.ContainsFunc(b.asked, func(r replay.Request) bool { return r.Date < "2026-03-05" }) {
			t.Error("a day that was held was asked for")
		}
	})
}

func TestRangeKeepsAStoreCurrent(t *testing.T) {
	bubble(t, func(t *testing.T) {
		b := newBed(t, week()...)
		b.now = saturday.Time().Add(17 * time.Hour)
		b.ranges(t.Context(), "2:added 3:added 4:added 5:added 6:added 7:added")
		b.now = b.now.Add(2 * time.Hour) // Saturday was still open
		b.ranges(t.Context(), "2:held 3:held 4:held 5:held 6:held 7:seen_again")
		b.now = lots.Date("2026-03-11").Time()
		b.ranges(t.Context(), "2:seen_again 3:seen_again 4:seen_again 5:seen_again 6:seen_again 7:seen_again")
		b.now = b.now.Add(24 * time.Hour) // two days have now been seen after their last revision
		b.ranges(t.Context(), "2:held 3:held 4:seen_again 5:seen_again 6:seen_again 7:seen_again")
		b.now = lots.Date("2026-04-03").Time() // all but one may have expired
		b.ranges(t.Context(), "2:held 3:held 4:held 5:held 6:held 7:seen_again")

		b.options.Again, b.now = true, lots.Date("2026-03-20").Time()
		b.ranges(t.Context(), "2:seen_again 3:seen_again 4:seen_again 5:seen_again 6:seen_again 7:seen_again")
	})
}

func TestMadeUpDaysExcuseNoRealFetch(t *testing.T) {
	bubble(t, func(t *testing.T) {
		days := week()
		b := newBed(t, days...)
		b.asReplay, b.now = true, saturday.AddDays(60).Time()
		if _, err := b.store.Put(t.Context(), store.Draft(sampleDay(saturday, 5))); err != nil {
			t.Fatal(err)
		}
		b.options.Accept = true
		b.ranges(t.Context(), "2:added 3:added 4:added 5:added 6:added 7:added")
		b.ranges(t.Context(), "2:held 3:held 4:held 5:held 6:held 7:held")
		b.asReplay, b.now = false, monday.Time()
		b.ranges(t.Context(), "2:seen_again 3:seen_again 4:seen_again 5:seen_again 6:seen_again 7:seen_again")
	})
}
