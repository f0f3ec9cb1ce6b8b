package agent

import (
	"context"
	"slices"

	"example.org/assay/internal/stats"
	"example.org/assay/internal/stats/measure"
	"example.org/assay/stats/result"
)

// Trend is how the price moved over two weeks, as "assay measure trend" gives it.
type Trend struct {
	Outcome Outcome `json:"outcome"`
	stats.Trend
}

// steadyWithin is how near zero the whole interval of an unclear change must lie
// for the price to be called level.
const steadyWithin = 0.05

// shortSpanDays is how far apart the ends of a run of days must be to make a week: Monday and Saturday.
const shortSpanDays = 5

func (r *request) addTrend(ctx context.Context, reply *Reply) (string, error) {
	advice := &reply.Result
	fortnight := Advice{Language: advice.Language, Asked: advice.Asked}
	fortnight.Asked.From = ""
	e, err := measuring(ctx, func(ctx context.Context) (result.Envelope[stats.Trends], error) {
		return measure.Trend(ctx, r.options.Store, r.query(r.Product, r.Narrowing(), firstOfFortnight(advice.Date), advice.Date))
	})
	if err != nil {
		return "", err
	}
	restOn(reply, e.Header)
	t := &Trend{Outcome: CannotTell}
	if advice.Trend = t; len(e.Result.Products) > 0 {
		t.Trend = e.Result.Products[0]
	}
	if reply.Sample = (result.Sample{N: t.Days, Unit: "days"}); t.Change == nil {
		return r.say("%s: we cannot tell whether the price rose or fell. The same goods were sold a week apart on fewer than %d days.",
			"%s: 값이 올랐는지 내렸는지 알 수 없습니다. 한 주 전과 같은 물건이 거래된 날이 %d일이 안 됩니다.", fortnight.scope(true), stats.MinTrendDays), nil
	}
	verdict := r.say("we cannot tell whether the price rose or fell", "값이 올랐는지 내렸는지 알 수 없습니다")
	switch low, high := t.Interval[0], t.Interval[1]; {
	case t.Clear && low > 0:
		t.Outcome, verdict = Rose, r.say("the price rose %s", "값이 %s 올랐습니다", percent(*t.Change))
	case t.Clear:
		t.Outcome, verdict = Fell, r.say("the price fell %s", "값이 %s 내렸습니다", percent(*t.Change))
	case max(-low, high) <= steadyWithin:
		t.Outcome, verdict = Level, r.say("the price hardly moved", "값은 거의 그대로입니다")
	}
	return r.say("%s: %s. The last week against the week before, for the same goods in the same market: %s (%s to %s, over %d days). That is no forecast.",
		"%s: %s. 같은 시장의 같은 물건끼리 마지막 한 주를 그 전 주와 비교하면 %s입니다(%s~%s, %d일 비교). 예측은 아닙니다.",
		fortnight.scope(true), verdict, signed(*t.Change), signed(t.Interval[0]), signed(t.Interval[1]), t.Days), nil
}

// addEnds adds to the words of a trend the medians at both ends of the run of days that was named. They lead only
// if the run is too short for a change from week to week to speak of it. A day with too few lots gives way to the one before.
func (r *request) addEnds(ctx context.Context, reply *Reply, trend string) (string, error) {
	a := &reply.Result
	e, err := r.prices(ctx, r.From.AddDays(-3), a.Date, "")
	restOn(reply, e.Header)
	days := slices.DeleteFunc(e.Result.Prices, func(p *measure.PeriodPrice) bool {
		return p.Median == nil || p.Period.IsDayOff() || p.Lots-p.Repeated < stats.DefaultMethod.MinLots
	})
	for len(days) > 2 && days[1].Period <= r.From {
		days = days[1:]
	}
	ends := r.say("%s: the data has too few such lots to compare the first day with the last.", "%s: 첫날과 마지막 날을 비교하기에는 해당 거래가 적습니다.", a.scope(true))
	if len(days) > 1 {
		first, last := days[0], days[len(days)-1]
		ends = r.say("%[1]s: the median was %[3]s on %[2]s and %[5]s on %[4]s. That may be only a difference in goods or weekday.",
			"%s: 중앙값은 %s에 %s, %s에 %s이었습니다. 들어온 물건이나 요일이 달라서일 수 있습니다.",
			r.Goods()+a.places(), first.Period, r.perKg(*first.Median, first.Lots), last.Period, r.perKg(*last.Median, last.Lots))
	}
	if r.From.AddDays(shortSpanDays) > a.Date {
		return ends + " " + trend, err
	}
	return trend + " " + ends, err
}

func signed(share float64) string {
	if share < 0 {
		return "-" + percent(share)
	}
	return "+" + percent(share)
}
