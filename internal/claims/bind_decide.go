package claims

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.org/assay/internal/claims/internal/document"
	"example.org/assay/internal/claims/internal/figure"
	"example.org/assay/stats/result"
)

// A Candidate is a value that a number or a name of a text may stand for.
type Candidate struct {
	Value  string `json:"value"`
	Says   string `json:"says"`
	Sample Sample `json:"sample"`
	Source string `json:"source"`
	At     string `json:"at,omitzero"`
	// Claim is its id, once the registry has it.
	Claim  string            `json:"claim,omitzero"`
	Doubts map[string]string `json:"doubts,omitempty"`

	meaning Meaning
	agrees  bool
	// contradicts is set if the number is no rounding of the value, and yet like it enough to be a mistake for it.
	contradicts bool
	form        string // that its marker needs
	inputs      []result.Input
}

// weigh returns a candidate for each meaning whose value is of the kind that a phrase or a name states, the cheapest first.
func (s *session) weigh(meanings []Meaning, cited map[string]document.Claim, p figure.Phrase, text string) (all []Candidate) {
	slices.SortStableFunc(meanings, func(a, b Meaning) int { return cmp.Compare(a.Cost, b.Cost) })
	for _, m := range meanings {
		if p.Compares() && len(all) > 0 { // many values lie on one side of a limit
			break
		}
		c, v, ok := s.candidate(m, cited)
		if !ok || slices.ContainsFunc(all, func(other Candidate) bool { return other.Source == c.Source && other.At == c.At }) {
			continue
		}
		if v.Number == nil {
			if c.agrees, c.contradicts = v.Spells(text), true; p.End == 0 {
				all = append(all, c)
			}
			continue
		}
		err := v.Number.Check(p)
		if size := *v.Number; err != nil && size.Directed() && !p.Directed() { // its direction may stand further off
			size.Unsigned, c.form = true, "size"
			err = size.Check(p)
		}
		if x := v.Number.Number; err == nil && v.Number.Kind == figure.Change && !p.Directed() && x*float64(m.Direction) < 0 {
			err = figure.ErrDiffers
		}
		rough := p
		rough.Figure = p.Rough()
		c.contradicts = v.Number.Check(rough) != nil && v.Number.IsLike(p)
		if c.agrees = err == nil; c.agrees || errors.Is(err, figure.ErrDiffers) {
			if v.Number.Kind == figure.Change && v.Number.Number > 0 && !c.agrees { // it may be the direction that differs
				c.Value = "+" + strings.TrimPrefix(c.Value, "+")
			}
			all = append(all, c)
		}
	}
	return all
}

// candidate finds the value of a meaning, or reports that its source has none.
func (s *session) candidate(m Meaning, cited map[string]document.Claim) (Candidate, document.Value, bool) {
	c := &m.Claim
	if m.ref != "" {
		_, name, _ := strings.Cut(m.ref, ".")
		v, ok := cited[c.ID].Value(name)
		found := Candidate{Value: v.Text, Says: c.Sentence(), Sample: c.Sample, Source: cmp.Or(c.Source(), c.ID), At: m.ref, Claim: c.ID, Doubts: c.Doubts, meaning: m}
		if i := c.valueIndex(name); i >= 0 {
			found.At, found.Sample = cmp.Or(c.Values[i].At, m.ref), cmp.Or(c.Values[i].Sample, c.Sample)
		}
		return found, v, ok
	}
	o, err := s.observe(c, false)
	if err != nil {
		return Candidate{}, document.Value{}, false
	}
	sample, _ := c.sampleOf(o) // to write it will need one
	r := s.readValue(c, c.Values[0], o, sample.N)
	if r.Err != nil {
		return Candidate{}, document.Value{}, false
	}
	read := *c
	read.Values = []Value{c.Values[0]}
	read.Values[0].Is = r.String()
	found := Candidate{
		Value: r.String(), Says: read.Sentence(), Sample: cmp.Or(o.rows().SampleOf(c.Values[0], sample), sample),
		Source: c.Source(), At: c.Values[0].At, Doubts: s.doubtsOf(c, o), meaning: m, inputs: o.header.Inputs,
	}
	found.Sample.At = ""
	return found, s.wording(&read, []*figure.Quantity{&r.Exact}).Values[0], true
}

