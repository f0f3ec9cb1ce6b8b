package agent

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"slices"

	"example.org/assay/cmd/advisor/internal/question"
	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/refuse"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/stats/gaps"
	"example.org/assay/internal/stats/measure"
	"example.org/assay/internal/warn"
	"example.org/assay/stats/evidence"
	"example.org/assay/stats/result"
)

// slots allows one measurement per core, since each holds days in memory.
var slots = make(chan struct{}, runtime.NumCPU())

// measuring runs a measurement when a slot is free. Others may be waiting for
// its result, so cancelling this request does not stop it.
func measuring[T any](ctx context.Context, run func(context.Context) (T, error)) (T, error) {
	slots <- struct{}{}
	defer func() { <-slots }()
	return run(context.WithoutCancel(ctx))
}

// compare returns the evidence gate's verdict on the question.
func (r *request) compare(ctx context.Context) (Reply, error) {
	if r.view.err != nil {
		return Reply{}, r.view.err
	}
	// The clock says whether a day has closed, whatever is held.
	isOpen := r.Date != "" && r.reader.isOpen(r.Date, r.now)
	if r.forToday = r.forToday && isOpen && len(r.view.recent) > 0; r.forToday {
		r.Date = ""
	} else if isOpen || r.Intent != question.Trend && r.From != "" && r.reader.isOpen(r.From, r.now) {
		return r.askBack(ctx, &question.Doubt{Refusal: refuse.StillOpen}), nil
	}
	others := r.daysAround()
	if r.Recent || r.needsGaps() {
		// A track record rests on every earlier day. Measuring it reports any error here.
		past, _ := r.reader.days("", r.Date)
		others = append(others, past...)
	}
	key := fmt.Sprintf("%#v %s %t %s", r.Question, r.today, r.forToday, snapshotsKey(r.view.asked, r.view.recent, others, r.totalsInUse()))
	return r.replies.get(key, func() (Reply, error) { return r.decide(ctx) })
}

// totalsInUse returns the days of settled totals that a reply may rest on. Measuring reports any error here.
func (r *request) totalsInUse() []store.Day {
	first := cmp.Or(r.Date, r.today)
	if n := len(r.view.recent); r.Date == "" && n > 0 {
		first = r.view.recent[n-1].Date
	}
	selected, _ := r.options.Store.Days(store.Filter{Feed: lots.Totals, From: firstOfFortnight(min(first, cmp.Or(r.From, first))), To: r.Date})
	return selected.Days
}

// decide returns the verdict on the day named. With none named it is that of
// the newest day that has an answer, or else the newest day's refusal.
func (r *request) decide(ctx context.Context) (Reply, error) {
	dates := []lots.Date{r.Date}
	if r.Date == "" {
		if len(r.view.recent) == 0 {
			return r.refuse(refuse.NothingHeld), nil
		}
		if dates = r.usableDates(); len(dates) == 0 {
			dates = append(dates, r.view.recent[0].Date)
		}
	}
	if r.From != "" {
		dates = r.lastDaysOfSpan(dates)
	}
	var chosen Reply
	for i, date := range dates {
		asked := r.onDay(ctx, date)
		e, err := measuring(ctx, func(ctx context.Context) (result.Envelope[evidence.Verdict], error) {
			q := evidence.Question{Product: r.Product, Date: date, Language: r.language(), Narrowing: compared(asked)}
			return measure.Compare(ctx, r.options.Store, r.options.Filter, q)
		})
		if err != nil {
			return Reply{}, err
		}
		if v := &e.Result; v.Refusal != nil && (v.Reason == evidence.TooThin && !ranksMarkets(asked) || v.Reason == evidence.NotInFeed && r.Intent == question.Volume) {
			v.Verdict, v.Headline, v.Refusal = "answer", "", nil
		}
		if i == 0 || e.Result.Refusal == nil {
			chosen = Reply{Header: e.Header, Result: Advice{Verdict: e.Result, Asked: asked}}
		}
		if e.Result.Refusal == nil {
			break
		}
	}
	if r.Date == "" {
		r.noteChosenDay(&chosen, dates[0])
	} else if chosen.Result.Date != r.Date {
		chosen.Result.Notes = append(chosen.Result.Notes, r.say("The days after %[1]s, up to %[2]s, have no answer and are left out.",
			"%[1]s 다음 날부터 %[2]s까지는 답할 자료가 없어 뺐습니다.", chosen.Result.Date, r.Date))
	}
	if r.Intent == question.Trend && r.From != "" {
		r.From = min(r.From, chosen.Result.Date.AddDays(-1))
	}
	r.widenShortSpan(&chosen.Result)
	r.noteHome(&chosen.Result)
	r.Origin, r.Home = chosen.Result.Asked.Origin, ""
	r.restate(&chosen)
	if err := r.annotate(ctx, &chosen); err != nil {
		return Reply{}, err
	}
	if r.forToday {
		r.sayNotToday(&chosen.Result)
	}
	return chosen, nil
}

