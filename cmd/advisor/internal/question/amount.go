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
		`명|살|세|시간|시|분|년 ?(?:째|차)|` +
		`(?:box(?:es)?|crates?|cases?|bags?|heads?|pallets?|trucks?|bunch(?:es)?|packs?|pieces?|am|pm)\b`
	// traitUnits measure the goods or their price, in a way that nothing can narrow by.
	traitUnits = `등급|등품|개입|근|관|알|과|송이|수|원|퍼센트|프로|%|브릭스|년 ?(?:생|근)|(?:won|krw|percent|brix)\b`
	amount     = `(?:\d{1,3}(?:,\d{3})+|\d+)(?:여? ?[십백천만]+)?여? ?`
)

var (
	weight    = pattern(`(?P<n>\d[\d,]*(?:\.\d+)?|(?:^| )(?:십오|이십|[일이삼사오육칠팔구십한두세네]))[ -]?(?P<unit>` + weights + `)`)
	perWeight = pattern(`^ ?당`)
	packAfter = pattern(`^ ?(짜리|포대|마대|자루|망|박스|상자|포장|팩|들이|(box|bag|sack|crate|pack|punnet))`)
	perBefore = pattern(`\bper ?$`)
	inTotal   = pattern(`(총|전부|모두|합쳐서?|\btotal of) ?$`)
	counted   = pattern(`(?P<trait>` + amount + `(?:` + traitUnits + `)|\b\d` + ordinal + ` (?:grade|class|choice))|` +
		`(?P<rank>(?:\btop|탑|베스트|상위) ?\d\d?\b|\d\d? ?(?:곳|군데|위|등|번째|순위|markets|places)|\b\d\d?` + ordinal + ` ` + ranks + `)|` +
		amount + `(?:` + countUnits + `)|\d+[백천만]+|\b\d\d?:\d\d\b|\b(?:have|got) \d+ |` +
		// A bare number is a count if it cannot be a day, a month and day, or a year.
		`\b(?:\d{1,3}(?:,\d{3})+|[1-9]\d*00|[1-9]?[4-9]\d|[1-9]\d{4})\b`)
	// A syllable after a space is no unit if its word goes on: 150 포도.
	startsAWord = pattern(`^[^|]* [가-힣]\|[가-힣]`)
)

// takeAmounts marks the numbers that measure or count something, and returns
// the sizes of package among them, in kilograms.
func (t *text) takeAmounts() (packs []float64) {
	t.take(weight, func(m match) byte {
		isRate, isPack := perWeight.matches(m.after) || perBefore.matches(m.before), packAfter.matches(m.after)
		switch kg := kilograms(m.group["n"], m.group["unit"]); {
		case numberBefore.matches(m.before):
			return 0
		case kg == 1 && !isPack: // "1키로 얼마" asks what a kilogram costs, where "2키로 얼마" asks about a box
			return rateMark
		case kg <= 0, isRate, kg > maxPackKg && isPack:
			return traitMark
		case kg > maxPackKg, inTotal.matches(m.before):
			return countMark
		default:
			packs = appendNew(packs, kg)
			return packMark
		}
	})
	t.take(counted, func(m match) byte {
		switch {
		case startsAWord.matches(m.text + "|" + m.after):
			return 0
		case m.group["trait"] != "":
			return traitMark
		case m.group["rank"] != "":
			return rankMark
		}
		return countMark
	})
	return packs
}

func kilograms(amount, unit string) float64 {
	n, err := strconv.ParseFloat(strings.ReplaceAll(amount, ",", ""), 64)
	if err != nil {
		n = float64(number(amount))
	}
	switch []rune(unit)[0] {
	case 'g', '그':
		return n / 1000
	case 't', '톤':
		return n * 1000
	}
	return n
}
