package feed

import "strings"

// Kilograms converts a package's size to its weight. It reports false for a
// unit that is no weight (the feed also uses ml, L and ".") or a size that is
// not positive.
func Kilograms(size float64, unit string) (float64, bool) {
	if !(size > 0) {
		return 0, false
	}
	switch strings.ToLower(strings.TrimSpace(unit)) {
	case "kg":
		return size, true
	case "g":
		return size / 1000, true
	case "ton":
		return size * 1000, true
	}
	return 0, false
}
