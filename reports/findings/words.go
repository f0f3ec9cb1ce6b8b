package findings

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"example.org/assay/reports"
	"example.org/assay/stats"
	"example.org/assay/stats/evidence"
	"example.org/assay/stats/result"
)

func (r *Report) pick(english, korean string) string { return r.Language.Pick(english, korean) }

func (r *Report) say(english, korean string, args ...any) string {
	return r.Language.Say(english, korean, args...)
}

// A glossary gives the English and the Korean for codes.
type glossary map[string][2]string

// word returns what a code means, or else the code itself.
func (r *Report) word(g glossary, code string) string {
	return cmp.Or(r.pick(g[code][0], g[code][1]), strings.ReplaceAll(code, "_", " "))
}

func number(n int) string          { return reports.Int(n).String() }
func percent(share float64) string { return reports.Percent(share).String() }
func won(price float64) string     { return reports.Number(price, 0).String() }

// count words a number of things, as "1 day" or "22일".
func (r *Report) count(n int, english, korean string) string {
	if n != 1 {
		english += "s"
	}
	return number(n) + r.pick(" "+english, korean)
}

func (r *Report) pairs(n int) string    { return r.count(n, "pair", "쌍") }
func (r *Report) lots(n int) string     { return r.count(n, "lot", "건") }
func (r *Report) rows(n int) string     { return r.count(n, "row", "행") }
func (r *Report) dayCount(n int) string { return r.count(n, "day", "일") }
func (r *Report) markets(n int) string  { return r.count(n, "market", "곳") }
func (r *Report) times(n int) string    { return r.count(n, "time", "번") }
func (r *Report) steps(n int) string    { return r.count(n, "step", "번") }

// of words k of n, as "35 of 54 pairs" or "54쌍 중 35쌍".
func (r *Report) of(rate stats.Rate, unit func(int) string) string {
	return r.pick(number(rate.K)+" of "+unit(rate.N), unit(rate.N)+" 중 "+unit(rate.K))
}

// share words a rate that has a sample, with its interval.
func (r *Report) share(rate stats.Rate, unit func(int) string) string {
	return r.say("%s (95%% interval %s), n = %s.", "%s (95%% 구간 %s), n = %s.",
		percent(*rate.Share), r.between(percent(rate.Interval[0]), percent(rate.Interval[1])), unit(rate.N))
}

func (r *Report) between(low, high string) string {
	if low == high {
		return low
	}
	return low + r.pick(" to ", " ~ ") + high
}

// few lists some names, and counts the rest.
func few(list []string, l evidence.Language) string {
	if more := len(list) - namesInSentence; more > 0 {
		return strings.Join(list[:namesInSentence], ", ") + l.Say(" and %d more", " 외 %d개", more)
	}
	return strings.Join(list, ", ")
}

func prefixed(prefix, s string) string {
	if s == "" {
		return ""
	}
	return prefix + s
}

var reasons = glossary{
	"not_looked":     {"on days not looked at", "수집하지 않은 날"},
	"not_in_extract": {"outside their snapshot's products", "수집 범위 밖의 품목"},
	"incomplete":     {"not known to be complete", "온전한지 알 수 없는 자료"},
	"day_open":       {"measured while the day was open", "마감 전에 수집한 자료"},
	"none_traded":    {"with no trade", "거래 없음"},
	"too_thin":       {"with too few lots to compare", "거래 부족"},
	"no_product":     {"of rows that name no product", "품목 이름 없음"},
}

// leftOut counts the pairs that are not in a sample, by reason.
func (r *Report) leftOut(s result.Sample) string {
	var parts []string
	for _, reason := range slices.Sorted(maps.Keys(s.Excluded)) {
		parts = append(parts, r.say("%[1]s %[2]s", "%[2]s %[1]s", r.pairs(s.Excluded[reason]), r.word(reasons, reason)))
	}
	if len(parts) == 0 {
		return ""
	}
	return r.say(" Left out: %s.", " 제외: %s.", strings.Join(parts, ", "))
}

// warnings words a result's warnings, less those with one of the codes said.
func (r *Report) warnings(h result.Header, said ...string) []string {
	var list []string
	said = append(said, result.WarnSynthetic.Code, result.WarnDaysNotLooked.Code) // the banner and the calendar say these
	for _, w := range h.Warnings {
		if !slices.Contains(said, w.Code) {
			list = append(list, w.In(r.Language).Message)
		}
	}
	return list
}

// notes words the warnings of a result that the page has not given at its top.
func (r *Report) notes(h result.Header) []string { return r.warnings(h, codes(r.basis)...) }

func codes(h result.Header) (list []string) {
	for _, w := range h.Warnings {
		list = append(list, w.Code)
	}
	return list
}

// nothingToCompare stands in for whatever needs a pair.
func (r *Report) nothingToCompare() []string {
	return []string{r.pick("Nothing is shown, because markets cannot be compared for any of the products on any of the days.",
		"시장끼리 비교할 수 있는 날과 품목이 없어 표시하지 않습니다.")}
}
