package cells

import (
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.org/assay/internal/feed"
)

// wonIn holds the won in each unit of money. Korean Windows saves ₩ as a backslash.
var wonIn = map[string]float64{
	"원": 1, "₩": 1, `\`: 1, "krw": 1, "won": 1, "백원": 1e2, "천원": 1e3, "만원": 1e4, "백만원": 1e6,
	"100원": 1e2, "1000원": 1e3, "1,000원": 1e3, "10000원": 1e4, "10,000원": 1e4, "1000krw": 1e3, "1,000krw": 1e3, "thousandwon": 1e3,
}

// UnitName returns a unit without its brackets, spaces and label, in lower case:
// "원/kg" for "(단위: 원 / ㎏)".
func UnitName(text string) string {
	name := strings.ToLower(strings.Join(strings.Fields(norm.NFKC.String(text)), ""))
	return strings.TrimPrefix(strings.Trim(name, "()[]<>"), "단위:")
}

// PriceUnit reads the name of a unit such as "천원" or "원/kg". It returns the
// won in it, or 0 if it is not known, and whether the price is that of a kg.
func PriceUnit(name string) (won float64, perKg bool) {
	money, per, _ := strings.Cut(name, "/")
	if each, rest, ok := strings.Cut(name, "당"); ok && per == "" { // kg당, kg당 원
		money, per = strings.TrimSuffix(strings.TrimSuffix(rest, "가격"), "단가"), each
	}
	if per = strings.TrimPrefix(strings.TrimSuffix(per, "당"), "1"); money == "" && per != "" {
		money = "원"
	}
	if perKg = feed.Measure(per) == "kg"; perKg || per == "" || per == "단량" || IsCounter(per) {
		return wonIn[money], perKg
	}
	return 0, false
}
