package question

import (
	"slices"
	"strconv"
	"strings"
)

// String words the question, in its language, for [Read] to read back.
func (q Question) String() string {
	var pack, date string
	if q.PackKg > 0 {
		pack = strconv.FormatFloat(q.PackKg, 'f', -1, 64) + "kg"
	}
	markets := strings.Join(q.Markets, ", ")
	if !q.English {
		return join(string(q.Date), q.Product, q.Variety, pack, markets, "어디에 낼까?")
	}
	if q.Date != "" {
		date = "on " + string(q.Date)
	}
	if markets != "" {
		markets = "among " + markets
	}
	return join("Where to sell", q.Product, q.Variety, pack, date, markets) + "?"
}

func join(words ...string) string {
	return strings.Join(slices.DeleteFunc(words, func(w string) bool { return w == "" }), " ")
}
