package measure_test

import (
	"cmp"
	"context"
	"encoding/csv"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/datasets/catalog"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/stats/measure"
	"example.org/assay/stats/evidence"
)

var fruitDir string

func TestMain(m *testing.M) {
	m.Run()
	if fruitDir != "" {
		_ = os.RemoveAll(fruitDir)
	}
}

var pullFruit = sync.OnceValue(func() (err error) {
	if fruitDir, err = os.MkdirTemp("", "fruit"); err != nil {
		return err
	}
	for _, name := range []string{"fruit-2026", "settled-2026"} {
		_, err = ok(catalog.Load(name)).Pull(context.Background(), store.At(fruitDir), catalog.PullOptions{Mirror: os.Getenv("ASSAY_MIRROR")})
		if err != nil {
			return err
		}
	}
	return nil
})

// fruit returns a store of the real lots, or skips the test.
func fruit(t *testing.T) *store.Store {
	t.Helper()
	if os.Getenv("ASSAY_MIRROR") == "" {
		t.Skip("the real lots are not here: set ASSAY_MIRROR")
	}
	if err := pullFruit(); err != nil {
		t.Fatal(err)
	}
	return store.At(fruitDir)
}

func all[R any](records []R) []R { return records }

// expected reads figures from an independent implementation, keyed by their
// first columns.
func expected(t *testing.T, name string, keys int) map[string][]string {
	t.Helper()
	f, err := os.Open(filepath.Join(os.Getenv("ASSAY_MIRROR"), "..", "expected", name))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = f.Close() }()
	records, err := csv.NewReader(f).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	rows := map[string][]string{}
	for _, r := range records[1:] {
		rows[strings.Join(r[:keys], " ")] = r[keys:]
	}
	return rows
}

// sameRows requires the same keys, and equal text or numbers under each.
func sameRows(t *testing.T, got map[string][]any, want map[string][]string) {
	t.Helper()
	if len(got) != len(want) || len(want) == 0 {
		t.Errorf("got %d rows, want %d", len(got), len(want))
	}
	for key, cells := range want {
		if len(got[key]) != len(cells) {
			t.Errorf("%s: got %v, want %v", key, got[key], cells)
			continue
		}
		for i, cell := range cells {
			same := fmt.Sprint(got[key][i]) == cell
			if x, ok := got[key][i].(float64); ok {
				y, _ := strconv.ParseFloat(cell, 64)
				_, decimals, _ := strings.Cut(cell, ".")
				same = math.Abs(x-y) <= 0.51*math.Pow10(-len(decimals))
			}
			if !same {
				t.Errorf("%s: column %d is %v, want %s", key, i, got[key][i], cell)
			}
		}
	}
}

func TestRealLotsMatchAnIndependentImplementation(t *testing.T) {
	s := fruit(t)
	var mu sync.Mutex
	pairs, markets := map[string][]any{}, map[string][]any{}
	flip := func(a, b []string) int { return map[bool]int{true: 1}[stats.Flipped(a, b)] }
	for _, rules := range []lots.Rules{lots.Clean, lots.Published} {
		_, err := measure.Pairs(t.Context(), s, measure.Query{Method: stats.Method{Rules: rules}}, nil, func(p stats.Pair) bool {
			mu.Lock()
			defer mu.Unlock()
			key, tops, ranking, out := fmt.Sprintf("%s %s %s", rules, p.Date, p.Product), p.Tops(), p.Ranking(stats.ByMedian), p.LeftOut
			pairs[key] = []any{
				p.Rows, out.Resent, out.NoPrice, out.NoQuantity, out.NoWeight, len(ranking),
				strings.Join(tops.MeanPackage, "|"), strings.Join(tops.Mean, "|"), strings.Join(tops.Median, "|"),
				flip(tops.MeanPackage, tops.Mean), flip(tops.Mean, tops.Median), flip(tops.MeanPackage, tops.Median), p.Spread().Spread,
			}
			for _, m := range ranking {
				markets[key+" "+m.Name] = []any{m.Lots, m.MeanPackage, m.Mean, m.Median, m.PackKg()}
			}
			for _, o := range p.Outliers() {
				markets[key+" "+o.Market] = append(markets[key+" "+o.Market], o.Effect)
			}
			return true
		}, all)
		if err != nil {
			t.Fatal(err)
		}
	}
	sameRows(t, pairs, expected(t, "pairs.csv", 3))
	sameRows(t, markets, expected(t, "markets.csv", 4))
}

// The figures are from DuckDB on the feed's own rows.
func TestOneLotInAWeekOfRealGrapes(t *testing.T) {
	e := ok(measure.Prices(t.Context(), fruit(t), measure.Query{Products: []string{"포도"}}, measure.PriceOptions{Period: measure.Weekly}))
	week := e.Result.Prices[1]
	lot := e.Result.Impossible[0]
	equal(t, "the lot", []any{week.Period, lot.Date, lot.Market, lot.PackagePrice}, []any{lots.Date("2026-07-27"), lots.Date("2026-07-31"), "전주", 70_005_000.0})
	equal(t, "the week, in 억, which is 141 with that lot and one of 2.6", math.Round(*week.Turnover/1e8), 131)
	equal(t, "warned", warned(e.Header, "impossible_lots"), true)
}

func TestRealTotalsMatchAnIndependentReconciliation(t *testing.T) {
	got := map[string][]any{}
	for _, h := range ok(measure.Reconcile(t.Context(), fruit(t), measure.Query{})).Result.Houses {
		got[fmt.Sprintf("%s %s %s %s", h.Date, h.Product, h.Market, h.House)] = []any{*cmp.Or(h.SettledKg, new(0.0)), *h.LotsKg, h.Outcome} // the file has 0 for no totals
	}
	sameRows(t, got, expected(t, "reconcile.csv", 4))
}

func TestRealBananasThatTheFeedMisses(t *testing.T) {
	q := evidence.Question{Product: "바나나", Date: "2026-08-01", Narrowing: stats.Narrowing{Markets: []string{"강릉", "전주"}}}
	v := ok(measure.Compare(t.Context(), fruit(t), store.Filter{}, q)).Result
	equal(t, "the refusal", []any{v.Reason, strings.Contains(v.Detail, "3,575 kg")}, []any{evidence.NotInFeed, true})
}
