package fetch

import (
	"errors"
	"fmt"
	"net/http"
	"net/url"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
)

// An Error is a day that the feed did not give whole. If the feed reported the
// failure itself, the error wraps a [*feed.Error].
type Error struct {
	Date   lots.Date
	Err    error
	Remedy string // what to do about it
}

func (e *Error) Error() string { return fmt.Sprintf("%s: %v\n%s", e.Date, e.Err, e.Remedy) }
func (e *Error) Unwrap() error { return e.Err }

// A requestError is a request that failed on every try.
type requestError struct {
	request   request
	tries     int
	err       error
	unreached bool // no reply came at all
}

func (e *requestError) Unwrap() error { return e.err }

func (e *requestError) Error() string {
	if e.tries == 1 {
		return fmt.Sprintf("%v: %v", e.request, e.err)
	}
	return fmt.Sprintf("%v, tried %d times: %v", e.request, e.tries, e.err)
}

var errNoReply = errors.New("no whole reply came")

func isUnreached(err error) bool { return errors.Is(err, errNoReply) || is[*url.Error](err) }

// An unknownReply is a failure in none of the feed's known forms.
type unknownReply struct {
	err   error
	start string // of the body, without the key
}

func (e *unknownReply) Unwrap() error { return e.err }

func (e *unknownReply) Error() string {
	if e.start == "" {
		return fmt.Sprintf("%v; the reply has no text", e.err)
	}
	return fmt.Sprintf("%v; the reply begins %q", e.err, e.start)
}

// An inconsistency is replies that do not add up to one day. A day that is
// still loading gives them, so the day is worth another try.
type inconsistency string

func (e inconsistency) Error() string { return string(e) }

func inconsistent(format string, args ...any) error {
	return inconsistency(fmt.Sprintf(format, args...))
}

func is[E error](err error) bool {
	_, ok := errors.AsType[E](err)
	return ok
}

// codeOf returns the code of a failure that the feed reported, or "".
func codeOf(err error) feed.Code {
	if reported, ok := errors.AsType[*feed.Error](err); ok {
		return reported.Code
	}
	return ""
}

const (
	approval = "Check the key, and that data.go.kr has approved it for this dataset: 15141808 is realtime, 15141810 is origin and 15141809 is totals. " +
		"A new key is not active at once, so if it was just approved, try again later."
	quota      = "The key's daily quota is used up. Run the same command tomorrow: a range goes on with the days still missing."
	moved      = "Check the base URL. If it is right the service has moved, and assay needs an upgrade."
	parameters = "The service may have changed its parameters. Look for a newer assay."
)

// finalRemedies are for the failures that asking again cannot mend.
var finalRemedies = map[feed.Code]string{
	feed.UnknownKey:       approval,
	feed.NoAccess:         approval,
	feed.ExpiredKey:       "The key has expired. Renew it on data.go.kr.",
	feed.SuspendedKey:     "The key is suspended. Ask data.go.kr why.",
	feed.Blocked:          "The gateway blocks this machine's address. Ask data.go.kr to lift the block.",
	feed.UnknownAddress:   "The key is tied to other addresses. Register this machine's on data.go.kr.",
	feed.UnsignedCall:     "The gateway wants signed calls, which assay does not make. Ask data.go.kr for a plain service key.",
	feed.DailyQuota:       quota,
	feed.ServiceQuota:     quota,
	feed.NoSuchService:    moved,
	feed.ServiceUnknown:   moved,
	feed.BadParameter:     parameters,
	feed.MissingParameter: parameters,
}

func isFinal(code feed.Code) bool { return finalRemedies[code] != "" }

// explain gives a failure that stored nothing its day and its remedy.
func explain(date lots.Date, err error) error {
	if is[*Error](err) {
		return err
	}
	return &Error{Date: date, Err: err, Remedy: remedyFor(err, "Nothing was stored for this day. Try again later.")}
}

// remedyFor says what to do about a failure. later is the advice to try again.
func remedyFor(err error, later string) string {
	reported, _ := errors.AsType[*feed.Error](err)
	request, _ := errors.AsType[*requestError](err)
	switch code := codeOf(err); {
	case isFinal(code):
		return finalRemedies[code]
	case code == feed.TooFast:
		return "Stop other programs that use this key, or lower the rate. If that does not help, the daily quota may be used up."
	case code == feed.HTTPFault && reported.Inferred && (reported.Status == http.StatusBadRequest || reported.Status == http.StatusForbidden):
		return later + " That page is a firewall's, and says nothing about the key. If it stays, try from another network."
	case code == feed.OtherFault && reported.Message == "Unexpected errors":
		return later + " A retired path answers in these words: if it stays, look for a newer assay."
	case request != nil && request.unreached:
		return later + " If it stays, check the network and HTTPS_PROXY. Some hosted CI runners cannot reach data.go.kr at all."
	case is[inconsistency](err):
		return later + " The day may still be loading."
	}
	return later
}
