package naming

import (
	"strings"

	"golang.org/x/text/unicode/norm"
)

var legalForms = strings.NewReplacer("(주)", "", "주식회사", "", "(합자)", "", "(공)", "", "공판장", "", " ", "")

// BareHouse returns an auction house's name without its spaces and its legal
// form, which people leave out or spell in several ways: ㈜, (주), 주식회사.
func BareHouse(name string) string { return legalForms.Replace(norm.NFKC.String(name)) }

// IsHouse reports whether a typed name means the house of a market. Two markets
// may have houses of one name, so the market's may stand before it.
func IsHouse(typed, market, house string) bool {
	typed, house = BareHouse(typed), BareHouse(house)
	return house != "" && (typed == house || typed == market+house)
}
