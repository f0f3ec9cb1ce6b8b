package agent

import (
	"errors"

	"example.org/assay/cmd/advisor/internal/question"
	"example.org/assay/datasets/lots"
	"example.org/assay/stats/evidence"
	"example.org/assay/stats/result"
)

// refuse returns a refusal of the advisor's own, one that does not come from the
// gate. Like the gate's, its headline holds no digit but the date's.
func (r *request) refuse(words result.Refusal) Reply {
	l := r.language()
	headline := r.say("No answer: %s", "답할 수 없습니다. %s", words.Why)
	if r.Date != "" {
		headline = r.say("No answer for %s: %s", "%s: 답할 수 없습니다. %s", r.Date, words.Why)
	}
	return Reply{
		Header: result.Header{Sample: result.Sample{Unit: "lots"}},
		Result: Advice{Language: l, Verdict: evidence.Verdict{
			Verdict: "refusal", Product: r.Product, Date: r.Date, Headline: headline, MarketsListed: len(lots.Roster()),
			Refusal: &evidence.Refusal{Reason: words.Reason, Detail: words.Detail.In(l), Remedy: words.Remedy.In(l)},
		}},
	}
}

// askBack refuses a question that could not be read in one way only.
func (r *request) askBack(doubt *question.Doubt) Reply {
	reply := r.refuse(doubt.Refusal)
	reply.Result.Next = r.suggestions(doubt)
	return reply
}

// stillOpen refuses a day that the clock says has not closed, whatever is held.
func (r *request) stillOpen() Reply {
	reply := r.refuse(result.RefuseStillOpen)
	o := followUpList{request: r}
	o.latestDay(r.Question)
	reply.Result.Next = o.list
	return reply
}

// failed refuses after an error, and says only whether it was the model that failed.
func (r *request) failed(err error) Reply {
	if _, ok := errors.AsType[modelError](err); ok {
		return r.refuse(refuseModelSilent)
	}
	return r.refuse(result.RefuseFailed)
}
