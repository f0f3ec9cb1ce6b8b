package advisortest

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"testing"
	"time"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/feed"
)

// Now is the morning of [Today], while its auctions are still open.
func Now() time.Time { return Today.Time().Add(10 * time.Hour) }

// Markets are those that trade in a [Day].
var Markets = []string{"서울가락", "서울강서", "대구북부", "구리", "안동", "전주"}

// Price finds a price of a [Day], each of which is 77,000 to 77,999 won/kg.
var Price = regexp.MustCompile(`\b77,?\d{3}\b`)

// Goods are a product in one variety and pack.
type Goods struct {
	Product, Variety string
	PackKg           float64
}

// Fruit is enough goods for most tests.
var Fruit = []Goods{{"포도", "샤인마스캇", 2}, {"포도", "거봉", 4}, {"사과", "홍로", 10}, {"배", "신고", 15}}

// Top returns the market that pays most on a day. It differs from one day and
// one product to the next, so that a mixed-up reply shows.
func Top(date lots.Date, product string) string {
	return Markets[(date.Time().Day()+int([]rune(product)[0]))%len(Markets)]
}

// Day returns a whole, closed, synthetic day on which every market sold three
// lots of each of the goods.
func Day(date lots.Date, goods ...Goods) store.Draft {
	d := store.Draft{Manifest: lots.Manifest{
		Feed: lots.Realtime, Date: date, MeasuredAt: date.Time().Add(20 * time.Hour), Completeness: lots.Counted, Synthetic: true,
	}}
	for _, g := range goods {
		for m, market := range Markets {
			perKg := 77_000 + 10*m + date.Time().Day()
			if market == Top(date, g.Product) {
				perKg += 800
			}
			for range 3 {
				d.Rows = append(d.Rows, row(map[feed.Field]string{
					feed.Date: string(date), feed.Market: market, feed.Product: g.Product, feed.Variety: g.Variety,
					feed.Slip: strconv.Itoa(len(d.Rows)), feed.Quantity: "1", feed.Unit: "kg",
					feed.UnitSize: fmt.Sprint(g.PackKg), feed.Price: fmt.Sprint(int(float64(perKg) * g.PackKg)),
				}))
			}
		}
	}
	d.Announced = len(d.Rows)
	return d
}

// Store returns a new store that holds the drafts.
func Store(tb testing.TB, drafts ...store.Draft) *store.Store {
	tb.Helper()
	s := store.At(tb.TempDir())
	Put(tb, s, drafts...)
	return s
}

// Put adds drafts to a store.
func Put(tb testing.TB, s *store.Store, drafts ...store.Draft) {
	tb.Helper()
	if _, err := s.Put(tb.Context(), drafts...); err != nil {
		tb.Fatal(err)
	}
}

// EveryKindOfDay returns a store of fruit with a day for each of the gate's
// verdicts, all in August 2026:
//
//	3 partial    4 grapes only    5 measured while open    6 one market
//	7 damaged   13, 14 and 19 whole    16 empty    20 measured this morning
func EveryKindOfDay(tb testing.TB) *store.Store {
	tb.Helper()
	day := func(n int) store.Draft { return Day(lots.Date(fmt.Sprintf("2026-08-%02d", n)), Fruit...) }
	partial, extract, open, thin, today := day(3), Day("2026-08-04", Fruit[0]), day(5), day(6), day(20)
	partial.Completeness, partial.Announced = lots.Partial, 5000
	extract.Products = []string{"포도"}
	open.MeasuredAt, today.MeasuredAt = open.Date.Time().Add(9*time.Hour), Now()
	thin.Rows = slices.DeleteFunc(thin.Rows, func(r feed.Row) bool { return r.Get(feed.Market) != "구리" })
	thin.Announced = len(thin.Rows)
	s := Store(tb, partial, extract, open, thin, day(7), day(13), day(14), Day("2026-08-16"), day(19), today)
	Damage(tb, s, "2026-08-07")
	return s
}

// Damage cuts short the rows of a day.
func Damage(tb testing.TB, s *store.Store, date lots.Date) {
	tb.Helper()
	files, err := filepath.Glob(filepath.Join(s.Dir(), "lots", "*", "date="+string(date), "*.parquet"))
	if err != nil || len(files) != 1 {
		tb.Fatalf("the rows of %s: %v, %v", date, files, err)
	}
	if err := errors.Join(os.Remove(files[0]), os.WriteFile(files[0], []byte("PAR1"), 0o600)); err != nil {
		tb.Fatal(err)
	}
}
