package agent

import (
	"context"
	"fmt"
	"reflect"
	"slices"

	"example.org/assay/cmd/advisor/internal/question"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/naming"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/stats/measure"
)

// An option is a question that may be offered, if it has an answer.
type option struct {
	kind, label string
	q           question.Question
}

// answered returns the options that have an answer, in order. One with no date
// gets the latest that has.
func (r *request) answered(ctx context.Context, options []option) (kept []FollowUp) {
	options = slices.Clone(options)
	var dates []lots.Date
	for i := range options {
		q := &options[i].q
		q.English, q.Home, q.Unread = r.English, "", nil
		if q.Date != "" && !slices.Contains(dates, q.Date) {
			dates = append(dates, q.Date)
		}
	}
	has := make([]bool, len(options))
	try := func(named, date lots.Date) {
		var indexes []int
		var questions []question.Question
		for i, o := range options {
			if o.q.Date == named && o.q.Product != "" {
				indexes, questions = append(indexes, i), append(questions, o.q)
			}
		}
		for n, markets := range r.ranked(ctx, date, questions) {
			if markets != nil && !has[indexes[n]] {
				has[indexes[n]], options[indexes[n]].q.Date = true, date
			}
		}
	}
	for _, date := range dates {
		try(date, date)
	}
	for _, day := range r.view.recent {
		try("", day.Date)
	}
	for i, o := range options {
		if !has[i] {
			continue
		}
		if text := r.word(o.q); text != "" {
			kept = append(kept, FollowUp{o.kind, o.label, text})
		}
	}
	return kept
}

// ranked returns for each question the markets that its answer would have on a day,
// or nil where it has no answer. A day that cannot be read has no answer to offer.
func (r *request) ranked(ctx context.Context, date lots.Date, questions []question.Question) [][]string {
	if len(questions) == 0 {
		return nil
	}
	days, err := r.reader.usable(date, date, r.now)
	if err != nil || len(days) == 0 {
		return nil
	}
	query := r.query("", stats.Narrowing{}, date, date)
	query.Products = nil
	for _, q := range questions {
		query.Products = append(query.Products, q.Product)
	}
	markets, _ := r.rankings.get(fmt.Sprintf("%#v %s", questions, snapshotsKey(days)), func() ([][]string, error) {
		rank := func(pair stats.Pair) map[int][]string {
			byQuestion := map[int][]string{}
			for i, q := range questions {
				if q.Product == pair.Product {
					byQuestion[i] = marketsFor(q, pair)
				}
			}
			return byQuestion
		}
		merge := func(pairs []map[int][]string) [][]string {
			markets := make([][]string, len(questions))
			for _, byQuestion := range pairs {
				for i, names := range byQuestion {
					markets[i] = names
				}
			}
			return markets
		}
		return measuring(ctx, func(ctx context.Context) ([][]string, error) {
			e, err := measure.Pairs(ctx, r.options.Store, query, []lots.Column{lots.Variety, lots.Origin, lots.Grade, lots.House}, rank, merge)
			return e.Result, err
		})
	})
	return markets
}

func marketsFor(q question.Question, pair stats.Pair) (names []string) {
	if !ranksMarkets(q) {
		for _, m := range pair.Narrow(q.Narrowing()).Markets {
			names = append(names, m.Name)
		}
	} else if pair = pair.Narrow(compared(q)); pair.Measurable() {
		for _, m := range pair.Ranking(stats.ByMedian) {
			names = append(names, m.Name)
		}
	}
	return names
}

// read parses another text with this request's lexicon.
func (r *request) read(text string) (question.Question, *question.Doubt) {
	return question.Read(text, r.today, func(lots.Date) *question.Lexicon { return r.names })
}

// word returns a text that is read as the question, or "" if there is none. In
// English its names are in Latin letters, unless that makes one of them unclear.
func (r *request) word(q question.Question) string {
	q.Unread = nil
	texts := []string{q.String()}
	if q.English {
		texts = []string{naming.InLatin(q.String()), q.String()}
	}
	for _, text := range texts {
		if read, doubt := r.read(text); doubt == nil && reflect.DeepEqual(read, q) {
			return text
		}
	}
	return ""
}
