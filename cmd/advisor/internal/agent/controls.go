package agent

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"example.org/assay/cmd/advisor/internal/question"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/stats/measure"
)

// Controls are the ways to change one part of a question and keep the rest.
// Each of their questions has an answer.
type Controls struct {
	// Conditions are those of the question, each with the question that lacks it,
	// or with none if that has no answer.
	Conditions []FollowUp
	Days       []FollowUp // labelled with their dates, newest first
	Products   []FollowUp
	Topics     []FollowUp // the other intents
	// Any of Markets may be added to Anywhere, the question without its markets.
	Anywhere string
	Markets  []string
	// Trend is the daily prices of the two weeks up to the question's date, for
	// each market if it names just a few.
	Trend measure.PriceList
}

const (
	// maxDays bounds the days on offer: those nearest to the question's.
	maxDays = 24
	// FewMarkets is how many markets are still shown and compared one by one.
	FewMarkets = 4
)

// Controls returns the controls for a question, which may lack any part. Show
// the error only to the operator.
func (a *Advisor) Controls(ctx context.Context, q question.Question, h Holdings) (c Controls, err error) {
	_, err = a.handle("", func(r *request) (Reply, error) {
		r.Question = q
		r.Intent = cmp.Or(q.Intent, question.Ranking)
		r.lexicon(q.Date)
		c.Conditions = r.conditions(ctx)
		if !slices.Contains(h.Days, q.Date) {
			r.Date = ""
		}
		c.Days, c.Products = r.dayControls(ctx, h.Days), r.productControls(ctx, h.Products)
		if r.Product == "" || r.Date == "" {
			return Reply{}, nil
		}
		anywhere := r.Question
		anywhere.Markets, anywhere.Houses = nil, nil
		if ranked := r.ranked(ctx, r.Date, []question.Question{anywhere}); ranked != nil && r.word(anywhere) != "" {
			c.Anywhere, c.Markets = r.word(anywhere), slices.Sorted(slices.Values(ranked[0]))
		}
		var topics []option
		for _, intent := range question.Intents() {
			if intent != r.Intent && (intent != question.Gaps || r.Intent != question.Ranking) { // a ranking offers its last two weeks itself
				topics = append(topics, option{string(intent), r.intentLabel(intent), r.As(intent)})
			}
		}
		c.Topics = r.followUps(ctx, topics)
		c.Trend = r.trend(ctx)
		return Reply{}, nil
	})
	return c, err
}

func (r *request) conditions(ctx context.Context) (conditions []FollowUp) {
	var options []option
	add := func(has bool, kind, label string, remove func(*question.Question)) {
		if q := r.Question; has {
			remove(&q)
			options = append(options, option{kind, label, q})
		}
	}
	days := r.say("last 2 weeks", "최근 2주")
	if r.From != "" {
		days = r.say("since %s", "%s부터", r.From)
	}
	add(r.Recent && r.Intent != question.Trend, "recent", days, func(q *question.Question) {
		if q.Recent, q.From = false, ""; q.Intent == question.Gaps {
			q.Intent = question.Ranking
		}
	})
	add(r.Variety != "", "variety", r.Variety, func(q *question.Question) { q.Variety = "" })
	add(r.PackKg != 0, "pack", question.Pack(r.PackKg), func(q *question.Question) { q.PackKg = 0 })
	add(r.Origin != "", "origin", r.say("from %s", "%s산", r.Origin), func(q *question.Question) { q.Origin = "" })
	add(r.Grade != "", "grade", r.say("grade %s", "%s 등급", r.Grade), func(q *question.Question) { q.Grade = "" })
	add(len(r.Markets) > FewMarkets, "markets", r.say("%d markets", "시장 %d곳", len(r.Markets)), func(q *question.Question) { q.Markets = nil })
	for i, market := range r.Markets {
		add(len(r.Markets) <= FewMarkets && r.Houses == nil, "market", market, func(q *question.Question) { q.Markets = slices.Concat(r.Markets[:i], r.Markets[i+1:]) })
	}
	add(r.Houses != nil, "house", strings.Join(r.Houses, ", "), func(q *question.Question) { q.Houses = nil })
	add(!ranksMarkets(r.Question), string(r.Intent), r.intentLabel(r.Intent), func(q *question.Question) { *q = q.As(question.Ranking) })

	removable := r.answered(ctx, options)
	for _, o := range options {
		condition := FollowUp{Kind: o.kind, Label: o.label}
		if i := slices.IndexFunc(removable, func(f FollowUp) bool { return f.Kind == o.kind && f.Label == o.label }); i >= 0 {
			condition.Question = removable[i].Question
		}
		conditions = append(conditions, condition)
	}
	return conditions
}

func (r *request) dayControls(ctx context.Context, held []lots.Date) []FollowUp {
	first := max(0, min(slices.Index(held, r.Date)-maxDays/2, len(held)-maxDays))
	var options []option
	for _, date := range held[first:min(first+maxDays, len(held))] {
		q := r.Question
		q.Date = date
		options = append(options, option{"day", string(date), q})
	}
	return r.answered(ctx, options)
}

// productControls offers each product under the question's conditions, less the
// variety of another. Where that has no answer it keeps only the markets, and says so.
func (r *request) productControls(ctx context.Context, products []Product) []FollowUp {
	var options []option
	for _, product := range products {
		same := r.Question
		if product.Name != r.Product {
			same.Product, same.Variety = product.Name, ""
		}
		options = append(options, option{product.Name, product.Name, same})
		wide := same
		if wide.Variety, wide.PackKg, wide.Origin, wide.Grade = "", 0, "", ""; wide.Goods() != same.Goods() {
			options = append(options, option{product.Name, r.say("%s (any kind)", "%s 전체", product.Name), wide})
		}
	}
	return slices.CompactFunc(r.answered(ctx, options), func(a, b FollowUp) bool { return a.Kind == b.Kind })
}

// trend is empty if a day cannot be read. The chart is no part of the answer.
func (r *request) trend(ctx context.Context) measure.PriceList {
	from := firstOfFortnight(r.Date)
	days, err := r.reader.days(from, r.Date)
	if err != nil {
		return measure.PriceList{}
	}
	var by lots.Column
	if n := len(r.Markets); n > 0 && n <= FewMarkets {
		by = lots.MarketName
	}
	trend, _ := r.trends.get(fmt.Sprintf("%s %#v %s", r.Product, narrowing(r.Question), snapshotsKey(days)), func() (measure.PriceList, error) {
		e, err := r.prices(ctx, from, r.Date, by)
		if err != nil {
			return measure.PriceList{}, err
		}
		e.Result.Prices = slices.DeleteFunc(e.Result.Prices, func(p *measure.PeriodPrice) bool { return p.Lots-p.Repeated < stats.DefaultMethod.MinLots })
		return e.Result, nil
	})
	return trend
}
