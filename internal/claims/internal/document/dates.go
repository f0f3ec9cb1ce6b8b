package document

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"
	"unicode"
	"unicode/utf8"

	"example.org/assay/internal/lazy"
)

// A Date is a day, some days in a row, a month or a year, as a sentence names it. What it leaves unsaid is 0.
type Date struct {
	From, To           int // in the sentence
	Year, Month, Day   int
	LastMonth, LastDay int
}

const (
	nth     = `(?:st|nd|rd|th)?`
	through = `(?: ?[-–—~∼] ?| to | through | and )`
	year    = `(?:,? (?P<y>(?:19|20)\d\d)\b)?`
)

// dateForms are tried in order. Their groups are the year, the month and the day, and the last month and day of a range.
var dateForms = sync.OnceValue(func() (all []*regexp.Regexp) {
	month := func(group string) string { return `(?P<` + group + `>` + monthName + `)\b\.?` }
	for _, form := range []string{
		`(?P<y>\d{4})-(?P<m>\d\d)-(?P<d>\d\d)(?:(?:` + through + `|\.\.)(?:\d{4}-)?(?P<M>\d\d)-(?P<D>\d\d))?`,
		`(?:(?P<y>\d{4})년 ?)?(?:(?P<m>\d\d?)월 ?)?(?P<d>\d\d?)(?:일?` + weekday + ` ?[-–~∼～] ?|일` + weekday + `(?:부터|에서) )(?:(?P<M>\d\d?)월 ?)?(?P<D>\d\d?)일`,
		`(?:(?P<y>\d{4})년 ?)?(?P<m>\d\d?)월(?: ?(?P<d>\d\d?)일)?`,
		`\b(?P<d>\d\d?)` + nth + `(?: ` + month("m") + `)?` + through + `(?:[A-Z][a-z]+day,? )?(?P<D>\d\d?)` + nth + ` ` + month("M") + year,
		month("m") + ` (?P<d>\d\d?)` + nth + through + `(?:` + month("M") + ` )?(?P<D>\d\d?)` + nth + `\b` + year,
		`\b(?P<d>\d\d?)` + nth + ` (?:of )?` + month("m") + year,
		month("m") + ` (?P<d>\d\d?)` + nth + `\b` + year,
		`\b(?P<d>\d\d?)일`,
		`\bthe (?P<d>\d\d?)(?:st|nd|rd|th)\b`,
		`(?:\b(?:[Ii]n|of|since|by|until|for) |` + month("m") + ` )(?P<y>(?:19|20)\d\d)\b`,
	} {
		all = append(all, regexp.MustCompile(form))
	}
	return all
})

// countsSomething matches the last character of a date, and what makes it a number after all: "in August 25 markets", "12일간".
var countsSomething = lazy.Regexp(`^(?:\d(?:[.,]\d|%| ?(?:percent|won|tonnes|kg|lots|rows|markets|pairs|days)\b)|[일월](?:간|치|째| ?(?:동안|중(?:\P{Hangul}|[에의]|$)|만에)))`)

// Dates returns the dates in a plain text, in order.
func Dates(text string) (dates []Date) {
	for _, form := range dateForms() {
		for _, m := range form.FindAllStringSubmatchIndex(text, -1) {
			part := func(name string) int {
				i := form.SubexpIndex(name)
				if i < 0 || m[2*i] < 0 {
					return 0
				}
				word := text[m[2*i]:m[2*i+1]]
				if month, err := time.Parse("Jan", word[:min(3, len(word))]); err == nil {
					return int(month.Month())
				}
				return number(word)
			}
			d := Date{m[0], m[1], part("y"), cmp.Or(part("m"), part("M")), part("d"), cmp.Or(part("M"), part("m")), cmp.Or(part("D"), part("d"))}
			isTaken := slices.ContainsFunc(dates, func(other Date) bool { return other.From < d.To && d.From < other.To })
			followsDigits := d.From > 1 && strings.ContainsAny(text[d.From-1:d.From], ".,") && unicode.IsDigit(rune(text[d.From-2]))
			last, size := utf8.DecodeLastRuneInString(text[:d.To])
			isCount := countsSomething().MatchString(text[d.To-size:]) && (d.LastDay == d.Day || unicode.IsDigit(last))
			if !isTaken && !followsDigits && !isCount && d.Month <= 12 && d.LastDay <= 31 {
				dates = append(dates, d)
			}
		}
	}
	slices.SortFunc(dates, func(a, b Date) int { return a.From - b.From })
	return dates
}
