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
	countUnits = `박스|상자|포기|개|통|단|망|포대|포|자루|봉지|봉|팩|짝|접|묶음|덩이|덩어리|다발|마대|바구니|판|콘티|컨테이너|파렛트|팔레트|차|트럭|대|평|마지기|동|` +
		`곳|군데|위|등|번째|순위|명|살|세|시간|시|분|년 ?(?:째|차)|` +
		`(?:box(?:es)?|crates?|cases?|bags?|heads?|pallets?|trucks?|bunch(?:es)?|packs?|pieces?|markets?|places?|am|pm)\b`
	// traitUnits measure the goods or their price, in a way that nothing can narrow by.
	traitUnits = `등급|등품|개입|근|관|알|과|송이|수|원|퍼센트|프로|%|브릭스|년 ?(?:생|근)|(?:won|krw|percent|brix)\b`
	amount     = `(?:\d{1,3}(?:,\d{3})+|\d+)(?:여? ?[십백천만]+)?여? ?`
)

var (
	weight    = pattern(`(\d[\d,]*(?:\.\d+)?|(?:^| )(?:십오|이십|[일이삼사오육칠팔구십한두세네]))[ -]?(` + weights + `)`)
	perWeight = pattern(`^ ?당`)
	// "1키로에 얼마" asks what a kilogram costs, where "2키로에 얼마" asks about a box.
	forOneKg  = pattern(`^(에|이면|면| ?기준| ?단가)`)
	packAfter = pattern(`^ ?(짜리|포대|마대|자루|망|박스|상자|포장|(box|bag|sack|crate|pack))`)
	trait     = pattern(amount + `(?:` + traitUnits + `)`)
	perBefore = pattern(`\bper ?$`)
	inTotal   = pattern(`(총|전부|모두|합쳐서?|\btotal of) ?$`)
	quantity  = pattern(amount + `(?:` + countUnits + `)|\d+[백천만]+|\b\d\d?:\d\d\b|` +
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
		isRate := perWeight.matches(m.after) || perBefore.matches(m.before)
		switch kg := kilograms(m.group[1], m.group[2]); {
		case kg == 1 && (isRate || forOneKg.matches(m.after)), inTotal.matches(m.before):
		case kg <= 0, isRate, kg > maxPackKg && packAfter.matches(m.after):
			t.unused = append(t.unused, m.span())
		case kg <= maxPackKg:
			packs = appendNew(packs, kg)
		}
		return true
	})
	t.take(trait, otherMark, func(m match) bool {
		t.unused = append(t.unused, m.span())
		return true
	})
	t.takeAll(quantity, otherMark)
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
