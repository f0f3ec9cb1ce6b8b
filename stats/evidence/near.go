package evidence

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"

	"example.org/assay/internal/naming"
)

const maxNear = 5

// related reports whether one name holds the other, as 양배추 holds 배추.
func related(a, b string) bool { return strings.Contains(a, b) || strings.Contains(b, a) }

// distance counts edits by the letter and not by the syllable, so that one wrong
// vowel is a small mistake.
func distance(a, b string) int {
	return levenshtein.ComputeDistance(norm.NFD.String(a), norm.NFD.String(b))
}

// resembles reports whether b could be what someone meant by a.
func resembles(a, b string) bool {
	return related(a, b) || distance(a, b) <= max(1, utf8.RuneCountInString(norm.NFD.String(a))/4)
}

// Suggest returns the names that someone who typed another may have meant.
func Suggest(typed string, names []string) []string {
	return nearest(typed, names, func(typed, name string) bool { return resembles(typed, name) || naming.IsLatinFor(typed, name) })
}

// nearest returns the other names that pass a test against name, nearest first.
func nearest(name string, names []string, test func(a, b string) bool) []string {
	near := slices.DeleteFunc(slices.Clone(names), func(n string) bool { return n == "" || n == name || !test(name, n) })
	slices.SortFunc(near, func(a, b string) int {
		return cmp.Or(cmp.Compare(distance(name, a), distance(name, b)), cmp.Compare(a, b))
	})
	near = slices.Compact(near)
	return near[:min(len(near), maxNear)]
}