// widenShortSpan gives two weeks to a comparison over a run of days that has only just begun, as this week's may have.
func (r *request) widenShortSpan(a *Advice) {
	if r.From != "" && r.Date == "" && a.Refusal == nil && (r.Intent == question.Gaps || r.Intent == question.Houses) && r.From.AddDays(gaps.MinDays-1) > a.Date {
		a.Notes = append(a.Notes, r.say("The days since %s are too few for a comparison, so it is of two weeks.", "%s부터는 날수가 모자라, 최근 2주로 비교했습니다.", r.From))
		r.From = ""
	}
}

// lastDaysOfSpan returns the days with which a run of days may end, newest first. Its
// last is often a Sunday. If none is usable, it returns one for the gate to refuse.
func (r *request) lastDaysOfSpan(latest []lots.Date) (dates []lots.Date) {
	if r.Date == "" && r.Intent == question.Trend {
		return latest
	}
	days, _ := r.reader.usable(r.From, cmp.Or(r.Date, r.today), r.now) // measuring reports any error here
	for _, day := range days[:min(len(days), recentDays)] {
		dates = append(dates, day.Date)
	}
	if dates == nil {
		return []lots.Date{cmp.Or(r.Date, r.From)}
	}
	return dates
}

// ranksMarkets reports whether a question needs a second market.
func ranksMarkets(q question.Question) bool {
	return q.Intent == question.Ranking || q.Intent == question.Gaps
}

// onDay returns the question for a day. The asker's home becomes its origin if
// the markets in question can still be ranked on the lots from there.
func (r *request) onDay(ctx context.Context, date lots.Date) question.Question {
	q, fromHome := r.Question, r.Question
	if q.Home != "" && q.Origin == "" && ranksMarkets(q) {
		fromHome.Origin = q.Home
		ranked := r.ranked(ctx, date, []question.Question{fromHome})
		isUnranked := func(market string) bool { return !slices.Contains(ranked[0], market) }
		if ranked != nil && ranked[0] != nil && (len(q.Markets) > FewMarkets || !slices.ContainsFunc(q.Markets, isUnranked)) {
			return fromHome
		}
	}
	return q
}

// usableDates returns the recent days that are whole and closed for the
// question's product, newest first.
func (r *request) usableDates() []lots.Date {
	var dates []lots.Date
	for _, day := range r.view.recent {
		if r.Product == "" || isUsable(day.For(r.Product)) {
			dates = append(dates, day.Date)
		}
	}
	return dates
}

// compared returns the lots whose markets are ranked for a question. One market
// makes no comparison, so it narrows nothing.
func compared(q question.Question) stats.Narrowing {
	if q.Houses = nil; len(q.Markets) == 1 {
		q.Markets = nil
	}
	return q.Narrowing()
}

// narrowing returns the lots that a question's answer is about. One auction house
// makes no comparison either, so it is shown among those of its market.
func narrowing(q question.Question) stats.Narrowing {
	if q.Intent == question.Houses && len(q.Houses) == 1 {
		q.Houses = nil
	}
	return q.Narrowing()
}

// query selects a product's lots on some days.
func (a *Advisor) query(product string, n stats.Narrowing, from, to lots.Date) measure.Query {
	q := measure.Query{Filter: a.options.Filter, Products: []string{product}, Narrowing: n}
	q.From, q.To = from, to
	return q
}

// annotate adds to the gate's verdict the notes, the follow-ups, and whatever
// else the question calls for.
func (r *request) annotate(ctx context.Context, reply *Reply) error {
	advice := &reply.Result
	if advice.Answer != nil && ranksMarkets(r.Question) {
		if note := advice.UnrankedNote(); note != "" {
			advice.Notes = append(advice.Notes, note)
		}
	}
	for _, in := range reply.Inputs {
		advice.note("The data was measured at %s KST.", "자료를 수집한 시각은 %s입니다.", in.MeasuredAt.In(lots.KST).Format("2006-01-02 15:04"))
	}
	if advice.Refusal != nil {
		if advice.Date.IsDayOff() && slices.Contains([]evidence.Reason{evidence.NotLooked, evidence.NoneTraded, evidence.TooThin}, advice.Reason) {
			advice.Headline += r.say(" It was a Sunday, when most markets are closed.", " 그날은 일요일이었고, 일요일에는 대부분의 시장이 쉽니다.")
		}
		advice.Next = r.alternatives(ctx, advice)
		return nil
	}
	advice.note("These are auction prices that were seen. They are no forecast, and not what a shipment would net after freight and fees.",
		"정산일 기준으로 실제 관측된 경락가를 비교한 것입니다. 예측이 아니며, 운송비와 수수료를 뺀 실수령액도 아닙니다.")
	advice.Next = r.narrowings(ctx, advice)
	return r.answer(ctx, reply)
}

// aboutVolumes are the codes of the warnings that say nothing of a median.
var aboutVolumes = []string{warn.OneLotDistorts.Code, warn.VolumeFromLots.Code, warn.ImpossibleLots.Code, warn.Unweighed.Code, warn.UnevenDays.Code}

// restOn adds the inputs and the warnings of another result to a reply.
func restOn(reply *Reply, h result.Header) {
	for _, in := range h.Inputs {
		reply.AddInput(in)
	}
	h.Translate(reply.Result.Language)
	for _, w := range h.Warnings {
		if reply.Result.Intent == question.Volume || !slices.Contains(aboutVolumes, w.Code) {
			reply.Add(w)
		}
	}
}
