// Package trace finds planted prices in whatever a tool prints, saves or sends.
//
// Every number in an [Output] stands in a slot: its JSON path, its CSV column, or
// its line up to there with the numbers and names left open. [Infer] compares two
// days with different prices, and gives a slot the meaning that explains its
// numbers on both. The resulting [Shape] then reads any other run of that tool.
//
// Tracing accuses a tool only of what it can show. A number that is shown as a
// price and that nothing explains is a doubt, which keeps the tool from passing.
package trace

import (
	"strings"

	"example.org/assay/audit/internal/truth"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
	"example.org/assay/internal/lazy"
)

// An Output is one thing that a tool printed, saved or sent.
type Output struct {
	Name string // [Reply], a file's path, or "POST host/path"
	Text string
}

// Reply is the name of what a tool prints or a server answers.
const Reply = "the reply"

var digits = lazy.Regexp(`\d+`)

// Family returns what an output's name has in common with those of other days and products.
func Family(name, product string) string {
	return digits().ReplaceAllString(strings.ReplaceAll(name, product, "*"), "*")
}

// A Run is what a tool was served, and what came of it.
type Run struct {
	Outputs []Output
	Log     string // what a command wrote beside its reply; a server's log reaches no user
	Failure string // how it signalled failure, if it did
	Faulted bool   // some request of its failed

	Date    lots.Date
	Product string
	Scope   truth.Scope
	Feed    lots.Feed
	Rows    []feed.Row         // of every product
	Sales   map[int][]feed.Row // of the product, by their days before Date

	slots   map[string][]hit
	order   []string // of the slots, as they were found
	parsed  map[string]bool
	names   map[string]feed.Field
	answers map[answerKey]truth.Answer
}

type answerKey struct {
	average, per string
	back         int
}

// answer returns the right reply for a day by a statistic.
func (r *Run) answer(s truth.Statistic, back int) truth.Answer {
	key := answerKey{s.Average, s.Per, back}
	if _, known := r.answers[key]; !known {
		if r.answers == nil {
			r.answers = map[answerKey]truth.Answer{}
		}
		r.answers[key] = s.Answer(r.Scope, s.Lots(r.Feed, r.Sales[back]))
	}
	return r.answers[key]
}

// parse finds the slots in the outputs of a family, or in all if that is empty.
func (r *Run) parse(family string) {
	if r.slots == nil {
		r.slots, r.parsed, r.names = map[string][]hit{}, map[string]bool{}, namesIn(r.Rows)
		r.names[r.Product] = feed.Product
	}
	if r.parsed[family] || r.parsed[""] {
		return
	}
	for _, o := range r.Outputs {
		if of := Family(o.Name, r.Product); of == family || family == "" && !r.parsed[of] {
			(&parser{Run: r, family: of, words: map[string]word{}}).output(o)
		}
	}
	r.parsed[family] = true
}

var hangul = lazy.Regexp(`[가-힣]+`)

// namesIn returns the words of the rows' names, each with its field.
func namesIn(rows []feed.Row) map[string]feed.Field {
	names := map[string]feed.Field{}
	for _, f := range []feed.Field{feed.House, feed.Class, feed.Variety, feed.HouseProduct, feed.Origin, feed.Packaging, feed.Product} {
		seen, get := map[string]bool{"": true}, feed.Getter(f)
		for i := range rows {
			if name := get(&rows[i]).Text(); !seen[name] {
				if seen[name], names[name] = true, f; f != feed.Product {
					for _, word := range hangul().FindAllString(name, -1) {
						names[word] = f
					}
				}
			}
		}
	}
	return names
}
