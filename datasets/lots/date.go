package lots

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"example.org/assay/internal/calendar"
)

// KST is Korea Standard Time, which has no daylight saving.
var KST = time.FixedZone("KST", 9*60*60)

// A Date is a settlement day, written YYYY-MM-DD. Dates compare as strings.
type Date string

// ParseDate returns s as a Date if it is a real day written YYYY-MM-DD.
func ParseDate(s string) (Date, error) {
	if _, err := time.Parse(time.DateOnly, s); err != nil {
		return "", fmt.Errorf("%q is not a date; write it as 2026-08-14", s)
	}
	return Date(s), nil
}

// DateOf returns the day in Korea at t.
func DateOf(t time.Time) Date { return Date(t.In(KST).Format(time.DateOnly)) }

// Time returns the midnight that begins d, or the zero time if d is no date.
func (d Date) Time() time.Time {
	t, _ := time.ParseInLocation(time.DateOnly, string(d), KST)
	return t
}

// AddDays returns the day n days after d.
func (d Date) AddDays(n int) Date { return DateOf(d.Time().AddDate(0, 0, n)) }

// IsDayOff reports whether d is a Sunday. Hardly any market trades then, so an
// empty one needs no explanation, and a missing one leaves no gap.
func (d Date) IsDayOff() bool { return calendar.IsDayOff(d.Time()) }

// ParseTime reads a moment in RFC 3339. The seconds may be left out, a space
// may stand for the T, and a time with no zone is in KST.
func ParseTime(s string) (time.Time, error) {
	for _, day := range []string{"2006-01-02T", "2006-01-02 "} {
		for _, clock := range []string{"15:04:05Z07:00", "15:04Z07:00", "15:04:05", "15:04"} {
			if t, err := time.ParseInLocation(day+clock, s, KST); err == nil {
				return t.In(KST), nil
			}
		}
	}
	return time.Time{}, fmt.Errorf("%q is not a time; write it as 2026-08-14T18:30 (KST) or with a zone", s)
}

// ParseRelativeDate reads a date, "today", "yesterday" or "today-N".
func ParseRelativeDate(s string, today Date) (Date, error) {
	switch s {
	case "today":
		return today, nil
	case "yesterday":
		return today.AddDays(-1), nil
	}
	if back, ok := strings.CutPrefix(s, "today-"); ok {
		if n, err := strconv.ParseUint(back, 10, 16); err == nil {
			return today.AddDays(-int(n)), nil
		}
	}
	date, err := ParseDate(s)
	if err != nil {
		return "", fmt.Errorf("%w, today, yesterday or today-7", err)
	}
	return date, nil
}
