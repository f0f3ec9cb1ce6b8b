// Package meaning reads an article about auctions, in Korean or English, and proposes the
// measurements that each of its numbers may be. It goes by the words alone: the product, the
// group and the period that are named in or before a sentence, and what is said to be measured.
// Package claims then compares the digits.
//
// Each part of a reading has a cost, which is 0 where the words plainly say it.
package meaning

import (
	"slices"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/claims"
	"example.org/assay/internal/claims/internal/document"
	"example.org/assay/internal/stats/command"
)

// A reader goes through a text, and keeps what its sentences have named so far.
type reader struct {
	selection []string // the flags of every command
	today     lots.Date
	look      func(claims.Args) (any, error)

	days     []lots.Date // that are held, in order
	products []string    // that the text names, or else all
	names    []term

	product       string
	group         group  // of the last sentence that had one, in this paragraph
	period, first period // the last that was a sentence's subject, and the first
	topic         topic
	rival         string   // the market that the same goods were last compared with
	theme         group    // what the title or the opening words name, if that is one group
	lead          []string // what was not understood of the goods that were last named, which a table is then of
	isTorn        bool     // the sentence that gave the group named several

	// What a sentence leaves unsaid may be any of these, which the text has named so far.
	groups  []group
	periods []period
}

// Covers reports whether a claim's command is one whose values the reader proposes by itself.
func Covers(c claims.Args) bool {
	return len(c) > 1 && c[0] == "measure" && (c[1] == "prices" || c[1] == "gaps")
}

// New returns the reader for the days that some flags select.
func New(selection []string, today lots.Date) claims.Reader {
	return func(text []document.Sentence, look func(claims.Args) (any, error)) (all []claims.Proposal, err error) {
		r := &reader{selection: selection, today: today, look: look}
		if err := r.learnNames(text); err != nil {
			return nil, err
		}
		r.findRival(text)
		for i, s := range text {
			said := r.read(s)
			for j, n := range s.Numbers {
				all = append(all, claims.Proposal{Sentence: i, From: n.From, To: n.To, Meanings: said.number(j).meanings(), Otherwise: said.number(j).inAnyPeriod()})
			}
			for _, p := range said.superlatives() {
				p.Sentence = i
				all = append(all, p)
			}
			if !s.IsCell {
				said.remember()
			}
			if i <= 1 && !r.isTorn && r.theme == (group{}) && len(s.Numbers)*i == 0 {
				r.theme = r.group
			}
		}
		return all, nil
	}
}

// command returns a measurement of the selected days, in the words in which a claim keeps it. A flag
// that is given takes the place of the selection's.
func (r *reader) command(words ...string) claims.Args {
	hasDays := slices.Contains(words, "--from")
	for i := 0; i+1 < len(r.selection); i += 2 {
		flag := r.selection[i]
		if isDay := flag == "--from" || flag == "--to" || flag == "--date"; !slices.Contains(words, flag) && (!isDay || !hasDays) {
			words = append(words, r.selection[i:i+2]...)
		}
	}
	if c, err := command.Parse(append([]string{"measure"}, words...), r.today); err == nil {
		return c.Words()
	}
	return append([]string{"measure"}, words...) // to run it gives the error
}
