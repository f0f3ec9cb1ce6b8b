package fetch_test

import (
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"example.org/assay/audit/replay"
	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/fetch"
	"example.org/assay/internal/feed"
	"example.org/assay/internal/naming"
)

var regulars = []naming.Market{
	{Code: "110001", Name: "서울가락"}, {Code: "220001", Name: "대구북부"}, {Code: "311201", Name: "구리"},
	{Code: "320101", Name: "춘천"}, {Code: "320201", Name: "원주"}, {Code: "370401", Name: "안동"},
}

// trade makes up a market's day: seven lots each of two products, in two houses.
func trade(date lots.Date, m naming.Market, price int) (rows []feed.Row) {
	for i := range 14 {
		var row feed.Row
		err := row.UnmarshalJSON(fmt.Appendf(nil, `{"trd_clcln_ymd":%q,"whsl_mrkt_cd":%q,"whsl_mrkt_nm":%q,"corp_cd":"%[2]s0%[4]d","corp_nm":"가상청과%[4]d",`+
			`"gds_mclsf_cd":"0%d","gds_mclsf_nm":%q,"spm_no":"%d","scsbd_prc":"%d","qty":"1","unit_qty":"2","unit_nm":"kg","scsbd_dt":"%[1]s 0%[9]d:00:00"}`,
			date, m.Code, m.Name, 1+i%2, i/7, []string{"포도", "사과"}[i/7], i, price+i, i%4))
		if err != nil {
			panic(err)
		}
		rows = append(rows, row)
	}
	return rows
}

// regularDay has every regular market, less the rows that have one of the codes.
func regularDay(from lots.Feed, date lots.Date, without ...string) replay.Day {
	day := replay.Day{Manifest: lots.Manifest{Feed: from, Date: date, ServedOrder: true}}
	for i, m := range regulars {
		day.Rows = append(day.Rows, trade(date, m, 1000<<i)...)
	}
	day.Rows = slices.DeleteFunc(day.Rows, func(r feed.Row) bool {
		return slices.Contains(without, r.Get(feed.MarketCode)) || slices.Contains(without, r.Get(feed.HouseCode))
	})
	return day
}

// distrusts requires that a fetch fails with these words, and keeps its rows as partial.
func (b *bed) distrusts(words string) store.Snapshot {
	b.t.Helper()
	b.now = b.now.Add(time.Minute)
	receipt, err := b.client().Day(b.t.Context(), monday)
	if _, ok := errors.AsType[*fetch.Error](err); !ok || !strings.Contains(err.Error(), words) || receipt.Completeness != lots.Partial {
		b.t.Fatalf("%sgot %s and error %v, want partial and %q", b.label, receipt.Completeness, err, words)
	}
	return receipt.Snapshot
}

// update runs a range, requires no error, and returns the days that it fetched.
func (b *bed) update(from, to lots.Date) (fetched []store.Snapshot) {
	b.t.Helper()
	b.now, b.asked = b.now.Add(time.Minute), nil
	for receipt, err := range b.client().Range(b.t.Context(), from, to) {
		if err != nil {
			b.t.Fatal(err)
		} else if receipt.Outcome != fetch.Held {
			fetched = append(fetched, receipt.Snapshot)
		}
	}
	return fetched
}

// states requires the status of the days that are not final, with ! where someone must act.
func (b *bed) states(from, to lots.Date, want string) {
	b.t.Helper()
	h, err := fetch.Status(b.t.Context(), b.store, store.Filter{From: from, To: to}, b.now)
	if err != nil {
		b.t.Fatal(err)
	}
	var got []string
	for _, d := range h.Feeds[0].Days {
		got = append(got, string(d.Date[8:])+":"+string(d.State)+map[bool]string{true: "!"}[d.MustAct])
	}
	if strings.Join(got, " ") != want || h.MustAct != strings.Contains(want, "!") {
		b.t.Fatalf("status %q, must act %t, damage %q; want %q", got, h.MustAct, h.Damage, want)
	}
}

