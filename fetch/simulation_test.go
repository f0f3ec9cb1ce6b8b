package fetch_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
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
	"example.org/assay/internal/stats"
	"example.org/assay/internal/stats/measure"
	"example.org/assay/stats/evidence"
)

var cronSeed = flag.Uint64("cron-seed", 1, "the seed of TestCron")

// A world is made-up trade with the feed's habits, none of which is a fault:
// markets are late or closed, lots are late or withdrawn, there are holidays,
// and realtime days expire.
type world struct {
	feed lots.Feed
	seed uint64
}

func (w world) holiday(date lots.Date) bool { return date.Time().YearDay()%29 == 16 }

// at returns the rows that the feed has for a day at a moment, and the market
// that paid most.
func (w world) at(date lots.Date, now time.Time) (rows []feed.Row, top string) {
	if rows, top = w.lotsAt(date, now); w.feed == lots.Totals {
		rows = replay.Day{Rows: rows}.Totals()
	}
	return rows, top
}

// lotsAt returns the lots behind those rows. Where they make totals, one
// co-operative a day settles up to two days after the day has closed.
func (w world) lotsAt(date lots.Date, now time.Time) (rows []feed.Row, top string) {
	random := rand.New(rand.NewPCG(w.seed, uint64(date.Time().Unix())))
	age := int(now.Sub(w.feed.Closes(date)).Hours()+240)/24 - 10 // whole days since it closed
	if date.IsDayOff() || w.holiday(date) || age < -1 {
		return nil, ""
	}
	late, closed, delay, best := random.IntN(18), random.IntN(60), 1+random.IntN(3), 0
	ranks := random.Perm(len(regulars))
	for m, market := range regulars {
		if m == closed {
			continue
		}
		if ranks[m] >= best {
			best, top = ranks[m], market.Name
		}
		for i, row := range trade(date, market, 1000<<ranks[m]) {
			lateLot, withdrawn := m == 1 && i == 0 && age < delay, m == 2 && i == 0 && age >= delay
			unsettled := w.feed == lots.Totals && m == date.Time().YearDay()%len(regulars) && age < 2 && row.Get(feed.HouseCode) == market.Code+"02"
			if !lateLot && !withdrawn && !unsettled && (m != late || age >= delay) && (age >= 0 || i%2 == 0) {
				rows = append(rows, row)
			}
		}
	}
	return rows, top
}

// lotsOf identifies the lots, leaving out those of some markets and houses.
func lotsOf(rows []feed.Row, except []lots.Venue) (ids []string) {
	for _, r := range rows {
		if !slices.ContainsFunc(except, func(v lots.Venue) bool {
			return v.MarketCode == r.Get(feed.MarketCode) && (v.WholeMarket() || v.HouseCode == r.Get(feed.HouseCode))
		}) {
			ids = append(ids, fmt.Sprint(r.Get(feed.Market), r.Get(feed.Slip), r.Get(feed.Product), r.Get(feed.Price), r.Get(feed.UnitSize), r.Get(feed.TotalPrice), r.Get(feed.TotalSize)))
		}
	}
	slices.Sort(ids)
	return ids
}

// thinning are the faults that drop rows and lower the total to match. No client
// can see that on a first look, so they strike only days that were seen closed.
var thinning = []replay.Fault{"cut-short", "half-the-rows", "few-rows", "lost-product", replay.Loading}

type simulation struct {
	*bed
	world
	random *rand.Rand
	clear  int // answers with a clear lead that were checked
}

