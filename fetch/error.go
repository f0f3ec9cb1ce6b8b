package fetch

import (
	"errors"
	"fmt"

	"example.org/assay/datasets/feed"
	"example.org/assay/datasets/lots"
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
	request request
	tries   int
	err     error
}

func (e *requestError) Unwrap() error { return e.err }

func (e *requestError) Error() string {
	if e.tries == 1 {
		return fmt.Sprintf("%v: %v", e.request, e.err)
	}
	return fmt.Sprintf("%v, tried %d times: %v", e.request, e.tries, e.err)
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

const approval = "Check the key, and that data.go.kr has approved it for this dataset: 15141808 is realtime and 15141810 is origin."

// finalRemedies are for the failures that asking again cannot mend.
var finalRemedies = map[feed.Code]string{
	feed.UnknownKey:    approval,
	feed.NoAccess:      approval,
	feed.ExpiredKey:    "The key has expired. Renew it on data.go.kr.",
	feed.Blocked:       "The gateway blocks this machine's address. Ask data.go.kr to lift the block.",
	feed.DailyQuota:    "The key's daily quota is used up. Run the same command tomorrow: a range goes on with the days still missing.",
	feed.NoSuchService: "Check the base URL. If it is right the service has moved, and assay needs an upgrade.",
	feed.BadParameter:  "The service may have changed its parameters. Look for a newer assay.",
}

func isFinal(code feed.Code) bool { return finalRemedies[code] != "" }

// explain gives a failure its day and its remedy.
func explain(date lots.Date, err error) error {
	remedy := "Nothing was stored for this day. Try again later."
	switch code := codeOf(err); {
	case is[*Error](err):
		return err
	case isFinal(code):
		remedy = finalRemedies[code]
	case code == feed.TooFast:
		remedy = "Stop other programs that use this key, or lower the rate. If that does not help, the daily quota may be used up."
	case is[inconsistency](err):
		remedy = "Nothing was stored for this day. It may still be loading; try again later."
	}
	return &Error{Date: date, Err: err, Remedy: remedy}
}
