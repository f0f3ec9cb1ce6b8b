package agent

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"strings"

	"example.org/assay/cmd/advisor/internal/question"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/refuse"
	"example.org/assay/internal/stats"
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
	if r.Date != "" && r.reader.isOpen(r.Date, r.now) {
		// The clock says that the day has not closed, whatever is held.
		return r.askBack(ctx, &question.Doubt{Refusal: refuse.StillOpen}), nil
	}
	others := r.daysAround()
	if r.needsGaps() {
		// A track record rests on every earlier day. Measuring it reports any error here.
		past, _ := r.reader.days("", r.Date)
		others = append(others, past...)
	}
	key := fmt.Sprintf("%#v %s %s", r.Question, r.today, snapshotsKey(r.view.asked, r.view.recent, others))
	return r.replies.get(key, func() (Reply, error) { return r.decide(ctx) })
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
	var chosen Reply
	for i, date := range dates {
		e, err := measuring(ctx, func(ctx context.Context) (result.Envelope[evidence.Verdict], error) {
			q := evidence.Question{Product: r.Product, Date: date, Language: r.language(), Narrowing: compared(r.Question)}
			return measure.Compare(ctx, r.options.Store, r.options.Filter, q)
		})
		if err != nil {
			return Reply{}, err
		}
		if i == 0 || e.Result.Answer != nil {
			chosen = Reply{Header: e.Header, Result: Advice{Verdict: e.Result}}
		}
		if e.Result.Answer != nil {
			break
		}
	}
	r.restate(&chosen)
	if err := r.annotate(ctx, &chosen); err != nil {
		return Reply{}, err
	}
	return chosen, nil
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
	if len(q.Markets) == 1 {
		q.Markets = nil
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
	if r.Date == "" {
		advice.note("No date was named, so this is about %s, the latest day that could be used.",
			"날짜를 말씀하지 않으셔서, 쓸 수 있는 가장 최근 날짜인 %s 기준으로 보았습니다.", advice.Date)
		if w, old := oldData(advice.Date, r.today); old {
			reply.Add(w.In(r.language()))
		}
	}
	if advice.Answer != nil {
		advice.noteNamedMarkets()
	}
	for _, in := range reply.Inputs {
		advice.note("The data was measured at %s KST.", "자료를 수집한 시각은 %s입니다.", in.MeasuredAt.In(lots.KST).Format("2006-01-02 15:04"))
	}
	if advice.Answer == nil {
		if advice.Date.IsDayOff() && slices.Contains([]evidence.Reason{evidence.NotLooked, evidence.NoneTraded, evidence.TooThin}, advice.Reason) {
			advice.Headline += r.say(" It was a Sunday, when most markets are closed.", " 그날은 일요일이었고, 일요일에는 대부분의 시장이 쉽니다.")
		}
		advice.Next = r.alternatives(ctx, advice)
		return nil
	}
	advice.note("These are auction prices that were seen. They are no forecast, and not what a shipment would net after freight and fees.",
		"정산일 기준으로 실제 관측된 경락가를 비교한 것입니다. 예측이 아니며, 운송비와 수수료를 뺀 실수령액도 아닙니다.")
	advice.Next = r.narrowings(ctx, advice)
	return r.addTopics(ctx, reply)
}

// addTopics adds the gaps, the volume and the houses, and leads with those that were asked for.
func (r *request) addTopics(ctx context.Context, reply *Reply) error {
	advice := &reply.Result
	var lead []string
	var unseen string // the gate's headline says what may be missing, and one that replaces it must too
	if len(advice.Awaited) > 0 {
		unseen = " " + warn.Awaited.With(advice.Date, lots.VenueNames(advice.Awaited)).In(r.language()).Message
	}
	for _, w := range reply.Warnings {
		if slices.Contains([]string{warn.RowsLost.Code, warn.LotsUnseen.Code, warn.OrphanedRows.Code, warn.Unchecked.Code}, w.Code) {
			unseen += " " + w.Message
		}
	}
	if r.needsGaps() {
		switch err := r.addLately(ctx, reply); {
		case err != nil && r.Recent:
			return err
		case err != nil: // the day's own answer stands
			reply.Add(warn.EarlierDaysUnreadable.In(r.language()))
		case r.Recent:
			lead = advice.Lately.inBrief()
		}
	}
	if r.Volume {
		if err := r.addVolume(ctx, reply); err != nil {
			return err
		}
		advice.Volume.Summary += unseen
		lead = append(lead, advice.Volume.Summary)
	}
	if r.Houses {
		if err := r.addHouses(ctx, reply); err != nil {
			return err
		}
		advice.Houses.Summary += unseen
		lead = append(lead, advice.Houses.Summary)
	}
	if lead != nil {
		advice.DayHeadline, advice.Headline = advice.Headline, strings.Join(lead, " ")
		if reply.Synthetic {
			advice.Headline = r.say("[Synthetic data] ", "[가상 데이터] ") + advice.Headline
		}
	}
	return nil
}

// restOn adds the inputs and the warnings of another result to a reply.
func restOn(reply *Reply, h result.Header) {
	for _, in := range h.Inputs {
		reply.AddInput(in)
	}
	h.Translate(reply.Result.Language)
	reply.Add(h.Warnings...)
}
