package question

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.org/assay/datasets/lots"
)

const (
	englishMonth = `(?P<month>january|february|march|april|june|july|august|september|october|november|december|` +
		`jan|feb|mar|apr|may|jun|jul|aug|sept|sep|oct|nov|dec)`
	englishYear = `(?:,? ?(?P<year>20\d\d)\b)?`
	ordinal     = `(?:st|nd|rd|th)`
	weekday     = `(?P<weekday>[일월화수목금토](?:요일|욜)|\b(?:sun|mon|tues|wednes|thurs|fri|satur)day\b|\b(?:mon|tue|wed|thu|fri)\b)`
)

// dateForms are the ways to write a date. They are tried in order, so a form stands before any that is
// part of it. A match in the group "not" shows that the form is something else: 8월 2째주, 14일간, 3일 전주.
var dateForms = []lazyPattern{
	pattern(`\b(?P<year>\d{4})(?:-|/|\. ?)(?P<month>\d\d?)(?:-|/|\. ?)(?P<day>\d\d?)일?`),
	pattern(`\b(?P<year>20\d\d)(?P<month>\d\d)(?P<day>\d\d)`),
	pattern(`(?:(?P<year>\d{4}|\b\d\d) ?년도? ?|(?P<years>재작년|작년|지난 ?해|올해|금년|내년) ?|(?P<last>지난) ?)?(?P<month>\d\d?) ?월달? ?(?P<day>\d\d?)(?: ?일|(?P<not>[가-힣a-z]))?`),
	pattern(`\b` + englishMonth + `\.? ?(?:the )?(?P<day>\d\d?)` + ordinal + `?\b` + englishYear),
	pattern(`\b(?P<day>\d\d?)` + ordinal + `?[ -]?(?:of )?` + englishMonth + `\b` + englishYear),
	pattern(`\b(?P<month>\d\d?)(?: ?/ ?(?P<day>\d\d?)|\.(?P<day>\d\d))일?`),
	pattern(`(?:\b(?P<count>[1-7]) ?일|(?P<count>하루|이틀|사흘|나흘|닷새|엿새)) ?(?:(?P<not>전[주국체남북라부복]|후[지숙])|(?P<days>전|후|뒤))`),
	pattern(`\b(?P<count>\d\d?|a|one|two|three|four|five|six|seven) days? (?P<days>ago)\b`),
	pattern(`(?:(?P<months>지난 ?달|저번 ?달|전달|이번 ?달|이달|금월|다음 ?달)|(?P<last>지난)|(?P<not>최근|요|약|앞으로))? ?\b(?P<day>\d\d?) ?일(?P<not>간|치|째|분|장| ?동안| ?만에| ?정도)?`),
	pattern(`\b(?P<day>\d\d?)` + ordinal + `\b(?P<not> ` + ranks + `)?`),
	pattern(`(?:(?:(?P<weeks>지지난 ?주|지난 ?주|저번 ?주|이번 ?주|금주|다음 ?주|담주|\b(?:last|this|next) week)|(?P<last>지난|저번|\blast|\bthis past)|(?P<next>다음|오는|\bnext))(?:'s)? ?)?` + weekday),
	pattern(`\x01\.? ?\((?P<weekday>[일월화수목금토])\)`),
	pattern(`(?P<days>그끄저께|그끄제|그저께|그제|어저께|어제|어재|오늘|금일|작일|내일 ?모레|낼 ?모레|내일|명일|모레|글피|` +
		`\b(?:day before yesterday|day after tomorrow|yesterday|today|this morning|tomorrow)\b)`),
	// 낼 is short for 내일, and is also "to send", as in 낼 곳 and 가락에 낼 포도.
	pattern(`(?P<not>[에로다]|어[디데])?(?:^|[ ,.])(?P<days>낼)[은도]?(?:$|[ ,.?])(?P<not>[곳데때건거것게수까지려라텐]|만한|예정|생각|계획|시장)?`),
}

// numbers are what the words of dates and amounts count. One that is not here, such as 오늘, is 0.
var numbers = map[string]int{
	"재작년": -2, "작년": -1, "지난해": -1, "내년": 1, "지난달": -1, "저번달": -1, "전달": -1, "다음달": 1,
	"지지난주": -2, "지난주": -1, "저번주": -1, "lastweek": -1, "다음주": 1, "담주": 1, "nextweek": 1,
	"그끄저께": -3, "그끄제": -3, "그저께": -2, "그제": -2, "daybeforeyesterday": -2, "어저께": -1, "어제": -1, "어재": -1, "작일": -1, "yesterday": -1,
	"내일": 1, "낼": 1, "명일": 1, "tomorrow": 1, "모레": 2, "내일모레": 2, "낼모레": 2, "dayaftertomorrow": 2, "글피": 3, "전": -1, "ago": -1, "후": 1, "뒤": 1,
	"하루": 1, "이틀": 2, "사흘": 3, "나흘": 4, "닷새": 5, "엿새": 6, "a": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7,
	"일주일": 7, "한주": 7, "주": 7, "week": 7, "열흘": 10, "ten": 10, "한달": 30, "month": 30, "lastmonth": -1,
	"일": 1, "한": 1, "이": 2, "두": 2, "삼": 3, "세": 3, "사": 4, "네": 4, "오": 5, "육": 6, "칠": 7, "팔": 8, "구": 9, "십": 10, "십오": 15, "이십": 20,
}

