package measure_test

import (
	"fmt"
	"slices"
	"testing"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/feed"
	"example.org/assay/internal/lang"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/stats/measure"
	"example.org/assay/stats/evidence"
	"example.org/assay/stats/result"
)

func presses(h result.Header, code string) bool {
	return slices.ContainsFunc(h.Pressing(lang.English), func(w result.Warning) bool { return w.Code == code })
}

func TestAMarketThatWasNotSeenIsNoChangeInVolume(t *testing.T) {
	both, lost := []string{"포도 구리 가 90", "포도 안동 나 10"}, []string{"포도 안동 나 10"}
	for name, c := range map[string]struct {
		before, now []string
		by          []lots.Column
		want        string
	}{
		"it is lost":            {both, lost, nil, "?"},
		"it is found":           {lost, both, nil, "?"},
		"it is small":           {both, both[:1], nil, "-10"},
		"it sold another thing": {both, append([]string{"배 구리 가 5"}, lost...), nil, "-90"},
		"it has its own row":    {both, lost, []lots.Column{lots.MarketName}, "0"},
	} {
		s := storeOf(t, lotsOn(monday.AddDays(-7), c.before...), lotsOn(monday, c.now...))
		for _, period := range []measure.Period{measure.Daily, measure.Weekly} {
			e := ok(measure.Prices(t.Context(), s, measure.Query{Products: []string{"포도"}}, measure.PriceOptions{Period: period, Grouping: ok(stats.GroupBy(c.by...))}))
			equal(t, name, show(e.Result.Prices[len(e.Result.Prices)-1].VolumeChange, 100), c.want)
			equal(t, name+", warned", presses(e.Header, "markets_on_one_side"), c.want == "?")
		}
	}
}

func TestAllProductsTogetherKnowTheirMarkets(t *testing.T) {
	both := []string{"포도 구리 가 90", "배 안동 나 10"}
	s := storeOf(t, lotsOn(monday, both...), lotsOn(monday.AddDays(1), both...), lotsOn(monday.AddDays(2), both[1]))
	all := ok(measure.Prices(t.Context(), s, measure.Query{}, measure.PriceOptions{})).Result.AllProducts
	equal(t, "the changes", []string{show(all[1].VolumeChange, 100), show(all[2].VolumeChange, 100)}, []string{"0", "?"})
}

func TestManyUnusableRowsAreAWarning(t *testing.T) {
	for unweighed, want := range map[int]bool{1: false, 5: true} {
		day := lotsOn(monday, slices.Concat(slices.Repeat([]string{"포도 구리 가 1"}, 10), slices.Repeat([]string{"포도 안동 나 1"}, 10))...)
		for i := range unweighed {
			day.Rows[i].Set(feed.UnitSize, "0")
		}
		s := storeOf(t, day)
		prices := ok(measure.Prices(t.Context(), s, measure.Query{}, measure.PriceOptions{}))
		top := ok(measure.Compare(t.Context(), s, store.Filter{}, evidence.Question{Product: "포도", Date: monday}))
		equal(t, fmt.Sprint(unweighed, " rows"), []bool{presses(prices.Header, "many_unusable"), presses(top.Header, "many_unusable")}, []bool{want, want})
	}
}
