package figure

import (
	"regexp"
	"strconv"
	"strings"
	"sync"
)

// A Span is a figure and its place in a text.
type Span struct {
	Figure
	Start, End int
}

// maxDigits is as many as a float64 holds. A longer run is a name.
const maxDigits = 15

const wholeNumber = `[1-9]\d{0,2}(?:,\d{3})+\b|\d+`

// token matches a figure, with its parts in groups, or something else that
// holds digits and must be stepped over whole.
var token = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(strings.Join([]string{
		`https?://[^\s<>]+`,
		`&#\w+;`,
		`[A-Za-z]\w*(?:[-.:]\w+)*`,             // SHA-256, fruit-2026, v1.5
		`\d+[a-f][0-9a-f]{6,}`,                 // a hash
		`\d{4}-\d\d(?:-\d\d)?(?:T[\d:+Z]+|\b)`, // a date
		`0\d-\d\d\b`,                           // a date with no year
		`\d{4}년|\d{1,2}월(?: ?\d{1,2}일)?`,       // a date in Korean
		`\+?\d{1,2}:\d\d(?::\d\d)?`,            // a time
		`\d+(?:\.\d+){2,}(?::\d+)?`,            // a version or an address
		`(` + wholeNumber + `)(?:\.(\d+))?(?:(%)|[ \r\n]+of[ \r\n]+(` + wholeNumber + `)(\.\d|%)?)?`,
	}, "|"))
})

// barePoint matches a text that ends in the point of a figure such as .09.
var barePoint = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?:^|[\s=<(|;≤≥+−–-]|[^-]>)\.$`) })

// Find returns the figures in a text. Dates, times, versions, addresses and
// names that hold digits are not figures.
func Find(text string) []Span {
	var spans []Span
	for at := 0; ; {
		m := token().FindStringSubmatchIndex(text[at:])
		if m == nil {
			return spans
		}
		rest, base := text[at:], at
		group := func(i int) string { return rest[max(m[2*i], 0):max(m[2*i+1], 0)] }
		whole, fraction, of := group(1), group(2), group(4)
		if of != "" && (fraction != "" || group(5) != "" || len(of) > maxDigits) { // not two counts
			m[1], of = max(m[3], m[5]), ""
		}
		at += m[1]
		if whole == "" || len(strings.ReplaceAll(whole, ",", "")+fraction) > maxDigits+1 {
			continue
		}
		s := Span{Start: base + m[0], End: at}
		s.Number, s.Decimals, s.Percent = number(whole+"."+fraction), len(fraction), group(3) != ""
		s.Of, s.HasOf = number(of), of != ""
		s.ungrouped = isUngrouped(whole) || isUngrouped(of)
		if fraction == "" && of == "" && !strings.Contains(whole, ",") && barePoint().MatchString(ending(text[:s.Start], 4)) {
			s.Start, s.Number, s.Decimals, s.noZero, s.ungrouped = s.Start-1, number("."+whole), len(whole), true, false
		}
		if !s.Percent && !s.HasOf {
			s.readScale(text)
		}
		s.readSign(text)
		at = s.End
		spans = append(spans, s)
	}
}

// Last returns the figure that ends a text, if one does.
func Last(text string) (Span, bool) {
	const reach = 120 // far more than any figure takes
	from := max(0, len(text)-reach)
	spans := Find(text[from:])
	if len(spans) == 0 {
		return Span{}, false
	}
	last := spans[len(spans)-1]
	last.Start, last.End = from+last.Start, from+last.End
	return last, last.End == len(text)
}

func number(digits string) float64 {
	x, _ := strconv.ParseFloat(strings.ReplaceAll(digits, ",", ""), 64) // zero for no digits
	return x
}

func isUngrouped(digits string) bool { return len(digits) > 3 && !strings.Contains(digits, ",") }

// continues matches what a reader takes for more of the figure before it.
var continues = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(?:\.?\d|,\d{3}|%(?:[^p포]|$))`) })

// Split returns the figure that ends a text, with its tail: the part of it that is in
// the text after, as the 억 of "1.2" and "억 원" is. The span ends with the first text.
func Split(before, after string) (s Span, tail string, ok bool) {
	s, ok = Last(before)
	if word, _, _ := scaleAt(after); !ok || s.Percent || s.scale.word != "" || word == "" && !continues().MatchString(after) {
		return s, "", ok
	}
	after, _, _ = strings.Cut(after, " of ")
	joined, size := Find(before[s.Start:]+after), s.End-s.Start
	if len(joined) == 0 || joined[0].Start > 0 || joined[0].End < size { // such as 41,394 and 0
		return s, "", false
	}
	s.Figure = joined[0].Figure
	return s, after[:joined[0].End-size], true
}
