package measure

import "example.org/assay/datasets/lots"

// A Period is a length of time that prices are pooled over.
type Period string

// The periods.
const (
	Daily   Period = "day"
	Weekly  Period = "week" // from Monday to Sunday
	Monthly Period = "month"
)

// Start returns the first day of the period that a date lies in.
func (p Period) Start(date lots.Date) lots.Date {
	switch t := date.Time(); p {
	case Weekly:
		return date.AddDays(-(int(t.Weekday()) + 6) % 7)
	case Monthly:
		return date.AddDays(1 - t.Day())
	default:
		return date
	}
}

// Days returns the days of the period that a date lies in.
func (p Period) Days(date lots.Date) (days []lots.Date) {
	start := p.Start(date)
	for day := start; p.Start(day) == start; day = day.AddDays(1) {
		days = append(days, day)
	}
	return days
}

// place numbers a date within its period.
func (p Period) place(date lots.Date) int {
	switch p {
	case Weekly:
		return int(date.Time().Weekday())
	case Monthly:
		return date.Time().Day()
	default:
		return 0
	}
}

// counts reports whether a date is among a period's days. Hardly any market trades on
// a Sunday, so a week or a month is whole without one.
func (p Period) counts(date lots.Date) bool { return p == Daily || !date.IsDayOff() }
