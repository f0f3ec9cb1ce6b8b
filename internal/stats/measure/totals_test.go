package measure_test

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/feed"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/stats/measure"
	"example.org/assay/stats/evidence"
)

// madeUp makes a complete day of a feed from lines of "PRODUCT MARKET HOUSE KG", all at
// 1,000 won/kg. In a feed of lots, each line is one lot of packages of 1 kg.
func madeUp(from lots.Feed, date lots.Date, lines ...string) store.Draft {
	d := store.Draft{Manifest: lots.Manifest{Feed: from, Date: date, Completeness: lots.Declared, Synthetic: true, MeasuredAt: date.AddDays(9).Time()}}
	for i, line := range lines {
		words := strings.Fields(line)
		fields := map[feed.Field]string{feed.Product: words[0], feed.Market: words[1], feed.House: strings.Trim(words[2], "?"), feed.UnitSize: "1"}
		if from == lots.Totals {
			fields[feed.TotalSize], fields[feed.TotalPrice] = words[3], words[3]+"000"
		} else {
			fields[feed.Quantity], fields[feed.Price], fields[feed.Slip] = words[3], "1000", strconv.Itoa(i)
		}
		var row feed.Row
		for f, text := range fields {
			row.Set(f, text)
		}
		d.Rows = append(d.Rows, row)
	}
	return d
}

func lotsOn(date lots.Date, lines ...string) store.Draft {
	return madeUp(lots.Realtime, date, lines...)
}
func totalsOn(date lots.Date, lines ...string) store.Draft {
	return madeUp(lots.Totals, date, lines...)
}

func changed(d store.Draft, change func(*store.Draft)) store.Draft {
	change(&d)
	return d
}

func notWhole(d *store.Draft) { d.Completeness = lots.Partial }

func show(x *float64, scale float64) string {
	if x == nil {
		return "?"
	}
	return fmt.Sprintf("%.0f", *x*scale)
}

// volumes words each row as its labels, its kg and their source, and its share and change in per cent.
func volumes(rows []*measure.PeriodPrice) (lines []string) {
	for _, p := range rows {
		line := fmt.Sprintf("%s %s %s %s %s%% %s%%", p.Product, p.Group, show(p.Tonnes, 1000), p.VolumeSource, show(p.VolumeShare, 100), show(p.VolumeChange, 100))
		line += map[bool]string{true: " new"}[p.New] + map[bool]string{true: " gone"}[p.Gone] + map[bool]string{true: " awaited"}[p.Awaited]
		lines = append(lines, strings.Join(strings.Fields(line), " "))
	}
	return lines
}

func pricesByHouse(t *testing.T, q measure.Query, period measure.Period, days ...store.Draft) measure.PriceList {
	t.Helper()
	return ok(measure.Prices(t.Context(), storeOf(t, days...), q, measure.PriceOptions{Period: period, Grouping: ok(stats.GroupBy(lots.House)), LookBack: true})).Result
}

const monday lots.Date = "2026-03-09"

func TestVolumesComeFromTotalsOnlyWhereThoseAreWhole(t *testing.T) {
	sold, settled := lotsOn(monday, "포도 구리 가 10", "포도 구리 나 30"), totalsOn(monday, "포도 구리 가 50", "포도 구리 나 30", "포도 안동 다 20", "배 안동 다 7")
	fromLots := []string{"포도 가 10 lots 25% ?%", "포도 나 30 lots 75% ?%"}
	withUnseen := []string{"배 다 ? lots ?% ?%", "포도 가 10 lots ?% ?%", "포도 나 30 lots ?% ?%", "포도 다 ? lots ?% ?%"}
	for name, tc := range map[string]struct {
		totals store.Draft
		want   []string
	}{
		"whole":                  {settled, []string{"배 다 7 totals 100% ?%", "포도 가 50 totals 50% ?%", "포도 나 30 totals 30% ?%", "포도 다 20 totals 20% ?%"}},
		"partial":                {changed(settled, notWhole), withUnseen},
		"measured early":         {changed(settled, func(d *store.Draft) { d.MeasuredAt = monday.AddDays(1).Time() }), withUnseen},
		"awaiting a house":       {changed(settled, func(d *store.Draft) { d.Awaited = []lots.Venue{{Market: "구리", House: "농협"}} }), withUnseen},
		"lacking a house's lots": {totalsOn(monday, "포도 구리 가 50"), fromLots},
		"real beside synthetic":  {changed(settled, func(d *store.Draft) { d.Synthetic = false }), fromLots},
		"sent twice": {totalsOn(monday, "포도 구리 가 50", "포도 구리 가 50", "포도 구리 나 30"),
			[]string{"포도 가 ? totals ?% ?%", "포도 나 30 totals ?% ?%"}},
	} {
		equal(t, name, volumes(pricesByHouse(t, measure.Query{}, measure.Daily, sold, tc.totals).Prices), tc.want)
	}
	week := pricesByHouse(t, measure.Query{Products: []string{"포도"}}, measure.Weekly, sold, settled, lotsOn(monday.AddDays(1), "포도 구리 가 20"))
	equal(t, "a week with totals of one day in two", volumes(week.Prices), []string{"포도 가 30 lots ?% ?%", "포도 나 30 lots ?% ?%", "포도 다 ? lots ?% ?%"})
}

