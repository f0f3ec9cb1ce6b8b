package measure_test

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"testing"
	"time"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/datasets/sample"
	"example.org/assay/internal/feed"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/stats/measure"
	"example.org/assay/stats/evidence"
	"example.org/assay/stats/result"
)

func sampleDay(date lots.Date, seed uint64, changes ...func(*store.Draft)) store.Draft {
	m, rows := sample.Options{Rows: 2000, Seed: seed}.Day(date)
	d := store.Draft{Manifest: m, Rows: rows}
	for _, change := range changes {
		change(&d)
	}
	return d
}

func extractOf(products ...string) func(*store.Draft) {
	return func(d *store.Draft) {
		d.Rows = slices.DeleteFunc(d.Rows, func(r feed.Row) bool { return !slices.Contains(products, r.Get(feed.Product)) })
		d.Products, d.Completeness, d.ServedOrder = products, lots.Declared, false
	}
}

func partial(d *store.Draft) { d.Rows, d.Completeness = d.Rows[:500], lots.Partial }
func later(d *store.Draft)   { d.MeasuredAt = d.MeasuredAt.Add(time.Hour) }
func open(d *store.Draft)    { d.MeasuredAt = d.Date.Time().Add(17 * time.Hour) }

func storeOf(t *testing.T, drafts ...store.Draft) *store.Store {
	t.Helper()
	s := store.At(t.TempDir())
	if _, err := s.Put(t.Context(), drafts...); err != nil {
		t.Fatal(err)
	}
	return s
}

// ok fails the test on an error, by a panic, so that it can wrap a call.
func ok[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s = %+v, want %+v", what, got, want)
	}
}

func warned(h result.Header, code string) bool {
	return slices.ContainsFunc(h.Warnings, func(w result.Warning) bool { return w.Code == code })
}

func TestPairsThatCannotBeMeasuredAreCountedByReason(t *testing.T) {
	s := storeOf(t, sampleDay("2026-03-02", 1), sampleDay("2026-03-03", 1, partial), sampleDay("2026-03-04", 1, open),
		sampleDay("2026-03-05", 1, extractOf("포도")), sampleDay("2026-03-06", 1, func(d *store.Draft) {
			for i := range d.Rows {
				d.Rows[i].Set(feed.Market, "원주")
			}
		}), sampleDay("2026-03-08", 1))
	e := ok(measure.Flips(t.Context(), s, measure.Query{Products: []string{"사과", "사과"}}))
	equal(t, "sample", e.Sample, result.Sample{N: 1, Unit: "pairs", Excluded: map[string]int{
		"incomplete": 1, "day_open": 1, "not_in_extract": 1, "too_thin": 1, "not_looked": 1, "none_traded": 1,
	}})
	equal(t, "warned of Saturday", warned(e.Header, "days_not_looked"), true)
}

func TestEachProductComesFromItsOwnNewestSnapshot(t *testing.T) {
	const day = "2026-03-02"
	whole, grapes := sampleDay(day, 1), sampleDay(day, 1, extractOf("포도"), later)
	for i := range grapes.Rows {
		grapes.Rows[i].Set(feed.Price, strconv.Itoa(1000*i))
	}
	spread := func(s *store.Store, product string) stats.Spread {
		pairs := ok(measure.Spreads(t.Context(), s, measure.Query{})).Result.Pairs
		return pairs[slices.IndexFunc(pairs, func(p stats.Spread) bool { return p.Product == product })]
	}
	both := storeOf(t, whole, grapes, sampleDay(day, 1, partial, later, later))
	equal(t, "grapes", spread(both, "포도"), spread(storeOf(t, grapes), "포도"))
	equal(t, "apples", spread(both, "사과"), spread(storeOf(t, whole), "사과"))
	e := ok(measure.Flips(t.Context(), both, measure.Query{}))
	equal(t, "inputs", len(e.Inputs), 2)
	equal(t, "the newer one is mentioned", warned(e.Header, "newer_incomplete"), true)
}

func TestSyntheticDaysAreNotMeasuredWithRealOnes(t *testing.T) {
	s := storeOf(t, sampleDay("2026-03-02", 1), sampleDay("2026-03-03", 1, func(d *store.Draft) { d.Synthetic = false }))
	e := ok(measure.Flips(t.Context(), s, measure.Query{}))
	if e.Synthetic || len(e.Inputs) != 1 || !warned(e.Header, "synthetic_left_out") {
		t.Errorf("got %+v", e.Header)
	}
}

func TestAnExtractAnswersAsItsFullDay(t *testing.T) {
	const day = "2026-03-02"
	for seed := range uint64(4) {
		products := []string{"사과", "배추", "배", "무"}
		full, extract := storeOf(t, sampleDay(day, seed)), storeOf(t, sampleDay(day, seed, extractOf(products...)))
		for _, product := range products {
			q := evidence.Question{Product: product, Date: day}
			a, b := ok(measure.Compare(t.Context(), full, store.Filter{}, q)), ok(measure.Compare(t.Context(), extract, store.Filter{}, q))
			equal(t, product, b.Result.Answer, a.Result.Answer)
			equal(t, product, b.Result.Headline, a.Result.Headline)
		}
	}
}

