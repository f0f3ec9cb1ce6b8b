package measure_test

import (
	"slices"
	"testing"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/feed"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/stats/measure"
	"example.org/assay/stats/evidence"
)

func firstRows(n int) func(*store.Draft) {
	return func(d *store.Draft) {
		d.Rows, d.Completeness, d.Announced, d.DayTotal = d.Rows[:n], lots.Declared, 0, 0
	}
}

func TestEveryMeasurementNamesTheDoubtsOfItsSnapshot(t *testing.T) {
	const day = "2026-03-02"
	s := storeOf(t, sampleDay(day, 1), sampleDay(day, 1, firstRows(1000), later, inDataset), totalsOn(day, "사과 구리 가 1"))
	for _, m := range measure.Measurements() {
		if m.Name == "revisions" { // it compares the two
			continue
		}
		o := measure.Options{Measurement: "flips"}
		all := ok(m.Run(t.Context(), s, measure.Query{}, o))
		equal(t, m.Name+": rows read", all.Inputs[0].Rows, 2000)
		equal(t, m.Name+": tells of the newer one", warned(all.Header, "newer_incomplete"), true)
		half := ok(m.Run(t.Context(), s, measure.Query{Filter: store.Filter{Dataset: "short"}}, o))
		equal(t, m.Name+": rows of the dataset", half.Inputs[0].Rows, 1000)
		equal(t, m.Name+": tells of the loss", warned(half.Header, "rows_lost"), true)
	}
}

func inDataset(d *store.Draft) { d.Dataset = "short" }

// Four lots of a variety are too few to be a loss, and still did trade.
func TestALotThatAnySnapshotHasDidTrade(t *testing.T) {
	const day = "2026-03-02"
	rare := func(d *store.Draft) {
		for i := range 4 {
			d.Rows[i].Set(feed.Product, []string{"사과", "무화과잎"}[i/3])
			d.Rows[i].Set(feed.Variety, "희귀")
			d.Rows[i].Set(feed.Market, "부산국제수산")
		}
	}
	accepted := func(d *store.Draft) { d.Accepted.Loss = true }
	ask := func(s *store.Store, f store.Filter, product, variety string) evidence.Verdict {
		return ok(measure.Compare(t.Context(), s, f, evidence.Question{Product: product, Date: day, Narrowing: stats.Narrowing{Variety: variety}})).Result
	}
	plain := sampleDay(day, 1, later, accepted, inDataset)
	equal(t, "alone", ask(storeOf(t, plain), store.Filter{}, "사과", "희귀").Reason, evidence.NoneTraded)
	for name, other := range map[string]store.Draft{
		"an earlier one":         sampleDay(day, 1, rare),
		"a later partial one":    sampleDay(day, 1, rare, partial, later, later),
		"one outside the filter": sampleDay(day, 1, rare, later, later),
	} {
		s, f := storeOf(t, plain, other), store.Filter{Dataset: "short"}
		equal(t, name+": the variety", ask(s, f, "사과", "희귀").Reason, evidence.Incomplete)
		equal(t, name+": the product", ask(s, f, "무화과잎", "").Reason, evidence.Incomplete)
		equal(t, name+": absent", slices.Contains(ask(s, f, "사과", "").Absent, "부산국제수산"), false)
		equal(t, name+": a variety that none has", ask(s, f, "사과", "없음").Reason, evidence.NoneTraded)
		equal(t, name+": left out of flips", ok(measure.Flips(t.Context(), s, measure.Query{Filter: f})).Sample.Excluded["incomplete"], 1)
	}
}

func TestLostRowsMightHavePaidMore(t *testing.T) {
	const day = "2026-03-02"
	// The short snapshot lacks grapes and a market. The rest are apples, for which 서울가락 pays far more.
	short := sampleDay(day, 1, later, inDataset, func(d *store.Draft) {
		d.Rows = slices.DeleteFunc(d.Rows, func(r feed.Row) bool {
			return r.Get(feed.Product) == "포도" || r.Get(feed.Market) == "대구북부"
		})
		for i := range d.Rows {
			d.Rows[i].Set(feed.Product, "사과")
			if d.Rows[i].Get(feed.Market) == "서울가락" {
				d.Rows[i].Set(feed.Price, "900000")
			}
		}
		firstRows(len(d.Rows))(d)
	})
	ask := func(s *store.Store, product string) evidence.Verdict {
		return ok(measure.Compare(t.Context(), s, store.Filter{Dataset: "short"}, evidence.Question{Product: product, Date: day})).Result
	}
	alone, both := storeOf(t, short), storeOf(t, sampleDay(day, 1), short)

	equal(t, "the lead, alone", ask(alone, "사과").Lead, stats.Clear)
	equal(t, "absent, alone", slices.Contains(ask(alone, "사과").Absent, "대구북부"), true)
	equal(t, "grapes, alone", ask(alone, "포도").Reason, evidence.NoneTraded)

	clearLeads := func(s *store.Store) int {
		return ok(measure.Thresholds(t.Context(), s, measure.Query{Filter: store.Filter{Dataset: "short"}}, 0)).Result.Tops.ClearLead.K
	}
	equal(t, "clear leads, alone and beside the fuller one", []int{clearLeads(alone), clearLeads(both)}, []int{1, 0})

	apples, grapes := ask(both, "사과"), ask(both, "포도")
	equal(t, "the lead", apples.Lead, stats.Unclear)
	equal(t, "markets called absent", len(apples.Absent), 0)
	equal(t, "rows lost", apples.RowsLost > 0, true)
	equal(t, "grapes", grapes.Reason, evidence.Incomplete)
	equal(t, "the day's total", grapes.RowsTotal, 0)
	flips := ok(measure.Flips(t.Context(), both, measure.Query{Filter: store.Filter{Dataset: "short"}, Products: []string{"포도"}}))
	equal(t, "pairs left out as incomplete", flips.Sample.Excluded["incomplete"], 1)
}
