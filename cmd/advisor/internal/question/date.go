package question

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"example.org/assay/datasets/lots"
)

const (
	monthNames = `january|february|march|april|june|july|august|september|october|november|december|` +
		`jan|feb|mar|apr|jun|jul|aug|sept|sep|oct|nov|dec`
	englishMonth = `(` + monthNames + `|may)`
	ordinal      = `(?:st|nd|rd|th)`
	englishYear  = `(?:,? ?(20\d\d)\b)?`
	weekday      = `(?:([일월화수목금토])(?:요일|욜)|\b(sun|mon|tues|wednes|thurs|fri|satur)day\b|\b(mon|tue|wed|thu|fri)\b)`
)

// A dateForm is one way of writing a date. Its function adds the date to the
// calendar, or returns false if the match is not a date.
type dateForm struct {
	pattern lazyPattern
	read    func(*calendar, match) bool
}

// dateForms are tried in order, so a form stands before any that is part of it.
var dateForms = []dateForm{
	{pattern(`\b(\d{4})(?:-|/|\. ?)(\d\d?)(?:-|/|\. ?)(\d\d?)일?`), readFull},
	{pattern(`\b(20\d\d)(\d\d)(\d\d)`), readFull},
	{pattern(`(?:(\d{4}|\b\d\d) ?년도? ?|(재작년|작년|지난 ?해|올해|금년|내년) ?|(지난) ?)?(\d\d?) ?월달? ?(\d\d?)( ?일)?`), readKorean},
	{pattern(`\b` + englishMonth + `\.? ?(?:the )?(\d\d?)` + ordinal + `?\b` + englishYear), func(c *calendar, m match) bool {
		return readEnglish(c, m, m.group[1], m.group[2])
	}},
	{pattern(`\b(\d\d?)` + ordinal + `?[ -]?(?:of )?` + englishMonth + `\b` + englishYear), func(c *calendar, m match) bool {
		return readEnglish(c, m, m.group[2], m.group[1])
	}},
	{pattern(`\b(\d\d?)(?: ?/ ?(\d\d?)|\.(\d\d))일?`), readShort},
	{pattern(`(?:\b([1-7]) ?일|(하루|이틀|사흘|나흘|닷새|엿새|일주일)) ?(전|후|뒤)`), readKoreanOffset},
	{pattern(`\b(\d\d?|a|one|two|three|four|five|six|seven) (day|week)s? ago\b`), readEnglishOffset},
	{pattern(`(?:(지난 ?달|저번 ?달|전달|이번 ?달|이달|금월|다음 ?달|지난) ?)?\b(\d\d?) ?일`), readDayOfMonth},
	{pattern(`()\b(\d\d?)` + ordinal + `\b`), readDayOfMonth},
	{pattern(`(?:(지지난 ?주|지난 ?주|저번 ?주|이번 ?주|금주|다음 ?주|담주|지난|저번|다음|오는|\blast week|\bthis week|\bnext week|\blast|\bthis past|\bnext)(?:'s)? ?)?` + weekday), readWeekday},
	{pattern(`(\x01\.? ?)\(([일월화수목금토])\)()()`), readWeekday},
	{pattern(`그끄저께|그끄제|그저께|그제|어저께|어제|오늘|금일|작일|내일 ?모레|낼 ?모레|내일|명일|모레|글피|` +
		`\b(?:day before yesterday|day after tomorrow|yesterday|today|this morning|tomorrow)\b`), readDayWord},
	{pattern(`(?:^|[ ,.])낼(?:[은도]?(?:$|[ ,.?]))`), readClippedTomorrow},
}

// takeDates marks every date that can be read, and returns them.
func (t *text) takeDates(today lots.Date) *calendar {
	c := &calendar{today: today, months: map[int]lots.Date{}}
	for _, form := range dateForms {
		t.take(form.pattern, dateMark, func(m match) bool {
			c.at = len(m.before)
			return !m.hasDoubledPrefix() && form.read(c, m)
		})
	}
	return c
}

var (
	// A number that goes on, or that has a unit, is not the end of a date.
	numberGoesOn = pattern(`^([-/.:]?\d|원($|[^가-힣]|[에을은이짜])|%| ?(` + weights + `|박스|상자|포기|box|won\b))`)
	numberBefore = pattern(`\d[-/.:]?$`)
	endOfWord    = pattern(`^($|[^가-힣a-z])`)
)

// standsAlone reports whether a match is not part of some longer number.
func (m match) standsAlone() bool {
	return !numberBefore.matches(m.before) && (strings.HasSuffix(m.group[0], "일") || !numberGoesOn.matches(m.after))
}

// hasDoubledPrefix reports whether a word's first syllable is doubled, which moves it
// one step further from today: 지지난달, 그그저께.
func (m match) hasDoubledPrefix() bool {
	first, size := utf8.DecodeRuneInString(m.group[0])
	return strings.ContainsRune("지저다그", first) && strings.HasSuffix(m.before, m.group[0][:size])
}

func number(digits string) int {
	n, _ := strconv.Atoi(digits) // the patterns let only a few digits through
	return n
}

func readFull(c *calendar, m match) bool {
	if !m.standsAlone() {
		return false
	}
	c.exact(number(m.group[1]), number(m.group[2]), number(m.group[3]))
	return true
}

var yearOffsets = map[string]int{"재작년": -2, "작년": -1, "지난해": -1, "올해": 0, "금년": 0, "내년": 1}

