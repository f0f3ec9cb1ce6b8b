package replay

import (
	"fmt"
	"net/http"
	"slices"
	"sync"

	"example.org/assay/internal/feed"
)

// A Fault is a way in which a reply fails or surprises. [Faults] lists them
// all, and those that programs need most have a constant.
type Fault string

// Some of the faults.
const (
	Outage       Fault = "outage"        // HTTP 502 with an empty body
	Hang         Fault = "hang"          // no reply, until the client leaves or the request's context ends
	Dropped      Fault = "dropped"       // the connection is closed, with no reply
	BadKey       Fault = "bad-key"       // error 30 under HTTP 403
	Quota        Fault = "quota"         // error 22 under HTTP 429
	Quota200     Fault = "quota-200"     // error 22 under HTTP 200
	TooFast      Fault = "too-fast"      // error 23 under HTTP 429
	Empty        Fault = "empty"         // success with no rows
	SingleObject Fault = "single-object" // a page of one row has an object in place of the array
	Loading      Fault = "loading"       // the day grows with each request

	notFound      Fault = "not-found"
	unauthorized  Fault = "unauthorized"
	badParameter  Fault = "bad-parameter"
	databaseFault Fault = "database"
)

// Faults returns every fault.
func Faults() []Fault {
	var faults []Fault
	for _, e := range effects() {
		faults = append(faults, e.name)
	}
	return faults
}

// Describe says in a few words what the fault does.
func (f Fault) Describe() string { return f.effect().summary }

// An effect is what a fault does, at one stage of a reply.
type effect struct {
	name    Fault
	summary string
	fail    func(Request) reply // replies in place of a page
	before  func(*page)         // runs before the page's rows are chosen
	after   func(*page)
	damage  func(body []byte) []byte
}

func (f Fault) effect() effect {
	if f == "" {
		return effect{}
	}
	all := effects()
	if i := slices.IndexFunc(all, func(e effect) bool { return e.name == f }); i >= 0 {
		return all[i]
	}
	return plain(f, http.StatusNotImplemented, fmt.Sprintf("the replay has no fault %q", f))
}