func TestDamageIsARefusalAndAnError(t *testing.T) {
	s := storeOf(t, sampleDay("2026-03-02", 1), sampleDay("2026-03-03", 1))
	if err := os.Truncate(ok(filepath.Glob(s.Dir() + "/lots/*/*02/*"))[0], 100); err != nil {
		t.Fatal(err)
	}
	e, err := measure.Compare(t.Context(), s, store.Filter{}, evidence.Question{Product: "사과", Date: "2026-03-02"})
	if _, damaged := errors.AsType[*store.DamagedError](err); !damaged || e.Result.Reason != evidence.Failed {
		t.Errorf("got %+v, %v", e.Result, err)
	}
	if _, err := measure.Flips(t.Context(), s, measure.Query{}); err == nil {
		t.Error("flips were measured around a damaged day")
	}
}

func TestAPanicIsARefusal(t *testing.T) {
	e, err := measure.Compare(t.Context(), nil, store.Filter{}, evidence.Question{Product: "사과", Date: "2026-03-02"})
	if err == nil || e.Result.Reason != evidence.Failed {
		t.Errorf("got %+v, %v", e.Result, err)
	}
}

func TestCoverageNeedsServedOrder(t *testing.T) {
	s := storeOf(t, sampleDay("2026-03-02", 1), sampleDay("2026-03-03", 1, partial),
		sampleDay("2026-03-04", 1, func(d *store.Draft) { d.ServedOrder = false }))
	e := ok(measure.Coverage(t.Context(), s, store.Filter{}, 0))
	equal(t, "sample", e.Sample, result.Sample{N: 2, Unit: "days", Excluded: map[string]int{"not_served_order": 1}})
	whole, short := e.Result.Days[0], e.Result.Coverage
	equal(t, "shares", []float64{*whole.Share, *short.Share}, []float64{0.5, 0.25})
	equal(t, "markets traded are known", []bool{whole.MarketsTraded != nil, short.MarketsTraded != nil}, []bool{true, false})
}

func TestMarketsGiveAnExtractsShareOfItsDay(t *testing.T) {
	d := sampleDay("2026-03-02", 1, extractOf("사과", "포도"))
	m := ok(measure.Markets(t.Context(), storeOf(t, d), measure.Query{})).Result
	equal(t, "share", *m.ShareOfDay, float64(len(d.Rows))/2000)
	d.DayTotal = 0
	equal(t, "share of an unknown day", ok(measure.Markets(t.Context(), storeOf(t, d), measure.Query{})).Result.ShareOfDay, nil)
}

func TestWeeklyPricesNameTheirMissingDays(t *testing.T) {
	s := storeOf(t, sampleDay("2026-03-02", 1), sampleDay("2026-03-03", 1), sampleDay("2026-03-04", 1, partial),
		sampleDay("2026-03-08", 1), sampleDay("2026-03-09", 1))
	q := measure.Query{Products: []string{"사과"}}
	days := ok(measure.Prices(t.Context(), s, q, measure.PriceOptions{})).Result.Prices
	weeks := ok(measure.Prices(t.Context(), s, q, measure.PriceOptions{Period: measure.Weekly})).Result.Prices
	equal(t, "lots", weeks[0].Lots, days[0].Lots+days[1].Lots)
	equal(t, "missing", weeks[0].DaysMissing, []lots.Date{"2026-03-04", "2026-03-05", "2026-03-06", "2026-03-07"})
	equal(t, "change", *weeks[1].Change, *days[2].Median / *days[0].Median - 1)
}

func TestMonthlyPricesCountTheirDays(t *testing.T) {
	s := storeOf(t, sampleDay("2026-02-27", 1), sampleDay("2026-02-28", 1), sampleDay("2026-03-02", 1), sampleDay("2026-03-03", 1, partial))
	q := measure.Query{Products: []string{"사과"}}
	days := ok(measure.Prices(t.Context(), s, q, measure.PriceOptions{})).Result
	equal(t, "missing", days.Missing["사과"], []lots.Date{"2026-03-01"})
	e := ok(measure.Prices(t.Context(), s, q, measure.PriceOptions{Period: measure.Monthly}))
	february, march := e.Result.Prices[0], e.Result.Prices[1]
	equal(t, "periods", []lots.Date{february.Period, march.Period, march.Before}, []lots.Date{"2026-02-01", "2026-03-01", "2026-02-01"})
	equal(t, "slips", *february.Slips, *days.Prices[0].Slips+*days.Prices[1].Slips)
	equal(t, "days", []int{len(february.DaysMissing), len(march.DaysMissing), march.Days, march.DaysBefore}, []int{22, 25, 1, 2})
	equal(t, "with no day of the month in common", []bool{march.Change != nil, march.VolumeChange != nil}, []bool{true, false})
}

func TestSensitivityAgreesWithMeasuringAgain(t *testing.T) {
	s := storeOf(t, sampleDay("2026-03-02", 1), sampleDay("2026-03-03", 1))
	r := ok(measure.Sensitivity(t.Context(), s, measure.Query{}, "flips")).Result
	for name, q := range map[string]measure.Query{
		"as asked":           {},
		"--rules published":  {Method: stats.Method{Rules: lots.Published}},
		"--min-lots 10":      {Method: stats.Method{MinLots: 10}},
		"without 2026-03-02": {Filter: store.Filter{From: "2026-03-03"}},
	} {
		want := ok(measure.Flips(t.Context(), s, q)).Result.Unit
		got := r.Variants[slices.IndexFunc(r.Variants, func(v measure.Variant) bool { return v.Variant == name })].Figures[0]
		equal(t, name, got, measure.Figure{Name: "unit", Value: want.Share, N: want.N})
		if *got.Value < *r.Figures[0].Min || *got.Value > *r.Figures[0].Max {
			t.Errorf("%s lies outside the range", name)
		}
	}
}
