package agent

import (
	"context"
	"fmt"
	"runtime"
	"slices"

	"example.org/assay/cmd/advisor/internal/question"
	"example.org/assay/datasets/lots"
	"example.org/assay/stats"
	"example.org/assay/stats/evidence"
	"example.org/assay/stats/measure"
	"example.org/assay/stats/result"
)

// comparisonSlots allows one comparison per core, since each holds a day in memory.
var comparisonSlots = make(chan struct{}, runtime.NumCPU())

// compare returns the evidence gate's verdict on the question.
func (r *request) compare(ctx context.Context) (Reply, error) {
	if r.view.err != nil {
		return Reply{}, r.view.err
	}
	if r.Date != "" && r.reader.isOpen(r.Date, r.now) {
		// The clock says that the day has not closed, whatever is held.
		return r.askBack(&question.Doubt{Refusal: result.RefuseStillOpen}), nil
	}
	key := fmt.Sprintf("%#v %s %s", r.Question, r.today, snapshotsKey(r.view.asked, r.view.recent))
	return r.replies.get(key, func() (Reply, error) {
		comparisonSlots <- struct{}{}
		defer func() { <-comparisonSlots }()
		// Others may be waiting for this verdict, so cancelling this request must not stop it.
		return r.decide(context.WithoutCancel(ctx))
	})
}

// decide returns the verdict on the day named. With none named it is that of
// the newest day that has an answer, or else the newest day's refusal.
func (r *request) decide(ctx context.Context) (Reply, error) {
	dates := []lots.Date{r.Date}
	if r.Date == "" {
		if len(r.view.recent) == 0 {
			return r.refuse(result.RefuseNothingHeld), nil
		}
		if dates = r.usableDates(); len(dates) == 0 {
			dates = append(dates, r.view.recent[0].Date)
		}
	}
	var chosen Reply
	for i, date := range dates {
		e, err := measure.Compare(ctx, r.options.Store, r.options.Filter, r.gateQuestion(date))
		if err != nil {
			return Reply{}, err
		}
		if i == 0 || e.Result.Answer != nil {
			chosen = Reply{Header: e.Header, Result: Advice{Verdict: e.Result, Language: r.language()}}
		}
		if e.Result.Answer != nil {
			break
		}
	}
	r.annotate(&chosen)
	return chosen, nil
}

// usableDates returns the recent days that are whole and closed for the
// question's product, newest first.
func (r *request) usableDates() []lots.Date {
	var dates []lots.Date
	for _, day := range r.view.recent {
		if snap, ok := day.For(r.Product); r.Product == "" || ok && isUsable(snap) {
			dates = append(dates, day.Date)
		}
	}
	return dates
}

func (r *request) gateQuestion(date lots.Date) evidence.Question {
	q := evidence.Question{
		Product: r.Product, Date: date, Language: r.language(),
		Narrowing: stats.Narrowing{Variety: r.Variety, PackKg: r.PackKg},
	}
	if len(r.Markets) > 1 {
		q.Markets = r.Markets
	}
	return q
}

// annotate adds the notes and follow-ups to the gate's verdict.
func (r *request) annotate(reply *Reply) {
	advice := &reply.Result
	note := func(english, korean string, args ...any) {
		advice.Notes = append(advice.Notes, r.say(english, korean, args...))
	}
	if r.Date == "" {
		note("No date was named, so this is about %s, the latest day that could be used.",
			"날짜를 말씀하지 않으셔서, 쓸 수 있는 가장 최근 날짜인 %s 기준으로 보았습니다.", advice.Date)
		if w, old := oldData(advice.Date, r.today); old {
			reply.Add(w.In(r.language()))
		}
	}
	if advice.Answer == nil {
		advice.Next = r.alternatives(advice)
	} else {
		if len(r.Markets) == 1 {
			advice.Focus = r.Markets[0]
			if i := slices.IndexFunc(advice.Markets, func(m evidence.Market) bool { return m.Market == advice.Focus }); i >= 0 {
				note("One market makes no comparison, so %[1]s is shown among all: it is number %[2]d of %[3]d.",
					"한 시장만으로는 비교할 수 없어 전체와 함께 보여 드립니다. %[1]s 시장은 %[3]d곳 가운데 %[2]d번째입니다.", advice.Focus, i+1, advice.Compared)
			} else {
				note("The data has too few such lots from %s to rank it, so only other markets are shown.",
					"%s 시장은 자료에 해당 거래가 없거나 적어, 다른 시장만 보여 드립니다.", advice.Focus)
			}
		}
		note("These are auction prices seen on that settlement date. They are no forecast, and not what a shipment would net after freight and fees.",
			"정산일 기준으로 실제 관측된 경락가를 비교한 것입니다. 예측이 아니며, 운송비와 수수료를 뺀 실수령액도 아닙니다.")
		advice.Next = r.narrowings(advice)
	}
	for _, in := range reply.Inputs {
		note("The data was measured at %s KST.", "자료를 수집한 시각은 %s입니다.", in.MeasuredAt.In(lots.KST).Format("2006-01-02 15:04"))
	}
}