// number returns what a few digits, a word of numbers or the name of a month count.
func number(word string) int {
	if n, err := strconv.Atoi(word); err == nil {
		return n
	}
	month := slices.IndexFunc(strings.Fields("jan feb mar apr may jun jul aug sep oct nov dec"), func(name string) bool { return strings.HasPrefix(word, name) })
	return cmp.Or(numbers[strings.ReplaceAll(word, " ", "")], month+1)
}

var (
	// A number that goes on, or that has a unit, is not the end of a date.
	numberGoesOn = pattern(`^([-/.:]?\d|원($|[^가-힣]|[에을은이짜])|%| ?(` + weights + `|박스|상자|포기|box|won\b))`)
	dashedRange  = pattern(`(\d/\d\d?|[a-z] \d\d?|월 ?\d\d?)-(\d)`)
	numberBefore = pattern(`\d[-/.:]?$`)
)

// takeDates marks every date that can be read, and returns them.
func (t *text) takeDates(today lots.Date) *calendar {
	c := &calendar{today: today, months: map[int]lots.Date{}}
	// Each of these is as long as what it replaces.
	t.s = dashedRange().ReplaceAllString(strings.ReplaceAll(t.s, "광복절", "8월15일"), "$1~$2")
	for _, form := range dateForms {
		t.take(form, func(m match) byte {
			isNumber := m.group["day"] != "" || m.group["count"] != ""
			if m.group["not"] != "" || isNumber && numberBefore.matches(m.before) || anyNumber.matches(m.text[len(m.text)-1:]) && numberGoesOn.matches(m.after) {
				return 0
			}
			c.at = len(m.before)
			c.read(m.group)
			return dateMark
		})
	}
	t.takeSpans(c)
	return c
}

// read adds the date that the groups of a form name.
func (c *calendar) read(group map[string]string) {
	now, month, day, past := c.today.Time(), number(group["month"]), number(group["day"]), group["last"] != ""
	weekday := time.Weekday(slices.Index(strings.Fields("일 월 화 수 목 금 토 sun mon tue wed thu fri sat"), (group["weekday"] + "   ")[:3]) % 7)
	switch year := group["year"]; {
	case year != "":
		c.exact(number("20"[:4-len(year)]+year), month, day)
	case group["years"] != "":
		c.exact(now.Year()+number(group["years"]), month, day)
	case group["month"] != "":
		c.months[c.at] = c.recurring(nearYear, past, func(step int) (lots.Date, bool) { return date(now.Year()+step, month, day) })
	case group["months"] != "":
		first := c.firstOfMonth(number(group["months"]))
		c.exact(first.Year(), int(first.Month()), day)
	case group["day"] != "":
		c.monthless(day, past)
	case group["days"] != "":
		c.offset(number(group["days"]) * number(cmp.Or(group["count"], "1")))
		c.saysToday = c.saysToday || number(group["days"]) == 0
	case group["weeks"] != "": // a week begins on Monday
		c.offset(7*number(group["weeks"]) - c.daysSince(time.Monday) + (int(weekday)+6)%7)
	case past:
		c.offset(-cmp.Or(c.daysSince(weekday), 7))
	case group["next"] != "":
		c.offset(7 - c.daysSince(weekday))
	default:
		c.weekdays = appendNew(c.weekdays, c.today.AddDays(-c.daysSince(weekday)))
	}
}

var (
	// movesDate finds the endings that make a day a bound, or set it against another.
	movesDate = pattern(`^(부터|까지|쯤|께|이?랑|하고|[과와]|에서)`)
	anyNumber = pattern(`\p{Nd}`)
)

// unreadTime reports whether the question speaks of a time that was not read as one day or as
// a run of days. A number that nothing explains could always be a date.
func (ws words) unreadTime(ofChange bool) bool {
	for i, w := range ws {
		switch before, next := ws.at(i-1), ws.at(i+1); {
		case w.has(period), w.has(earlier) && !ofChange, w.has(unknown) && anyNumber.matches(w.typed):
			return true
		case !w.has(day):
		case w.unsure, movesDate.matches(w.endings), before.has(than | from), ws.roles().has(now), next.has(than) && w.endings == "", before.has(day) && before.endings != "":
			return true
		}
	}
	return false
}