func TestLossThresholds(t *testing.T) {
	day := sampleDay(monday, 3000)
	first := func(n int, match func(feed.Row) bool) []feed.Row {
		return slices.DeleteFunc(slices.Clone(day.Rows), func(r feed.Row) bool {
			if match(r) {
				n--
			}
			return match(r) && n >= 0
		})
	}
	grape := func(r feed.Row) bool { return r.Get(feed.Product) == "포도" }
	position := 0
	for name, c := range map[string]struct {
		rows  []feed.Row
		words string
	}{
		"one row in a hundred": {slices.DeleteFunc(slices.Clone(day.Rows), func(feed.Row) bool { position++; return position%100 == 0 }), ""},
		"four grapes":          {first(4, grape), ""},
		"thirty grapes":        {first(30, grape), "28 of the 37 rows of 포도"}, // two more were re-sent
		"every grape":          {first(3000, grape), "every row of 포도"},
		"half the day":         {day.Rows[:1500], "lost "},
	} {
		inBubble(t, name, func(t *testing.T) {
			b := newBed(t, day)
			b.pageRows = 0
			b.fetches(day, lots.Counted)
			later := replay.Day{Manifest: day.Manifest, Rows: c.rows}
			if b.serve(later); c.words == "" {
				b.fetches(later, lots.Counted)
			} else {
				b.distrusts(c.words)
			}
		})
	}
}

func TestSmallLossesAddUp(t *testing.T) {
	bubble(t, func(t *testing.T) {
		b := newBed(t)
		day := regularDay(lots.Realtime, monday)
		for lost := range 5 { // one lot of each of four markets
			b.serve(day)
			b.now = b.now.Add(time.Hour)
			b.fetches(day, lots.Counted)
			day.Rows = slices.Delete(slices.Clone(day.Rows), 14*lost, 14*lost+1)
		}
		b.serve(day)
		b.distrusts("5 of the 84 rows of the day")
	})
}

func TestAShortDayIsLookedAtAgain(t *testing.T) {
	for fault, words := range map[replay.Fault]string{
		"half-the-rows": "lost ", "few-rows": "every row of 사과", "lost-product": "every row of 포도", "lost-market": "every row of 서울가락",
		"renamed-product": "gds_mclsf_nm (product)", "renamed-price": "scsbd_prc (price)", "renamed-market": "whsl_mrkt_nm (market)",
		"renamed-size": "unit_qty (size)", "blank-rows": "", "totals": "totals of katSale",
	} {
		for _, from := range []lots.Feed{lots.Realtime, lots.Settled} {
			inBubble(t, string(fault)+"/"+string(from), func(t *testing.T) {
				b := newBed(t, regularDay(from, monday))
				b.options.Feed, b.now = from, monday.AddDays(10).Time()
				whole := b.update(monday, monday)[0]
				b.fault = func(replay.Request) replay.Fault { return fault }
				if short := b.distrusts(words); short.Rows == 0 {
					t.Error("no row was kept")
				}
				if days, _ := b.store.Days(store.Filter{Feed: from}); days.Days[0].Best().Digest != whole.Digest {
					t.Error("the whole day no longer answers")
				}
				b.states(monday, monday, "09:partial!")
				b.fault = nil
				if again := b.update(monday, monday); len(again) != 1 || again[0].Digest != whole.Digest {
					t.Errorf("the next range fetched %+v", again)
				}
				b.states(monday, monday, "")
			})
		}
	}
}

func TestARenamedHouseIsNoLoss(t *testing.T) {
	bubble(t, func(t *testing.T) {
		b := newBed(t, regularDay(lots.Realtime, monday))
		b.update(monday, monday)
		b.options.Again, b.fault = true, func(replay.Request) replay.Fault { return "renamed-houses" }
		if got := b.update(monday, monday)[0]; got.Completeness != lots.Counted {
			t.Errorf("stored %+v", got)
		}
	})
}

func TestLiteralMalformedRows(t *testing.T) {
	for words, rows := range map[string]string{
		"no usable scsbd_prc (price), ":      `{"gds_mclsf_nm":"포도","scsbdPrc":"100","whsl_mrkt_nm":"구리","unit_qty":"2"}`,
		"usable scsbd_prc (price)":           `{"gds_mclsf_nm":"포도","scsbd_prc":"1,000원","whsl_mrkt_nm":"구리","unit_qty":"2"}`,
		"gds_mclsf_nm (product) in":          `{"gds_mclsf_nm":null,"scsbd_prc":"100","whsl_mrkt_nm":"구리","unit_qty":"2"}`,
		"qty (quantity)":                     `{` + lotFields + `,"unit_nm":"kg","quantity":"3"}`,
		"(market), unit_qty (size) in 1 of":  `{}`,
		"which look like the totals of katS": `{"avgprc":"3000.000","gds_mclsf_nm":"포도","totprc":"9000.000","unit_qty":"8.000","whsl_mrkt_nm":"구리"}`,
	} {
		inBubble(t, words, func(t *testing.T) {
			b := newBed(t)
			b.options.Accept = true // which cannot make such rows good
			b.writes(func(url.Values) string {
				return `{"response":{"header":{"resultCode":"0"},"body":{"totalCount":1,"items":{"item":[` + rows + `]}}}}`
			})
			if snap := b.distrusts(words); snap.Rows != 1 {
				t.Errorf("%d rows were kept", snap.Rows)
			}
		})
	}
}

