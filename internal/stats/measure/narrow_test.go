package measure_test

import (
	"testing"

	"example.org/assay/datasets/store"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/stats/measure"
	"example.org/assay/stats/evidence"
)

func TestAQueryNarrowsAsAQuestionDoes(t *testing.T) {
	s := storeOf(t, sampleDay("2026-03-02", 1))
	q := measure.Query{Products: []string{"사과"}}
	whole := ok(measure.Inventory(t.Context(), s, q)).Result[0]
	q.Narrowing = stats.Narrowing{Variety: whole.Kinds[0].Variety, PackKg: whole.Kinds[0].PackKg}
	equal(t, "kinds", ok(measure.Inventory(t.Context(), s, q)).Result[0].Kinds, whole.Kinds[:1])

	q.Narrowing.Markets = []string{"서울가락", "부산국제수산"}
	got := ok(measure.Prices(t.Context(), s, q, measure.PriceOptions{}))
	want := ok(measure.Compare(t.Context(), s, store.Filter{}, evidence.Question{Product: "사과", Date: "2026-03-02", Narrowing: q.Narrowing}))
	equal(t, "lots", got.Sample.N, want.Sample.N)
	equal(t, "a market with no lot is named", warned(got.Header, "markets_not_seen"), true)

	q.Narrowing.Variety += "x"
	got = ok(measure.Prices(t.Context(), s, q, measure.PriceOptions{}))
	equal(t, "a mistyped variety", []any{got.Sample.N, warned(got.Header, "nothing_fits"), warned(got.Header, "variety_not_seen")}, []any{0, true, true})
}
