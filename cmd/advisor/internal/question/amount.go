package question

import (
	"strconv"
	"strings"
)

// maxPackKg is the largest pack. A greater weight is taken as the size of the harvest.
const maxPackKg = 25

const (
	weights = `kgs?\b|kilo(?:gram)?s?\b|k\b|킬로그램|키로그램|킬로|키로|g\b|grams?\b|그램|그람|톤|t\b|ton(?:ne)?s?\b`
	ranks   = `(?:best|highest|largest|biggest|grade|class|place|choice|market)`
	// countUnits lists what else a number can count.
	countUnits = `박스|상자|포기|개|통|단|망|포대|포|자루|봉지|봉|팩|짝|접|근|관|알|과|송이|수|묶음|덩이|덩어리|다발|마대|바구니|판|콘티|컨테이너|파렛트|팔레트|차|트럭|대|평|마지기|동|` +
		`곳|군데|위|등급|등|번째|순위|명|살|세|원|시간|시|분|퍼센트|프로|%|브릭스|년 ?(?:째|차|생|근)|` +
		`(?:box(?:es)?|crates?|cases?|bags?|heads?|pallets?|trucks?|bunch(?:es)?|packs?|pieces?|markets?|places?|won|krw|percent|am|pm|brix)\b`
)

var (
	weight    = pattern(`(\d[\d,]*(?:\.\d+)?|(?:^| )(?:십오|이십|[일이삼사오육칠팔구십한두세네]))[ -]?(` + weights + `)`)
	perWeight = pattern(`^ ?당`)
	inTotal   = pattern(`(총|전부|모두|합쳐서?|\bper|\btotal of) ?$`)
	quantity  = pattern(`(?:\d{1,3}(?:,\d{3})+|\d+)(?:여? ?[십백천만]+)?여? ?(?:` + countUnits + `)|\d+[백천만]+|\b\d\d?:\d\d\b|` +
		`\btop ?\d\d?\b|\b\d\d?` + ordinal + ` ` + ranks + `|` +
		// A bare number is a count if it cannot be a day, a month and day, or a year.
		`\b(?:\d{1,3}(?:,\d{3})+|[1-9]\d*00|[1-9]?[4-9]\d|[1-9]\d{4})\b`)
	countAfterVerb = pattern(`\b(?:have|got|sell|ship) \d+ `)

	numerals = map[string]float64{
		"일": 1, "한": 1, "이": 2, "두": 2, "삼": 3, "세": 3, "사": 4, "네": 4, "오": 5, "육": 6, "칠": 7, "팔": 8, "구": 9, "십": 10, "십오": 15, "이십": 20,
	}
)

// takeAmounts marks the numbers that measure or count something, and returns
// the sizes of package among them, in kilograms.
func (t *text) takeAmounts() (packs []float64) {
	t.take(weight, packMark, func(m match) bool {
		if numberBefore.matches(m.before) {
			return false
		}
		if kg := kilograms(m.group[1], m.group[2]); kg > 0 && kg <= maxPackKg && !perWeight.matches(m.after) && !inTotal.matches(m.before) {
			packs = appendNew(packs, kg)
		}
		return true
	})
	t.take(quantity, otherMark, always)
	t.take(countAfterVerb, otherMark, func(m match) bool { return strings.HasPrefix(m.after, "\x02") })
	return packs
}

func kilograms(amount, unit string) float64 {
	n, err := strconv.ParseFloat(strings.ReplaceAll(amount, ",", ""), 64)
	if err != nil {
		n = numerals[strings.TrimSpace(amount)]
	}
	switch []rune(unit)[0] {
	case 'g', '그':
		return n / 1000
	case 't', '톤':
		return n * 1000
	}
	return n
}
