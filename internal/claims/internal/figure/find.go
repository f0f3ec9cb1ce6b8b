package figure

import (
	"strconv"
	"strings"
	"unicode"

	"example.org/assay/internal/lazy"
)

// A plain text is what a reader sees, with single spaces, and these two in it.
const (
	Mark  = "\x01" // where a marker stands
	Break = "\x00" // where a paragraph, an item or a cell ends
)

// A Span is a figure and its place in a text. Its sign runs from Start to Digits.
type Span struct {
	Figure
	Start, Digits, End int
}

// maxDigits is as many as a float64 holds. A longer run is a name.
const maxDigits = 15

const wholeNumber = `[1-9]\d{0,2}(?:,\d{3})+|\d+`

// token matches a figure, with its parts in groups, or something else that
// holds digits and must be stepped over whole.
var token = lazy.Regexp(strings.Join([]string{
	`https?://[^\s<>` + Break + Mark + `]+`,
	`[A-Za-z]\w*(?:[-.:]\w+)*`,             // SHA-256, fruit-2026, v1.5
	`\d+[a-f][0-9a-f]{6,}`,                 // a hash
	`\d{4}-\d\d(?:-\d\d)?(?:T[\d:+Z]+|\b)`, // a date
	`0\d-\d\d\b`,                           // a date with no year
	`\d{4}년|\d{1,2}월(?: ?\d{1,2}일)?`,       // a date in Korean
	`\+?\d{1,2}:\d\d(?::\d\d)?`,            // a time
	`\d+(?:\.\d+){2,}(?::\d+)?`,            // a version or an address
	`(` + wholeNumber + `)(?:\.(\d+))?(?:( (?:out )?of (?:the )?)(` + wholeNumber + `)(\.\d|-\d)?)?`,
}, "|"))

// barePoint matches a text that ends in the point of a figure such as .09.
var barePoint = lazy.Regexp(`(?:^|[\s=<>(|;≤≥+−–` + Break + `-])\.$`)

// Find returns the figures in a plain text. Dates, times, versions, addresses and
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
		if of != "" && (fraction != "" || group(5) != "" || len(of) > maxDigits || percentAt(rest[m[1]:]) != "") { // not two counts
			m[1], of = max(m[3], m[5]), ""
		}
		if comma := strings.Index(whole, ","); comma > 0 && m[3] < len(rest) && unicode.IsDigit(rune(rest[m[3]])) { // "1,2345" has no groups
			m[1], whole, fraction, of = m[2]+comma, whole[:comma], "", ""
		}
		at += m[1]
		if whole == "" || len(strings.ReplaceAll(whole, ",", "")+fraction) > maxDigits+1 {
			continue
		}
		s := Span{Start: base + m[0], End: at}
		s.Number, s.Decimals, s.ungrouped = number(whole+"."+fraction), len(fraction), isUngrouped(whole) || isUngrouped(of)
		if fraction == "" && of == "" && !strings.Contains(whole, ",") && barePoint().MatchString(ending(text[:s.Start], 4)) {
			s.Start, s.Number, s.Decimals, s.noZero, s.ungrouped = s.Start-1, number("."+whole), len(whole), true, false
		}
		if s.HasOf = of != ""; s.HasOf {
			s.Of, s.of = number(of), group(3)
		} else if s.percent = percentAt(text[s.End:]); s.percent != "" {
			s.Percent, s.End = true, s.End+len(s.percent)
		} else {
			s.readScale(text)
		}
		s.Digits = s.Start
		s.readSign(text)
		at = s.End
		spans = append(spans, s)
	}
}

// percentAt returns the spelling of "percent" that starts a text, if one does.
func percentAt(text string) string {
	rest := strings.TrimPrefix(text, " ")
	if spelling, w := first(rest); w.role == percent || w.role == points {
		return text[:len(text)-len(rest)+len(spelling)]
	}
	return ""
}

func number(digits string) float64 {
	x, _ := strconv.ParseFloat(strings.ReplaceAll(digits, ",", ""), 64) // zero for no digits
	return x
}

func isUngrouped(digits string) bool { return len(digits) > 3 && !strings.Contains(digits, ",") }

// sentenceEnd matches the end of a sentence, and the character after it. "vs. last" and "Fig. 2" hold none.
var sentenceEnd = lazy.Regexp(`(?:[!?。]|\p{Hangul}` + Mark + `?\.)[)"”’]* ()|\.[)"”’` + Mark + `]* ()[^\p{Ll}\d]|` + Break + `()`)

// SentenceEnds returns the offsets at which the sentences of a plain text end, but for the last.
func SentenceEnds(text string) (ends []int) {
	for at := 0; ; {
		m := sentenceEnd().FindStringSubmatchIndex(text[at:])
		if m == nil {
			return ends
		}
		at += max(m[2], m[4], m[6])
		ends = append(ends, at)
	}
}
