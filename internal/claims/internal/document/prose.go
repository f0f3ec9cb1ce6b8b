package document

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"

	"example.org/assay/internal/claims/internal/figure"
	"example.org/assay/internal/lazy"
)

// A Text is a parsed file.
type Text struct {
	Source   string
	Markers  []Marker
	Examples []Example
	// OpenFence is the line of the first code fence that is not closed, or 0.
	OpenFence int

	plainText
	sentenceEnds []int // in the plain text

	isMarkdown bool
	signs      map[int]string // what markup stands for in the plain text, by its offset
	literal    [][]int        // see takesMarker
	cells      []cell
	formulas   [][2]int
	visible    []byte // the source, with all that is not running text blanked
	code       []byte // the same, for code
	codeKind   []codeKind
	headings   []int
	newlines   []int
}

// An Example is a marker in code.
type Example struct {
	Ref    string
	Line   int
	Fenced bool
}

type codeKind byte

const (
	notCode codeKind = iota
	inline
	fenced
	indented
)

var (
	markup        = lazy.Regexp(`(?is)<!--.*?-->|<script\b.*?</script>|<style\b.*?</style>|<[a-z/!?][^>]*>`)
	meaningfulTag = lazy.Regexp(`(?i)^<(?:(su[bp])|/?(?:p|div|br|hr|li|[uod]l|d[dt]|t[dhr]|table|h[1-6]|title|blockquote|section|(?:fig)?caption|summary|pre))\b`)
	headingTag    = lazy.Regexp(`(?i)<h[1-6]\b`)
	fence         = lazy.Regexp("(?m)^[ \t>*+.\\d-]*(`{3,}|~{3,})[ \t]*(\\S?)")
)

func newText(source string) *Text {
	t := &Text{Source: source, signs: map[int]string{}, visible: make([]byte, len(source)), code: make([]byte, len(source)), codeKind: make([]codeKind, len(source))}
	for i := range len(source) {
		if source[i] == '\n' {
			t.newlines, t.visible[i] = append(t.newlines, i), '\n'
		}
	}
	return t
}

// parseMarkdown reads Markdown, with GitHub's tables.
func parseMarkdown(source string) *Text {
	t := newText(source)
	t.isMarkdown = true
	parser := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser()
	_ = ast.Walk(parser.Parse(text.NewReader([]byte(source))), func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		if entering {
			t.visit(n)
		}
		return ast.WalkContinue, nil // so Walk cannot fail
	})
	t.findFormulas()
	t.findMarkers()
	return t
}

// parseHTML reads HTML.
func parseHTML(source string) *Text {
	t := newText(source)
	t.showHTML(0, len(source))
	for _, tag := range headingTag().FindAllStringIndex(source, -1) {
		t.headings = append(t.headings, tag[0])
	}
	t.findMarkers()
	return t
}

func (t *Text) visit(n ast.Node) {
	if n.Type() == ast.TypeBlock && n.Lines().Len() > 0 {
		t.signs[n.Lines().At(0).Start] = figure.Break
	}
	switch n := n.(type) {
	case *east.TableCell:
		if row := n.Parent(); row.Kind() == east.KindTableRow && n != row.FirstChild() {
			heading := row.Parent().FirstChild().FirstChild()
			for left := n.PreviousSibling(); left != nil && heading.NextSibling() != nil; left = left.PreviousSibling() {
				heading = heading.NextSibling()
			}
			var c cell
			c.start, c.end = extent(n.Lines())
			for left := row.FirstChild(); left != n; left = left.NextSibling() {
				if start, end := extent(left.Lines()); left == row.FirstChild() || !strings.ContainsAny(t.Source[start:end], "0123456789") {
					c.names = append(c.names, [2]int{start, end})
				}
			}
			start, end := extent(heading.Lines())
			c.names = append(c.names, [2]int{start, end})
			if c.end > c.start {
				t.cells = append(t.cells, c)
			}
		}
	case *ast.RawHTML:
		start, _ := extent(n.Segments)
		t.noteTag(start)
	case *ast.Text:
		if n.Parent().Kind() == ast.KindCodeSpan {
			t.markCode(inline, n.Segment.Start, n.Segment.Stop)
		} else {
			copy(t.visible[n.Segment.Start:], t.Source[n.Segment.Start:n.Segment.Stop])
		}
	case *ast.CodeBlock:
		start, end := extent(n.Lines())
		t.markCode(indented, start, end)
	case *ast.FencedCodeBlock:
		start, end := extent(n.Lines())
		if t.markCode(fenced, start, end); end > 0 && t.OpenFence == 0 && !t.isClosed(start, end) {
			t.OpenFence = t.Line(start) - 1
		}
	case *ast.Heading:
		if start, end := extent(n.Lines()); end > 0 {
			t.headings = append(t.headings, start)
		}
	case *ast.HTMLBlock:
		start, end := extent(n.Lines())
		if n.HasClosure() {
			end = n.ClosureLine.Stop
		}
		t.showHTML(start, end)
	}
}

func (t *Text) markCode(kind codeKind, start, end int) {
	for i := start; i < end; i++ {
		t.code[i], t.codeKind[i] = t.Source[i], kind
	}
}

func (t *Text) showHTML(start, end int) {
	copy(t.visible[start:], t.Source[start:end])
	for _, tag := range markup().FindAllStringIndex(t.Source[start:end], -1) {
		clear(t.visible[start+tag[0] : start+tag[1]])
		t.noteTag(start + tag[0])
	}
}

// noteTag gives the plain text a sign for the tag at an offset, if that ends a block or raises its content.
func (t *Text) noteTag(at int) {
	if m := meaningfulTag().FindStringSubmatch(t.Source[at:min(at+20, len(t.Source))]); m != nil {
		t.signs[at] = map[bool]string{false: figure.Break, true: "^"}[m[1] != ""]
	}
}

// isClosed reports whether the fenced code between two offsets ends where its author
// meant: at a fence, and not at the end of a later block whose opening it swallowed.
func (t *Text) isClosed(start, end int) bool {
	opening := fence().FindStringSubmatch(t.lineText(t.Line(start) - 1))
	if opening == nil || !fence().MatchString(t.lineText(t.Line(end-1)+1)) {
		return false
	}
	return !slices.ContainsFunc(fence().FindAllStringSubmatch(t.Source[start:end], -1), func(m []string) bool { return m[1] == opening[1] && m[2] != "" })
}

// lineText returns a line by its number, or "" if there is none.
func (t *Text) lineText(n int) string {
	if n < 1 || n > len(t.newlines)+1 {
		return ""
	}
	rest := t.Source
	if n > 1 {
		rest = rest[t.newlines[n-2]+1:]
	}
	line, _, _ := strings.Cut(rest, "\n")
	return line
}

func extent(lines *text.Segments) (start, end int) {
	if lines.Len() == 0 {
		return 0, 0
	}
	return lines.At(0).Start, lines.At(lines.Len() - 1).Stop
}

// InCode reports whether an offset lies in code.
func (t *Text) InCode(offset int) bool { return t.codeKind[offset] != notCode }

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
