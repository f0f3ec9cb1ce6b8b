package lotfile

import (
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"example.org/assay/datasets/lots"
)

var onRoster = sync.OnceValue(func() map[string]bool {
	names := map[string]bool{}
	for _, m := range lots.Roster() {
		names[m.Name] = true
	}
	return names
})

// marketNamed finds a market of the roster by its code, by its name, or by its
// name as people say it: 서울가락도매, 안동도매시장, 가락시장.
func marketNamed(typed string) (lots.Market, bool) {
	if typed == "" {
		return lots.Market{}, false
	}
	name := strings.TrimSuffix(strings.Map(func(c rune) rune {
		if strings.ContainsRune(" ()", c) {
			return -1
		}
		return c
	}, plain(typed)), ".0")
	for _, suffix := range []string{"시장", "도매", "공영", "종합", "농수산물", "농산물", "농수산"} {
		name = strings.TrimSuffix(name, suffix)
	}
	name = strings.Replace(strings.Replace(name, "특별시", "", 1), "광역시", "", 1)
	for _, m := range lots.Roster() {
		// Where a city has several markets, the name is the city's and then the district's.
		city, district := m.Name[:len("서울")], m.Name[len("서울"):]
		place := strings.TrimPrefix(strings.TrimPrefix(name, city), "시")
		switch {
		case name == m.Code, name == m.Name, name == m.Name+"시":
		case district != "" && strings.TrimSuffix(place, "동") == district && (place != name || !strings.HasSuffix(district, "부")):
		default:
			continue
		}
		return m, true
	}
	return lots.Market{}, false
}

// compose joins Hangul that was saved letter by letter, as macOS may do. Other
// text is left alone, since normalizing it could alter what the feed served.
func compose(s string) string {
	if strings.IndexByte(s, 0xE1) < 0 || !strings.ContainsFunc(s, func(c rune) bool { return c >= 0x1100 && c <= 0x11FF }) {
		return s
	}
	return norm.NFC.String(s)
}
