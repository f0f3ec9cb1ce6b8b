package claims

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"unicode/utf8"

	"example.org/assay/internal/claims/internal/document"
	"example.org/assay/internal/claims/internal/figure"
	"example.org/assay/internal/lang"
	"example.org/assay/stats/result"
)

// BindOptions say where [Bind] looks, besides among the project's claims, and what it does.
type BindOptions struct {
	Options
	// Reader, if set, proposes meanings from the sources that it knows.
	Reader Reader
	// Covered reports whether the Reader alone judges what means the values of a command. Shared words then do not.
	Covered func(Args) bool
	// Sources are commands, programs or saved results, as claims with no values. A number may be any of theirs.
	Sources []Claim
	// Choices settle ambiguous numbers: the candidate to take, by the number's place in the text. Both count from 1.
	Choices map[int]int
	// Plain are words that the author says change nothing, though they are not understood.
	Plain []string
	// Write adds the claims and the markers. The new claims name the doubts in Despite.
	Write   bool
	Despite []string
}

// A Reader proposes what the numbers and names of a text may mean. It goes by the words, and never by the
// digits. look runs a command, and gives its JSON.
type Reader func(text []document.Sentence, look func(Args) (any, error)) ([]Proposal, error)

// A Proposal is the meanings of a stretch of a sentence, which is one of its numbers or a name.
type Proposal struct {
	Sentence, From, To int
	Meanings           []Meaning
	// Otherwise, if set, gives what it may mean if what its sentence leaves unsaid was guessed wrongly.
	// Those meanings bind nothing, but a number that is true of one is not called wrong.
	Otherwise func() []Meaning
}

// A Meaning is a value that a number may stand for.
type Meaning struct {
	// Claim has the source, the sentence and the one value, and an id that describes it.
	Claim Claim
	// Cost is 0 if the words say just this, and grows with what they leave unsaid or suggest otherwise.
	Cost float64
	// Direction is +1 or -1 if words that do not touch the number say which way it went.
	Direction int
	// Unread are the words about the number that were not understood, and so may narrow or alter what it means.
	Unread []string

	ref string // of the value in the registry, if it is there
}

// NeverBound is the least cost of a meaning that no digits can confirm.
const NeverBound = 3.6

// A BindStatus is what [Bind] found out about a number.
type BindStatus string

// The statuses.
const (
	Bound     BindStatus = "bound"     // the words mean a value, and the digits are that value's
	Differs   BindStatus = "differs"   // the words clearly mean a value, and the digits are not its
	Ambiguous BindStatus = "ambiguous" // the digits fit values that the words do not choose between
	Unmatched BindStatus = "unmatched"
)

// A Binding is what was found for the numbers of a text.
type Binding struct {
	File    string             `json:"file"`
	Counts  map[BindStatus]int `json:"counts"` // of Numbers
	Numbers []Match            `json:"numbers"`
	// Names are those beside a superlative.
	Names []Match `json:"names"`
	// Edit is what was written, if that was asked for.
	Edit *Edit `json:"written,omitempty"`

	inputs []result.Input
}

// A Match is a number or a name of a text, and what it stands for.
type Match struct {
	Line   int        `json:"line"`
	Text   string     `json:"text"`
	Status BindStatus `json:"status"`
	// Found is the value that it is bound to or differs from, and Candidates are those of an ambiguous one.
	Found      *Candidate  `json:"found"`
	Candidates []Candidate `json:"candidates,omitempty"`
	// Unread are the words that kept it from being bound, or from differing, because they were not understood.
	Unread []string `json:"unread,omitempty"`

	sentence *document.Sentence
	binding  document.Binding // with no sentence if it has a marker already
}

// ErrDiffers says that a text has a number that the data contradicts.
var ErrDiffers = errors.New("the text differs from the data")

// Err wraps [ErrDiffers] if a number or a name differs, and [ErrUnchecked] if nothing is bound. Otherwise it is that of the edit.
func (b *Binding) Err() error {
	var lines []string
	for _, m := range slices.Concat(b.Numbers, b.Names) {
		if m.Status == Differs {
			lines = append(lines, fmt.Sprintf("%s on line %d", m.Text, m.Line))
		}
	}
	switch {
	case lines != nil:
		return fmt.Errorf("%w: %s", ErrDiffers, lang.Some(lines, 3).English)
	case !slices.ContainsFunc(slices.Concat(b.Numbers, b.Names), func(m Match) bool { return m.Status == Bound }):
		return fmt.Errorf("%w: no number of %s was bound", ErrUnchecked, b.File)
	case b.Edit != nil:
		return b.Edit.Err()
	}
	return nil
}

// Inputs returns the snapshots that the found values rest on.
func (b *Binding) Inputs() []result.Input { return b.inputs }

// Bind looks for the value behind each number of a text, which has a name from the project's root. With
// o.Write it adds a claim and a marker for each that is bound, and changes nothing else of the text.
func Bind(ctx context.Context, root, name string, source []byte, o BindOptions) (b *Binding, err error) {
	if !o.Write {
		r, err := Load(root)
		if err != nil {
			return nil, err
		}
		b, _, err = r.session(ctx, o.Options).bind(name, source, o)
		return b, err
	}
	if !fs.ValidPath(name) || !document.IsDocument(name) {
		return nil, fmt.Errorf("markers are checked in the project's Markdown, HTML and LaTeX, and %s is not among those; save it there as .md", name)
	}
	written, err := editOrStart(ctx, root, o.Options, func(s *session, e *Edit) ([]Finding, error) {
		var d *document.Document
		if b, d, err = s.bind(name, source, o); err != nil {
			return nil, err
		}
		return s.writeBound(b, d, o.Despite, e)
	})
	if err == nil {
		b.Edit = written
	}
	return b, err
}

