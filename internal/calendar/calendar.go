// Package calendar knows which days are working days.
package calendar

import "time"

// IsDayOff reports whether t is on the week's one day off, Sunday.
func IsDayOff(t time.Time) bool { return t.Weekday() == time.Sunday }