func TestAnEmptyWorkingDayIsNotCounted(t *testing.T) {
	bubble(t, func(t *testing.T) {
		b := newBed(t, regularDay(lots.Realtime, saturday))
		b.now = monday.AddDays(12).Time()
		for range 2 {
			b.update(saturday, monday)
			b.states(saturday, monday, "09:empty!")
		}
		if len(b.notices) != 1 || !strings.Contains(b.notices[0], "2026-03-09 has no rows") {
			t.Errorf("notices %q, want one", b.notices)
		}
		for _, b.options.Accept = range []bool{true, false} {
			b.now = b.now.Add(time.Hour)
			b.fetches(replay.Day{Manifest: lots.Manifest{Date: monday}}, lots.Counted)
		}
		b.states(saturday, monday, "")
	})
}

func TestAwaited(t *testing.T) {
	const first = lots.Date("2026-03-02")
	for _, from := range []lots.Feed{lots.Realtime, lots.Settled} {
		inBubble(t, string(from), func(t *testing.T) {
			b := newBed(t)
			b.options.Feed, b.now = from, monday.AddDays(12).Time()
			began := time.Now()
			b.options.Now = func() time.Time { return b.now.Add(time.Since(began)) } // two looks in one range differ in time
			serve := func(without map[lots.Date][]string) {
				var days []replay.Day
				for date := first; date <= monday; date = date.AddDays(1) {
					if date != sunday {
						days = append(days, regularDay(from, date, without[date]...))
					}
				}
				b.serve(days...)
			}
			serve(map[lots.Date][]string{first: {"370401"}, monday: {"320101", "31120102"}})
			fetched := b.update(first, monday)
			if got := lots.VenueNames(fetched[7].Awaited) + "; " + lots.VenueNames(fetched[8].Awaited); got != "구리 가상청과2, 춘천; 안동" {
				t.Errorf("awaited: %s", got) // the first day was looked at again, once its neighbours were known
			}
			b.states(first, monday, "02:awaiting 09:awaiting")
			if again := b.update(first, monday); len(again) > 0 || len(b.asked) > 3 || len(b.notices) > 0 {
				t.Errorf("with no news, %d requests fetched %d days, and said %q", len(b.asked), len(again), b.notices)
			}

			serve(map[lots.Date][]string{first: {"370401"}})
			b.update(first, monday)
			b.states(first, monday, "02:awaiting")
			for _, b.options.Accept = range []bool{true, false} { // it was closed that day
				b.now = b.now.Add(time.Hour)
				b.fetches(regularDay(from, first, "370401"), lots.Counted)
				b.states(first, monday, "")
			}
		})
	}
}

func TestOriginAwaitsGarakInAnEmptyStore(t *testing.T) {
	bubble(t, func(t *testing.T) {
		b := newBed(t, regularDay(lots.Settled, monday, "110001"))
		b.options.Feed, b.now = lots.Settled, monday.AddDays(400).Time()
		if got := lots.VenueNames(b.update(monday, monday)[0].Awaited); got != "서울가락" {
			t.Errorf("awaited: %q", got)
		}
	})
}

func TestOriginRangesAreQuietAndCheap(t *testing.T) {
	bubble(t, func(t *testing.T) {
		b := newBed(t, regularDay(lots.Settled, saturday), regularDay(lots.Settled, monday))
		b.options.Feed, b.now = lots.Settled, monday.AddDays(1).Time().Add(19*time.Hour)
		if fetched := b.update(saturday, monday.AddDays(1)); len(fetched) != 2 || len(b.notices) > 0 {
			t.Errorf("fetched %d days, and said %q", len(fetched), b.notices)
		}

		b.asked = nil
		failed, stored := 0, 0
		for _, err := range b.client().Range(t.Context(), saturday.AddDays(-100), saturday) {
			if err != nil {
				failed++
			} else {
				stored++
			}
		}
		if failed != 100 || stored != 1 || len(b.asked) > 500 {
			t.Errorf("%d days failed and %d were stored, in %d requests", failed, stored, len(b.asked))
		}
	})
}

