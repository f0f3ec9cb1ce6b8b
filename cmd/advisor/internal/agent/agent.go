// Package agent turns a grower's question into the evidence gate's verdict, or
// into a refusal of its own that asks back.
//
// [Advisor.Ask] is the one way in for every surface. It computes no statistic,
// and code writes every word of its reply. A model, if there is one, only picks
// a tool and its arguments, and must pick what the question says. No option
// turns a guard off.
//
// Requests share only caches of results. A key is the question and the
// snapshots that were used, so a new snapshot is seen at once.
package agent

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"time"

	"example.org/assay/cmd/advisor/internal/question"
	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/refuse"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/stats/gaps"
	"example.org/assay/internal/stats/measure"
	"example.org/assay/stats/evidence"
	"example.org/assay/stats/result"
)

// A Reply is advice with its inputs. It may be cached, so do not change it.
type Reply = result.Envelope[Advice]

// Advice is one verdict, with what to ask next. It is an answer unless it has a
// Refusal. The day's ranking, its Answer, is nil if only one market could be ranked.
type Advice struct {
	evidence.Verdict
	Language result.Language `json:"language"`
	Intent   question.Intent `json:"intent,omitzero"` // empty if it is not clear
	// Focus is the one market that the question named. One market makes no
	// comparison, so it is shown among all.
	Focus string `json:"focus,omitzero"`
	// Used restates all that the verdict is about, and Unread holds the words of
	// the question that narrowed nothing and might have.
	Used   string   `json:"used"`
	Unread []string `json:"unread"`

	// These go with an answer, where the question calls for them. If the headline
	// is not the gate's, that is in DayHeadline.
	Gaps        []gaps.Gap   `json:"gaps"`
	Lately      *Lately      `json:"lately,omitzero"`
	Trend       *Trend       `json:"trend,omitzero"`
	Level       *stats.Price `json:"price,omitzero"` // of all the markets together
	Volume      *Volume      `json:"volume,omitzero"`
	Houses      *Houses      `json:"houses,omitzero"`
	DayHeadline string       `json:"day_headline,omitzero"`

	Notes    []string   `json:"notes"`
	Next     []FollowUp `json:"next"`
	Attempts int        `json:"attempts,omitzero"` // how often a model was asked

	Asked question.Question `json:"-"` // with the date that was used
}

// Options say what an Advisor answers from.
type Options struct {
	Store  *store.Store
	Filter store.Filter
	Flags  []string // the flags that selected the snapshots, repeated in a reply's command
	Now    func() time.Time

	Model   Picker // nil for none
	Retries int    // attempts after the first
}

// An Advisor answers questions. It is safe for concurrent use.
type Advisor struct {
	options  Options
	reader   *storeReader
	replies  cache[Reply]
	rankings cache[[][]string]
	trends   cache[measure.PriceList]
}

// New returns an advisor. It reads nothing until it is asked.
func New(o Options) *Advisor {
	return &Advisor{options: o, reader: &storeReader{store: o.Store, filter: o.Filter}}
}

// Ask answers a question or refuses. It returns a reply even with an error: a
// refusal with no details. Show the error only to the operator.
func (a *Advisor) Ask(ctx context.Context, text string) (Reply, error) {
	return a.AskWith(ctx, Chosen{}, text)
}

// Chosen is what the asker picked before typing the question.
type Chosen struct {
	Language result.Language // of the reply; if empty, the question's
	Date     lots.Date       // for a question that names none
}

// AskWith is Ask with some things chosen.
func (a *Advisor) AskWith(ctx context.Context, c Chosen, text string) (Reply, error) {
	return a.handle(text, func(r *request) (Reply, error) {
		if doubt := r.hear(c, text); doubt != nil {
			return r.askBack(ctx, doubt), nil
		}
		if a.options.Model == nil {
			return r.compare(ctx)
		}
		return r.askModel(ctx, text)
	})
}

// Restate words a question so that it means the same on any day, with its date
// written out. It returns "" for one that is asked back, and it asks no model.
func (a *Advisor) Restate(ctx context.Context, c Chosen, text string) (restated string) {
	// Asking the question meets any error again, and reports it.
	_, _ = a.handle(text, func(r *request) (Reply, error) {
		if r.hear(c, text) != nil {
			return Reply{}, nil
		}
		reply, err := r.compare(ctx)
		if err == nil {
			restated = r.word(reply.Result.Asked)
		}
		return reply, err
	})
	return restated
}

// Compare is Ask for a caller that has the question in parts. It needs no model.
func (a *Advisor) Compare(ctx context.Context, parts question.Question) (Reply, error) {
	return a.handle(parts.String(), func(r *request) (Reply, error) {
		var doubt *question.Doubt
		if r.Question, doubt = question.Check(parts, r.today, r.lexicon); doubt != nil {
			return r.askBack(ctx, doubt), nil
		}
		return r.compare(ctx)
	})
}

// A request holds the state of one question.
type request struct {
	*Advisor
	question.Question
	now   time.Time
	today lots.Date
	view  view
	names *question.Lexicon
	// forToday is set if the question says "today", for which the latest closed day may stand in.
	forToday bool
	named    lots.Date // the date in the question's own words, which is all that a model sees
}

// handle runs a request, and turns its error or panic into a refusal.
func (a *Advisor) handle(text string, answer func(*request) (Reply, error)) (reply Reply, err error) {
	r := &request{Advisor: a}
	defer func() {
		if p := recover(); p != nil {
			err = panicError(p)
		}
		if err != nil && reply.Result.Refusal == nil {
			reply = r.refuse(refuse.Failed)
		}
		reply.Command = append([]string{"ask", text}, a.options.Flags...)
	}()
	r.now = a.options.Now()
	r.today = lots.DateOf(r.now)
	return answer(r)
}

// panicError describes a panic without its value, which might quote the model.
func panicError(p any) error {
	if fault, ok := p.(runtime.Error); ok {
		return fmt.Errorf("internal error: %w", fault)
	}
	return errors.New("internal error")
}

// hear reads the request's question.
func (r *request) hear(c Chosen, text string) (doubt *question.Doubt) {
	r.Question, doubt = question.Read(text, r.today, func(named lots.Date) *question.Lexicon { return r.lexicon(cmp.Or(named, c.Date)) })
	if c.Language != "" {
		r.English = c.Language == result.English
	}
	if r.From != "" { // a run of days has an end of its own
		c.Date = ""
	}
	r.named, r.Date, r.forToday, r.Today = r.Date, cmp.Or(r.Date, c.Date), r.Today, false
	if doubt != nil {
		for i, q := range doubt.Suggestions {
			doubt.Suggestions[i].Date, doubt.Suggestions[i].Today = cmp.Or(q.Date, c.Date), false
		}
	}
	return doubt
}

// lexicon lists the store for the question's date, and returns the names in it.
func (r *request) lexicon(date lots.Date) *question.Lexicon {
	r.view = r.reader.viewFor(date, r.now)
	r.names = r.reader.lexicon(r.view)
	return r.names
}

func (r *request) language() result.Language {
	if r.English {
		return result.English
	}
	return result.Korean
}

func (r *request) say(english, korean string, args ...any) string {
	return r.language().Say(english, korean, args...)
}
