package stats_test

import (
	"flag"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/stats"
)

// The seed is fixed, so that a failure is a change in the code. -rapid.seed
// tries others.
func init() {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
}

var anyLots = rapid.SliceOfN(rapid.Custom(func(t *rapid.T) lots.Lot {
	pick := func(names ...string) string { return rapid.SampledFrom(names).Draw(t, "name") }
	kg := rapid.SampledFrom([]float64{0.5, 2, 3, 7.5}).Draw(t, "kg")
	return lots.Lot{
		Product: "배", Market: pick("a", "b", "c"), Variety: pick("x", "y"), Origin: pick("경북", "경상북도", "충남"),
		Slip: pick("1", "2", "3", "4", "5", "6", "7", "8"), Price: 100 * float64(rapid.IntRange(0, 40).Draw(t, "price")),
		Quantity: 1, UnitSize: kg, PackKg: kg, Resent: pick("", "", "", "", "yes") != "",
	}
}), 30, 90)

func TestRowOrderChangesNoCleanFigure(t *testing.T) {
	figures := func(ls []lots.Lot) []any {
		p := pairOf(stats.Method{}, ls)
		if !p.Measurable() {
			return nil
		}
		return []any{p.LeftOut, p.Tops(), p.Spread(), p.Outliers(), p.Contest(), p.Kinds(), p.Standings(), p.Remix(), pricesOf(p)}
	}
	rapid.Check(t, func(t *rapid.T) {
		ls := anyLots.Draw(t, "lots")
		if a, b := figures(ls), figures(rapid.Permutation(ls).Draw(t, "order")); !reflect.DeepEqual(a, b) {
			t.Fatalf("in one order\n%+v\nand in another\n%+v", a, b)
		}
	})
}

func TestRepackingChangesNoMedian(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		ls := anyLots.Draw(t, "lots")
		repacked := with(slices.Clone(ls), func(l *lots.Lot) {
			times := float64(rapid.IntRange(1, 20).Draw(t, "times"))
			l.Price, l.PackKg = l.Price*times, l.PackKg*times
		})
		a, b := pairOf(stats.Method{}, ls), pairOf(stats.Method{}, repacked)
		if !slices.EqualFunc(a.Markets, b.Markets, func(a, b stats.Market) bool { return a.Median == b.Median }) {
			t.Fatalf("medians changed from %+v to %+v", a.Markets, b.Markets)
		}
	})
}

// A day with very many names is laid out in another way, which must not show.
func TestOtherProductsChangeNoFigure(t *testing.T) {
	var odd []lots.Lot
	for i := range 300 {
		odd = append(odd, lots.Lot{Product: fmt.Sprint(i), Market: fmt.Sprint(i)}, lots.Lot{Product: fmt.Sprint("배", i), Market: "b"})
	}
	figures := func(p stats.Pair) []any {
		narrow := p.Narrow(stats.Narrowing{Variety: "x"})
		return []any{p.Rows, p.LeftOut, p.Tops(), p.Standings(), narrow.Rows, narrow.LeftOut, narrow.Tops()}
	}
	rapid.Check(t, func(t *rapid.T) {
		ls, m := anyLots.Draw(t, "lots"), rapid.SampledFrom([]stats.Method{{}, published}).Draw(t, "method")
		if a, b := figures(pairOf(m, ls)), figures(pairOf(m, odd, ls)); !reflect.DeepEqual(a, b) {
			t.Fatalf("alone\n%+v\nand among others\n%+v", a, b)
		}
	})
}
