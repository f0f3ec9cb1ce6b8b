package measure_test

import (
	"fmt"
	"strings"
	"testing"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/feed"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/stats/measure"
	"example.org/assay/stats/evidence"
	"example.org/assay/stats/result"
)

func with(f feed.Field, text string) func(*store.Draft) {
	return func(d *store.Draft) {
		for i := range d.Rows {
			d.Rows[i].Set(f, text)
		}
	}
}

func newerAndPartial(d *store.Draft) {
	d.Completeness, d.MeasuredAt = lots.Partial, d.MeasuredAt.AddDate(0, 0, 1)
}

func pricesBy(t *testing.T, by lots.Column, q measure.Query, days ...store.Draft) result.Envelope[measure.PriceList] {
	t.Helper()
	return ok(measure.Prices(t.Context(), storeOf(t, days...), q, measure.PriceOptions{Grouping: ok(stats.GroupBy(by)), LookBack: true}))
}

func TestOnlyTotalsThatAccountForTheTradeSayThatNoneTraded(t *testing.T) {
	sold, settled := lotsOn(monday, "포도 구리 가 10"), totalsOn(monday, "포도 구리 가 10")
	more := totalsOn(monday, "포도 구리 가 10", "포도 안동 다 20")
	const none, notShown = "no such lot traded", "the feed shows no"
	for name, tc := range map[string]struct {
		variety string
		days    []store.Draft
		want    string
	}{
		"they do":                         {"", []store.Draft{sold, settled}, none},
		"they state another variety":      {"거봉", []store.Draft{sold, changed(totalsOn(monday, "포도 구리 가 10", "포도 안동 다 20"), with(feed.Variety, "캠벨"))}, none},
		"they state no variety":           {"거봉", []store.Draft{sold, more}, notShown},
		"a house of other goods has none": {"", []store.Draft{lotsOn(monday, "포도 구리 가 10", "배 안동 다 5"), settled}, notShown},
		"they hold less than the lots":    {"", []store.Draft{sold, totalsOn(monday, "포도 구리 가 1")}, notShown},
		"newer ones show trade":           {"", []store.Draft{sold, settled, changed(more, newerAndPartial)}, "it traded"},
	} {
		q := evidence.Question{Product: "포도", Date: monday, Narrowing: stats.Narrowing{Markets: []string{"안동"}, Variety: tc.variety}}
		if v := ok(measure.Compare(t.Context(), storeOf(t, tc.days...), store.Filter{}, q)).Result; !strings.Contains(v.Headline, tc.want) {
			t.Errorf("%s: got %q, want %q", name, v.Headline, tc.want)
		}
	}
}

func TestOnlyTotalsThatAccountForTheTradeGiveVolumes(t *testing.T) {
	sold, grapes := lotsOn(monday, "포도 구리 가 100", "포도 구리 나 100", "배 구리 나 1"), measure.Query{Products: []string{"포도"}}
	settled := func(lines ...string) store.Draft { return totalsOn(monday, append(lines, "배 구리 나 1")...) }
	fromLots := []string{"포도 가 100 lots 50% ?%", "포도 나 100 lots 50% ?%"}
	for name, tc := range map[string]struct {
		totals []store.Draft
		want   []string
		warned bool
	}{
		"within the limit":        {[]store.Draft{settled("포도 구리 가 96", "포도 구리 나 104")}, []string{"포도 가 96 totals 48% ?%", "포도 나 104 totals 52% ?%"}, false},
		"a house lacks a product": {[]store.Draft{settled("포도 구리 가 100")}, fromLots, true},
		"less than the lots":      {[]store.Draft{settled("포도 구리 가 1", "포도 구리 나 100")}, fromLots, true},
		"less than newer totals":  {[]store.Draft{settled("포도 구리 가 100", "포도 구리 나 100"), changed(settled("포도 구리 가 500"), newerAndPartial)}, fromLots, true},
	} {
		e := pricesBy(t, lots.House, grapes, append(tc.totals, sold)...)
		equal(t, name, []any{volumes(e.Result.Prices), warned(e.Header, "totals_fall_short")}, []any{tc.want, tc.warned})
	}
	noPack := changed(settled("포도 구리 가 300", "포도 구리 나 100"), with(feed.UnitSize, ""))
	equal(t, "totals with no pack", volumes(pricesBy(t, lots.PackKg, grapes, sold, noPack).Result.Prices), []string{"포도 1 200 lots 100% ?%"})
}

