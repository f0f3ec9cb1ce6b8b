package question

import (
	"slices"
	"strconv"
	"strings"
)

// Subject names the question's date and goods, as "2026-08-14 포도 거봉 2kg".
func (q Question) Subject() string {
	var pack string
	if q.PackKg > 0 {
		pack = strconv.FormatFloat(q.PackKg, 'f', -1, 64) + "kg"
	}
	return join(string(q.Date), q.Product, q.Variety, pack)
}

// String words the question, in its language, for [Read] to read back.
func (q Question) String() string {
	markets := strings.Join(q.Markets, ", ")
	if !q.English {
		return join(q.Subject(), markets, "어디에 낼까?")
	}
	var date string
	if q.Date != "" {
		date, q.Date = "on "+string(q.Date), ""
	}
	if markets != "" {
		markets = "among " + markets
	}
	return join("Where to sell", q.Subject(), date, markets) + "?"
}

func join(words ...string) string {
	return strings.Join(slices.DeleteFunc(words, func(w string) bool { return w == "" }), " ")
}
