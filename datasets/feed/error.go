package feed

import (
	"fmt"
	"net/http"
)

// A Code is the gateway's reason for a failure.
type Code string

// The documented codes.
const (
	GatewayFault  Code = "01"
	DatabaseFault Code = "02"
	NoData        Code = "03" // not a failure: [ParseReply] returns an empty page
	HTTPFault     Code = "04"
	Timeout       Code = "05"
	BadParameter  Code = "10"
	NoSuchService Code = "12"
	NoAccess      Code = "20"
	DailyQuota    Code = "22"
	TooFast       Code = "23" // the per-second limit
	Blocked       Code = "29"
	UnknownKey    Code = "30"
	ExpiredKey    Code = "31"
	OtherFault    Code = "99"
)

// An Error is a failure that the feed or its gateway reported. One that came
// as plain text or as a bare status has the nearest documented code.
type Error struct {
	Code    Code
	Status  int    // of the HTTP reply; 200 for some failures
	Message string // in the server's words, which may repeat the request
}

func (e *Error) Error() string {
	return fmt.Sprintf("the feed reports error %s (HTTP %d): %s", e.Code, e.Status, e.Message)
}

// plainErrors are the gateway's plain-text replies.
var plainErrors = map[string]Code{
	"Unauthorized":             UnknownKey,
	"Forbidden":                NoAccess,
	"API not found":            NoSuchService,
	"API token quota exceeded": DailyQuota,
	"API rate limit exceeded":  TooFast,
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

// parseCode reads a code with or without its leading zeros. Whatever is not a
// code of two digits is [OtherFault].
func parseCode(s scalar) Code {
	n, err := s.count("code")
	if err != nil || n > 99 {
		return OtherFault
	}
	return Code(fmt.Sprintf("%02d", n))
}
