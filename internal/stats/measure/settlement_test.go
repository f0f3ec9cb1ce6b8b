package measure_test

import (
	"errors"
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
		"within the limit":         {[]store.Draft{settled("포도 구리 가 96", "포도 구리 나 104")}, []string{"포도 가 96 totals 48% ?%", "포도 나 104 totals 52% ?%"}, false},
		"one house a little short": {[]store.Draft{settled("포도 구리 가 92", "포도 구리 나 108")}, []string{"포도 가 92 totals 46% ?%", "포도 나 108 totals 54% ?%"}, false},
		"both a little short":      {[]store.Draft{settled("포도 구리 가 91", "포도 구리 나 91")}, fromLots, true},
		"a small house far short":  {[]store.Draft{settled("포도 구리 가 40", "포도 구리 나 9000")}, fromLots, true},
		"a house lacks a product":  {[]store.Draft{settled("포도 구리 가 100")}, fromLots, true},
		"less than the lots":       {[]store.Draft{settled("포도 구리 가 1", "포도 구리 나 100")}, fromLots, true},
		"less than newer totals":   {[]store.Draft{settled("포도 구리 가 100", "포도 구리 나 100"), changed(settled("포도 구리 가 500"), newerAndPartial)}, fromLots, true},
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

func TestANameThatFitsHousesInTwoMarketsIsRefused(t *testing.T) {
	here, both := lotsOn(monday, "포도 구리 가 1"), lotsOn(monday, "포도 구리 가 1", "포도 안동 가㈜ 1")
	for name, tc := range map[string]struct {
		typed   string
		markets []string
		days    []store.Draft
		refused bool
	}{
		"in the lots":             {"가", nil, []store.Draft{both}, true},
		"in the totals":           {"가", nil, []store.Draft{here, totalsOn(monday, "포도 구리 가 1", "포도 안동 가 1")}, true},
		"on the day before":       {"가", nil, []store.Draft{here, lotsOn(monday.AddDays(-2), "포도 안동 가 1")}, true},
		"with its market":         {"구리 가", nil, []store.Draft{both}, false},
		"in the one market asked": {"가", []string{"구리"}, []store.Draft{both}, false},
		"in two spellings":        {"가", nil, []store.Draft{lotsOn(monday, "포도 구리 가 1", "포도 구리 가㈜ 1")}, false},
	} {
		q := measure.Query{Filter: store.Filter{From: monday}, Narrowing: stats.Narrowing{Houses: []string{tc.typed}, Markets: tc.markets}}
		_, err := measure.Prices(t.Context(), storeOf(t, tc.days...), q, measure.PriceOptions{LookBack: true})
		_, refused := errors.AsType[*measure.AmbiguousError](err)
		equal(t, name, []bool{err != nil, refused}, []bool{tc.refused, tc.refused})
	}
	_, err := measure.Compare(t.Context(), storeOf(t, both), store.Filter{}, evidence.Question{Product: "포도", Date: monday, Narrowing: stats.Narrowing{Houses: []string{"가"}}})
	equal(t, "compare", fmt.Sprint(err), "가 may be 구리 가 or 안동 가; write the market before the house")
}

func TestNoChangeIsMeasuredToOrFromAHoliday(t *testing.T) {
	var open []string
	for i := range 10 {
		open = append(open, fmt.Sprintf("포도 시장%d 가 10", i))
	}
	friday, saturday := monday.AddDays(-3), monday.AddDays(-2)
	days := []store.Draft{lotsOn(friday, open...), lotsOn(saturday, open[:4]...), lotsOn(monday, open...)}
	others := lotsOn(saturday, open...)
	for i := range others.Rows[4:] {
		others.Rows[4+i].Set(feed.Product, "배")
	}
	equal(t, "open, and selling other goods", volumes(pricesBy(t, "", measure.Query{Products: []string{"포도"}}, days[0], others).Result.Prices)[1], "포도 40 lots ?% -60%")
	e := pricesBy(t, "", measure.Query{}, days...)
	equal(t, "three days", []any{volumes(e.Result.Prices), e.Result.Prices[2].Before, warned(e.Header, "holiday")},
		[]any{[]string{"포도 100 lots ?% ?%", "포도 40 lots ?% ?%", "포도 100 lots ?% 0%"}, friday, true})
	equal(t, "no market is gone on it", len(pricesBy(t, lots.MarketName, measure.Query{}, days...).Result.Prices), 24)
	equal(t, "with no full day before", volumes(pricesBy(t, "", measure.Query{}, days[1:]...).Result.Prices)[1], "포도 100 lots ?% ?%")

	for markets, want := range map[string]lots.Date{"": friday, "시장9": friday, "시장0 시장9": friday, "시장0": saturday} {
		q := measure.Query{Filter: store.Filter{From: monday}, Narrowing: stats.Narrowing{Markets: strings.Fields(markets)}}
		equal(t, "the day before, for "+markets, pricesBy(t, "", q, days...).Result.Prices[0].Before, want)
	}

	for i := -7; i < 6; i++ {
		if date := monday.AddDays(i); date < friday || date > monday {
			days = append(days, lotsOn(date, open...))
		}
	}
	week := pricesByHouse(t, measure.Query{Filter: store.Filter{From: monday}}, measure.Weekly, days...).Prices[9]
	equal(t, "the week after", []any{show(week.VolumeChange, 100), week.Days, week.DaysCompared}, []any{"0", 6, 5})
}

func TestNoChangeIsMeasuredToASunday(t *testing.T) {
	e := pricesBy(t, "", measure.Query{}, lotsOn(monday.AddDays(-2), "포도 안동 가 10"), lotsOn(monday.AddDays(-1), "포도 안동 가 1"), lotsOn(monday, "포도 안동 가 10"))
	equal(t, "in a store of one market", volumes(e.Result.Prices), []string{"포도 10 lots ?% ?%", "포도 1 lots ?% ?%", "포도 10 lots ?% 0%"})
}

func TestAGroupThatSoldOnlyOnDaysLeftOutIsNeitherNewNorEmptied(t *testing.T) {
	const always, sometimes = "포도 안동 가 10", "포도 안동 나 10"
	prices := pricesByHouse(t, measure.Query{}, measure.Weekly,
		lotsOn(monday.AddDays(-14), always, sometimes),
		lotsOn(monday.AddDays(-7), always), lotsOn(monday.AddDays(-6), always, sometimes),
		lotsOn(monday, always, sometimes)).Prices
	equal(t, "the change in volume of the second week", show(prices[3].VolumeChange, 100), "?")
	equal(t, "new in the third week", prices[5].New, false)
}

func TestReconcileGivesNoFigureThatTheTotalsLack(t *testing.T) {
	sold := changed(lotsOn(monday, "포도 구리 가 10", "포도 구리 나 10"), with(feed.Method, "경매"))
	r := ok(measure.Reconcile(t.Context(), storeOf(t, sold, totalsOn(monday, "포도 구리 가 10")), measure.Query{})).Result
	equal(t, "a house with no totals, and sums by method", []any{show(r.Houses[1].SettledKg, 1), len(r.Methods)}, []any{"?", 0})
}
