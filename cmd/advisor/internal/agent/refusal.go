package agent

import (
	"cmp"
	"context"

	"example.org/assay/cmd/advisor/internal/question"
	"example.org/assay/internal/naming"
	"example.org/assay/internal/refuse"
	"example.org/assay/stats/evidence"
	"example.org/assay/stats/result"
)

// refuse returns a refusal of the advisor's own, one that does not come from the
// gate. Like the gate's, its headline holds no digit but the date's.
func (r *request) refuse(words refuse.Refusal) Reply {
	l := r.language()
	headline := r.say("No answer: %s", "답할 수 없습니다. %s", words.Why)
	if r.Date != "" {
		headline = r.say("No answer for %s: %s", "%s: 답할 수 없습니다. %s", r.Date, words.Why)
	}
	reply := Reply{
		Header: result.Header{Sample: result.Sample{Unit: "lots"}},
		Result: Advice{Verdict: evidence.Verdict{
			Verdict: "refusal", Product: r.Product, Date: r.Date, Headline: headline, MarketsListed: len(naming.Roster()),
			Refusal: &evidence.Refusal{Reason: words.Reason, Detail: words.Detail.In(l), Remedy: words.Remedy.In(l)},
		}},
	}
	r.restate(&reply)
	return reply
}

// askBack refuses a question that cannot be answered as it stands, and offers
// what it may have meant.
func (r *request) askBack(ctx context.Context, doubt *question.Doubt) Reply {
	var options []option
	switch doubt.Refusal {
	case refuse.FutureDate, refuse.Forecast, refuse.StillOpen, refuse.UnreadDate, refuse.ImpossibleDate:
		latest := r.As(cmp.Or(r.Intent, question.Ranking))
		latest.Date = ""
		options = append([]option{r.lately(latest)}, r.otherDay(ctx, latest, r.view.recent)...)
		if doubt.Refusal == refuse.Forecast {
			options = append(options, option{"reading", r.intentLabel(question.Trend), latest.As(question.Trend)})
		}
	}
	for _, q := range doubt.Suggestions {
		label := q.Subject()
		if doubt.Refusal == refuse.UnclearIntent {
			label = r.intentLabel(q.Intent)
		}
		options = append(options, option{"reading", label, q})
	}
	reply := r.refuse(doubt.Refusal)
	reply.Result.Next = r.followUps(ctx, options)
	return reply
}
