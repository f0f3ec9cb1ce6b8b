package naming

import (
	"slices"
	"strings"
)

// companyForms removes what a company's name has for its legal form. (공) marks a co-operative's hall.
var companyForms = strings.NewReplacer("㈜", "", "(주)", "", "주식회사", "", "(합자)", "", "(공)", "")

// HouseNames returns what people call an auction house of a market. The first is its
// name without the legal form. The others may fit several houses: 중앙청과, 농협.
func HouseNames(market, house string) []string {
	full := strings.TrimSpace(companyForms.Replace(house))
	short := strings.TrimSuffix(strings.TrimSuffix(strings.TrimSuffix(full, "시장"), "회사"), "물")
	names := []string{full, short}
	if town := []rune(market); len(town) >= 2 {
		if local := strings.TrimPrefix(short, string(town[:2])); len([]rune(local)) > 2 {
			names = append(names, local)
		}
	}
	for _, name := range names[1:] {
		if stem, ok := strings.CutSuffix(name, "청과"); ok && len([]rune(stem)) > 1 {
			names = append(names, stem)
		}
	}
	for _, coop := range []string{"농협", "원협"} {
		if strings.Contains(full, coop) {
			names = append(names, coop, coop+"공판장", full+"공판장")
		}
	}
	return slices.Compact(names)
}
