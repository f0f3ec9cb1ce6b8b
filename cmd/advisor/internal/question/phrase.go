package question

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"example.org/assay/internal/naming"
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
	if q.English {
		return join(when(!strings.Contains(q.Variety, q.Product), q.Product), q.Variety, Pack(q.PackKg), unlessEmpty(q.Origin, q.Origin+"-grown"), unlessEmpty(q.Grade, "grade "+q.Grade))
	}
	return join(q.Product, q.Variety, Pack(q.PackKg), unlessEmpty(q.Origin, q.Origin+"산"), unlessEmpty(q.Grade, q.Grade+"등급"))
}

// Subject names the question's date and goods, as "2026-08-14 포도 거봉 2kg".
func (q Question) Subject() string { return join(string(q.Date), q.Goods()) }

// String words the question, in its language, for [Read] to read back.
func (q Question) String() string {
	asks := map[Intent][2]string{Trend: {"Price trend of", "시세 추세"}, Volume: {"Volume of", "물량"}, Houses: {"Auction houses for", "법인별"}}[q.Intent]
	switch {
	case q.Level:
		asks = [2]string{"Price of", "시세"}
	case q.Lowest && q.Intent == Houses:
		asks = [2]string{"Cheapest auction house for", "가장 싼 법인"}
	case q.Lowest && q.Intent == Volume:
		asks = [2]string{"Least volume by " + cmp.Or(when(q.ByHouse, "auction house"), "market") + " of", "물량 가장 적은 " + cmp.Or(when(q.ByHouse, "법인"), "시장")}
	case q.Lowest:
		asks = [2]string{"Cheapest market for", "가장 싼 시장"}
	case q.ByHouse:
		asks = [2]string{"Volume by auction house of", "법인별 물량"}
	case asks[0] == "":
		asks = [2]string{"Compare markets for", "시장별 비교"}
	}
	date, places := string(q.Date), slices.Clone(q.Markets)
	for _, venue := range q.Houses {
		_, house, _ := strings.Cut(venue, " ")
		places = append(places, naming.HouseNames("", house)[0])
	}
	if q.From != "" {
		date, q.Recent = string(q.From)+"~"+cmp.Or(date, when(q.English, "now"), "지금"), false
	}
	if q.English {
		goods := strings.Replace(q.Goods(), " 1kg", " 1kg boxes", 1)
		return join(asks[0], goods, unlessEmpty(strings.Join(places, ""), "at "+strings.Join(places, ", ")),
			when(q.Recent, "in the last 2 weeks"), unlessEmpty(date, when(q.Recent, "as of ")+when(!q.Recent, "on ")+date))
	}
	goods := strings.Replace(q.Goods(), " 1kg", " 1kg짜리", 1)
	return join(date, when(q.Recent, unlessEmpty(date, "기준 ")+"최근 2주"), goods, strings.Join(places, ", "), asks[1])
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
