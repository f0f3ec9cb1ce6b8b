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

// compose joins Hangul that was saved letter by letter, as macOS may do. Other
// text is left alone, since normalizing it could alter what the feed served.
func compose(s string) string {
	if strings.IndexByte(s, 0xE1) < 0 || !strings.ContainsFunc(s, func(c rune) bool { return c >= 0x1100 && c <= 0x11FF }) {
		return s
	}
	return norm.NFC.String(s)
}