func readKorean(c *calendar, m match) bool {
	year, yearWord, month, day := m.group[1], m.group[2], number(m.group[4]), number(m.group[5])
	if !m.standsAlone() || m.group[6] == "" && !endOfWord.matches(m.after) { // 8월 2째주
		return false
	}
	switch {
	case len(year) == 2:
		c.exact(2000+number(year), month, day)
	case year != "":
		c.exact(number(year), month, day)
	case yearWord != "":
		c.exact(c.today.Time().Year()+yearOffsets[removeSpaces(yearWord)], month, day)
	default:
		c.yearless(month, day, m.group[3] != "")
	}
	return true
}

func readEnglish(c *calendar, m match, monthName, day string) bool {
	if !m.standsAlone() {
		return false
	}
	month := 1 + slices.Index(strings.Fields("jan feb mar apr may jun jul aug sep oct nov dec"), monthName[:3])
	if year := m.group[3]; year != "" {
		c.exact(number(year), month, number(day))
	} else {
		c.yearless(month, number(day), false)
	}
	return true
}

func readShort(c *calendar, m match) bool {
	if !m.standsAlone() {
		return false
	}
	c.yearless(number(m.group[1]), number(m.group[2]+m.group[3]), false)
	return true
}

var (
	counts = map[string]int{
		"하루": 1, "이틀": 2, "사흘": 3, "나흘": 4, "닷새": 5, "엿새": 6, "일주일": 7,
		"a": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7,
	}
	// notAnOffset is a word that begins with 전 or 후 and means neither before nor after.
	notAnOffset = pattern(`^ ?(전[주국체남북라부복]|후[지숙])`)
)

func readKoreanOffset(c *calendar, m match) bool {
	if numberBefore.matches(m.before) || notAnOffset.matches(m.group[3]+m.after) {
		return false
	}
	days := cmp.Or(number(m.group[1]), counts[m.group[2]])
	if m.group[3] == "전" {
		days = -days
	}
	c.offset(days)
	return true
}

func readEnglishOffset(c *calendar, m match) bool {
	days := cmp.Or(number(m.group[1]), counts[m.group[1]])
	if m.group[2] == "week" {
		days *= 7
	}
	c.offset(-days)
	return true
}

var (
	monthOffsets   = map[string]int{"지난달": -1, "저번달": -1, "전달": -1, "이번달": 0, "이달": 0, "금월": 0, "다음달": 1}
	durationBefore = pattern(`(최근|요|약|앞으로) ?$`)
	durationAfter  = pattern(`^(간|치|째|분|장| ?(동안|만에|정도|평균)| ` + ranks + `)`)
)

func readDayOfMonth(c *calendar, m match) bool {
	if numberBefore.matches(m.before) || durationBefore.matches(m.before) || durationAfter.matches(m.after) || endsInMisspeltMonth(m.before) {
		return false
	}
	if months, named := monthOffsets[removeSpaces(m.group[1])]; named {
		c.inMonth(months, number(m.group[2]))
	} else {
		c.monthless(number(m.group[2]), m.group[1] != "")
	}
	return true
}

func endsInMisspeltMonth(s string) bool {
	s = strings.TrimRight(strings.TrimSuffix(s, "the "), ". ")
	word := s[len(strings.TrimRightFunc(s, isLatin)):]
	return len(word) > 3 && slices.ContainsFunc(strings.Split(monthNames, "|"), func(month string) bool {
		return word[0] == month[0] && levenshtein.ComputeDistance(word, month) <= 2
	})
}

var weekOffsets = map[string]int{
	"지지난주": -2, "지난주": -1, "저번주": -1, "lastweek": -1, "이번주": 0, "금주": 0, "thisweek": 0, "다음주": 1, "담주": 1, "nextweek": 1,
}

func readWeekday(c *calendar, m match) bool {
	name := m.group[2] + m.group[3] + m.group[4]
	w := time.Weekday(slices.Index(strings.Fields("일 월 화 수 목 금 토 sun mon tue wed thu fri sat"), name[:3]) % 7)
	switch which := removeSpaces(m.group[1]); which {
	case "지난", "저번", "last", "thispast":
		c.offset(-cmp.Or(daysSince(c.today, w), 7))
	case "다음", "오는", "next":
		c.offset(7 - daysSince(c.today, w))
	default:
		if weeks, named := weekOffsets[which]; named {
			c.inWeek(weeks, w)
		} else {
			c.weekdays = appendNew(c.weekdays, w)
		}
	}
	return true
}

var dayOffsets = map[string]int{
	"그끄저께": -3, "그끄제": -3, "그저께": -2, "그제": -2, "daybeforeyesterday": -2, "어저께": -1, "어제": -1, "작일": -1, "yesterday": -1,
	"오늘": 0, "금일": 0, "today": 0, "thismorning": 0, "내일": 1, "명일": 1, "tomorrow": 1,
	"모레": 2, "내일모레": 2, "낼모레": 2, "dayaftertomorrow": 2, "글피": 3,
}

// partOfWord finds a day word inside another: 엊그제, 지금일단.
var partOfWord = pattern(`엊그[제저]|[가-힣][금작명]일`)

func readDayWord(c *calendar, m match) bool {
	around := m.before[max(0, len(m.before)-syllable):] + m.group[0]
	if partOfWord.matches(around) {
		return false
	}
	c.offset(dayOffsets[removeSpaces(m.group[0])])
	return true
}

// 낼 is short for 내일, and is also "to send", as in 낼 곳 and 가락에 낼 포도.
var (
	toSendAfter  = pattern(`^(곳|데|때|건|거|것|게|수|만한|예정|생각|계획|시장|까|지|려|라|텐)`)
	toSendBefore = pattern(`(에|로|다|어디|어데)$`)
)

func readClippedTomorrow(c *calendar, m match) bool {
	if toSendAfter.matches(m.after) || toSendBefore.matches(m.before) {
		return false
	}
	c.offset(1)
	return true
}

func removeSpaces(s string) string { return strings.ReplaceAll(s, " ", "") }
