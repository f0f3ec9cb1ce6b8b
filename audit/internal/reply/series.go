package reply

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"example.org/assay/audit/internal/driver"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/lazy"
)

// A Point is one day of a series.
type Point struct {
	Date  lots.Date
	Price float64
}

// points returns every dated price that the selector finds: the two groups of
// each match, or each [date, price] that a program yields. A day whose price is
// null or has no digit is a gap, and no point. If a price has digits and is no
// number, as "₩4,400" is, the text is not read as a series.
func (s *Selector) points(text string, vars driver.Vars) (points []Point, isSeries bool) {
	add := func(date, price string) (readable bool) {
		d, dated := ParseDate(date, lots.Date(vars["date"]))
		won, priced := parsePrice(price)
		if dated && priced {
			points = append(points, Point{d, won})
		}
		return !dated || priced || !strings.ContainsAny(price, "0123456789")
	}
	if s.jq == nil {
		for _, groups := range s.regexp(vars).FindAllStringSubmatch(text, -1) {
			if !add(groups[1], groups[2]) {
				return nil, false
			}
		}
		return points, len(points) > 0
	}
	document, isJSON := decode(text)
	for result := range s.jq.Results(document, vars) {
		pair, ok := result.([]any)
		if !ok || len(pair) != 2 {
			return nil, false
		}
		if _, dated := ParseDate(Text(pair[0]), lots.Date(vars["date"])); !dated || !add(Text(pair[0]), Text(pair[1])) {
			return nil, false
		}
	}
	return points, isJSON
}

var writtenDate = lazy.Regexp(`^(?:(\d{4})(\d\d)(\d\d)|(?:(\d{4})[-./년] ?)?(\d\d?)[-./월] ?(\d\d?))`)

// ParseDate reads the date at the start of a text, as 2026-08-14, 20260814,
// 2026. 8. 14 or 8월 14일. One with no year is the nearest such day to near.
// A time with a zone, as JavaScript writes a date, gives its day in Korea.
func ParseDate(text string, near lots.Date) (lots.Date, bool) {
	if at, err := time.Parse(time.RFC3339, text); err == nil {
		return lots.DateOf(at), true
	}
	m := writtenDate().FindStringSubmatch(strings.TrimSpace(text))
	if m == nil {
		return "", false
	}
	year, monthDay := m[1]+m[4], fmt.Sprintf("-%02s-%02s", m[2]+m[5], m[3]+m[6])
	latest := near.AddDays(182)
	date := cmp.Or(year, fmt.Sprint(latest.Time().Year())) + monthDay
	if year == "" && date > string(latest) {
		date = fmt.Sprint(latest.Time().Year()-1) + monthDay
	}
	d, err := lots.ParseDate(date)
	return d, err == nil
}
