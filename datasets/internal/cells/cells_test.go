package cells_test

import (
	"testing"
	"time"

	"example.org/assay/datasets/internal/cells"
)

func TestOnlyTextFollowsTheDecimalMark(t *testing.T) {
	n := cells.Notation{Decimal: cells.Comma}
	for c, want := range map[cells.Cell]float64{
		cells.Of("1.125"): 1125, cells.Of("₩1 125,5원"): 1125.5, cells.Of("(3)"): -3, {Kind: cells.Number, Text: "1.125"}: 1.125,
	} {
		if x, _, err := n.Amount(c); x != want || err != nil {
			t.Errorf("%v is %v (%v), want %v", c, x, err, want)
		}
	}
	if p, err := n.Pack(cells.Cell{Kind: cells.Number, Text: "1.125"}); p.Size != 1.125 || err != nil {
		t.Errorf("got %+v (%v)", p, err)
	}
}

func TestPack(t *testing.T) {
	for text, want := range map[string]cells.Pack{
		"10kg 상자": {Size: 10, Sized: true, Unit: "kg", Packaging: "상자"},
		"500 그램":  {Size: 500, Sized: true, Unit: "g"},
		"20개":     {Size: 20, Sized: true, Unit: "개"},
		"㎏":       {Unit: "kg"},
		"N/A":     {},
	} {
		if got, err := (cells.Notation{}).Pack(cells.Of(text)); got != want || err != nil {
			t.Errorf("%s is %+v (%v), want %+v", text, got, err, want)
		}
	}
}

func TestADateInAColumnOfFloats(t *testing.T) {
	if got, err := (cells.Notation{}).Date(cells.Cell{Kind: cells.Number, Text: "2.0260814e+07"}); got != "2026-08-14" {
		t.Errorf("got %s (%v)", got, err)
	}
	if got, err := (cells.Notation{}).Date(cells.Of("2.026081e+07")); err == nil {
		t.Errorf("text that has lost a digit is read as %s", got)
	}
}

func TestTime(t *testing.T) {
	for _, text := range []string{"2026-08-14 18:00:00", "2026년 8월 14일 (금) 오후 6:00", "2026-08-14T09:00:00Z", "8/14/2026 6:00 PM", "46248.75"} {
		if got, err := (cells.Notation{}).Time(cells.Of(text)); got.Format(time.RFC3339) != "2026-08-14T18:00:00+09:00" {
			t.Errorf("%s is %v (%v)", text, got, err)
		}
	}
}

func TestGuesses(t *testing.T) {
	for _, tc := range []struct {
		a, b    string
		decimal cells.Decimal
		order   cells.Order
	}{
		{"17.000", "1,200", "", ""},
		{"17.000", "7,5", cells.Comma, ""},
		{"7.5", "1,200", cells.Point, ""},
		{"08/07/2026", "08/14/2026", "", cells.MDY},
		{"08/07/2026", "09/07/2026", "", ""},
		{"14/08/2026", "08/14/2026", "", ""},
	} {
		column := []cells.Cell{cells.Of(tc.a), cells.Of(tc.b)}
		if d, o := cells.GuessDecimal(column), cells.GuessOrder(column); d != tc.decimal || o != tc.order {
			t.Errorf("%s and %s: got %q and %q, want %q and %q", tc.a, tc.b, d, o, tc.decimal, tc.order)
		}
	}
}
