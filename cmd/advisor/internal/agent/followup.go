package agent

import (
	"cmp"
	"context"
	"slices"

	"example.org/assay/cmd/advisor/internal/question"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/stats"
	"example.org/assay/stats/evidence"
)

// A FollowUp is a question that has an answer, and can be asked next in one tap.
type FollowUp struct {
	Kind     string `json:"kind"` // variety, pack, wider, day, recent or reading
	Label    string `json:"label"`
	Question string `json:"q"`
}

// maxPerKind bounds the follow-ups of one kind.
const maxPerKind = 5

// followUps returns the first few options of each kind that have an answer.
func (r *request) followUps(ctx context.Context, options []option) (next []FollowUp) {
	ofKind := map[string]int{}
	for _, offered := range r.answered(ctx, options) {
		if ofKind[offered.Kind] < maxPerKind && !slices.ContainsFunc(next, func(f FollowUp) bool { return f.Question == offered.Question }) {
			ofKind[offered.Kind]++
			next = append(next, offered)
		}
	}
	return next
}

// narrowings offers an answer's varieties and packs, the question with a
// condition less, and its last two weeks.
func (r *request) narrowings(ctx context.Context, advice *Advice) []FollowUp {
	var varieties, packs []option
	var kinds []stats.Kind
	if advice.Answer != nil {
		kinds = advice.Kinds
	}
	for _, kind := range kinds {
		if q := advice.Asked; q.Variety == "" && kind.Variety != "" {
			q.Variety = kind.Variety
			varieties = append(varieties, option{"variety", kind.Variety, q})
		}
		if q := advice.Asked; q.PackKg == 0 && kind.PackKg > 0 {
			q.PackKg = kind.PackKg
			packs = append(packs, option{"pack", question.Pack(kind.PackKg), q})
		}
	}
	options := slices.Concat(varieties, packs, r.wider(advice.Asked))
	if !r.Recent {
		options = append(options, r.lately(advice.Asked))
	}
	return r.followUps(ctx, options)
}

// alternatives offers what can be answered in place of a question that the gate refused.
func (r *request) alternatives(ctx context.Context, advice *Advice) []FollowUp {
	var options []option
	for _, name := range advice.Near {
		product, variety := advice.Asked, advice.Asked
		product.Product, product.Variety, variety.Variety = name, "", name
		options = append(options, option{"reading", name, product}, option{"reading", name, variety})
	}
	if advice.Reason == evidence.NoneTraded || advice.Reason == evidence.TooThin {
		options = append(options, r.wider(advice.Asked)...)
	}
	if r.Date != "" { // or else the recent days have all been tried
		options = append(options, r.otherDay(ctx, r.Question, append(r.daysAround(), r.view.recent...))...)
	}
	return r.followUps(ctx, options)
}

// wider returns a question without each of its conditions in turn.
func (r *request) wider(asked question.Question) (options []option) {
	without := func(english, korean string, remove func(*question.Question)) {
		q := asked
		if remove(&q); q.String() != asked.String() {
			options = append(options, option{"wider", r.say(english, korean), q})
		}
	}
	without("all varieties", "모든 품종", func(q *question.Question) { q.Variety = "" })
	without("all packs", "모든 포장", func(q *question.Question) { q.PackKg = 0 })
	without("all origins", "모든 산지", func(q *question.Question) { q.Origin = "" })
	without("all grades", "모든 등급", func(q *question.Question) { q.Grade = "" })
	if len(asked.Markets) > 1 {
		without("all markets", "모든 시장", func(q *question.Question) { q.Markets, q.Houses = nil, nil })
	}
	return options
}

func (r *request) lately(q question.Question) option {
	if q.Intent == "" || q.Intent == question.Ranking {
		q = q.As(question.Gaps)
	}
	q.Recent, q.From = true, ""
	return option{"recent", r.say("the last 2 weeks (no forecast)", "최근 2주 비교 (예측 아님)"), q}
}

// intentLabel words the button for an intent.
func (r *request) intentLabel(intent question.Intent) string {
	labels := map[question.Intent][2]string{
		question.Ranking: {"price by market", "시장별 시세"},
		question.Gaps:    {"markets over 2 weeks", "최근 2주 시장 비교"},
		question.Trend:   {"rising or falling", "값 추세"},
		question.Volume:  {"volume", "물량"},
		question.Houses:  {"by auction house", "법인별"},
	}[intent]
	return r.language().Pick(labels[0], labels[1])
}

// otherDay offers a question for the first of the days on which it has an answer.
func (r *request) otherDay(ctx context.Context, q question.Question, days []store.Day) []option {
	for _, day := range days {
		q.Date = day.Date
		if onDay := []option{{"day", r.say("closed day %s (no forecast)", "마감된 %s 보기 (예측 아님)", q.Date), q}}; r.answered(ctx, onDay) != nil {
			return onDay
		}
	}
	return nil
}

// daysAround returns the usable days within a week of the one named, nearest
// first. If they cannot be listed there are none to offer.
func (r *request) daysAround() []store.Day {
	if r.Date == "" {
		return nil
	}
	days, _ := r.reader.usable(r.Date.AddDays(-7), r.Date.AddDays(7), r.now)
	slices.SortFunc(days, func(a, b store.Day) int {
		return cmp.Or(cmp.Compare(a.Date.Time().Sub(r.Date.Time()).Abs(), b.Date.Time().Sub(r.Date.Time()).Abs()), cmp.Compare(a.Date, b.Date))
	})
	return days
}
