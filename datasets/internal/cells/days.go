package cells

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"time"

	"example.org/assay/datasets/lots"
)

var (
	fullDay  = regexp.MustCompile(`(?:^|\D)(20\d\d)(?:(\d\d)(\d\d)\d*|[-._/\\년 ] ?(\d\d?)[-._/\\월 ] ?(\d\d?)(?:\b|[A-Za-z]))`)
	shortDay = regexp.MustCompile(`(?:^|[^\d.])()(?:(?:\d\d)?(\d\d)(\d\d)|(?:\d\d[-.])?(\d\d?)[-./월] ?(\d\d?))\b`)
	dayAlone = regexp.MustCompile(`(?:^|\D)()()(\d\d?)일()()`)
	yearLast = regexp.MustCompile(`\b(\d\d?)[-./](\d\d?)[-./]20\d\d\b`)
	word     = regexp.MustCompile(`[-._ ]?[A-Za-z]+[-._ ]?`)
)

// DaysNamed returns the days that a name or a title gives, as "lots_2026-08-14.csv"
// does. If it gives none in full, 0814, 260814, 8.14, 14.8.2026, Aug 14 and 14일 count. Such
// numbers are as often something else, so only within a month of a day that is near.
func DaysNamed(text string, near lots.Date) []lots.Date {
	text = strings.Map(func(c rune) rune { // so that \b ends a day before a word, and not before a unit
		if c == '_' || c == 'T' {
			return '-'
		}
		return c
	}, word.ReplaceAllStringFunc(Plain(text), monthAsNumber))
	text = yearLast.ReplaceAllString(text, "$1.$2, $2.$1")
	for _, form := range []*regexp.Regexp{fullDay, shortDay, dayAlone} {
		var days []lots.Date
		for _, m := range form.FindAllStringSubmatch(text, -1) {
			if day, ok := dayNear(near.Time(), m[1], m[2]+m[4], m[3]+m[5]); ok {
				days = append(days, lots.DateOf(day))
			}
		}
		if days != nil {
			return days
		}
	}
	return nil
}

// monthAsNumber turns " aug " into "-8-", and leaves other words as they are.
func monthAsNumber(word string) string {
	for _, layout := range []string{"Jan", "January"} {
		if t, err := time.Parse(layout, strings.Trim(word, "-._ ")); err == nil {
			return t.Format("-1-")
		}
	}
	return word
}

// dayNear makes a day of some digits, and takes a missing year or month from near.
func dayNear(near time.Time, year, month, day string) (time.Time, bool) {
	const about = 31 * 24 * time.Hour
	for _, offset := range []int{0, -1, 1} {
		text := cmp.Or(year, strconv.Itoa(near.Year()+offset)) + " " + cmp.Or(month, near.Format("1")) + " " + day
		if t, err := time.ParseInLocation("2006 1 2", text, lots.KST); err == nil && (year != "" || t.Sub(near).Abs() <= about) {
			return t, true
		}
	}
	return time.Time{}, false
}
