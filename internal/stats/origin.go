package stats

import (
	"slices"
	"strings"
)

// shortProvinces maps the long names of provinces and cities to the short ones.
// The feed's free text uses both.
var shortProvinces = map[string]string{
	"서울특별시": "서울", "부산광역시": "부산", "대구광역시": "대구", "인천광역시": "인천", "광주광역시": "광주",
	"대전광역시": "대전", "울산광역시": "울산", "세종특별자치시": "세종", "경기도": "경기",
	"강원도": "강원", "강원특별자치도": "강원", "충청북도": "충북", "충청남도": "충남",
	"전라북도": "전북", "전북특별자치도": "전북", "전라남도": "전남", "전남광주통합특별시": "전남",
	"경상북도": "경북", "경상남도": "경남", "제주도": "제주", "제주특별자치도": "제주",
}

// originWords splits an origin into words, with the province in its short form, and
// only once: the feed also writes 대전광역시 대전 동구.
func originWords(origin string) []string {
	words := strings.Fields(origin)
	if len(words) > 0 && shortProvinces[words[0]] != "" {
		words[0] = shortProvinces[words[0]]
	}
	if len(words) > 1 && words[1] == words[0] {
		return words[1:]
	}
	return words
}

// province returns the province or country of an origin, or "" if it has none.
func province(origin string) string {
	if words := originWords(origin); len(words) > 0 && words[0] != "-" {
		return words[0]
	}
	return ""
}

// originTown returns the first two words of an origin, which are its province
// and its town, or "" if it has none.
func originTown(origin string) string {
	words := originWords(origin)
	if town := strings.Join(words[:min(len(words), 2)], " "); town != "-" {
		return town
	}
	return ""
}

// inArea reports whether an origin lies in an area: every word of the area is
// a word of the origin, with or without the 시 or 군 that ends a town's name.
func inArea(origin, area string) bool {
	words := originWords(origin)
	for _, want := range originWords(area) {
		if !slices.ContainsFunc(words, func(w string) bool { return w == want || w == want+"시" || w == want+"군" }) {
			return false
		}
	}
	return true
}
