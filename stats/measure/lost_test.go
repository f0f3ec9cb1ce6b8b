package measure_test

import (
	"slices"
	"strings"
	"testing"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/feed"
	"example.org/assay/stats"
	"example.org/assay/stats/evidence"
	"example.org/assay/stats/measure"
)

func firstRows(n int) func(*store.Draft) {
	return func(d *store.Draft) {
		d.Rows, d.Completeness, d.Announced, d.DayTotal = d.Rows[:n], lots.Declared, 0, 0
	}
}

func TestASnapshotThatLostRowsIsDoubted(t *testing.T) {
	const day = "2026-03-02"
	whole := sampleDay(day, 1)
	half := sampleDay(day, 1, firstRows(1000), later)
	accepted := func(d *store.Draft) { d.Note = "accepted that it lost 1000 of the 2000 rows of the day" }
	apples := extractOf("사과")
	for name, c := range map[string]struct {
		drafts []store.Draft
		want   bool
	}{
		"half after whole":       {[]store.Draft{whole, half}, true},
		"whole after half":       {[]store.Draft{half, sampleDay(day, 1, later, later)}, false},
		"a revision":             {[]store.Draft{whole, sampleDay(day, 1, firstRows(1900), later)}, false},
		"revisions that add up":  {[]store.Draft{whole, sampleDay(day, 1, firstRows(1920), later), sampleDay(day, 1, firstRows(1840), later, later)}, true},
		"half twice":             {[]store.Draft{whole, half, sampleDay(day, 1, firstRows(1001), later, later)}, true},
		"an accepted loss":       {[]store.Draft{whole, sampleDay(day, 1, firstRows(1000), later, accepted)}, false},
		"after an accepted loss": {[]store.Draft{whole, sampleDay(day, 1, firstRows(1000), later, accepted), sampleDay(day, 1, firstRows(1001), later, later)}, false},
		"an extract of the day":  {[]store.Draft{whole, sampleDay(day, 1, apples, later)}, false},
		"half of an extract":     {[]store.Draft{sampleDay(day, 1, apples), sampleDay(day, 1, firstRows(1000), apples, later)}, true},
		"a narrower extract":     {[]store.Draft{sampleDay(day, 1, extractOf("사과", "포도")), sampleDay(day, 1, apples, later)}, false},
		"after untrusted rows":   {[]store.Draft{sampleDay(day, 1, partial), sampleDay(day, 1, firstRows(400), later)}, false},
	} {
		s := storeOf(t, c.drafts...)
		flips := ok(measure.Flips(t.Context(), s, measure.Query{}))
		equal(t, name+": flips warns", warned(flips.Header, "rows_lost"), c.want)
		answer := ok(measure.Compare(t.Context(), s, store.Filter{}, evidence.Question{Product: "사과", Date: day}))
		equal(t, name+": compare warns", warned(answer.Header, "rows_lost"), c.want)
		equal(t, name+": the headline tells", strings.Contains(answer.Result.Headline, "earlier snapshot"), c.want)

		var pins []store.Pin
		for _, in := range answer.Inputs {
			pins = append(pins, store.Pin{Digest: in.Digest, MeasuredAt: in.MeasuredAt})
		}
		again := ok(measure.Compare(t.Context(), s, store.Filter{Pins: pins}, evidence.Question{Product: "사과", Date: day}))
		equal(t, name+": from its inputs alone", again.Result.Headline, answer.Result.Headline)
	}
}

func TestCoverageDoubtsADayThatLostRows(t *testing.T) {
	const day = "2026-03-02"
	shuffled := func(d *store.Draft) { d.ServedOrder = false }
	s := storeOf(t, sampleDay(day, 1, shuffled), sampleDay(day, 1, firstRows(1000), later))
	equal(t, "it warns", warned(ok(measure.Coverage(t.Context(), s, store.Filter{}, 0)).Header, "rows_lost"), true)
}

func TestLostRowsMightHavePaidMore(t *testing.T) {
	const day = "2026-03-02"
	// The short snapshot lacks grapes and a market. The rest are apples, for which 서울가락 pays far more.
	short := sampleDay(day, 1, later, func(d *store.Draft) {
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
		return ok(measure.Compare(t.Context(), s, store.Filter{}, evidence.Question{Product: product, Date: day})).Result
	}
	alone, both := storeOf(t, short), storeOf(t, sampleDay(day, 1), short)

	equal(t, "the lead, alone", ask(alone, "사과").Lead, stats.Clear)
	equal(t, "absent, alone", slices.Contains(ask(alone, "사과").Absent, "대구북부"), true)
	equal(t, "grapes, alone", ask(alone, "포도").Reason, evidence.NoneTraded)

	apples, grapes := ask(both, "사과"), ask(both, "포도")
	equal(t, "the lead", apples.Lead, stats.Unclear)
	equal(t, "markets called absent", len(apples.Absent), 0)
	equal(t, "rows lost", apples.RowsLost, 2000-len(short.Rows))
	equal(t, "grapes", grapes.Reason, evidence.Incomplete)
	equal(t, "the day's total", grapes.RowsTotal, 0)
	flips := ok(measure.Flips(t.Context(), both, measure.Query{Products: []string{"포도"}}))
	equal(t, "pairs left out as incomplete", flips.Sample.Excluded["incomplete"], 1)
}
