package rowfile

import (
	"fmt"
	"strings"
	"testing"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
)

func TestTwins(t *testing.T) {
	// Each word is a row: its house, its price, and with a letter that slip, a line, an award time and a load time.
	for words, want := range map[string]string{
		"a1 a2 a3":                            "[] []",
		"a1 a1 a2 a3":                         "[1] []",
		"a1 a1 a2 a2 a3":                      "[1 3] [0 1 2 3 4]",
		"a1 a1 a1 b1 b2":                      "[1 2] [0 1 2]",
		"a1k a1k a2k a3k":                     "[1] []",
		"a1k a1k b1k b2k":                     "[1] [0 1]",
		"a1k a1k b1k b2k b3k b4k b5k b6k b7k": "[] []",
		"a1k a2k a1m a2m b1k":                 "[2 3] [0 1 2 3]",
		"a1k a1m a1n a2k a2m a3k":             "[1 2 4] [0 1 2 3 4 5]",
		"a1k a1m a2k a3k":                     "[] []",
		"a1 a1 b1 b2 b3 b4 b5 b6 b7":          "[1] [0 1]",
	} {
		var rows []feed.Row
		for word := range strings.FieldsSeq(words) {
			var row feed.Row
			row.Set(feed.Market, "원주")
			row.Set(feed.House, word[:1])
			row.Set(feed.Price, word[1:2])
			for _, field := range []feed.Field{feed.Line, feed.AwardedAt, feed.LoadedAt} {
				row.Set(field, strings.Repeat("1", len(word[2:])))
			}
			row.Set(feed.Slip, word[2:])
			rows = append(rows, row)
		}
		if c := FindCopies(lots.Realtime, rows); fmt.Sprint(c.Repeated, c.Doubled) != want {
			t.Errorf("%s: repeated and doubled are %v %v, want %s", words, c.Repeated, c.Doubled, want)
		}
	}
}

// Bananas are sold in runs of equal lots, and a fixed price gives equal lots to many consignments.
func TestEqualLotsThatAreNoTwins(t *testing.T) {
	for differs, shared := range map[feed.Field][]feed.Field{feed.Line: {feed.Slip, feed.AwardedAt}, feed.Slip: {feed.Line}} {
		rows := make([]feed.Row, 5)
		for i := range rows {
			for _, field := range append(shared, feed.Price) {
				rows[i].Set(field, "1")
			}
			rows[i].Set(differs, fmt.Sprint(i))
		}
		if c := FindCopies(lots.Realtime, rows); c.Repeated != nil || c.Doubled != nil {
			t.Errorf("with another %s, repeated and doubled are %v %v", differs, c.Repeated, c.Doubled)
		}
	}
}