// precisionOf counts the digits of a number that could differ by chance.
func precisionOf(n document.Number) int {
	if n.Compares() {
		return 0
	}
	digits := strings.Map(func(r rune) rune {
		if r < '0' || r > '9' {
			return -1
		}
		return r
	}, n.Text)
	return len(strings.Trim(digits, "0"))
}

// decide gives a number its status, which nothing but the author's choice makes firmer. The words choose a meaning, and the digits
// only confirm it: the fewer they are, the likelier a chance match, and the less the words may leave unsaid.
func (m *Match) decide(candidates []Candidate, digits int) {
	const plain, apart = 1, 0.5 // a cost at which the words are plain, and a difference in cost that decides
	agreeing := slices.DeleteFunc(slices.Clone(candidates), func(c Candidate) bool { return !c.agrees })
	leads := func(list []Candidate) bool {
		return len(list) == 1 || list[1].meaning.Cost-list[0].meaning.Cost >= apart
	}
	isPlain := len(candidates) > 0 && candidates[0].meaning.Cost <= plain && leads(candidates) && candidates[0].contradicts
	slack := slackFor(digits)
	switch {
	case len(agreeing) > 0 && leads(agreeing) && agreeing[0].meaning.Cost <= min(candidates[0].meaning.Cost+slack, 2+slack) && agreeing[0].meaning.Cost < NeverBound:
		m.Status, m.Found = Bound, &agreeing[0]
	case len(agreeing) > 0 && (agreeing[0].meaning.Cost < NeverBound || !isPlain):
		m.Status, m.Candidates = Ambiguous, agreeing[:min(len(agreeing), 5)]
	case isPlain:
		m.Status, m.Found = Differs, &candidates[0]
	}
}

// heedUnread takes back a verdict on a number whose sentence was not all understood, since that may speak of something else.
func (m *Match) heedUnread(plain []string) {
	if m.Found != nil {
		m.Unread = slices.DeleteFunc(slices.Clone(m.Found.meaning.Unread), func(word string) bool { return slices.Contains(plain, word) })
	}
	switch {
	case len(m.Unread) == 0:
	case m.Status == Bound:
		m.Status, m.Found, m.Candidates = Ambiguous, nil, []Candidate{*m.Found}
	default:
		m.Status, m.Found = Unmatched, nil
	}
}

// choose binds an ambiguous number to one of its candidates, which count from 1.
func (m *Match) choose(choice int) error {
	switch {
	case choice == 0:
	case choice < 1 || choice > len(m.Candidates):
		return fmt.Errorf("%s on line %d is %s, and has no candidate %d", m.Text, m.Line, m.Status, choice)
	default:
		m.Status, m.Found, m.Candidates = Bound, &m.Candidates[choice-1], nil
	}
	return nil
}

// slackFor returns how much of a meaning's cost so many digits make up for.
func slackFor(digits int) float64 { return []float64{0, 0.5, 1, 2, 3}[min(digits, 4)] }

// excuse takes back that a number differs, if it is true of a meaning that its sentence does not rule out.
func (m *Match) excuse(others []Candidate, digits int) {
	if slices.ContainsFunc(others, func(c Candidate) bool { return c.agrees && c.meaning.Cost <= slackFor(digits) }) {
		m.Status, m.Found = Unmatched, nil
	}
}

// withdrawDiffers keeps a number from being called wrong where the others suggest that its words were misread:
// if another number is bound to its value, or if its sentence has an ambiguous one or mostly differs.
func withdrawDiffers(numbers []Match) {
	counts := map[*document.Sentence]map[BindStatus]int{}
	for _, m := range numbers {
		if counts[m.sentence] == nil {
			counts[m.sentence] = map[BindStatus]int{}
		}
		counts[m.sentence][m.Status]++
	}
	for i, m := range numbers {
		if m.Status != Differs || m.binding.Sentence == nil {
			continue
		}
		isTaken := slices.ContainsFunc(numbers, func(other Match) bool {
			return other.Status == Bound && other.Found.Source == m.Found.Source && other.Found.At == m.Found.At
		})
		if own := counts[m.sentence]; isTaken || own[Ambiguous] > 0 || own[Differs] > 1 && own[Differs] > own[Bound] {
			numbers[i].Status, numbers[i].Found = Unmatched, nil
		}
	}
}
