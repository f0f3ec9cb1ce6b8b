package naming

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// A Market is one of Korea's public wholesale markets.
type Market struct {
	Code string
	Name string
}

// Roster returns the 33 markets of aT's code table, in code order. One of
// them, 부산국제수산, sells fish and has no produce rows.
func Roster() []Market { return slices.Clone(roster) }

// FindMarket returns the market of the roster with this code or name. The name
// may be written as people say it: 서울 가락, 가락시장, 안동시 농수산물도매시장.
// A name that fits several markets, such as 서울, finds none.
func FindMarket(name string) (Market, bool) {
	name = bareName(name)
	for _, m := range roster {
		if m.isCalled(name) {
			return m, true
		}
	}
	return Market{}, false
}

// bareName removes spaces, brackets and the words that any market's name may have.
func bareName(name string) string {
	name = strings.Map(func(c rune) rune {
		if unicode.IsSpace(c) || unicode.Is(unicode.Cf, c) || c == '(' || c == ')' {
			return -1
		}
		return c
	}, norm.NFKC.String(name))
	name = strings.TrimSuffix(name, ".0") // a code that was saved as a number
	for _, suffix := range []string{"시장", "도매", "공영", "종합", "농수산물", "농산물", "농수산"} {
		name = strings.TrimSuffix(name, suffix)
	}
	return strings.Replace(strings.Replace(name, "특별시", "", 1), "광역시", "", 1)
}

func (m Market) isCalled(name string) bool {
	if name == m.Code || name == m.Name || name == m.Name+"시" {
		return true
	}
	// In a large city, a market's name is the city's two syllables and then the
	// district. The district alone will do, unless it is a direction, as 북부 is.
	city, district := m.Name[:len("서울")], m.Name[len("서울"):]
	place := strings.TrimPrefix(strings.TrimPrefix(name, city), "시")
	return district != "" && strings.TrimSuffix(place, "동") == district && (place != name || !strings.HasSuffix(district, "부"))
}

var roster = []Market{
	{"110001", "서울가락"}, {"110008", "서울강서"}, {"210001", "부산엄궁"}, {"210005", "부산국제수산"},
	{"210009", "부산반여"}, {"220001", "대구북부"}, {"230001", "인천남촌"}, {"230003", "인천삼산"},
	{"240001", "광주각화"}, {"240004", "광주서부"}, {"250001", "대전오정"}, {"250003", "대전노은"},
	{"310101", "수원"}, {"310401", "안양"}, {"310901", "안산"}, {"311201", "구리"},
	{"320101", "춘천"}, {"320201", "원주"}, {"320301", "강릉"}, {"330101", "청주"},
	{"330201", "충주"}, {"340101", "천안"}, {"350101", "전주"}, {"350301", "익산"},
	{"350402", "정읍"}, {"360301", "순천"}, {"370101", "포항"}, {"370401", "안동"},
	{"371501", "구미"}, {"380101", "창원팔용"}, {"380201", "울산"}, {"380303", "창원내서"},
	{"380401", "진주"},
}
