// Package prose finds the numbers in a Markdown text, and the markers that bind
// them to claims.
//
// A marker is an HTML comment straight after what it binds:
//
//	13 of 54<!-- claim: flips.unit -->
//	95%<!-- given -->
//
// It follows its number because a comment that opened a line would turn the
// whole line into HTML. A marker in code is an example, and binds nothing.
package prose

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"

	"example.org/assay/claims/internal/figure"
)

// A Text is a parsed Markdown file.
type Text struct {
	Source  string
	Markers []Marker

	visible  []byte // the source, with all that is not running text blanked
	code     []byte // the same, for code
	headings []int
	newlines []int
}

// A Marker binds the number or the word before it.
type Marker struct {
	Ref   string // "id" or "id.name"
	Given bool   // the number is stated to be no measurement
	// Start and End enclose the figure before the marker, or else the word.
	Start, End int
	Figure     figure.Figure
	IsFigure   bool
	Struck     bool // it is struck through
}

var (
	marker = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`<!--\s*(?:(given)|claims?(?:\s*:([^>]*?)|\s+([^\s>]+?)))\s*-->`)
	})
	markup   = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?s)<!--.*?-->|<[^>]*>`) })
	lastWord = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[\pL\pN]([\pL\pN_:.-]*[\pL\pN])?$`) })
)

// HasMarkers reports, quickly, whether a source may hold a marker.
func HasMarkers(source []byte) bool {
	return bytes.Contains(source, []byte("<!--")) && marker().Match(source)
}

// Parse reads Markdown, with GitHub's tables.
func Parse(source []byte) *Text {
	t := &Text{Source: string(source), visible: make([]byte, len(source)), code: make([]byte, len(source))}
	for i, c := range source {
		if c == '\n' {
			t.newlines, t.visible[i] = append(t.newlines, i), c
		}
	}
	parser := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser()
	_ = ast.Walk(parser.Parse(text.NewReader(source)), func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		if entering {
			t.visit(n)
		}
		return ast.WalkContinue, nil // so Walk cannot fail
	})
	slices.SortFunc(t.Markers, func(a, b Marker) int { return a.End - b.End })
	return t
}

func (t *Text) visit(n ast.Node) {
	switch n := n.(type) {
	case *ast.Text:
		into := t.visible
		if n.Parent().Kind() == ast.KindCodeSpan {
			into = t.code
		}
		copy(into[n.Segment.Start:], t.Source[n.Segment.Start:n.Segment.Stop])
	case *ast.CodeBlock, *ast.FencedCodeBlock:
		start, end := extent(n.Lines())
		copy(t.code[start:], t.Source[start:end])
	case *ast.Heading:
		if start, end := extent(n.Lines()); end > 0 {
			t.headings = append(t.headings, start)
		}
	case *ast.RawHTML:
		t.findMarkers(extent(n.Segments))
	case *ast.HTMLBlock:
		start, end := extent(n.Lines())
		if n.HasClosure() {
			end = n.ClosureLine.Stop
		}
		copy(t.visible[start:], t.Source[start:end])
		for _, tag := range markup().FindAllStringIndex(t.Source[start:end], -1) {
			clear(t.visible[start+tag[0] : start+tag[1]])
		}
		t.findMarkers(start, end)
	}
}

func extent(lines *text.Segments) (start, end int) {
	if lines.Len() == 0 {
		return 0, 0
	}
	return lines.At(0).Start, lines.At(lines.Len() - 1).Stop
}

// reach is how far before its marker a word may start.
const reach = 120

func (t *Text) findMarkers(start, end int) {
	html := t.Source[start:end]
	for _, at := range marker().FindAllStringIndex(html, -1) {
		groups := marker().FindStringSubmatch(html[at[0]:at[1]])
		all := t.Source[:start+at[0]]
		before := strings.TrimRight(all, "*_~` ") // emphasis may close before the marker
		m := Marker{Ref: strings.TrimSpace(groups[2] + groups[3]), Given: groups[1] != "", Start: len(before), End: len(before)}
		m.Struck = strings.Contains(all[len(before):], "~~") || strings.HasPrefix(t.Source[start+at[1]:], "~~")
		if last, ok := figure.Last(before); ok {
			m.Start, m.Figure, m.IsFigure = last.Start, last.Figure, true
		} else {
			m.Start -= len(lastWord().FindString(before[max(0, len(before)-reach):]))
		}
		t.Markers = append(t.Markers, m)
	}
}

// Numbers returns the figures in the running text, headings and tables, and how
// many more stand in code, where no marker can bind them.
func (t *Text) Numbers() (spans []figure.Span, inCode int) {
	return figure.Find(string(t.visible)), len(figure.Find(string(t.code)))
}

// Line returns the number of the line that holds an offset.
func (t *Text) Line(offset int) int {
	n, _ := slices.BinarySearch(t.newlines, offset)
	return n + 1
}

// Section returns the running text from the heading before an offset to the
// next heading.
func (t *Text) Section(offset int) string {
	bounds := slices.Concat([]int{0}, t.headings, []int{len(t.visible)})
	i, _ := slices.BinarySearch(t.headings, offset+1)
	return string(t.visible[bounds[i]:bounds[i+1]])
}

// Around returns a figure with the words beside it on its line.
func (t *Text) Around(s figure.Span) string {
	const width = 40
	before, after := t.Source[max(0, s.Start-width):s.Start], t.Source[s.End:min(len(t.Source), s.End+width)]
	before = before[strings.LastIndexByte(before, '\n')+1:]
	after, _, _ = strings.Cut(after, "\n")
	return OneLine(strings.ToValidUTF8(before+t.Source[s.Start:s.End]+after, ""))
}

// OneLine joins a text's words with single spaces.
func OneLine(s string) string { return strings.Join(strings.Fields(s), " ") }
