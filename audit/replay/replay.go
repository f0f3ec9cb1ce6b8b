// Package replay serves stored days as the government's feed would.
//
// It is for developing a client without a key or a quota, for testing one
// against every known failure, and for auditing one against a day whose truth
// is known. [New] makes the handler from a [Source] of days: [Stored] reads a
// store, [Days] and [AnyDate] serve from memory, and [Day.At] winds a day back.
//
// Rows go out field for field as they came in. The feed's traps are kept: a
// page is silently cut to 1,000 rows, the newest awards come first, and a
// malformed condition succeeds with no rows. The one addition is
// [feed.ReplayHeader], so that nothing gains trust by passing through here.
//
// The protocol follows aT's specification and its users' reports. It has not
// been compared with the live service.
package replay

import (
	"net/http"
	"net/url"
	"strconv"
	"sync/atomic"
	"time"

	"example.org/assay/datasets/feed"
	"example.org/assay/datasets/lots"
)

// Options adjust a replay. The zero Options give a feed that never fails. The
// functions may be called from several goroutines at once.
type Options struct {
	// Key is the only key accepted, in its raw form. If it is empty, any key is
	// that was encoded exactly once.
	Key string
	// Latency is added to every reply.
	Latency time.Duration
	// Fault chooses what goes wrong with a request: "" for nothing.
	Fault func(Request) Fault
	// Observe sees each request, just before its reply is sent.
	Observe func(Exchange)
}

// A Request is what a client asked for.
type Request struct {
	Number int // in order of arrival, from 1
	Path   string
	Query  url.Values // without the key
	Feed   lots.Feed  // empty if the path is no feed's
	Date   lots.Date  // empty if it was missing or malformed
	Page   int        // from 1; 0 if it was malformed
	Size   int        // as asked, before the cut; 0 if it was malformed
}

// An Exchange is a request and what it was given.
type Exchange struct {
	Request
	Fault  Fault // chosen by the options, or caused by a wrong path, key or page
	Status int   // 0 if no reply was sent
	Total  int   // the total that the reply announced
	Rows   []int // the rows sent, as indexes into the Rows of the source's Day
	Err    error // why the source failed, if it did
}

// New returns a handler that answers at both feeds' paths, whatever the host.
func New(source Source, options Options) http.Handler {
	return &handler{source: source, options: options}
}

type handler struct {
	source   Source
	options  Options
	requests atomic.Int64
	sorted   recent[*Day, *sortedDay]
}

func (h *handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	request, key := parseRequest(r.URL)
	request.Number = int(h.requests.Add(1))
	x := Exchange{Request: request, Fault: h.refuse(request, key)}
	if x.Fault == "" && h.options.Fault != nil {
		x.Fault = h.options.Fault(request)
	}
	reply := h.answer(&x)
	x.Status = reply.status
	if h.options.Observe != nil {
		h.options.Observe(x)
	}

	var due <-chan time.Time // never, for a hang
	if x.Fault != Hang {
		due = time.After(h.options.Latency)
	}
	select {
	case <-due:
	case <-r.Context().Done():
		panic(http.ErrAbortHandler) // returning would send an empty success
	}
	w.Header().Set(feed.ReplayHeader, describe(reply.day, r.UserAgent()))
	w.Header().Set("Content-Type", reply.kind+";charset=UTF-8")
	w.Header().Set("Content-Length", strconv.Itoa(len(reply.body)))
	w.WriteHeader(reply.status)
	_, _ = w.Write(reply.body) // fails only if the client has left
}

// answer makes the reply to a request, and notes in x what the reply holds.
func (h *handler) answer(x *Exchange) reply {
	effect := x.Fault.effect()
	if effect.fail != nil {
		return effect.fail(x.Request)
	}
	p := page{Request: x.Request, size: min(x.Size, feed.MaxPageRows), code: "0", noItems: `"items":{"item":[]},`}
	if x.Date != "" {
		day, err := h.source(x.Feed, x.Date)
		if err != nil {
			x.Err = err
			return databaseFault.effect().fail(x.Request)
		}
		if day != nil {
			p.sorted, _ = h.sorted.get(day, func() (*sortedDay, error) { return sortDay(day), nil })
			p.held, p.order = &snapshot{day.Manifest, len(day.Rows)}, p.sorted.order
		}
	}
	p.apply(effect.before)
	p.fill()
	p.apply(effect.after)
	r := p.encode()
	if effect.damage != nil {
		r.body = effect.damage(r.body)
		return r
	}
	x.Total, x.Rows = p.total, p.rows
	return r
}
