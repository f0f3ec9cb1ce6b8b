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
// The totals of katSale and the tables of katCode are derived from the lots.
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

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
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
	Number  int // in order of arrival, from 1
	Path    string
	Query   url.Values // without the key
	Service Service    // empty if the path is not served
	Feed    lots.Feed  // empty if the path is no feed's; the settled one for Totals
	Date    lots.Date  // empty if it was missing or malformed, or for several days
	// From and To are the first and last day asked for: Date, or the ends of a range.
	From, To lots.Date
	Page     int // from 1; 0 if it was malformed
	Size     int // as asked, before the cut; 0 if it was malformed
	// Unlisted names the conditions that are served although the specification
	// does not list them, so that the real feed may not answer them.
	Unlisted []string
	// Unknown names the conditions that the replay does not know. The reply has
	// no rows, which says nothing of what the real feed would do.
	Unknown []string
}

// An Exchange is a request and what it was given.
type Exchange struct {
	Request
	Fault   Fault  // chosen by the options, or caused by a wrong path, key or page
	Status  int    // 0 if no reply was sent
	Total   int    // the total that the reply announced
	Failure string // the body of a reply that is no page
	Sent    int    // the rows in the reply
	// ByDate holds the lots that were sent, or that are behind the totals sent,
	// as indexes into the Rows of the source's Day for each date.
	ByDate map[lots.Date][]int
	Rows   []int // ByDate[Date]
	Err    error // why the source failed, if it did
}

// New returns a handler that answers at the paths of every [Service], whatever the host.
func New(source Source, options Options) http.Handler {
	return &handler{source: source, options: options}
}

type handler struct {
	source   Source
	options  Options
	requests atomic.Int64
	tables   recent[tableKey, *table]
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

	if x.Fault == Dropped {
		panic(http.ErrAbortHandler)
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
		r := effect.fail(x.Request)
		x.Failure = string(r.body)
		return r
	}
	p := page{Request: x.Request, size: min(x.Size, feed.MaxPageRows), code: "0", noItems: `"items":{"item":[]},`}
	for _, date := range x.dates() {
		t, err := h.table(x.Request, date)
		if err != nil {
			x.Err = err
			return databaseFault.effect().fail(x.Request)
		}
		if t != nil {
			p.add(t, date)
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
	x.Total, x.Sent, x.ByDate = p.total, len(p.rows), p.lots()
	x.Rows = x.ByDate[x.Date]
	return r
}
