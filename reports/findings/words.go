package findings

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"example.org/assay/internal/refuse"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/textfmt"
	"example.org/assay/internal/warn"
	"example.org/assay/reports"
	"example.org/assay/stats/result"
)

func (r *report) pick(english, korean string) string { return r.Language.Pick(english, korean) }

func (r *report) say(english, korean string, args ...any) string {
	return r.Language.Say(english, korean, args...)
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
func (r *report) steps(n int) string    { return r.count(n, "step", "번") }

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

// warnings words a result's warnings, less those of a kind that is already given.
func (r *report) warnings(h result.Header, given []result.Warning) (list []string) {
	for _, w := range h.Warnings {
		shown := w.Code == warn.Synthetic.Code || w.Code == warn.DaysNotLooked.Code // by the banner and the calendar
		if !shown && !slices.ContainsFunc(given, func(g result.Warning) bool { return g.Code == w.Code }) {
			list = append(list, w.In(r.Language).Message)
		}
	}
	return list
}

// notes words the warnings of a result that the page has not given at its top.
func (r *report) notes(h result.Header) []string { return r.warnings(h, r.basis.Warnings) }

// nothingToCompare stands in for whatever needs a pair.
func (r *report) nothingToCompare() []string {
	return []string{r.pick("Nothing is shown, because markets cannot be compared for any of the products on any of the days.",
		"시장끼리 비교할 수 있는 날과 품목이 없어 표시하지 않습니다.")}
}