// maxNumbers bounds the numbers of a sentence, each of which is read against all the others.
const maxNumbers = 60

func (s *session) bind(name string, source []byte, o BindOptions) (*Binding, *document.Document, error) {
	if !utf8.Valid(source) {
		return nil, nil, fmt.Errorf("%s is not UTF-8; save it in that encoding", name)
	}
	cited := s.citable(nil)
	d := document.Parse(name, source, cited)
	text := d.Sentences()
	for _, sentence := range text {
		if n := len(sentence.Numbers); n > maxNumbers {
			return nil, nil, fmt.Errorf("%s:%d: this sentence has %d numbers, and the limit is %d; put such a list in a table", name, sentence.Line, n, maxNumbers)
		}
	}
	proposals, err := s.proposals(text, o)
	if err != nil {
		return nil, nil, err
	}
	b := &Binding{File: name, Counts: map[BindStatus]int{}}
	for i := range text {
		sentence := &text[i]
		for _, n := range sentence.Numbers {
			at := place{i, n.From, n.To}
			m := Match{Line: n.Line, Text: n.Text, Status: Unmatched, sentence: sentence}
			switch {
			case n.Given || n.InTable:
				delete(proposals, at)
				continue
			case n.Citation != nil:
				m.Status, m.Found = s.citedAs(n.Citation)
			case !d.IsMarked(sentence, n.To):
				m.binding = document.Binding{Sentence: sentence, To: n.To}
				m.decide(s.weigh(proposals[at].Meanings, cited, n.Phrase, n.Text), precisionOf(n))
				if other := proposals[at].Otherwise; m.Status == Differs && other != nil {
					m.excuse(s.weigh(other(), cited, n.Phrase, n.Text), precisionOf(n))
				}
			}
			delete(proposals, at)
			b.Numbers = append(b.Numbers, m)
		}
	}
	withdrawDiffers(b.Numbers)
	for i := range b.Numbers {
		m := &b.Numbers[i]
		m.heedUnread(o.Plain)
		if m.binding.Sentence != nil { // one that has a marker was chosen in an earlier run
			if err := m.choose(o.Choices[i+1]); err != nil {
				return nil, nil, err
			}
		}
		b.Counts[m.Status]++
	}
	for _, at := range slices.SortedFunc(maps.Keys(proposals), func(a, b place) int { return cmp.Or(a.sentence-b.sentence, a.from-b.from) }) {
		sentence := &text[at.sentence]
		m := Match{Line: sentence.Line, Text: sentence.Text[at.from:at.to], Status: Unmatched}
		if !d.IsMarked(sentence, at.to) {
			m.binding = document.Binding{Sentence: sentence, To: at.to}
		}
		m.decide(s.weigh(proposals[at].Meanings, cited, figure.Phrase{}, m.Text), 1)
		m.heedUnread(o.Plain)
		b.Names = append(b.Names, m)
	}
	for number := range o.Choices {
		if number < 1 || number > len(b.Numbers) {
			return nil, nil, fmt.Errorf("the text has no number %d to choose for", number)
		}
	}
	for _, m := range slices.Concat(b.Numbers, b.Names) {
		if m.Found != nil {
			b.inputs = append(b.inputs, m.Found.inputs...)
		}
	}
	return b, d, s.ctx.Err()
}

// A place is a stretch of one of a text's sentences.
type place struct{ sentence, from, to int }

// proposals returns every meaning that the words allow, from every source.
func (s *session) proposals(text []document.Sentence, o BindOptions) (map[place]Proposal, error) {
	known := slices.DeleteFunc(s.registered(), func(f fact) bool { return o.Covered != nil && o.Covered(f.Claim.Command) })
	for _, source := range o.Sources {
		seen, err := s.observe(&source, false)
		if err != nil {
			return nil, err
		}
		known = append(known, factsOf(source, seen.doc)...)
	}
	all := matchWords(text, known)
	if o.Reader != nil {
		proposed, err := o.Reader(text, func(command Args) (any, error) {
			seen, err := s.observe(&Claim{Command: command}, false)
			if err != nil {
				return nil, err
			}
			return seen.doc, nil
		})
		if _, missing := errors.AsType[*MissingError](err); missing && len(known) == 0 {
			return nil, &MissingError{Reason: `the store has no lots of the selected days; get some with "assay pull" or "assay fetch"`}
		} else if err != nil && !missing {
			return nil, err
		}
		all = append(all, proposed...)
	}
	byPlace := map[place]Proposal{}
	for _, p := range all {
		at := place{p.Sentence, p.From, p.To}
		p.Meanings = append(byPlace[at].Meanings, p.Meanings...)
		byPlace[at] = p
	}
	return byPlace, nil
}

// citedAs returns how a number stands that has a marker already.
func (s *session) citedAs(c *document.Citation) (BindStatus, *Candidate) {
	claim := s.Claim(c.ID)
	found := &Candidate{Value: c.Text, Says: claim.Sentence(), Sample: claim.Sample, Source: claim.Source(), Claim: c.ID, Doubts: claim.Doubts}
	if i := claim.valueIndex(c.Name); i >= 0 {
		found.At, found.Sample = claim.Values[i].At, cmp.Or(claim.Values[i].Sample, claim.Sample)
	}
	if c.Err != nil {
		return Differs, found
	}
	return Bound, found
}
