package findings

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"example.org/assay/internal/naming"
	"example.org/assay/reports"
	"example.org/assay/reports/page"
	"example.org/assay/stats/result"
)

// english returns the English for a market as a chart has room for it, if the
// page is in English. A narrow chart cuts the district short, as "Changwon Par.".
func (r *report) english(market string) string {
	const room, kept = 12, 3 // letters
	name := r.pick(naming.English(market), "")
	if city, district, _ := strings.Cut(name, " "); !r.standalone && len(name) > room && len(district) > kept {
		return city + " " + district[:kept] + "."
	}
	return name
}

// label names a row of a chart. A narrow chart has room for one name, and the
// page's list of markets gives the other.
func (r *report) label(name string) string {
	if r.standalone {
		return r.withEnglish(name)
	}
	return cmp.Or(r.english(name), name)
}

// koreanName matches a word of Hangul, with the space or bracket before it and the
// brackets that qualify a variety.
var koreanName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(^|[ (])\p{Hangul}+(\(\p{Hangul}+\))*`) })

// withEnglish puts the English beside each Korean name in an English text.
func (r *report) withEnglish(text string) string {
	if r.Language == result.Korean {
		return text
	}
	return koreanName().ReplaceAllStringFunc(text, func(match string) string {
		name := strings.TrimLeft(match, " (")
		return strings.TrimSuffix(match, name) + naming.WithEnglish(name)
	})
}

// addEnglish does so for the sentences of a section. Commands keep the names that they take.
func (r *report) addEnglish(s page.Section) page.Section {
	paragraphs := [][]string{s.Lead}
	for i, card := range s.Cards {
		s.Cards[i].Title, paragraphs = r.withEnglish(card.Title), append(paragraphs, card.Text, card.Notes)
	}
	for _, texts := range paragraphs {
		for i, text := range texts {
			texts[i] = r.withEnglish(text)
		}
	}
	return s
}

// marketNames gives the English page's reader both names of every market.
func (r *report) marketNames() []page.Card {
	if r.Language == result.Korean {
		return nil
	}
	var both []string
	for _, m := range naming.Roster() {
		both = append(both, naming.WithEnglish(m.Name))
	}
	slices.Sort(both)
	return []page.Card{{Title: "Markets", Text: []string{reports.List(both).String() + "."}, Notes: []string{"Commands take the Korean names."}}}
}