func TestAChangeInVolumeNeverSetsLotsAgainstTotals(t *testing.T) {
	tuesday, q := monday.AddDays(1), measure.Query{Filter: store.Filter{From: monday.AddDays(1)}}
	a, b := lotsOn(monday, "포도 구리 가 10"), lotsOn(tuesday, "포도 구리 가 20")
	settledA, settledB := totalsOn(monday, "포도 구리 가 100"), totalsOn(tuesday, "포도 구리 가 50")
	unseen := totalsOn(tuesday, "포도 구리 가 50", "포도 구리 나 50")
	equal(t, "a house that the lots never show", volumes(pricesByHouse(t, q, measure.Daily, a, b, unseen).Prices)[1], "포도 나 50 totals 50% ?%")
	equal(t, "both settled", volumes(pricesByHouse(t, q, measure.Daily, a, b, settledA, settledB).Prices), []string{"포도 가 50 totals 100% -50%"})
	equal(t, "the first settled", volumes(pricesByHouse(t, q, measure.Daily, a, b, settledA).Prices), []string{"포도 가 20 lots 100% ?%"})
	equal(t, "the second settled", volumes(pricesByHouse(t, q, measure.Daily, a, b, settledB).Prices), []string{"포도 가 50 totals 100% ?%"})
}

func TestAnImpossibleLotIsTakenOnlyOutOfTotalsThatShowIt(t *testing.T) {
	sold := lotsOn(monday, "포도 구리 가 100", "포도 구리 가 100", "포도 구리 가 1")
	sold.Rows[2].Set(feed.Price, "50000")
	for highest, want := range map[string]float64{"50000": 200_000, "1500": 250_000} {
		settled := totalsOn(monday, "포도 구리 가 250")
		settled.Rows[0].Set(feed.HighPrice, highest)
		equal(t, "with a highest price of "+highest, *pricesByHouse(t, measure.Query{}, measure.Daily, sold, settled).Prices[0].Turnover, want)
	}
}

func TestOneDayIsComparedWithTheWorkingDayBefore(t *testing.T) {
	days := []store.Draft{
		lotsOn(monday.AddDays(-3), "포도 구리 가 1"), lotsOn(monday.AddDays(-2), "포도 구리 가 10", "포도 구리 나 10", "배 구리 가 20"),
		lotsOn(monday.AddDays(-1), "포도 구리 가 1"), lotsOn(monday, "포도 구리 가 15", "포도 구리 다 5", "배 구리 다 20"),
	}
	q := measure.Query{Filter: store.Filter{From: monday, To: monday}}
	list := pricesByHouse(t, q, measure.Daily, days...)
	equal(t, "by house", volumes(list.Prices), []string{
		"배 가 0 lots 0% -100% gone", "배 다 20 lots 100% ?% new", "포도 가 15 lots 75% 50%", "포도 나 0 lots 0% -100% gone", "포도 다 5 lots 25% ?% new",
	})
	equal(t, "all products", volumes(list.AllProducts), []string{"가 15 lots 38% -50%", "나 0 lots 0% -100% gone", "다 25 lots 62% ?% new"})

	series := volumes(pricesByHouse(t, measure.Query{}, measure.Daily, days...).Prices)
	equal(t, "the same day among all", series[len(series)-5:], volumes(list.Prices))

	q.Narrowing.Houses = []string{"(주)가"}
	equal(t, "a house that lost a product", volumes(pricesByHouse(t, q, measure.Daily, days...).Prices), []string{"배 가 0 lots ?% -100% gone", "포도 가 15 lots 100% 50%"})

	q.Narrowing.Houses, q.Products, days[3].Awaited = nil, []string{"포도"}, []lots.Venue{{Market: "구리", House: "나"}}
	equal(t, "a house that is late", volumes(pricesByHouse(t, q, measure.Daily, days...).Prices)[1], "포도 나 0 lots 0% -100% gone awaited")
}

