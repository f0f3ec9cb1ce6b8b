package replay

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"example.org/assay/datasets/feed"
	"example.org/assay/datasets/lots"
)

var feeds = map[string]lots.Feed{feed.RealtimePath: lots.Realtime, feed.OriginPath: lots.Settled}

// parseRequest reads a request, and returns its key apart.
func parseRequest(u *url.URL) (r Request, key string) {
	r = Request{Path: u.Path, Query: u.Query(), Feed: feeds[u.Path]}
	for name, values := range r.Query {
		if strings.EqualFold(name, feed.KeyParam) { // the portal's own samples write ServiceKey too
			key = values[0]
			delete(r.Query, name)
		}
	}
	r.Date, _ = lots.ParseDate(r.Query.Get(feed.Date.Equals()))
	r.Page = positive(r.Query.Get(feed.PageParam), 1)
	r.Size = positive(r.Query.Get(feed.SizeParam), 10)
	return r, key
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
	case r.Feed == "":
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

// A condition is a test of one field that a row must pass.
type condition func(*feed.Row) bool

var codeFields = []feed.Field{feed.MarketCode, feed.HouseCode, feed.ClassCode, feed.ProductCode, feed.VarietyCode}

const awardedLike = "cond[" + string(feed.AwardedAt) + "::LIKE]"

// conditions returns the request's conditions besides the date. It reports
// false if one is malformed or a required one is missing.
func (r Request) conditions() (conditions []condition, ok bool) {
	for name := range r.Query {
		want := r.Query.Get(name)
		code := slices.IndexFunc(codeFields, func(f feed.Field) bool { return f.Equals() == name })
		switch {
		case !strings.HasPrefix(name, "cond"), name == feed.Date.Equals(), want == "":
		case code >= 0:
			get := feed.Getter(codeFields[code])
			conditions = append(conditions, func(row *feed.Row) bool { return strings.TrimSpace(get(row).Text()) == want })
		case name == awardedLike && r.Feed == lots.Realtime:
			get := feed.Getter(feed.AwardedAt)
			conditions = append(conditions, func(row *feed.Row) bool { return strings.Contains(get(row).Text(), want) })
		default:
			return nil, false
		}
	}
	return conditions, r.Feed == lots.Realtime || r.Query.Get(feed.MarketCode.Equals()) != ""
}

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
