package cells

import (
	"errors"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"example.org/assay/datasets/internal/hint"
	"example.org/assay/datasets/lots"
)

// An Order is the order of year, month and day in a date such as 08/07/26.
type Order string

// The orders.
const (
	YMD Order = "ymd"
	MDY Order = "mdy"
	DMY Order = "dmy"
)

// Errors complete a sentence that begins with the cell.
var (
	ErrDateOrder = hint.New("can be read as more than one date", "give %s, mdy or dmy", hint.DateOrder.To("ymd"))
	errNoZone    = errors.New("falls on one day if it is in UTC and on another if it is in KST; write it as 2026-08-14")
	errNotDate   = errors.New("is not a date; write it as 2026-08-14")
)

var (
	// A moment is three numbers, perhaps a weekday, and perhaps a clock.
	momentForm = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(\d{1,4}) ?[-./년 ] ?(\d{1,2}) ?[-./월 ] ?(\d{1,4}) ?[.일]?,? ?(?:\(?[월화수목금토일](?:요일)?\)?)?[ T]?(.*)$`)
	})
	clockForm = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)^(오전|오후|am|pm)? ?(\d{1,2}) ?[:시] ?(\d{2})분?(?:[: ]?(\d{2})초?(?:[.,]\d+)?)? ?(am|pm)? ?(z|utc|kst|[+-]\d\d(?::?\d\d)?)?$`)
	})
)

// Date reads a cell as a day in Korea.
func (n Notation) Date(c Cell) (lots.Date, error) {
	t, err := n.Time(c)
	if _, isEpoch := fromEpoch(Plain(c.Text)); err == nil && (isEpoch || c.Kind == Stamp) {
		// If it is in UTC, the day in Korea begins at 15:00.
		switch clock := t.Format(time.TimeOnly); {
		case clock == "15:00:00":
			t = t.AddDate(0, 0, 1)
		case clock > "15:00:00":
			return "", errNoZone
		}
	}
	return lots.DateOf(t), err
}

// IsFeedTime reports whether text has the form of the feed's times, 2026-08-14 06:00:00.
func IsFeedTime(text string) bool {
	if len(text) != len(time.DateTime) {
		return false
	}
	isDigit := func(c byte) bool { return c >= '0' && c <= '9' }
	for i := range len(text) {
		if got, want := text[i], time.DateTime[i]; got != want && (!isDigit(got) || !isDigit(want)) {
			return false
		}
	}
	return true
}

// Clock reads a cell that holds a time of day and no date: a fraction of a day,
// as a spreadsheet stores it, or six digits such as 093015.
func Clock(c Cell) (clock string, ok bool) {
	cell := Plain(c.Text)
	if t, err := time.Parse("150405", cell); err == nil && len(cell) == 6 {
		return t.Format(time.TimeOnly), true
	}
	if days, err := strconv.ParseFloat(cell, 64); err == nil && days > 0 && days < 1 {
		return time.Unix(int64(math.Round(days*24*60*60)), 0).UTC().Format(time.TimeOnly), true
	}
	return "", false
}

// fromEpoch reads milliseconds, microseconds or nanoseconds since 1970 as the
// time on the wall, which is how dataframes write a time with no zone. Seconds
// are not read: 2026081415 may as well be an hour of a day.
func fromEpoch(cell string) (time.Time, bool) {
	if len(cell) < len("1.7e12") || cell[0] != '1' || cell[4] == '-' {
		return time.Time{}, false
	}
	x, _ := strconv.ParseFloat(cell, 64) // zero if it is no number
	for _, perSecond := range []float64{1e3, 1e6, 1e9} {
		if seconds := x / perSecond; seconds >= 1e9 && seconds < 2e9 {
			return time.Unix(int64(seconds)-9*60*60, 0).In(lots.KST), true
		}
	}
	return time.Time{}, false
}

