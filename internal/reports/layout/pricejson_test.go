package layout_test

import (
	"reflect"
	"strings"
	"testing"

	"example.org/assay/internal/reports/layout"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/stats/measure"
	"example.org/assay/reports"
	"example.org/assay/stats/result"
)

// fill gives v a value that is not zero.
func fill(v reflect.Value, number float64) {
	switch v.Kind() {
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		fill(v.Elem(), number)
	case reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 2, 2))
		fill(v.Index(0), number)
	case reflect.String:
		v.SetString("포도 \"<\n\u202e\xff")
	case reflect.Bool:
		v.SetBool(true)
	case reflect.Int:
		v.SetInt(7)
	case reflect.Float64:
		v.SetFloat(number)
	default:
	}
}

// It sets each field in turn, so it fails for a new one that the quick writer does not know.
func TestPricesAreWrittenAsReflectionWould(t *testing.T) {
	var e result.Envelope[measure.PriceList]
	for _, field := range reflect.VisibleFields(reflect.TypeFor[measure.PeriodPrice]()) {
		for _, number := range []float64{0, -1, 1.0 / 3, 1e-7, 5e9, 1e21} {
			p := &measure.PeriodPrice{ProductPeriod: &measure.ProductPeriod{Period: "2026-03-09"}, Price: stats.Price{Labels: new(stats.Labels), VolumeSource: stats.FromLots}}
			if !field.Anonymous {
				fill(reflect.ValueOf(p).Elem().FieldByIndex(field.Index), number)
			}
			e.Result.Prices = append(e.Result.Prices, p)
		}
	}
	var got, want strings.Builder
	if err := layout.Write(&got, reports.JSON, result.English, e); err != nil || reports.WriteJSON(&want, e) != nil {
		t.Fatal(err)
	}
	gotLines := strings.Split(got.String(), "\n")
	for i, line := range strings.Split(want.String(), "\n") {
		if gotLines[i] != line {
			t.Fatalf("line %d is %s, want %s", i+1, gotLines[i], line)
		}
	}
}
