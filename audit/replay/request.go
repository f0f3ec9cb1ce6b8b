package replay

import (
	"net/url"
	"strconv"
	"strings"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
)

// A Service is the kind of rows that a path serves.
type Service string

// The services.
const (
	Lots   Service = "lots"    // the realtime and origin feeds
	Totals Service = "katSale" // see [Day.Totals]
	Codes  Service = "katCode" // the code tables
)

const (
	oldRealtimePath = "/B552845/katRealTime/trades" // until November 2025
	codesPath       = "/B552845/katCode/"           // and a table's name
)

func route(path string) (Service, lots.Feed) {
	switch {
	case path == feed.RealtimePath, path == oldRealtimePath:
		return Lots, lots.Realtime
	case path == feed.OriginPath:
		return Lots, lots.Settled
	case path == feed.TotalsPath:
		return Totals, lots.Settled
	case codeTables[path] != nil:
		return Codes, ""
	}
	return "", ""
}

// parseRequest reads a request, and returns its key apart.
func parseRequest(u *url.URL) (r Request, key string) {
	r = Request{Path: u.Path, Query: u.Query()}
	r.Service, r.Feed = route(u.Path)
	for name, values := range r.Query {
		if strings.EqualFold(name, feed.KeyParam) { // the portal's own samples write ServiceKey too
			key = values[0]
			delete(r.Query, name)
		}
	}
	r.readDates()
	_, r.Unlisted, r.Unknown = r.conditions()
	r.Page = positive(r.Query.Get(feed.PageParam), 1)
	r.Size = positive(r.Query.Get(feed.SizeParam), 10)
	return r, key
}

// maxRangeDays is the longest range of dates that is served.
const maxRangeDays = 3660

// readDates sets the days that meet all the conditions on the date. It leaves
// them empty if one is malformed, or if they make no range with two ends.
func (r *Request) readDates() {
	var from, to lots.Date
	for _, op := range dateOperators {
		text := r.Query.Get(conditionName(feed.Date, op))
		if text == "" {
			continue
		}
		date, err := lots.ParseDate(text)
		if err != nil {
			return
		}
		switch op {
		case "GT":
			date = date.AddDays(1)
		case "LT":
			date = date.AddDays(-1)
		}
		if op[0] != 'L' {
			from = max(from, date)
		}
		if op[0] != 'G' && (to == "" || date < to) {
			to = date
		}
	}
	if from == "" || to == "" || to > from.AddDays(maxRangeDays) {
		return
	}
	if r.From, r.To = from, to; from == to {
		r.Date = from
	}
}

// positive reads a count, and returns 0 if it is malformed.
func positive(s string, otherwise int) int {
	if s == "" {
		return otherwise
	}
	n, err := strconv.ParseUint(s, 10, 31)
	if err != nil {
		return 0
	}
	return int(n)
}

// refuse returns the fault with which the gateway turns a request down, if it does.
func (h *handler) refuse(r Request, key string) Fault {
	switch {
	case r.Service == "":
		return notFound
	case key == "":
		return unauthorized
	case h.options.Key != "" && key != h.options.Key,
		feed.IsEncodedKey(key), strings.Contains(key, " "): // encoded twice, or not at all
		return BadKey
	case r.Page == 0 || r.Size == 0:
		return badParameter
	}
	return ""
}

func (r Request) wantsXML() bool { return strings.EqualFold(r.Query.Get(feed.FormatParam), "xml") }

// fields returns the fields that were asked for, or nil for all.
func (r Request) fields() []feed.Field {
	var fields []feed.Field
	for name := range strings.SplitSeq(r.Query.Get(feed.FieldsParam), ",") {
		if name = strings.TrimSpace(name); name != "" {
			fields = append(fields, feed.Field(name))
		}
	}
	return fields
}
