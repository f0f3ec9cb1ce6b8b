package audit

import (
	"cmp"
	"maps"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"example.org/assay/audit/internal/probe"
	"example.org/assay/audit/replay"
	"example.org/assay/datasets/feed"
	"example.org/assay/datasets/lots"
)

// traffic is the feed's side of one run: it serves a scene, and records what
// was asked for and given.
type traffic struct {
	scene probe.Scene
	// today holds the dates that a tool's clock could give. It is empty for a
	// tool that is told the date, which gets no day but the one that it was told.
	today []lots.Date

	mu        sync.Mutex
	days      map[lots.Date]*replay.Day
	exchanges []replay.Exchange
	closed    bool
}

func newTraffic(scene probe.Scene, now time.Time, ownDate bool) *traffic {
	t := &traffic{scene: scene, days: map[lots.Date]*replay.Day{}}
	if ownDate {
		t.today = []lots.Date{lots.DateOf(now), lots.Date(now.UTC().Format(time.DateOnly)), lots.Date(now.Local().Format(time.DateOnly))}
	}
	return t
}

func (t *traffic) handler() http.Handler {
	return replay.New(replay.Source(t.day).WithOrigin(), replay.Options{Fault: t.scene.FaultFor, Observe: func(x replay.Exchange) {
		t.mu.Lock()
		defer t.mu.Unlock()
		if !t.closed {
			t.exchanges = append(t.exchanges, x)
		}
	}})
}

// close ends the record, after which it is read without the lock.
func (t *traffic) close() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.closed = true
}

// day is the replay's source. A tool that picks its own date gets the scene as
// today, and as the first date that it asks for. Other days are empty, so that
// a tool which adds up a week does not count the scene seven times.
func (t *traffic) day(from lots.Feed, date lots.Date) (*replay.Day, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	switch day := t.scene.Day; {
	case from != day.Feed:
		return nil, nil
	case date == "": // for the code tables
		return day, nil
	case t.days[date] != nil:
	case date == day.Date:
		t.days[date] = day
	case slices.Contains(t.today, date), len(t.today) > 0 && len(t.days) == 0:
		t.days[date] = moved(day, date)
	}
	return t.days[date], nil
}

// moved returns a day whose awards and loads happened around another date.
func moved(day *replay.Day, to lots.Date) *replay.Day {
	shift := int(to.Time().Sub(day.Date.Time()).Hours() / 24)
	copied := &replay.Day{Manifest: day.Manifest, Rows: slices.Clone(day.Rows)}
	values := map[string]*feed.Value{}
	for i := range copied.Rows {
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

// faulted reports whether a request met the scene's fault.
func (t *traffic) faulted() bool {
	return slices.ContainsFunc(t.exchanges, func(x replay.Exchange) bool { return x.Fault != "" && x.Fault == t.scene.Fault })
}

// received marks the rows of the scene that the tool was sent.
func (t *traffic) received() []bool {
	got := make([]bool, len(t.scene.Day.Rows))
	for _, x := range t.exchanges {
		for _, rows := range x.ByDate {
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
			shown = append(shown, Request{Query: t.query(x), Status: x.Status, Fault: string(x.Fault), Rows: x.Sent, Total: x.Total})
		}
	}
	return slices.Compact(shown)
}

// query writes a request's conditions and paging. Any other parameter might be
// a secret, and today's date would differ tomorrow.
func (t *traffic) query(x replay.Exchange) string {
	var parts []string
	for _, name := range slices.Sorted(maps.Keys(x.Query)) {
		switch {
		case name == feed.Date.Equals() && slices.Contains(t.today, x.Date):
			parts = append(parts, name+"={today}")
		case strings.HasPrefix(name, "cond") || name == feed.PageParam || name == feed.SizeParam:
			parts = append(parts, name+"="+x.Query.Get(name))
		}
	}
	return strings.Join(parts, "&")
}