func TestAPartOfAWeekIsComparedWithTheSameWeekdays(t *testing.T) {
	var days []store.Draft
	for day := -7; day < 3; day++ {
		days = append(days, lotsOn(monday.AddDays(day), fmt.Sprint("포도 구리 가 ", 10+max(day, 0)), fmt.Sprint("포도 구리 ", []string{"나", "다"}[(day+7)%7/3%2], " 10")))
	}
	for _, from := range []lots.Date{"", monday} {
		rows := pricesByHouse(t, measure.Query{Filter: store.Filter{From: from}}, measure.Weekly, days...).Prices
		// 33 kg against 30, and 다 is not gone, since it only trades late in the week.
		equal(t, "from "+string(from), volumes(rows[len(rows)-2:]), []string{"포도 가 33 lots 52% 10%", "포도 나 30 lots 48% 0%"})
	}
}

func TestCompareSaysWhatTheTotalsShow(t *testing.T) {
	sold := lotsOn(monday, "포도 구리 가 1", "포도 원주 나 1")
	settled := totalsOn(monday, "포도 구리 가 1", "포도 원주 나 1", "포도 안동 다 20")
	ask := func(markets []string, days ...store.Draft) evidence.Verdict {
		q := evidence.Question{Product: "포도", Date: monday, Method: stats.Method{MinLots: 1}, Narrowing: stats.Narrowing{Markets: markets}}
		return ok(measure.Compare(t.Context(), storeOf(t, days...), store.Filter{}, q)).Result
	}
	for name, tc := range map[string]struct {
		v      evidence.Verdict
		reason evidence.Reason
		words  string
	}{
		"no totals":                 {ask([]string{"안동"}, sold), evidence.NoneTraded, "the feed shows no such lot"},
		"partial totals with trade": {ask([]string{"안동"}, sold, changed(settled, notWhole)), evidence.NotInFeed, "it traded"},
		"partial totals with none":  {ask([]string{"춘천"}, sold, changed(settled, notWhole)), evidence.NoneTraded, "the feed shows no such lot"},
		"totals that lack a house":  {ask([]string{"춘천"}, sold, totalsOn(monday, "포도 구리 가 1")), evidence.NoneTraded, "the feed shows no such lot"},
		"whole totals with none":    {ask([]string{"춘천"}, sold, settled), evidence.NoneTraded, "no such lot traded"},
	} {
		equal(t, name, []any{tc.v.Reason, strings.Contains(tc.v.Headline, tc.words)}, []any{tc.reason, true})
	}
	v := ask([]string{"구리", "원주", "안동", "춘천"}, sold, settled)
	equal(t, "a ranking", []any{v.NotInFeed, v.Absent, strings.Contains(v.Headline, "안동")}, []any{[]stats.Settled{{Market: "안동", Kg: new(20.0)}}, []string{"춘천"}, true})
}

func TestReconcile(t *testing.T) {
	s := storeOf(t,
		lotsOn(monday, "포도 구리 가 105", "포도 구리 나 94", "포도 구리 다㈜ 106", "포도 구리 마 9", "포도 구리 바 9", "포도 안동 ? 9"),
		totalsOn(monday, "포도 구리 가 100", "포도 구리 나 100", "포도 구리 (주)다 100", "포도 구리 라 100", "포도 구리 바 9", "포도 구리 바 9", "포도 안동 사 9", "배 구리 가 100"),
		changed(lotsOn(monday.AddDays(1), "포도 구리 가 1"), notWhole), totalsOn(monday.AddDays(1), "포도 구리 가 100"))
	e := ok(measure.Reconcile(t.Context(), s, measure.Query{}))
	outcomes := map[string]stats.Outcome{}
	for _, h := range e.Result.Houses {
		outcomes[h.Product+" "+h.House] = h.Outcome
	}
	equal(t, "outcomes", outcomes, map[string]stats.Outcome{
		"포도 가": stats.Agrees, "포도 나": stats.Short, "포도 (주)다": stats.Over, "포도 라": stats.NotInLots, "포도 마": stats.NoTotals,
		"포도 바": stats.NotWeighed, "포도 사": stats.NotWeighed, "포도 ": stats.NoTotals, "배 가": stats.NotInLots,
	})
	equal(t, "covered", []float64{*e.Result.Covered, *e.Result.Products[1].Covered}, []float64{305.0 / 500, 305.0 / 400})
	equal(t, "warnings", []bool{warned(e.Header, "pairs_left_out"), warned(e.Header, "totals_not_whole")}, []bool{true, false})

	_, err := measure.Flips(t.Context(), s, measure.Query{Filter: store.Filter{Feed: lots.Totals}})
	equal(t, "totals measured as lots", errors.Is(err, measure.ErrNotLots), true)
}
