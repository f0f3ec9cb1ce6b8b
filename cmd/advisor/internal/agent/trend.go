package agent

import (
	"context"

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

func (r *request) addTrend(ctx context.Context, reply *Reply) (string, error) {
	advice := &reply.Result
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
			"%s: 값이 올랐는지 내렸는지 알 수 없습니다. 한 주 전과 같은 물건이 거래된 날이 %d일이 안 됩니다.", advice.scope(true), stats.MinTrendDays), nil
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
		advice.scope(true), verdict, signed(*t.Change), signed(t.Interval[0]), signed(t.Interval[1]), t.Days), nil
}

func signed(share float64) string {
	if share < 0 {
		return "-" + percent(share)
	}
	return "+" + percent(share)
}
