package question

import (
	"cmp"
	"slices"
	"time"

	"example.org/assay/datasets/lots"
)

// maxSpanDays is the length of the longest run of days that is read.
const maxSpanDays = 62

// spanForms are the ways to write a run of days. They are tried after dateForms, whose marks they may hold.
// The last two weeks are no span, but a word of words.txt.
var spanForms = []lazyPattern{
	pattern(`(?:(?:최근|지난|요) ?)?(?:(?P<count>일주일|열흘|한 ?달|한 ?주)|\b(?P<count>[13-8]) ?(?P<unit>주)일?)(?:간|치)?(?P<not> ?(?:전|뒤|후|더|있)|[세시라])?`),
	pattern(`최근 ?(?:(?P<count>\d\d?) ?일|(?P<count>이틀|사흘|나흘|닷새))간?|(?:지난 ?)?\b(?P<count>\d\d?) ?일(?:간|치| ?동안)`),
	pattern(`\b(?:over )?(?:the last|(?:the )?past) (?P<count>week|month)\b|\b(?:over )?(?:the )?(?:last|past) (?P<count>\d\d?|three|four|five|six|seven|ten) (?:days|(?P<unit>week)s)\b`),
	pattern(`(?P<weeks>지지난 ?주|지난 ?주|저번 ?주|[이요]번 ?주|금주|\b(?:last|this) week\b)(?: ?들어서?(?:는|$|[ ,]))?(?P<not>말|중| ?초)?`),
	pattern(`(?:\b(?P<month>\d\d?) ?월|(?P<months>이달|이번 ?달|월)) ?초 ?(?P<than>보다|대비|에 ?비해)|\b(?P<than>since|than) the (?:start|beginning) of (?:(?P<months>the|this) month|` + englishMonth + `)`),
	pattern(`(?:(?P<months>지난 ?달|저번 ?달|이번 ?달|이달|\b(?:last|this) month\b)|\b(?P<month>\d\d?) ?월달?|\bin ` + englishMonth + `\b)(?: ?들어서?(?:는|$|[ ,]))?(?P<not> ?(?:[초말첫둘셋넷]|\d))?`),
	pattern(`(?:\bfrom (?:the )?)?\x01+ ?(?P<range>~|-|부터|에서|to|through|thru|until|till) ?(?:the )?(?:\x01+|(?P<day>\d\d?)\b|(?P<open>지금|now\b))(?: ?까지)?`),
	pattern(`\x07+ ?(?P<than>이?랑|하고|[과와]) ?\x07+`),
	pattern(`\b(?P<range>between) (?:the )?\x01+ and (?:the )?(?:\x01+|(?P<day>\d\d?)\b)`),
	pattern(`\b(?:(?P<open>since|after)|(?P<than>than|vs|versus|compared (?:to|with))) (?:the )?[\x01\x07]+|\b(?P<than>(?:up|down) (?:on|from)) [\x01\x07]+`),
	pattern(`[\x01\x07]+ ?(?:(?P<open>부터|이후|후로|뒤로|지나고|지나서)|(?P<than>보다|보단|대비|에 ?비해|만 ?못|(?:이?랑|하고|[과와]) ?비교))`),
}

// takeSpans marks the runs of days. Together they make one, from the first day of any to the last.
func (t *text) takeSpans(c *calendar) {
	for _, form := range spanForms {
		t.take(form, func(m match) byte {
			c.at = len(m.before) + len(m.text)
			if m.group["not"] != "" || m.group["day"] != "" && numberGoesOn.matches(m.after) || !c.readSpan(m.group) {
				return 0
			} else if m.group["than"] != "" {
				return thanMark
			}
			return spanMark
		})
	}
}

// readSpan adds the ends of the run of days that the groups of a form name, if they name one.
func (c *calendar) readSpan(group map[string]string) bool {
	switch days := number(group["count"]) * max(1, number(group["unit"])); {
	case days == 14:
	case days > 0:
		c.ends, c.weekly = append(c.ends, c.today.AddDays(-days), c.today.AddDays(-1)), days == 7
	case group["weeks"] != "":
		monday := c.today.AddDays(7*number(group["weeks"]) - c.daysSince(time.Monday))
		c.ends, c.weekly = append(c.ends, monday, monday.AddDays(6)), number(group["weeks"]) >= -1
	case group["months"]+group["month"] != "":
		back := cmp.Or(number(group["months"]), min(1, number(group["month"]))*(number(group["month"])-int(c.today.Time().Month())))
		c.ends = append(c.ends, lots.DateOf(c.firstOfMonth(back)), lots.DateOf(c.firstOfMonth(back+1)).AddDays(-1))
		if group["than"] != "" {
			c.ends = append(c.ends, c.today)
		}
	case len(c.dates)+len(c.ends) == 0:
		return false
	default:
		if group["day"] != "" {
			c.monthless(number(group["day"]), false)
		}
		if c.last <= c.today && (group["open"] != "" || group["than"] != "" && len(c.dates) < 2) {
			c.offset(0)
		}
		c.ends, c.dates = slices.Concat(c.ends, c.dates), nil
		c.impossible = c.impossible || group["range"] != "" && c.last != slices.Max(c.ends) // it runs backwards
	}
	return true
}

// span returns the first day of the run of days, and its last, unless it goes on to the latest day.
// A week that does so is no span to a question about a change, which is measured from week to week anyway.
func (c *calendar) span(ofChange bool) (first, last lots.Date) {
	if c.ends == nil {
		return "", single(c.dates)
	}
	if first, last = slices.Min(c.ends), slices.Max(c.ends); ofChange && c.weekly && last >= c.today.AddDays(-1) {
		return "", ""
	}
	return first, lots.Date(when(last < c.today, string(last)))
}
