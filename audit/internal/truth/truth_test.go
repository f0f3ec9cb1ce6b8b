package truth

import (
	"slices"
	"testing"

	"example.org/assay/datasets/lots"
)

func TestAnswer(t *testing.T) {
	lot := func(market string, price, kg, packages float64) lots.Lot {
		return lots.Lot{Market: market, Origin: "제주 " + market, Price: price, PackKg: kg, UnitSize: kg, Quantity: packages}
	}
	// In won/kg: 구리 has 1,000 (10 kg sold) and 4,000 (50 kg); 수원 has 3,000 (10 kg).
	day := []lots.Lot{lot("구리", 10_000, 10, 1), lot("구리", 20_000, 5, 10), lot("수원", 30_000, 10, 1), lot("수원", 0, 10, 1)}
	for _, c := range []struct {
		average, per string
		scope        Scope
		top          string
		overall      float64
	}{
		{Mean, PerKg, Scope{}, "수원", 8000.0 / 3},
		{WeightedMean, PerKg, Scope{}, "구리", 240_000.0 / 70},
		{WeightedMean, PerPackage, Scope{}, "수원", 240_000.0 / 12},
		{Mean, PerKg, Scope{MaxPrice: 25_000}, "구리", 2500},
		{Mean, PerKg, Scope{MaxPerKg: 3500}, "수원", 2000},
		{Mean, PerKg, Scope{MaxTimesMedian: 2}, "구리", 3500},
		{Median, PerKg, Scope{Origins: []string{"수원"}}, "수원", 3000},
	} {
		a := Statistic{Average: c.average, Per: c.per}.Answer(c.scope, day)
		if !slices.Equal(a.Top, []string{c.top}) || a.Price(AllMarkets) != c.overall {
			t.Errorf("%+v: got %v and %v", c, a.Top, a.Price(AllMarkets))
		}
	}
	other := Statistic{Average: Other, Per: PerKg}.Answer(Scope{}, day)
	if !other.Allows("구리", 1234) || other.Allows("구리", 998) || other.Allows("구리", 4002) {
		t.Error("an unknown average must lie between the cheapest lot and the dearest")
	}
}

func TestPrintedAs(t *testing.T) {
	for said, want := range map[float64]bool{
		5042: true, 5041: true, 5041.7: true, 5041.67: true, 5040: true, 5000: true,
		5043: false, 5041.9: false, 5030: false, 5100: false, 50417: false, 1: false, 0: false,
	} {
		if got := printedAs(60500.0/12, said); got != want {
			t.Errorf("5,041.67 printed as %v: %v", said, got)
		}
	}
}
