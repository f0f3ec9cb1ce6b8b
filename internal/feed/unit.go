package feed

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

var measures = map[string]string{
	"kg": "kg", "kgs": "kg", "k": "kg", "kilo": "kg", "kilogram": "kg", "킬로그램": "kg", "킬로그람": "kg", "킬로": "kg", "키로": "kg",
	"g": "g", "gr": "g", "gram": "g", "grams": "g", "그램": "g", "그람": "g",
	"ton": "ton", "t": "ton", "톤": "ton", "m/t": "ton", "ton(m/t)": "ton", // the last is the name in aT's code table
	"ml": "ml", "l": "L", "리터": "L",
}

// Measure returns the feed's name for a unit of content, such as "kg" for "킬로",
// "Kg." or "㎏", or "" if the word is none. Replies and files are both read by it.
func Measure(word string) string {
	if name, ok := measures[word]; ok {
		return name
	}
	word = strings.TrimFunc(norm.NFKC.String(word), func(c rune) bool { return c == '.' || unicode.IsSpace(c) || unicode.Is(unicode.Cf, c) })
	return measures[strings.ToLower(word)]
}

// CutMeasure takes a unit of content off the start of s, if one is there.
func CutMeasure(s string) (unit, rest string) {
	lower := strings.ToLower(s)
	word := ""
	for name := range measures {
		after, ok := strings.CutPrefix(lower, name)
		if ok && len(name) > len(word) && len(lower) == len(s) && (after == "" || after[0] < 'a' || after[0] > 'z' || after[0] == 'x') {
			word = name
		}
	}
	return measures[word], s[len(word):]
}

// Kilograms converts a package's size to its weight. It reports false for a
// unit that is no weight (the feed also uses ml, L and ".") or a size that is
// not positive.
func Kilograms(size float64, unit string) (float64, bool) {
	if !(size > 0) {
		return 0, false
	}
	switch Measure(unit) {
	case "kg":
		return size, true
	case "g":
		return size / 1000, true
	case "ton":
		return size * 1000, true
	}
	return 0, false
}
