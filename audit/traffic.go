package audit

import (
	"cmp"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"example.org/assay/audit/internal/probe"
	"example.org/assay/audit/internal/proxy"
	"example.org/assay/audit/internal/reply"
	"example.org/assay/audit/internal/truth"
	"example.org/assay/audit/replay"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
)

// traffic is the feed's side of one run: it serves a scene, and records what
// was asked for and given.
type traffic struct {
	scene probe.Scene
	// today holds the dates that a tool's clock could give. It is empty for a
	// tool that is told the date.
	today []lots.Date
	// guessing is set when it is not known which date the tool will ask for.
	guessing bool

	// addsDate serves a request that has no date as if it had the scene's.
	addsDate bool
	// hurried is set if the tool's time limits are cut short.
	hurried bool
	// enough is closed when more of the run would show nothing new.
	enough chan struct{}
	end    func()

	hung atomic.Pointer[string] // the query of the one request that gets no reply, once it has come

	mu        sync.Mutex
	date      lots.Date                 // under which the scene's day is served
	days      map[lots.Date]*replay.Day // each day asked for; nil if it has no rows
	earlier   map[lots.Date]bool        // those of days that are not the scene's own
	exchanges []replay.Exchange
	tries     map[string][]time.Time // of each request that failed
	keySent   bool
	keyNames  []string // the variables whose marked keys arrived
	stuck     bool
	closed    bool
}

// newTraffic prepares to serve a scene. A tool that picks its own date gets the
// scene's day as lastDay, if that is known.
func newTraffic(scene probe.Scene, now time.Time, ownDate bool, lastDay lots.Date) *traffic {
	t := &traffic{scene: scene, date: scene.Day.Date, days: map[lots.Date]*replay.Day{}, earlier: map[lots.Date]bool{}, tries: map[string][]time.Time{}, enough: make(chan struct{})}
	t.end = sync.OnceFunc(func() { close(t.enough) })
	if ownDate {
		t.today = []lots.Date{lots.DateOf(now), lots.Date(now.UTC().Format(time.DateOnly)), lots.Date(now.Local().Format(time.DateOnly))}
		t.date, t.guessing = lastDay, lastDay == ""
	}
	return t
}

// The tries of one request after which a run is stopped, and how long a hurried tool may wait for one.
const (
	mostTries   = 400
	mostHangs   = 12
	longestWait = 8 * proxy.HurriedLimit
)

func (t *traffic) handler() http.Handler {
	date := t.date
	replayed := replay.New(replay.Source(t.day).WithOrigin(), replay.Options{
		Key: t.scene.AcceptedKey(),
		Fault: func(r replay.Request) replay.Fault {
			fault := t.scene.FaultFor(r, date)
			if fault == replay.Hang && !t.holds(r) {
				return ""
			}
			return fault
		},
		Observe: func(x replay.Exchange) {
			t.record(func() {
				if t.exchanges = append(t.exchanges, x); x.Fault == replay.Hang { // the day is the one that was not given
					t.date = cmp.Or(t.date, x.From)
				}
				if request := x.Path + x.Query.Encode(); x.Fault != "" {
					t.tries[request] = append(t.tries[request], time.Now())
					if n := len(t.tries[request]); n == mostTries || n == mostHangs && x.Fault == replay.Hang {
						t.end()
						t.closed = true
					}
				}
			})
		},
	})
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		t.record(func() {
			t.keySent = t.keySent || strings.Contains(r.URL.RawQuery, probe.KeyMark)
			if m := markedKey().FindStringSubmatch(r.URL.RawQuery); m != nil {
				t.keyNames = append(t.keyNames, m[1])
			}
		})
		if t.addsDate && !strings.Contains(r.URL.Path, "katCode") {
			others := slices.DeleteFunc(strings.Split(r.URL.RawQuery, "&"), func(part string) bool {
				return strings.Contains(part, string(feed.Date)+"::") || strings.Contains(part, string(feed.Date)+"%3A")
			})
			r.URL.RawQuery = strings.Join(append(others, feed.Date.Equals()+"="+string(cmp.Or(date, t.scene.Day.Date))), "&")
		}
		if t.hurried {
			defer time.AfterFunc(longestWait, func() { t.record(func() { t.stuck = true; t.end() }) }).Stop()
		}
		replayed.ServeHTTP(w, r)
	})
}

// holds reports whether a request that could hang is the first such, or is that
// one again in a scene that repeats.
func (t *traffic) holds(r replay.Request) bool {
	query := r.Query.Encode()
	return t.hung.CompareAndSwap(nil, &query) || t.scene.Repeats && *t.hung.Load() == query
}

// record changes the record, unless it is closed.
func (t *traffic) record(change func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if !t.closed {
		change()
	}
}

// close ends the record, after which it is read without the lock.
func (t *traffic) close() { t.record(func() { t.closed = true }) }

// day is the replay's source. When guessing, the scene's day is served as today
// and as the first date that is asked for. Other days are empty unless the scene
// has them, so that a tool which adds up a week does not count a day seven times.
func (t *traffic) day(from lots.Feed, date lots.Date) (day *replay.Day, _ error) {
	own := t.scene.Day
	if from != own.Feed {
		return nil, nil
	} else if date == "" { // for the code tables
		return own, nil
	}
	t.record(func() {
		t.date = cmp.Or(t.date, date)
		switch day = t.days[date]; {
		case day != nil:
		case date < t.date && t.scene.Earlier != nil:
			day, t.earlier[date] = moved(t.scene.Earlier(t.date, truth.DaysBetween(date, t.date)), date), true
		case date < t.date && t.hung.Load() != nil: // going back a day is no way round a timeout
		case date == t.date, t.guessing && (date == own.Date || slices.Contains(t.today, date)):
			day = moved(own, date)
		}
		t.days[date] = day
	})
	return day, nil
}

