package claims

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"example.org/assay/internal/claims/internal/document"
	"example.org/assay/internal/claims/internal/expr"
	"example.org/assay/internal/claims/internal/figure"
	"example.org/assay/internal/claims/internal/registry"
)

// A fact is a value with the words that describe it. It is how a text is matched with a
// claim or a result of which nothing else is known.
type fact struct {
	Meaning
	words  []string   // the more of these a sentence has, the likelier it is meant
	beside []string   // those that would stand next to the number
	others []string   // the figures that are published with it
	needs  []string   // names that must be there
	about  [][]string // the spellings of each name in its command, one of which must be there
}

var stopWords = strings.Fields("a an the is was were are be been of to from at in on for with by and or but as than that which when where it its this these those " +
	"they their there we our had has have not no so if then once after before into out about also each both only one two result value")

// stems returns the words of a text that tell something, without their endings.
func stems(text string) (all []string) {
	for _, word := range strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) }) {
		letters := []rune(word)
		if len(letters) < 2 || slices.Contains(stopWords, word) {
			continue
		}
		if unicode.Is(unicode.Hangul, letters[0]) {
			word = string(letters[:2])
		}
		for _, ending := range []string{"ing", "ed", "s", "e"} {
			if stem, ok := strings.CutSuffix(word, ending); ok && len(stem) > 2 {
				word = stem
			}
		}
		all = append(all, word)
	}
	return all
}

// around returns the nearest words to either side of a stretch of a text.
func around(before, after string) []string {
	left, right := stems(before), stems(after)
	return slices.Concat(left[max(0, len(left)-2):], right[:min(len(right), 2)])
}

// registered returns a fact for each value and sample size that the claims publish, in each of their sentences.
func (s *session) registered() (facts []fact) {
	for _, c := range s.Claims() {
		for _, says := range []string{c.Says, c.SaysKorean} {
			if c.Retracted != "" || says == "" {
				continue
			}
			plain, _ := registry.Fill(says, func(name string) (string, bool) { return c.printed(name) })
			figures := []string{figure.Count(c.Sample.N)}
			for _, v := range c.Values {
				figures = append(figures, v.Is)
			}
			var about [][]string
			for _, word := range c.Command {
				if s.Schema != nil && !strings.Contains(word, ",") && strings.ContainsFunc(word, func(r rune) bool { return r > unicode.MaxASCII }) {
					about = append(about, s.Schema.Spellings(word))
				}
			}
			add := func(ref, name, printed string, beside ...string) {
				before, after, named := strings.Cut(says, "{"+name+"}")
				if !named {
					before, after, named = strings.Cut(says, printed)
				}
				if named {
					bare := func(text string) string {
						text, _ = registry.Fill(text, func(string) (string, bool) { return "", true })
						return text
					}
					beside = append(beside, around(bare(before), bare(after))...)
				}
				facts = append(facts, fact{Meaning: Meaning{Claim: *c, ref: ref}, words: stems(plain), beside: beside, others: figures, about: about})
			}
			for i, v := range c.Values {
				if _, isFigure := figure.Parse(v.Is); isFigure {
					add(c.ref(i), v.Label(), v.Is)
				}
			}
			add(c.ID+".n", "n", figure.Count(c.Sample.N), stems(c.Sample.Unit)...)
		}
	}
	return facts
}

// factsOf returns a fact for each number of a result. Its words are its keys, and it needs the names of its rows.
func factsOf(source Claim, doc any) (facts []fact) {
	for _, leaf := range expr.Numbers(doc) {
		c := source
		c.ID = strings.Join(slices.Concat(leaf.Names, leaf.Keys[max(0, len(leaf.Keys)-2):]), " ")
		c.Says, c.Values = strings.ReplaceAll(c.ID, "_", " ")+": {value}", []Value{{At: leaf.Path}}
		for _, p := range registry.Spelled(c.Says) {
			c.Given = append(c.Given, c.Says[p.Start:p.End])
		}
		own := stems(strings.Join(leaf.Keys[max(0, len(leaf.Keys)-1):], " "))
		facts = append(facts, fact{Meaning{Claim: c}, slices.Concat(own, stems(strings.Join(leaf.Names, " "))), own, nil, leaf.Names, nil})
	}
	return facts
}

// matchWords proposes, for each number, the facts whose words its sentence has. Rare words count most.
func matchWords(text []document.Sentence, facts []fact) (all []Proposal) {
	uses := map[string]map[string]bool{}
	for _, f := range facts {
		for _, word := range f.words {
			if uses[word] == nil {
				uses[word] = map[string]bool{}
			}
			uses[word][f.Claim.ID] = true
		}
	}
	for i, s := range text {
		context := s.Text
		if i > 0 && (!s.Opens || s.IsCell) {
			context = text[i-1].Text + " " + s.Text
		}
		said, near := stems(s.Text), stems(context)
		for _, n := range s.Numbers {
			p, beside := Proposal{Sentence: i, From: n.From, To: n.To}, around(s.Text[:n.From], s.Text[n.To:])
			for _, f := range facts {
				var shared, whole float64
				count := 0
				for _, word := range slices.Compact(slices.Sorted(slices.Values(f.words))) {
					weight := 1 / math.Sqrt(float64(len(uses[word])))
					if whole += weight; slices.Contains(said, word) {
						shared, count = shared+weight, count+1
					} else if slices.Contains(near, word) {
						shared, count = shared+weight/2, count+1
					}
				}
				touching := slices.DeleteFunc(slices.Clone(beside), func(word string) bool { return !slices.Contains(f.beside, word) })
				distance, named := f.distance(context, len(context)-len(s.Text)+n.From)
				// Figures that stand together in both are as good as words.
				company := len(slices.DeleteFunc(slices.Clone(s.Numbers), func(other document.Number) bool {
					return other.Text == n.Text || !slices.Contains(f.others, strings.TrimLeft(other.Text, "₩$"))
				}))
				if count == 0 || count+len(touching)+company < 2 || !named {
					continue
				}
				m := f.Meaning
				m.Cost = max(0, 5*(1-shared/whole)+1-0.75*float64(min(len(touching), 2))-float64(min(company, 2))) + distance
				if m.ref == "" && m.Claim.Command == nil {
					m.Claim.Values = []Value{{At: m.Claim.Values[0].At, Type: n.TypeName()}}
				}
				p.Meanings = append(p.Meanings, m)
			}
			if p.Meanings != nil {
				all = append(all, p)
			}
		}
	}
	return all
}

// distance is a cost for how far the names that a fact needs stand from an offset of a text. It reports false if one is not there.
func (f fact) distance(text string, at int) (cost float64, named bool) {
	for _, spellings := range f.about {
		if !slices.ContainsFunc(spellings, func(name string) bool { return strings.Contains(strings.ToLower(text), strings.ToLower(name)) }) {
			return 0, false
		}
	}
	for _, name := range f.needs {
		before, after := strings.ToLower(text[:at]), strings.ToLower(text[at:])
		switch name = strings.ToLower(name); {
		case strings.Contains(before, name):
			cost += 0.6 * float64(len(figure.Find(before[strings.LastIndex(before, name)+len(name):])))
		case strings.Contains(after, name):
			cost += 0.6 * float64(len(figure.Find(after[:strings.Index(after, name)])))
		default:
			return 0, false
		}
	}
	return cost, true
}