func TestCron(t *testing.T) {
	runs := 12
	if os.Getenv("ASSAY_LONG") != "" {
		runs = 60
	}
	for _, from := range lots.Feeds() {
		inBubble(t, string(from), func(t *testing.T) {
			s := &simulation{bed: newBed(t), world: world{from, *cronSeed}, random: rand.New(rand.NewPCG(*cronSeed, uint64(len(from))))}
			s.options.Feed, s.options.Workers, s.options.Rate, s.pageRows = from, 1, 0, 10
			s.options.Now = func() time.Time { s.now = s.now.Add(time.Millisecond); return s.now }
			faults, flaggedOnTheWay := 0, 0
			for run := range runs {
				s.now = monday.AddDays(run).Time().Add(19*time.Hour + 17*time.Minute)
				s.serveDay()
				fault := ""
				if run > 0 && s.random.IntN(2) == 0 {
					fault, faults = s.strike(), faults+1
				}
				s.label = fmt.Sprintf("run %d, %s: ", run, fault)
				if s.cron(fault != ""); fault != "" {
					_, n := s.checkDays()
					flaggedOnTheWay += n
				}
			}
			exact, flagged := s.checkDays()
			t.Logf("%d runs, %d with a fault: %d days exact, %d more flagged, %d flagged on the way, %d clear leads checked",
				runs, faults, exact, flagged, flaggedOnTheWay, s.clear)
			if exact < 3*flagged || s.clear < exact && from != lots.Totals {
				t.Error("too little was trusted for the checks to mean anything")
			}
		})
	}
}

func (s *simulation) serveDay() {
	var days []replay.Day
	for back := range map[lots.Feed]int{lots.Realtime: 31, lots.Settled: 40, lots.Totals: 40}[s.feed] {
		date := lots.DateOf(s.now).AddDays(-back)
		day := replay.Day{Manifest: lots.Manifest{Feed: s.feed, Date: date}}
		if day.Rows, _ = s.lotsAt(date, s.now); s.feed == lots.Totals {
			day.Feed = lots.Settled // which the replay sums up
		}
		days = append(days, day)
	}
	s.serve(days...)
	s.fault, s.notices = nil, nil
}

// strike chooses a fault of the feed or of the store's owner for one run.
func (s *simulation) strike() string {
	date := lots.DateOf(s.now).AddDays(-s.random.IntN(9))
	if s.random.IntN(8) == 0 {
		tree := []string{"lots", "snapshots"}[s.random.IntN(2)]
		files, _ := filepath.Glob(filepath.Join(s.store.Dir(), tree, "*", "date="+string(date), "*"))
		if len(files) > 0 && os.Remove(files[len(files)-1]) != nil {
			s.t.Fatal("cannot delete a file")
		}
		return "a file of " + tree + " deleted"
	}
	faults := replay.Faults()
	if s.random.IntN(3) > 0 { // the faults that look like success matter most
		faults = faults[slices.Index(faults, replay.Empty):slices.Index(faults, "small-pages")]
	}
	fault, pattern := faults[s.random.IntN(len(faults))], s.random.IntN(3)
	seen := map[lots.Date]bool{}
	for _, snap := range s.snapshots() {
		seen[snap.Date] = seen[snap.Date] || snap.Closed() && snap.Completeness.Complete() && s.store.Check(snap) == nil
	}
	s.fault = func(r replay.Request) replay.Fault {
		struck := []bool{true, r.Date == date, s.random.IntN(20) == 0}[pattern]
		return faultIf(struck && (seen[r.Date] || !slices.Contains(thinning, fault)), fault)
	}
	return fmt.Sprint(fault, " ", []string{"always", "on " + string(date), "now and then"}[pattern])
}

