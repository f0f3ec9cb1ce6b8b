package agent

import (
	"reflect"
	"slices"

	"example.org/assay/cmd/advisor/internal/question"
	"example.org/assay/datasets/lots"
	"example.org/assay/stats/evidence"
)

// A FollowUp is a question that can be asked next, in one tap.
type FollowUp struct {
	Kind     string `json:"kind"` // variety, pack, wider, day or reading
	Label    string `json:"label"`
	Question string `json:"q"`
}

// maxPerKind bounds the follow-ups of one kind.
const maxPerKind = 5

// followUpList collects follow-ups.
type followUpList struct {
	*request
	list []FollowUp
}

// add offers a question, if it is new and its text parses back to the same question.
func (o *followUpList) add(kind, label string, q question.Question) {
	next, ofKind := FollowUp{kind, label, q.String()}, 0
	for _, f := range o.list {
		if f.Kind == kind {
			ofKind++
		}
	}
	if ofKind >= maxPerKind || slices.ContainsFunc(o.list, func(f FollowUp) bool { return f.Question == next.Question }) {
		return
	}
	if read, doubt := o.read(next.Question); doubt == nil && reflect.DeepEqual(read, q) {
		o.list = append(o.list, next)
	}
}

// read parses another text with this request's lexicon.
func (r *request) read(text string) (question.Question, *question.Doubt) {
	return question.Read(text, r.today, func(lots.Date) *question.Lexicon { return r.names })
}

// narrowings offers an answer's varieties and packs, and the question without its filters.
func (r *request) narrowings(advice *Advice) []FollowUp {
	o, asked := followUpList{request: r}, r.Question
	asked.Date = advice.Date
	for _, kind := range advice.Kinds {
		if q := asked; q.Variety == "" && kind.Variety != "" {
			q.Variety = kind.Variety
			o.add("variety", kind.Variety, q)
		}
	}
	for _, kind := range advice.Kinds {
		if q := asked; q.PackKg == 0 {
			q.PackKg = kind.PackKg
			o.add("pack", question.Question{PackKg: kind.PackKg}.Subject(), q)
		}
	}
	o.widen(asked)
	return o.list
}

// alternatives offers what might be answered in place of a question that the gate refused.
func (r *request) alternatives(advice *Advice) []FollowUp {
	o, asked := followUpList{request: r}, r.Question
	asked.Date = advice.Date
	for _, name := range advice.Near {
		product, variety := asked, asked
		product.Product, product.Variety, variety.Variety = name, "", name
		o.add("reading", name, product)
		o.add("reading", name, variety)
	}
	if advice.Reason == evidence.NoneTraded || advice.Reason == evidence.TooThin {
		o.widen(asked)
	}
	o.latestDay(asked)
	return o.list
}

func (o *followUpList) widen(asked question.Question) {
	if q := asked; q.Variety != "" {
		q.Variety = ""
		o.add("wider", o.say("all varieties", "모든 품종"), q)
	}
	if q := asked; q.PackKg != 0 {
		q.PackKg = 0
		o.add("wider", o.say("all packs", "모든 포장"), q)
	}
	if q := asked; len(q.Markets) > 1 {
		q.Markets = nil
		o.add("wider", o.say("all markets", "모든 시장"), q)
	}
}

// latestDay offers the question again for the latest other closed day.
func (o *followUpList) latestDay(q question.Question) {
	if dates := slices.DeleteFunc(o.usableDates(), func(d lots.Date) bool { return d == q.Date }); len(dates) > 0 {
		q.Date = dates[0]
		o.add("day", o.say("closed day %s (no forecast)", "마감된 %s 보기 (예측 아님)", q.Date), q)
	}
}
