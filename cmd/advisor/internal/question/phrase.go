package question

import (
	"slices"
	"strconv"
	"strings"
)

// Pack words a pack size, as "2kg". It is empty for 0.
func Pack(kg float64) string {
	if kg <= 0 {
		return ""
	}
	return strconv.FormatFloat(kg, 'f', -1, 64) + "kg"
}

// Goods names what is asked about, as "포도 거봉 2kg 김천산".
func (q Question) Goods() string {
	return join(q.Product, q.Variety, Pack(q.PackKg), unlessEmpty(q.Origin, q.Origin+"산"), unlessEmpty(q.Grade, q.Grade+"등급"))
}

// Subject names the question's date and goods, as "2026-08-14 포도 거봉 2kg".
func (q Question) Subject() string { return join(string(q.Date), q.Goods()) }

// String words the question, in its language, for [Read] to read back.
func (q Question) String() string {
	date, markets := string(q.Date), strings.Join(q.Markets, ", ")
	var words []string
	if q.English {
		words = []string{
			"Where to sell", q.Goods(), when(q.Recent, "in the last 2 weeks"), unlessEmpty(date, when(q.Recent, "as of ")+when(!q.Recent, "on ")+date),
			unlessEmpty(markets, "among "+markets), when(q.Houses, "by auction house"), when(q.Volume, "with volume"),
		}
	} else {
		words = []string{
			date, when(q.Recent, unlessEmpty(date, "기준 ")+"최근 2주"), q.Goods(), markets,
			when(q.Houses, "법인별"), when(q.Volume, "물량"), when(!q.Houses && !q.Volume, "어디에 낼까"),
		}
	}
	return join(join(words...)+"?", strings.Join(q.Unread, ", "))
}

func when(condition bool, words string) string {
	if condition {
		return words
	}
	return ""
}

func unlessEmpty(part, words string) string { return when(part != "", words) }

func join(words ...string) string {
	return strings.Join(slices.DeleteFunc(words, func(w string) bool { return w == "" }), " ")
}
