package findings

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.org/assay/internal/naming"
	"example.org/assay/internal/refuse"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/textfmt"
	"example.org/assay/internal/warn"
	"example.org/assay/reports"
	"example.org/assay/reports/page"
	"example.org/assay/stats/result"
)

func (r *report) pick(english, korean string) string { return r.Language.Pick(english, korean) }

func (r *report) say(english, korean string, args ...any) string {
	return r.name(r.Language.Say(english, korean, args...))
}

// name returns a text as the page shows it: in English, with its Korean names in Latin letters.
func (r *report) name(text string) string {
	if r.Language == result.Korean {
		return text
	}
	return naming.InLatin(text)
}

// heading is [report.name] with a capital.
func (r *report) heading(text string) string {
	text = r.name(text)
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

// A glossary gives the English and the Korean for codes.
type glossary map[string][2]string

// word returns what a code means, or else the code itself.
func (r *report) word(g glossary, code string) string {
	return cmp.Or(r.pick(g[code][0], g[code][1]), strings.ReplaceAll(code, "_", " "))
}

func number(n int) string          { return textfmt.Number(n, 0) }
func percent(share float64) string { return reports.Percent(share).String() }
func won(price float64) string     { return textfmt.Number(price, 0) }

// signed writes a change, as +26.7% or −19.0%.
func signed(change float64) string {
	if change < 0 {
		return "−" + percent(-change)
	}
	return "+" + percent(change)
}

// change words a change, as "2.4% higher".
func (r *report) change(by float64, up, down, upKorean, downKorean string) string {
	if by < 0 {
		return percent(-by) + " " + r.pick(down, downKorean)
	}
	return percent(by) + " " + r.pick(up, upKorean)
}

// count words a number of things, as "1 day" or "22일".
func (r *report) count(n int, english, korean string) string {
	if n != 1 {
		english += "s"
	}
	return number(n) + r.pick(" "+english, korean)
}

func (r *report) pairs(n int) string    { return r.count(n, "pair", "쌍") }
func (r *report) lots(n int) string     { return r.count(n, "lot", "건") }
func (r *report) rows(n int) string     { return r.count(n, "row", "행") }
func (r *report) dayCount(n int) string { return r.count(n, "day", "일") }
func (r *report) markets(n int) string  { return r.count(n, "market", "곳") }
func (r *report) times(n int) string    { return r.count(n, "time", "번") }

// kOfN words k of n, as "35 of 54 pairs" or "54쌍 중 35쌍".
func (r *report) kOfN(rate stats.Rate, unit func(int) string) string {
	return r.pick(number(rate.K)+" of "+unit(rate.N), unit(rate.N)+" 중 "+unit(rate.K))
}

// share words a rate that has a sample, with its interval.
func (r *report) share(rate stats.Rate, unit func(int) string) string {
	return r.say("%s (95%% interval %s), n = %s.", "%s (95%% 구간 %s), n = %s.",
		percent(*rate.Share), r.between(percent(rate.Interval[0]), percent(rate.Interval[1])), unit(rate.N))
}

func (r *report) between(low, high string) string {
	if low == high {
		return low
	}
	return low + r.pick(" to ", " ~ ") + high
}

func prefixed(prefix, s string) string {
	if s == "" {
		return ""
	}
	return prefix + s
}

// leftOut counts the pairs that are not in a sample, by reason.
func (r *report) leftOut(s result.Sample) string {
	var parts []string
	for _, reason := range slices.Sorted(maps.Keys(s.Excluded)) {
		parts = append(parts, r.say("%[1]s %[2]s", "%[2]s %[1]s", r.pairs(s.Excluded[reason]), refuse.LeftOutAs(reason)))
	}
	if len(parts) == 0 {
		return ""
	}
	return r.say(" Left out: %s.", " 제외: %s.", strings.Join(parts, ", "))
}

// inOtherWords are the warnings that the banner or a point's verdict gives.
var inOtherWords = []string{warn.Synthetic.Code, warn.GapsNotHeld.Code, warn.NoTrackRecord.Code, warn.TotalsNotWhole.Code}

// warnings returns those of a result that could change its answer, and that neither its card nor an earlier one has given.
func (r *report) warnings(h result.Header, c page.Card) (list []string) {
	said := fmt.Sprint(c.Text, c.Points)
	for _, w := range h.Pressing(r.Language) {
		if text := r.name(w.Message); !slices.Contains(inOtherWords, w.Code) && !slices.Contains(r.warned, text) && !strings.Contains(said, text) {
			list, r.warned = append(list, text), append(r.warned, text)
		}
	}
	return list
}
