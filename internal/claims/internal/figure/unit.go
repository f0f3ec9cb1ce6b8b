package figure

import (
	"cmp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"example.org/assay/internal/lazy"
)

// A Unit is what a number measures, such as ms or won/kg. The zero value is one that nobody has stated.
type Unit struct {
	of, per measure
	name    string // as written
}

// A measure is an amount of a kind, such as 0.001 of time. One that is not in the table is a kind of its own.
type measure struct {
	kind string
	size float64
}

// Plain is the unit of a pure number: a count, a share or a ratio.
var Plain = Unit{of: measure{"number", 1}}

var inPoints = Unit{of: measure{"points", 1}, name: "percentage points"}

var measures = sync.OnceValue(func() map[string]measure {
	all := map[string]measure{}
	for m, names := range map[measure]string{
		{"time", 1e-9}: "ns nanosecond 나노초", {"time", 1e-6}: "µs μs us microsecond 마이크로초", {"time", 1e-3}: "ms millisecond 밀리초",
		{"time", 1}: "s sec second 초", {"time", 60}: "min minute 분", {"time", 3600}: "h hour 시간",
		{"data", 1}: "byte 바이트", {"data", 1e3}: "kB KB", {"data", 1e6}: "MB", {"data", 1e9}: "GB", {"data", 1e12}: "TB",
		{"data", 1 << 10}: "KiB", {"data", 1 << 20}: "MiB", {"data", 1 << 30}: "GiB",
		{"mass", 1e-3}: "g gram 그램", {"mass", 1}: "kg Kg KG ㎏ kilo kilogram 킬로 킬로그램 키로", {"mass", 1e3}: "t ton tonne metric_ton metric_tonne 톤",
		{"mass", 0.45359237}: "lb lbs", {"won", 1}: "won Won Korean_won KRW ₩ ￦ 원", {"dollars", 1}: "dollar US_dollar USD $ US$ 달러",
		{"euros", 1}: "euro EUR € 유로", {"yen", 1}: "yen JPY 엔", {"yuan", 1}: "yuan CNY RMB 위안", {"pounds", 1}: "pound GBP £", Plain.of: "times fold x × 배",
	} {
		for name := range strings.FieldsSeq(names) {
			name = strings.ReplaceAll(name, "_", " ")
			if all[name] = m; len(name) > 2 {
				all[name+"s"] = m
			}
		}
	}
	return all
})

// measureAt reads the measure that starts a text. A Korean one may have a particle after it, but 원주 and 초과 hold none.
func measureAt(text string) (m measure, rest string) {
	if _, w := first(text); w.role != unknown && w.role != particle && w.role != caseMark {
		return m, text
	}
	for end := min(len(text), longestWord); end > 0; end-- {
		next, _ := utf8.DecodeRuneInString(text[end:])
		_, w := first(text[end:])
		if m, ok := measures()[text[:end]]; ok && !splitsWord(text, end) && (!unicode.Is(unicode.Hangul, next) || w.role != unknown || strings.ContainsRune("당어짜꼴만", next)) {
			return m, text[end:]
		}
	}
	return m, text
}

var (
	// divisorAfter matches what leads to a divisor. After the first group any word is one, and otherwise only a measure.
	divisorAfter = lazy.Regexp(`^(?:( ?/ ?|,? ?\(?per |-per-| an? | each| apiece)| ?\(| for (?:an? )?(?:standard |typical )?)(?:(\d+(?:\.\d+)?)[ -]?)?`)
	// notADivisor matches "a week earlier".
	notADivisor = lazy.Regexp(`^ an? \pL+ (?:earlier|before|ago|later)\b`)
	// divisorBefore matches "kg당" and "10kg 상자에".
	divisorBefore = lazy.Regexp(`(?:(\d+(?:\.\d+)?) ?)?([A-Za-z㎏]+|톤|킬로|킬로그램|키로|상자|박스|개|포기|망|통|송이)(?: ?(?:한 )?(?:상자|박스))?( ?당|에| 기준| )(?: (?:평균|약))? ?$`)
)

