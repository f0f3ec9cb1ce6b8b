package naming

import (
	"slices"
	"strings"
)

// Product returns the product that a typed name means, given the names that the data holds: 포도 for
// "Grapes", and 메론 for 멜론. The data's names come before the feed's usual ones. A name that
// fits none, or several, is returned as it is, and is not one for [IsProduct].
func Product(typed string, held []string) string {
	if slices.Contains(held, typed) {
		return typed
	}
	meant := fitting(typed, held)
	if len(meant) == 0 {
		meant = fitting(typed, usualProducts())
	}
	if len(meant) != 1 {
		return typed
	}
	return meant[0]
}

// MayMeanAnother reports whether [Product] could return another name, and so needs the data's.
func MayMeanAnother(typed string) bool {
	return !hangul().MatchString(typed) || len(fitting(typed, Products())) > 1
}

// IsProduct reports whether the data would have a product's lots under this very name. Only
// then does it mean anything that there are none. That is so of a name that it holds, and
// of a usual one that it does not spell otherwise, as in 감귤(밀감).
func IsProduct(name string, held []string) bool {
	qualified := func(other string) bool { return strings.HasPrefix(other, name+"(") }
	return slices.Contains(held, name) ||
		slices.Contains(usualProducts(), name) && len(fitting(name, held)) == 0 && !slices.ContainsFunc(held, qualified)
}

// fitting returns the distinct names of which a typed one is the Latin form, or a spelling.
func fitting(typed string, names []string) []string {
	english := English(typed)
	return slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(names))), func(name string) bool {
		return !IsLatinFor(typed, name) && (english == "" || English(name) != english)
	})
}

// usualProducts returns the products of aT's code table that have an English name, as it spells them.
func usualProducts() (names []string) {
	for _, spellings := range section("Products") {
		names = append(names, spellings[0])
	}
	return names
}
