package feed

import (
	"bytes"
	"cmp"
	"fmt"
	"net/http"
	"strconv"
)

// A Code is the gateway's reason for a failure.
type Code string

// The documented codes.
const (
	GatewayFault     Code = "01"
	DatabaseFault    Code = "02"
	NoData           Code = "03" // not a failure: [ParseReply] returns an empty page
	HTTPFault        Code = "04"
	Timeout          Code = "05"
	BadParameter     Code = "10"
	MissingParameter Code = "11"
	NoSuchService    Code = "12"
	NoAccess         Code = "20"
	SuspendedKey     Code = "21"
	DailyQuota       Code = "22"
	TooFast          Code = "23" // the per-second limit
	Blocked          Code = "29"
	UnknownKey       Code = "30"
	ExpiredKey       Code = "31"
	UnknownAddress   Code = "32" // the key is tied to other machines
	UnsignedCall     Code = "33"
	OtherFault       Code = "99"
)

// The codes of aT's own service, behind the gateway.
const (
	ServiceFault        Code = "-1"
	ServiceUnknown      Code = "-3" // no such service
	ServiceBackendFault Code = "-5"
	ServiceQuota        Code = "-10" // the daily quota
)

// An Error is a failure that the feed or its gateway reported. One that came
// as plain text or as a bare status has the nearest documented code.
type Error struct {
	Code    Code
	Status  int    // of the HTTP reply; 200 for some failures
	Message string // in the server's words, which may repeat the request
	// Inferred is set when the server gave no code, and Code is only the nearest.
	Inferred bool
}

func (e *Error) Error() string {
	if e.Inferred {
		return fmt.Sprintf("the server answers HTTP %d: %s", e.Status, e.Message)
	}
	return fmt.Sprintf("the feed reports error %s (HTTP %d): %s", e.Code, e.Status, e.Message)
}

// plainErrors are the gateway's plain-text replies.
var plainErrors = map[string]Code{
	"Unauthorized":             UnknownKey,
	"Forbidden":                NoAccess,
	"API not found":            NoSuchService,
	"API token quota exceeded": DailyQuota,
	"API rate limit exceeded":  TooFast,
	"Unexpected errors":        OtherFault, // what a retired path gives
	"Unexpected error":         OtherFault,

	"Error forwarding request to backend server":   GatewayFault,
	"Error receiving response from backend server": GatewayFault,
}

// statusCodes explain a failed reply whose body says nothing useful.
var statusCodes = map[int]Code{
	http.StatusBadRequest:      BadParameter,
	http.StatusUnauthorized:    UnknownKey,
	http.StatusForbidden:       NoAccess,
	http.StatusNotFound:        NoSuchService,
	http.StatusTooManyRequests: TooFast,
	http.StatusGatewayTimeout:  Timeout,
}

// statusError explains a failed reply by its status. A web page that refuses the
// request is a firewall's, and says nothing about the key or the parameters.
func statusError(status int, body []byte) *Error {
	e := &Error{Code: cmp.Or(statusCodes[status], HTTPFault), Status: status, Message: http.StatusText(status), Inferred: true}
	if bytes.HasPrefix(body, []byte("<")) && (status == http.StatusBadRequest || status == http.StatusForbidden) {
		e.Code = HTTPFault
	}
	return e
}

// parseCode reads a code with or without its leading zeros. Whatever is not a
// number of up to two digits is [OtherFault].
func parseCode(s scalar) Code {
	switch n, err := strconv.Atoi(cmp.Or(s.text(), "0")); {
	case err != nil || n < -99 || n > 99:
		return OtherFault
	case n < 0:
		return Code(strconv.Itoa(n))
	default:
		return Code(fmt.Sprintf("%02d", n))
	}
}