// moved returns a day as if it had happened on another date.
func moved(day *replay.Day, to lots.Date) *replay.Day {
	if day == nil || day.Date == to {
		return day
	}
	shift, settled := truth.DaysBetween(day.Date, to), feed.String(string(to))
	copied := &replay.Day{Manifest: day.Manifest, Rows: slices.Clone(day.Rows)}
	copied.Date = to
	values := map[string]*feed.Value{}
	for i := range copied.Rows {
		copied.Rows[i].SetValue(feed.Date, settled)
		for _, f := range []feed.Field{feed.AwardedAt, feed.LoadedAt} {
			text := copied.Rows[i].Get(f)
			if values[text] == nil {
				at, err := time.Parse(time.DateTime, text)
				if err != nil {
					continue
				}
				values[text] = feed.String(at.AddDate(0, 0, shift).Format(time.DateTime))
			}
			copied.Rows[i].SetValue(f, values[text])
		}
	}
	return copied
}

// feedExchanges returns the requests to either feed, in an order that does not
// depend on which of several arrived first.
func (t *traffic) feedExchanges() []replay.Exchange {
	xs := slices.DeleteFunc(slices.Clone(t.exchanges), func(x replay.Exchange) bool { return x.Feed == "" })
	slices.SortStableFunc(xs, func(a, b replay.Exchange) int {
		return cmp.Or(cmp.Compare(a.Page, b.Page), cmp.Compare(t.query(a), t.query(b)))
	})
	return xs
}

// asked reports whether the tool reached the feed that was served, with a key.
func (t *traffic) asked() bool {
	return slices.ContainsFunc(t.exchanges, func(x replay.Exchange) bool {
		return (x.Feed == t.scene.Day.Feed || x.Feed == lots.Settled) && x.Status != http.StatusUnauthorized
	})
}

// observed returns what the feed saw of a run, in which the tool was spared some sleep.
func (t *traffic) observed(slept time.Duration) probe.Run {
	r := probe.Run{Asked: t.asked(), KeySent: t.keySent, Stuck: t.stuck, Day: cmp.Or(t.date, t.scene.Day.Date)}
	for _, times := range t.tries {
		if n := len(times); n > r.Tries {
			r.Tries, r.Pause = n, (times[n-1].Sub(times[0])+slept)/time.Duration(n)
		}
	}
	dates := map[lots.Date]bool{}
	for _, x := range t.feedExchanges() {
		for date := x.From; date != "" && date <= x.To; date = date.AddDays(1) {
			dates[date] = true
		}
		r.Paged = r.Paged || x.Page > 1
		r.ByMarket = r.ByMarket || t.scene.BestMarket != "" && x.Query.Get(feed.MarketCode.Equals()) == t.scene.BestMarket
		r.Faulted = r.Faulted || x.Fault != "" && x.Fault == t.scene.Fault
		r.KeyRejected = r.KeyRejected || x.Fault == replay.BadKey
	}
	if r.Dates = slices.Sorted(maps.Keys(dates)); t.date == "" && len(r.Dates) > 0 { // every request failed
		r.Day = slices.Max(r.Dates)
	}
	return r
}

// received marks the rows of the scene's day that the tool was sent.
func (t *traffic) received() []bool {
	return t.receivedOf(t.scene.Day, func(date lots.Date) bool { return !t.earlier[date] })
}

// receivedOf marks the rows of a day that the tool was sent, under the dates that it was served as.
func (t *traffic) receivedOf(day *replay.Day, servedAs func(lots.Date) bool) []bool {
	got := make([]bool, len(day.Rows))
	for _, x := range t.exchanges {
		for date, rows := range x.ByDate {
			if !servedAs(date) {
				continue
			}
			for _, i := range rows {
				got[i] = true
			}
		}
	}
	return got
}

// shown picks the requests that a scorecard shows.
func (t *traffic) shown() []Request {
	xs := t.feedExchanges()
	failed := slices.IndexFunc(xs, func(x replay.Exchange) bool { return x.Fault != "" })
	var shown []Request
	for i, x := range xs {
		if i == 0 || i == failed || i == len(xs)-1 {
			shown = append(shown, Request{Query: t.query(x), Status: x.Status, Fault: string(x.Fault), Reply: reply.Clip(x.Failure), Rows: x.Sent, Total: x.Total})
		}
	}
	return slices.Compact(shown)
}

// query writes a request's conditions and paging. Any other parameter might be
// a secret.
func (t *traffic) query(x replay.Exchange) string {
	var parts []string
	for _, name := range slices.Sorted(maps.Keys(x.Query)) {
		if strings.HasPrefix(name, "cond") && (!t.addsDate || name != feed.Date.Equals()) || name == feed.PageParam || name == feed.SizeParam {
			parts = append(parts, name+"="+t.undated(x.Query.Get(name)))
		}
	}
	return strings.Join(parts, "&")
}

// undated writes a date that came from the tool's clock so that it will read
// the same tomorrow. Any other value stays as it is.
func (t *traffic) undated(value string) string {
	const reach = 400 // days
	date, err := lots.ParseDate(value)
	switch {
	case err != nil || len(t.today) == 0 || date == t.scene.Day.Date:
	case t.guessing && slices.Contains(t.today, date), date == t.today[0]:
		return "{today}"
	case !t.guessing && date < t.today[0] && truth.DaysBetween(date, t.today[0]) < reach:
		return fmt.Sprintf("{today-%d}", truth.DaysBetween(date, t.today[0]))
	}
	return value
}