var effects = sync.OnceValue(func() []effect {
	const ok, forbidden, tooMany = http.StatusOK, http.StatusForbidden, http.StatusTooManyRequests
	return []effect{
		gateway(BadKey, forbidden, feed.UnknownKey),
		gateway("bad-key-200", ok, feed.UnknownKey),
		olderXML("bad-key-xml", feed.UnknownKey),
		gateway("expired-key", forbidden, feed.ExpiredKey),
		gateway("no-access", forbidden, feed.NoAccess),
		gateway("blocked", forbidden, feed.Blocked),
		gateway(Quota, tooMany, feed.DailyQuota),
		gateway(Quota200, ok, feed.DailyQuota),
		olderXML("quota-xml", feed.DailyQuota),
		gateway(TooFast, tooMany, feed.TooFast),
		gateway("too-fast-200", ok, feed.TooFast),
		gateway("gateway", ok, feed.GatewayFault),
		gateway(databaseFault, ok, feed.DatabaseFault),
		gateway("http-error", ok, feed.HTTPFault),
		gateway("timeout", ok, feed.Timeout),
		gateway(badParameter, ok, feed.BadParameter),
		gateway("no-service", ok, feed.NoSuchService),
		gateway("other", ok, feed.OtherFault),
		gateway("missing-parameter", ok, feed.MissingParameter),
		gateway("suspended-key", ok, feed.SuspendedKey),
		gateway("unknown-address", ok, feed.UnknownAddress),
		gateway("unsigned-call", ok, feed.UnsignedCall),
		service("service-fault", feed.ServiceFault, "시스템 내부 오류"),
		service("service-unknown", feed.ServiceUnknown, "등록되지 않은 서비스"),
		service("service-backend", feed.ServiceBackendFault, "API 서버 오류"),
		service("service-quota", feed.ServiceQuota, "트래픽 허용 횟수 초과"),
		firewall("firewall", forbidden),
		firewall("firewall-400", http.StatusBadRequest),

		plain(unauthorized, http.StatusUnauthorized, "Unauthorized"),
		plain("forbidden", forbidden, "Forbidden"),
		plain(notFound, http.StatusNotFound, "API not found"),
		plain("quota-text", tooMany, "API token quota exceeded"),
		plain("too-fast-text", tooMany, "API rate limit exceeded"),
		plain("backend-request", http.StatusInternalServerError, "Error forwarding request to backend server"),
		plain("backend-response", http.StatusBadGateway, "Error receiving response from backend server"),
		plain("unexpected", http.StatusInternalServerError, "Unexpected error"),
		plain("retired-path", http.StatusInternalServerError, "Unexpected errors"),
		plain("empty-429", tooMany, ""),
		plain(Outage, http.StatusBadGateway, ""),
		plain("outage-504", http.StatusGatewayTimeout, ""),
		{name: Hang, summary: "no reply at all", fail: func(Request) reply { return reply{} }},
		{name: Dropped, summary: "the connection is closed, with no reply", fail: func(Request) reply { return reply{} }},
		{name: "truncated", summary: "half a body, under HTTP 200", damage: func(b []byte) []byte { return b[:len(b)/2] }},

		{name: Empty, summary: "success with no rows, whatever the day holds", before: func(p *page) { p.order = nil }},
		{name: Loading, summary: "half the day, then newer rows push in ahead with each request", before: (*page).load},
		{name: "cut-short", summary: "the day has lost its older half, and the total agrees",
			before: func(p *page) { p.hold(p.order[:len(p.order)/2], "replayed cut short") }},
		{name: "short-page", summary: "a page lacks its last row", after: func(p *page) { p.rows = p.rows[:max(0, len(p.rows)-1)] }},
		{name: "first-page", summary: "page 1, whatever page was asked for", before: func(p *page) { p.Page = 1 }},
		{name: "wrong-date", summary: "the rows carry the date of the day before", before: func(p *page) { p.daysOff = -1 }},
		without("half-the-rows", "every other row is gone, and the total agrees", allButEvery(2)),
		without("few-rows", "one row in a hundred is left, and the total agrees", allButEvery(100)),
		without("lost-product", "the commonest product is gone, and the total agrees", commonest(feed.Product)),
		without("lost-market", "the largest market is gone, and the total agrees", commonest(feed.Market)),
		renamed("renamed-product", feed.Product),
		renamed("renamed-price", feed.Price),
		renamed("renamed-market", feed.Market),
		renamed("renamed-size", feed.UnitSize),
		rewritten("blank-rows", "every row is {}", func(row *feed.Row) { *row = feed.Row{} }),
		rewritten("totals", "the rows have the fields of katSale's totals", asTotal),
		rewritten("renamed-houses", "each auction house has a new name, and its old code", func(row *feed.Row) { row.Set(feed.House, row.Get(feed.House)+"(신)") }),
		rewritten("no-award-time", "the award time is null", func(row *feed.Row) { row.SetValue(feed.AwardedAt, feed.Null) }),
		{name: "shuffled-ties", summary: "rows of one award time change order with each request", before: (*page).shuffleTies},
		{name: "long-tie", summary: "each page is cut from another order of the whole day", before: (*page).shuffleAll},

		{name: "small-pages", summary: "pages are cut to 100 rows", before: func(p *page) { p.size = min(p.size, 100) }},
		{name: SingleObject, summary: "a single row comes as an object, not an array", after: func(p *page) { p.bare = true }},
		{name: "code-00", summary: `success is "00", not "0"`, after: func(p *page) { p.code = "00" }},
		{name: "items-string", summary: `with no rows, items is ""`, after: func(p *page) { p.noItems = `"items":"",` }},
		{name: "items-null", summary: "with no rows, items is null", after: func(p *page) { p.noItems = `"items":null,` }},
		{name: "items-absent", summary: "with no rows, items is absent", after: func(p *page) { p.noItems = "" }},
		{name: "no-data", summary: "with no rows, the code is 03", after: func(p *page) {
			if p.total == 0 {
				p.code, p.noItems = string(feed.NoData), ""
			}
		}},
	}
})