func TestAGroupWithAnySignOfTradeIsNotGone(t *testing.T) {
	tuesday := monday.AddDays(1)
	q := measure.Query{Filter: store.Filter{From: tuesday}}
	before, sold := lotsOn(monday, "포도 구리 가 10", "포도 안동 다 10"), lotsOn(tuesday, "포도 구리 가 10")
	settled := changed(totalsOn(tuesday, "포도 안동 다 10"), notWhole)
	e := pricesBy(t, lots.MarketName, q, before, sold, settled)
	equal(t, "partial totals", []any{volumes(e.Result.Prices), warned(e.Header, "not_in_feed"), len(e.Inputs)},
		[]any{[]string{"포도 구리 10 lots ?% 0%", "포도 안동 ? lots ?% ?%"}, true, 3})

	unpriced := lotsOn(tuesday, "포도 구리 가 10", "포도 안동 다 10")
	unpriced.Rows[1].Set(feed.Price, "0")
	equal(t, "lots with no price", volumes(pricesBy(t, lots.MarketName, q, before, unpriced).Result.Prices)[1], "포도 안동 ? lots ?% ?%")

	q.Narrowing.Markets = []string{"안동"}
	equal(t, "no lot at all", volumes(pricesBy(t, "", q, sold, settled).Result.Prices), []string{"포도 ? lots ?% ?%"})
}

func TestAProductThatVanishesIsGone(t *testing.T) {
	list := pricesByHouse(t, measure.Query{Filter: store.Filter{From: monday.AddDays(1)}}, measure.Daily,
		lotsOn(monday, "포도 구리 가 10", "배 구리 가 90"), lotsOn(monday.AddDays(1), "포도 구리 가 10"))
	equal(t, "rows", volumes(append(list.Prices, list.AllProducts...)), []string{"배 가 0 lots ?% -100% gone", "포도 가 10 lots 100% 0%", "가 10 lots 100% -90%"})
}

func TestHousesThatShareANameAreNamed(t *testing.T) {
	for typed, want := range map[string]bool{"가": true, "구리 가": false} {
		e := pricesBy(t, "", measure.Query{Narrowing: stats.Narrowing{Houses: []string{typed}}}, lotsOn(monday, "포도 구리 가 1", "포도 안동 가㈜ 1"))
		equal(t, typed, warned(e.Header, "shared_house_name"), want)
	}
}

func TestAChangeSaysWhatItRestsOn(t *testing.T) {
	var open []string
	for i := range 10 {
		open = append(open, fmt.Sprintf("포도 시장%d 가 10", i))
	}
	days := []store.Draft{lotsOn(monday.AddDays(-3), open...), lotsOn(monday.AddDays(-2), open[:4]...), lotsOn(monday, open...)}
	q := measure.Query{Filter: store.Filter{From: monday}}
	equal(t, "after a holiday", warned(pricesBy(t, "", q, days...).Header, "few_markets_compared"), true)
	equal(t, "after a full day", warned(pricesBy(t, "", q, days[0], days[2]).Header, "few_markets_compared"), false)
	q.Narrowing.Markets = []string{"시장9"}
	equal(t, "a market that was closed", pricesBy(t, "", q, days...).Result.Prices[0].Before, monday.AddDays(-3))

	e := pricesBy(t, "", measure.Query{}, lotsOn(monday, "포도 구리 가 10"), totalsOn(monday, "포도 구리 가 20"), lotsOn(monday.AddDays(1), "포도 구리 가 10"))
	equal(t, "lots after totals", warned(e.Header, "change_from_lots"), true)
}

func TestReconcileGivesNoFigureThatTheTotalsLack(t *testing.T) {
	sold := changed(lotsOn(monday, "포도 구리 가 10", "포도 구리 나 10"), with(feed.Method, "경매"))
	r := ok(measure.Reconcile(t.Context(), storeOf(t, sold, totalsOn(monday, "포도 구리 가 10")), measure.Query{})).Result
	equal(t, "a house with no totals, and sums by method", []any{show(r.Houses[1].SettledKg, 1), len(r.Methods)}, []any{"?", 0})
}
