// Package feed is the wire format of aT's auction feeds: the raw [Row], the
// [Page] that carries rows, and every form of [Error].
//
// A Row forgets nothing. Padding, nulls, absent fields, fields that this
// release has never heard of and numbers that cannot be read all survive, so
// that what was served can be served again.
//
// [ParseReply] reads a reply's body before its status, because the gateway
// reports some failures under HTTP 200.
package feed

// Where the feeds are served.
const (
	BaseURL      = "https://apis.data.go.kr"
	RealtimePath = "/B552845/katRealTime2/trades2"
	OriginPath   = "/B552845/katOrigin/trades"
	TotalsPath   = "/B552845/katSale/trades"
)

// MaxPageRows is the size to which the realtime feed silently cuts a page.
const MaxPageRows = 1000

// Limits on what is read, each far above real use.
const (
	MaxRows       = 1_000_000 // in one day
	MaxFields     = 128       // in one row
	MaxFieldBytes = 4096      // in one field's name or value
)