// cron runs the documented line, checks all that it trusted, and then does what
// an owner would: confirm the holidays and repair orphans.
func (s *simulation) cron(faulty bool) {
	today := lots.DateOf(s.now)
	looks := map[lots.Date]store.Snapshot{} // the last of each day
	for receipt, err := range s.client().Range(s.t.Context(), today.AddDays(-27), today) {
		if err != nil && !faulty {
			s.t.Errorf("%s%v", s.label, err)
		}
		if snap := receipt.Snapshot; receipt.Outcome != fetch.Held && snap.Completeness.Complete() && snap.Closed() {
			looks[snap.Date] = snap
		}
	}
	for _, snap := range looks {
		s.checkTrusted(snap)
	}
	for _, notice := range s.notices {
		if !faulty && !strings.Contains(notice, "a holiday or an outage") && !strings.Contains(notice, "is missing") {
			s.t.Errorf("%snot quiet: %s", s.label, notice)
		}
	}
	s.fault, s.now, s.options.Accept = nil, s.now.Add(time.Minute), true
	for _, snap := range s.snapshotsOn(s.holiday) {
		if snap.Closed() && snap.Completeness == lots.Unknown && s.now.Sub(snap.MeasuredAt) < time.Hour {
			s.fetches(replay.Day{Manifest: snap.Manifest}, lots.Counted)
		}
	}
	s.options.Accept = false
	if _, err := s.store.Repair(s.t.Context(), store.Filter{From: today.AddDays(-9)}); err != nil {
		s.t.Fatal(err)
	}
}

func (s *simulation) snapshotsOn(keep func(lots.Date) bool) []store.Snapshot {
	return slices.DeleteFunc(s.snapshots(), func(snap store.Snapshot) bool { return !keep(snap.Date) })
}

// checkTrusted requires that a snapshot has what the feed had, but for what it
// says is awaited, and that a clear lead is the one that the whole day gives.
func (s *simulation) checkTrusted(snap store.Snapshot) {
	truth, top := s.at(snap.Date, snap.MeasuredAt)
	rows, err := s.store.Rows(snap)
	if err != nil || !slices.Equal(lotsOf(rows, nil), lotsOf(truth, snap.Awaited)) {
		s.t.Errorf("%s%s is trusted with %d rows (%v), awaiting %v; the feed had %d", s.label, snap.Date, len(rows), err, snap.Awaited, len(truth))
	}
	if s.feed == lots.Totals {
		return
	}
	e, err := measure.Compare(s.t.Context(), s.store, store.Filter{Feed: s.feed}, evidence.Question{Product: "포도", Date: snap.Date})
	switch v := e.Result; {
	case err != nil:
		s.t.Errorf("%s%v", s.label, err)
	case v.Refusal != nil && v.Reason == evidence.NoneTraded && top != "" && len(v.Awaited) == 0:
		s.t.Errorf("%s%s", s.label, v.Headline)
	case v.Answer != nil && v.Lead == stats.Clear:
		if s.clear++; v.Top[0] != top {
			s.t.Errorf("%s%s; in the end %s paid most", s.label, v.Headline, top)
		}
	}
}

// checkDays requires that every day is exact, or that the status flags it. To call
// a day revisable is a flag only if the last run did not get to see it.
func (s *simulation) checkDays() (exact, flagged int) {
	h, err := fetch.Status(s.t.Context(), s.store, store.Filter{}, s.now)
	sel, daysErr := s.store.Days(store.Filter{Feed: s.feed})
	days := sel.Days
	if err != nil || daysErr != nil {
		s.t.Fatal(err, daysErr)
	}
	f := h.Feeds[0]
	for date := monday.AddDays(-27); !s.now.Before(s.feed.Closes(date)); date = date.AddDays(1) {
		var best store.Snapshot
		if i := slices.IndexFunc(days, func(d store.Day) bool { return d.Date == date }); i >= 0 {
			best = days[i].Best().Snapshot
		}
		truth, _ := s.at(date, s.now)
		rows, err := s.store.Rows(best)
		switch {
		case err == nil && best.Completeness.Complete() && slices.Equal(lotsOf(rows, nil), lotsOf(truth, nil)):
			exact++
		case slices.ContainsFunc(f.Days, func(d fetch.DayHealth) bool {
			return d.Date == date && (d.State != fetch.Revisable || s.now.Sub(best.MeasuredAt) > time.Hour)
		}):
			flagged++
		default:
			s.t.Errorf("%s%s has %d rows of %d, and the status does not flag it", s.label, date, len(rows), len(truth))
		}
	}
	return exact, flagged
}
