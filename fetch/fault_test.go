package fetch_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"example.org/assay/audit/replay"
	"example.org/assay/datasets/lots"
	"example.org/assay/fetch"
	"example.org/assay/internal/feed"
)

// outcomes gives the words of the failure that each fault causes when it never
// lets up, or "" if the day must come through all the same.
var outcomes = []struct {
	words  string
	final  bool // no second try
	faults []replay.Fault
}{
	{"Check the key", true, []replay.Fault{"bad-key", "bad-key-200", "bad-key-xml", "no-access"}},
	{"not active at once", false, []replay.Fault{"unauthorized", "forbidden"}}, // final only until the key has worked
	{"is suspended", true, []replay.Fault{"suspended-key"}},
	{"Register this machine", true, []replay.Fault{"unknown-address"}},
	{"signed calls", true, []replay.Fault{"unsigned-call"}},
	{"firewall's", false, []replay.Fault{"firewall", "firewall-400"}},
	{"retired path", false, []replay.Fault{"retired-path"}},
	{"Check the base URL", false, []replay.Fault{"not-found"}},
	{"Renew it", true, []replay.Fault{"expired-key"}},
	{"lift the block", true, []replay.Fault{"blocked"}},
	{"same command tomorrow", true, []replay.Fault{"quota", "quota-200", "quota-xml", "quota-text", "service-quota"}},
	{"Check the base URL", true, []replay.Fault{"no-service", "service-unknown"}},
	{"changed its parameters", true, []replay.Fault{"bad-parameter", "missing-parameter"}},
	{"lower the rate", false, []replay.Fault{"too-fast", "too-fast-200", "too-fast-text", "empty-429"}},
	{"tried 5 times", false, []replay.Fault{"gateway", "database", "http-error", "timeout", "other",
		"backend-request", "backend-response", "unexpected", "outage", "outage-504", "dropped", "truncated", "service-fault", "service-backend"}},
	{"no whole reply came within 30s", false, []replay.Fault{"hang"}},
	{"none for the 7 days before", false, []replay.Fault{"empty"}},
	{"the total went from", false, []replay.Fault{"loading"}},
	{"rows, and should have", false, []replay.Fault{"short-page"}},
	{"came as page 1", false, []replay.Fault{"first-page"}},
	{"a row of another day", false, []replay.Fault{"wrong-date"}},
	{"", false, []replay.Fault{"small-pages", "single-object", "code-00", "items-string", "items-null", "items-absent", "no-data"}},
}

func TestEveryFault(t *testing.T) {
	// 201 rows grow with every request while loading, and end in a page of one.
	days := []replay.Day{sampleDay(monday, 201), sampleDay(saturday, 5)}
	strikes := map[string]func(replay.Request) bool{
		"always":      func(replay.Request) bool { return true },
		"first":       func(r replay.Request) bool { return r.Number == 1 },
		"third":       func(r replay.Request) bool { return r.Number == 3 },
		"page 2":      func(r replay.Request) bool { return r.Page == 2 },
		"second read": func(r replay.Request) bool { return r.Page == 1 && r.Number > 1 },
	}
	covered := []replay.Fault{ // no page shows these; see TestOldDay and judge_test.go
		"cut-short", "half-the-rows", "few-rows", "lost-product", "lost-market", "renamed-product", "renamed-price", "renamed-market",
		"renamed-size", "blank-rows", "totals", "renamed-houses", "no-award-time", "shuffled-ties", "long-tie",
	}
	bubble(t, func(t *testing.T) {
		for _, want := range outcomes {
			covered = append(covered, want.faults...)
			for _, fault := range want.faults {
				for when, strike := range strikes {
					b := newBed(t, days...)
					b.pageRows, b.label = 100, string(fault)+", "+when+": "
					b.fault = func(r replay.Request) replay.Fault { return faultIf(strike(r), fault) }
					switch passing := when == "first" || when == "third"; {
					case want.final, when == "first" && slices.Contains([]replay.Fault{"unauthorized", "forbidden", "not-found"}, fault):
						err := b.fails(monday, want.words)
						if _, ok := errors.AsType[*feed.Error](err); !ok || when == "always" && len(b.asked) != 1 {
							t.Errorf("%s%d requests ended in %#v, want one and the feed's error", b.label, len(b.asked), err)
						}
					case want.words == "", passing, fault == "first-page" && when == "second read":
						b.fetches(days[0], lots.Counted)
					case when == "always":
						_ = b.fails(monday, want.words)
					default:
						_ = b.fails(monday, string(monday))
					}
				}
			}
		}
	})
	for _, fault := range replay.Faults() {
		if !slices.Contains(covered, fault) {
			t.Errorf("no outcome is given for %s", fault)
		}
	}
}

func TestRateLimit(t *testing.T) {
	bubble(t, func(t *testing.T) {
		day := sampleDay(monday, 800)
		b := newBed(t, day)
		b.fetches(day, lots.Counted)
		if len(b.times) != 41 {
			t.Errorf("%d requests, want 40 pages and the first again", len(b.times))
		}
		for i := 10; i < len(b.times); i++ {
			if span := b.times[i].Sub(b.times[i-10]); span <= time.Second {
				t.Fatalf("11 requests within %v", span)
			}
		}
	})
}

func TestSlowsDownAndOutlastsALock(t *testing.T) {
	bubble(t, func(t *testing.T) {
		day := sampleDay(monday, 800)
		b := newBed(t, day)
		var locked time.Time
		b.fault = func(replay.Request) replay.Fault { // a fourth request in a second locks the key for a minute
			if n := len(b.times); n > 3 && time.Since(b.times[n-4]) < time.Second && time.Now().After(locked) {
				locked = time.Now().Add(time.Minute)
			}
			return faultIf(time.Now().Before(locked), replay.TooFast)
		}
		b.fetches(day, lots.Counted)
		if len(b.notices) == 0 || !strings.Contains(b.notices[0], "slowing to 4.5") {
			t.Errorf("notices: %q", b.notices)
		}
	})
}

func TestBadOptions(t *testing.T) {
	for words, change := range map[string]func(*fetch.Options){
		"no key":            func(o *fetch.Options) { o.Key = "\uFEFF\n" },
		"one word":          func(o *fetch.Options) { o.Key = "two words" },
		"no feed":           func(o *fetch.Options) { o.Feed = "sale" },
		"scheme and a host": func(o *fetch.Options) { o.BaseURL = "http://127.0.0.1/?serviceKey=" + secret },
		"0 or more":         func(o *fetch.Options) { o.Rate = -1 },
		"more than 0":       func(o *fetch.Options) { o.Workers = 0 },
	} {
		b := newBed(t)
		change(&b.options)
		if _, err := fetch.New(b.store, b.options); err == nil || !strings.Contains(err.Error(), words) || strings.Contains(err.Error(), secret) {
			t.Errorf("got error %v, want one with %q and no key", err, words)
		}
	}
}
