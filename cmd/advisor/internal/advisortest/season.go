package advisortest

import (
	"fmt"
	"strconv"
	"testing"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/feed"
)

// Season returns a store of synthetic days from a date until yesterday, with
// nothing sold on Sundays. For the same goods, on every day:
//
//   - 서울가락 and 대구북부 pay the same: 5,000 won/kg at one house and 6,000 at the other;
//   - 구미, 구리, 수원 and 안산 pay 20% less;
//   - 안동 pays 40% more or less, by turns;
//   - 전주 pays half, and sells only on the last two days.
//
// Each house sells three lots of ten packs of each of the goods. Only 구미 sells packs of 4.01 kg.
func Season(tb testing.TB, from lots.Date) *store.Store {
	tb.Helper()
	var days []store.Draft
	for date := from; date < Today; date = date.AddDays(1) {
		d := Day(date)
		shares := []share{{"서울가락", 100}, {"대구북부", 100}, {"구미", 80}, {"구리", 80}, {"수원", 80}, {"안산", 80}, {"안동", 60 + 80*(len(days)%2)}}
		if date >= Today.AddDays(-2) {
			shares = append(shares, share{"전주", 50})
		}
		for _, s := range shares {
			if !date.IsDayOff() {
				d.Rows = append(d.Rows, s.sales(date)...)
			}
		}
		d.Announced = len(d.Rows)
		days = append(days, d)
	}
	return Store(tb, days...)
}

// A share is what a market pays, as a percentage of the usual price.
type share struct {
	market  string
	percent int
}

func (s share) sales(date lots.Date) (rows []feed.Row) {
	type goods struct {
		Goods
		origin, grade string
	}
	sold := []goods{{Fruit[0], "경상북도 김천시", "특"}, {Fruit[0], "충북 영동군", "상"}, {Fruit[1], "경북 상주시", "상"}, {Fruit[2], "경북 청송군", "상"}}
	if s.market == "구미" {
		sold = append(sold, goods{Goods{"포도", "거봉", 4.01}, "경북 상주시", "상"})
	}
	for _, g := range sold {
		for lot := range 6 {
			house := lot / 3
			rows = append(rows, row(map[feed.Field]string{
				feed.Date: string(date), feed.Market: s.market, feed.Product: g.Product, feed.Variety: g.Variety, feed.Origin: g.origin, feed.Grade: g.grade,
				feed.House: []string{"첫째청과", "둘째청과"}[house], feed.HouseCode: s.market + strconv.Itoa(house), feed.Slip: strconv.Itoa(len(rows)),
				feed.Quantity: "10", feed.Unit: "kg", feed.UnitSize: fmt.Sprint(g.PackKg), feed.Price: fmt.Sprintf("%.0f", float64((50+10*house)*s.percent)*g.PackKg),
			}))
		}
	}
	return rows
}

func row(fields map[feed.Field]string) (r feed.Row) {
	for field, text := range fields {
		r.Set(field, text)
	}
	return r
}