func TestStatusAndRangeSeeDamage(t *testing.T) {
	bubble(t, func(t *testing.T) {
		b := newBed(t, week()...)
		b.now = saturday.AddDays(10).Time()
		b.update(saturday.AddDays(-1), saturday)
		b.states("", sunday, "08:missing!")
		for tree, date := range map[string]string{"lots": "2026-03-06", "snapshots": "2026-03-07"} {
			if err := os.RemoveAll(filepath.Join(b.store.Dir(), tree, "feed=realtime", "date="+date)); err != nil {
				t.Fatal(err)
			}
		}
		b.states("", saturday, "06:damaged! 07:damaged!")
		if fetched := b.update(saturday.AddDays(-1), saturday); len(fetched) != 2 {
			t.Errorf("%d days were fetched again", len(fetched))
		}
		b.states("", saturday, "")

		b.now = sunday.Time().Add(23 * time.Hour) // its fetch is not overdue yet
		b.states("", "", "08:missing")
		b.now = sunday.AddDays(28).Time() // and now nothing can be done
		b.states("", sunday, "08:missing")
	})
}

func TestTies(t *testing.T) {
	day := sampleDay(monday, 600)
	day.Rows = slices.Insert(day.Rows, 300, day.Rows[300], day.Rows[300]) // real triplets
	for i := range day.Rows {
		day.Rows[i].Set(feed.AwardedAt, day.Rows[i].Get(feed.AwardedAt)[:13]+":00:00") // ties of a few pages
	}
	for _, fault := range []replay.Fault{"shuffled-ties", "long-tie"} {
		for _, from := range []lots.Feed{lots.Realtime, lots.Settled} {
			inBubble(t, string(fault)+"/"+string(from), func(t *testing.T) {
				day.Feed = from
				b := newBed(t, day)
				b.options.Feed, b.pageRows, b.fault = from, 40, func(replay.Request) replay.Fault { return fault }
				receipt, err := b.client().Day(t.Context(), monday)
				rows, _ := b.store.Rows(receipt.Snapshot)
				if snap := receipt.Snapshot; err != nil || snap.Completeness != lots.Counted || snap.ServedOrder || !slices.Equal(jsonOf(rows), jsonOf(day.Rows)) {
					t.Errorf("stored %d rows as %+v: %v", len(rows), snap.Manifest, err)
				}
			})
		}
	}
	inBubble(t, "nothing to narrow by", func(t *testing.T) {
		var same replay.Day
		same.Manifest = day.Manifest
		same.Feed = lots.Realtime
		for i := range 200 {
			same.Rows = append(same.Rows, day.Rows[0])
			same.Rows[i].Set(feed.Line, fmt.Sprint(i))
		}
		b := newBed(t, same)
		b.fault = func(replay.Request) replay.Fault { return "long-tie" }
		if snap := b.distrusts("of its 200 rows"); snap.Rows < 100 || snap.Rows >= 200 || snap.Announced != 200 {
			t.Errorf("kept %d rows of %d", snap.Rows, snap.Announced)
		}
	})
	inBubble(t, "the quota ends the search", func(t *testing.T) {
		day.Feed = lots.Realtime
		b := newBed(t, day)
		b.fault = func(r replay.Request) replay.Fault {
			return map[bool]replay.Fault{false: "long-tie", true: replay.Quota}[r.Query.Has(feed.MarketCode.Equals())]
		}
		b.distrusts("same command tomorrow")
	})
}

func jsonOf(rows []feed.Row) (all []string) {
	for i := range rows {
		all = append(all, string(rows[i].AppendJSON(nil)))
	}
	slices.Sort(all)
	return all
}

func TestACopyIsKnownWithoutItsAwardTime(t *testing.T) {
	bubble(t, func(t *testing.T) {
		day := regularDay(lots.Settled, monday)
		for i := range day.Rows {
			day.Rows[i].Set(feed.LoadedAt, "2026-03-09 12:00:00")
			day.Rows[i].Set(feed.Line, "1")
			day.Rows[i].Set(feed.Line2, "1")
		}
		again := day.Rows[0]
		again.Set(feed.LoadedAt, "2026-03-12 00:00:00")
		day.Rows = append(day.Rows, again, day.Rows[1]) // the twin is no copy
		b := newBed(t, day)
		b.options.Feed, b.options.Again = lots.Settled, true
		for _, fault := range []replay.Fault{"", "no-award-time"} {
			b.fault = func(replay.Request) replay.Fault { return fault }
			table, err := b.store.Table(b.update(monday, monday)[0], lots.Resent)
			if err != nil {
				t.Fatal(err)
			}
			if resent := slices.DeleteFunc(table.Flags(lots.Resent), func(set bool) bool { return !set }); len(resent) != 1 {
				t.Errorf("with fault %q, %d rows are marked as re-sent", fault, len(resent))
			}
		}
	})
}