// Time reads a cell as a day, or as a moment, in KST.
func (n Notation) Time(c Cell) (time.Time, error) {
	cell := Plain(c.Text)
	if c.Kind == Number && strings.Contains(cell, "e+") { // a column of floats; in text such a number may have lost digits
		x, _ := strconv.ParseFloat(cell, 64) // zero is no date either
		cell = strconv.FormatFloat(x, 'f', -1, 64)
	}
	for _, layout := range []string{time.DateTime, time.DateOnly, "20060102", "20060102150405", "20060102 150405", "20060102 15:04:05", "20060102.0"} {
		if len(cell) == len(layout) {
			if t, err := time.ParseInLocation(layout, cell, lots.KST); err == nil {
				return plausible(t)
			}
		}
	}
	if t, ok := fromEpoch(cell); ok {
		return t, nil
	}
	if serial, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64); err == nil {
		if !(serial > 0 && serial < 1e5) || cell[0] == '0' { // 093015 and 130501 are times of day
			return time.Time{}, errNotDate
		}
		return plausible(n.Serial(serial))
	}
	if m := momentForm().FindStringSubmatch(cell); m != nil {
		day, err := n.day(m[1], m[2], m[3], strings.Contains(cell, "년"))
		if err != nil {
			return day, err
		}
		return atClock(day, m[4])
	}
	for _, layout := range []string{"2-Jan-2006", "2 Jan 2006", "Jan 2, 2006", "2 January 2006", "January 2, 2006", "2-Jan-06"} {
		words := strings.SplitAfterN(cell, " ", strings.Count(layout, " ")+2)
		date := strings.Join(words[:min(len(words), strings.Count(layout, " ")+1)], "")
		if day, err := time.ParseInLocation(layout, strings.TrimRight(date, " ,"), lots.KST); err == nil {
			return atClock(day, cell[len(date):])
		}
	}
	return time.Time{}, errNotDate
}

// plausible refuses years in which no such lot was sold. That rules out most
// numbers that are not dates.
func plausible(t time.Time) (time.Time, error) {
	if t.Year() < 1985 || t.Year() > 2199 {
		return time.Time{}, errNotDate
	}
	return t, nil
}

// Serial returns the moment that a spreadsheet stores as a number of days.
func (n Notation) Serial(days float64) time.Time {
	epoch := time.Date(1899, 12, 30, 0, 0, 0, 0, lots.KST)
	if n.From1904 {
		epoch = time.Date(1904, 1, 1, 0, 0, 0, 0, lots.KST)
	}
	return time.Unix(epoch.Unix()+int64(math.Round(days*24*60*60)), 0).In(lots.KST)
}

// day puts three numbers in order, if only one order makes a date of them.
func (n Notation) day(a, b, z string, yearFirst bool) (time.Time, error) {
	orders := []Order{YMD, MDY, DMY}
	if yearFirst || len(a) == 4 {
		orders = orders[:1]
	} else if n.Order != "" {
		orders = []Order{n.Order}
	}
	var found time.Time
	for _, order := range orders {
		text := map[Order]string{YMD: a + " " + b + " " + z, MDY: z + " " + a + " " + b, DMY: z + " " + b + " " + a}[order]
		if strings.IndexByte(text, ' ') == 2 {
			text = "20" + text
		}
		switch t, err := time.ParseInLocation("2006 1 2", text, lots.KST); {
		case err != nil:
		case found.IsZero() || found.Equal(t):
			found = t
		default:
			return time.Time{}, ErrDateOrder
		}
	}
	return plausible(found)
}

func atClock(day time.Time, clock string) (time.Time, error) {
	if clock == "" {
		return day, nil
	}
	m := clockForm().FindStringSubmatch(clock)
	if m == nil {
		return time.Time{}, errNotDate
	}
	number := func(s string) int { n, _ := strconv.Atoi(s); return n } // digits, or none for zero
	hour, minute, second := number(m[2]), number(m[3]), number(m[4])
	if hour > 23 || minute > 59 || second > 59 {
		return time.Time{}, errNotDate
	}
	switch strings.ToLower(m[1] + m[5]) {
	case "am", "오전":
		hour %= 12
	case "pm", "오후":
		hour = hour%12 + 12
	}
	zone := lots.KST
	if name := strings.ReplaceAll(strings.ToLower(m[6]), ":", ""); name == "z" || name == "utc" {
		zone = time.UTC
	} else if name != "" && name != "kst" {
		zone = time.FixedZone("", (number(name[:3])*60+number(name[:1]+"0"+name[3:]))*60)
	}
	return time.Date(day.Year(), day.Month(), day.Day(), hour, minute, second, 0, zone).In(lots.KST), nil
}

// GuessOrder returns the only order that fits every date among the cells, or ""
// if there are several.
func GuessOrder(column []Cell) Order {
	orders := []Order{YMD, MDY, DMY}
	for _, c := range column {
		if _, err := (Notation{}).Time(c); !errors.Is(err, errNotDate) {
			orders = slices.DeleteFunc(orders, func(o Order) bool {
				_, err := Notation{Order: o}.Time(c)
				return err != nil
			})
		}
	}
	if len(orders) != 1 {
		return ""
	}
	return orders[0]
}