// unitAt reads the unit that starts a text.
func unitAt(text string) (u Unit, rest string) {
	if u.of, rest = measureAt(strings.TrimPrefix(strings.TrimLeft(text, " "), "-")); u.of.kind == "" {
		rest = text
	}
	if m := divisorAfter().FindStringSubmatch(rest); m != nil && !notADivisor().MatchString(rest) {
		per, beyond := measureAt(rest[len(m[0]):])
		if name, _ := first(beyond); per.kind == "" && m[1] != "" && m[2] == "" {
			if !strings.ContainsFunc(name, unicode.IsLetter) {
				name = ""
			}
			per, beyond = measure{"per " + strings.TrimSuffix(name, "s"), 1}, beyond[len(name):]
		}
		if per.kind != "" && (m[1] != "" || per.kind == "mass" && u.of.kind != "mass") {
			u.per, rest = measure{per.kind, per.size * cmp.Or(number(m[2]), 1)}, beyond
		}
	}
	u.name = strings.TrimSpace(strings.TrimSuffix(text, rest))
	return u, rest
}

// withDivisorBefore returns the unit with the divisor that ends the text before its figure, as in Korean.
func (u Unit) withDivisorBefore(before string) Unit {
	m := divisorBefore().FindStringSubmatch(before)
	if m == nil || u.per.kind != "" {
		return u
	}
	switch per, ok := measures()[m[2]]; {
	case ok && (m[1] != "" && (m[3] != " " || strings.ContainsAny(m[0], "상박")) || strings.HasSuffix(m[3], "당")):
		u.per = measure{per.kind, per.size * cmp.Or(number(m[1]), 1)}
	case strings.HasSuffix(m[3], "당"), !ok && strings.Contains(before, "한 "+m[2]):
		u.per = measure{"per " + m[2], 1}
	default:
		return u
	}
	u.name = strings.TrimSpace(m[0]) + " " + u.name
	return u
}

// rates matches the ways to say what a price is for. Its groups are an amount and a measure, or a pack with no size.
var rates = lazy.Regexp(`(?:(\d+(?:\.\d+)?)[ -]?)?(` + weights + `)(?: ?당|에| 기준)|\b[Pp]er (?:(\d+(?:\.\d+)?)[ -]?)?(` + weights + `)\b|\((\d\d?(?:\.\d+)?) ?(kg|㎏)\)|` +
	`(\d+(?:\.\d+)?)[ -]?(` + weights + `)[ -]?(?:한 )?(?:` + packs + `|들이|짜리)|((?:\b(?:[Pp]er|[Aa]) |한 )(?:` + packs + `)|(?:` + packs + `)당)`)

const (
	weights = `kilogram|kilo|kg|㎏|g|tonne|ton|킬로그램|킬로|키로|톤`
	packs   = `box|carton|crate|bag|상자|박스`
)

// lastRate returns a unit with the last divisor that a text names, if it names one.
func lastRate(text string) (u Unit) {
	for _, m := range rates().FindAllStringSubmatch(text, -1) {
		per, ok := measures()[m[2]+m[4]+m[6]+m[8]]
		if u.name, u.per = m[0], (measure{per.kind, per.size * cmp.Or(number(m[1]+m[3]+m[5]+m[7]), 1)}); !ok {
			u.per = measure{"per pack", 1}
		}
	}
	return u
}

// unitFor returns the phrase's unit, beside a value's. A price by weight that names no divisor has the last one of its sentence.
func (p Phrase) unitFor(value Unit) Unit {
	u := p.unit
	if u.per.kind == "" && value.per.kind == "mass" && p.rate.name != "" {
		u.per, u.name = p.rate.per, strings.TrimSpace(u.name+` after "`+p.rate.name+`"`)
	}
	return u
}

func (u Unit) known() bool { return u.of.kind != "" }

// measured reports whether the unit is one that a text could contradict by naming another thing.
func (u Unit) measured() bool { return u.known() && u.of != Plain.of && u.of != inPoints.of }

// Same reports whether two units differ in spelling at most.
func (u Unit) Same(other Unit) bool { return u.of == other.of && u.per == other.per }

// in returns how many of a text's unit make one of u, or false if they measure different
// things. What the text leaves unsaid is taken to be the same, and what u does is not.
func (u Unit) in(text Unit) (k float64, ok bool) {
	if k, ok = 1, true; text.known() {
		k, ok = u.of.size/text.of.size, u.of.kind == text.of.kind
	}
	if text.per.kind != "" && u.measured() {
		k, ok = k*text.per.size/u.per.size, ok && u.per.kind == text.per.kind
	}
	return k, ok
}
