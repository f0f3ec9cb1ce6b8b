// Package page writes a report as one HTML file, and knows no kind of result.
//
// A [Page] is sections of cards, and a [Card] is a figure, a chart or a table
// with its sentences and the command that gives it. Cards stand side by side on
// a wide screen or on paper, and one under another on a phone.
//
// The file needs nothing else. It has no script, and its own policy forbids it
// to run one or to load anything. Every string is shown as text. The same page
// gives the same bytes.
package page

import (
	_ "embed"
	"html/template"
	"io"
	"strings"
	"sync"
	"unicode/utf8"

	"example.org/assay/reports"
	"example.org/assay/reports/chart"
)

// A Page is a whole report.
type Page struct {
	Language string // a tag such as "en" or "ko"
	Title    string
	Subtitle string
	// Banner is a warning above everything else, such as that the data is synthetic.
	Banner   string
	Opening  []Card // what to read first, above the links to the sections
	Sections []Section
	Footer   []string
	Command  string // that writes the page again
}

// A Section is one subject. The page has a link to each.
type Section struct {
	ID    string // for links; unique in the page
	Title string
	Lead  []string // paragraphs above the cards
	Cards []Card
}

// A Card is one thing to look at. What is left empty is not shown, and the rest
// comes in the order of the fields.
type Card struct {
	Title   string
	Figure  string // a number, set large
	Points  []Point
	Chart   chart.Chart
	Text    []string
	Tables  []reports.Table // a card with any takes the whole width
	Fold    string          // if set, the tables are folded away behind these words, except on paper
	Notes   []string        // in small print
	Command string
}

// A Point is a statement, with how sure it is and what it rests on.
type Point struct {
	Subject, Text string
	Verdict       string // a word or two, in the style of Trust
	Trust         Trust
	Sample        string
}

// A Trust is how far a point can be relied on.
type Trust int

// The degrees of trust. They differ in more than colour.
const (
	Failed Trust = iota - 1 // it was tested, and did not hold
	Open
	Firm
)

func (t Trust) String() string {
	return map[Trust]string{Failed: "failed", Open: "open", Firm: "firm"}[t]
}

var (
	//go:embed page.html
	markup string
	//go:embed page.css
	style string
)

var layout = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("page").Funcs(template.FuncMap{
		"chart": chart.Inline,
		"style": func() template.CSS { return template.CSS(style) },
		"text":  reports.Printable,
		"prose": prose,
		"column": func(t reports.Table, i int) string {
			if i >= len(t.Columns) {
				return ""
			}
			return reports.Printable(t.Columns[i])
		},
	}).Parse(markup))
})

// prose escapes a text, and keeps its short hyphenated words whole: a date or a
// flag that breaks at a hyphen is misread.
func prose(s string) template.HTML {
	const longest = 24 // characters, which fit on any line
	words := strings.Split(reports.Printable(s), " ")
	for i, word := range words {
		words[i] = template.HTMLEscapeString(word)
		if strings.Contains(word, "-") && utf8.RuneCountInString(word) <= longest {
			words[i] = "<span>" + words[i] + "</span>"
		}
	}
	return template.HTML(strings.Join(words, " "))
}

// Write writes the page.
func Write(w io.Writer, p Page) error { return layout().Execute(w, p) }
