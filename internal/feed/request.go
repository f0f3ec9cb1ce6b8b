package feed

import "regexp"

// The parameters of a request, besides its conditions.
const (
	KeyParam    = "serviceKey" // must arrive percent-encoded exactly once
	FormatParam = "returnType" // JSON or XML
	PageParam   = "pageNo"     // from 1
	SizeParam   = "numOfRows"
	FieldsParam = "selectable" // the fields to return, with commas between
)

// Equals returns the parameter that selects rows by the field's whole value.
// Every feed requires it for [Date], and the settled ones for [MarketCode] too.
func (f Field) Equals() string { return "cond[" + string(f) + "::EQ]" }

// ReplayHeader marks every reply of a replay server. Its value is a JSON
// object: "format" is 1, "cut_short" is false because a replay's days do not
// expire, and "snapshot" is the manifest of the day that was served, with its
// number of "rows". With no "snapshot" the replay does not hold the day, which
// says nothing about trade.
const ReplayHeader = "Assay-Replay"

var percentEscape = regexp.MustCompile(`%[0-9A-Fa-f]{2}`)

// IsEncodedKey reports whether a key is in the percent-encoded form, of the two
// that the portal hands out.
func IsEncodedKey(key string) bool { return percentEscape.MatchString(key) }
