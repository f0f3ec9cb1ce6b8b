package document

import (
	"cmp"
	"slices"
	"strings"

	"example.org/assay/internal/claims/internal/figure"
	"example.org/assay/internal/lazy"
)

// A Sentence is a sentence of running text, a heading, or a table's cell after the names of its row and its column.
type Sentence struct {
	Text    string // plain, without markers
	Line    int
	Numbers []Number
	Dates   []Date
	// Opens is set if it starts a paragraph, and IsCell if it is a cell.
	Opens, IsCell bool

	places []int // of each byte of the text and its end in the plain text, or -1 for the names before a cell
}

// A Number is a figure that is no date, name or version.
type Number struct {
	figure.Phrase     // as it would be read with a marker after it
	From, To      int // in its sentence
	Line          int
	Text          string
	Given         bool // by the marker after it
	// Citation is that of its marker, if it has one, and InTable is set if it stands in a generated table.
	Citation *Citation
	InTable  bool
}

// Sentences returns the document's sentences, which is how both a scan and a binding read it.
func (d *Document) Sentences() (all []Sentence) {
	t := d.text
	cited, given := make([]*Citation, len(t.plain)), map[int]bool{}
	for i, c := range d.Citations {
		for at := c.start; at < c.end; at++ {
			cited[at] = &d.Citations[i]
		}
	}
	for _, m := range t.Markers {
		given[len(strings.TrimRight(t.plain[:m.at], " "))] = m.Given
	}
	for start, end := 0, 0; end < len(t.plain); start = end {
		_, end = t.sentence(start)
		s := Sentence{Line: t.Line(t.from[start]), Opens: start == 0 || t.plain[start-1] == figure.Break[0]}
		text := []byte(t.cellNames(t.from[start]))
		s.IsCell, s.places = len(text) > 0, slices.Repeat([]int{-1}, len(text))
		for at := start; at < end; at++ {
			if t.plain[at] > figure.Mark[0] {
				text, s.places = append(text, t.plain[at]), append(s.places, at)
			}
		}
		s.Text, s.places = string(text), append(s.places, end)
		s.Dates = Dates(s.Text)
		for _, span := range figure.Find(t.plain[start:end]) {
			at := start + span.Digits
			from, _ := slices.BinarySearch(s.places, start+span.Start)
			to, _ := slices.BinarySearch(s.places, start+span.End)
			if cited[at] == nil && (t.InCode(t.from[at]) || slices.ContainsFunc(s.Dates, func(d Date) bool { return d.From <= from && from < d.To })) {
				continue
			}
			n := Number{Phrase: t.ifMarked(start + span.End), From: from, To: to, Line: t.Line(t.from[at]), Text: s.Text[from:to], Given: given[start+span.End], Citation: cited[at]}
			n.InTable = slices.ContainsFunc(d.Blocks, func(b Block) bool { return b.start <= t.from[at] && t.from[at] < b.end })
			s.Numbers = append(s.Numbers, n)
		}
		if strings.TrimSpace(s.Text) != "" {
			all = append(all, s)
		}
	}
	return all
}

// ifMarked returns the phrase that a marker at an offset of the plain text would bind.
func (t *Text) ifMarked(at int) figure.Phrase {
	from := max(0, at-reach)
	p, _ := figure.Marked(t.plain[from:at]+figure.Mark+strings.TrimPrefix(t.plain[at:min(len(t.plain), at+reach)], figure.Mark), at-from) // a figure ends there
	return p
}

// A cell is one of a Markdown table, by offsets in the source.
type cell struct {
	start, end int
	names      [][2]int // the cells that name its row and its column
}

// cellNames returns the names of the row and the column of the cell at an offset of the source, or "" if there is none.
func (t *Text) cellNames(offset int) (names string) {
	i, found := slices.BinarySearchFunc(t.cells, offset, func(c cell, offset int) int { return cmp.Compare(c.end, offset+1) })
	if !found && (i == len(t.cells) || t.cells[i].start > offset) {
		return ""
	}
	for _, name := range t.cells[i].names {
		if end, _ := slices.BinarySearch(t.from, name[1]); name[1] > name[0] {
			names += t.words(min(t.plainAt(name[0]), end), end) + ": "
		}
	}
	return names
}

// NumbersInCode counts the figures that no marker can bind.
func (d *Document) NumbersInCode() int { return len(figure.Find(string(d.text.code))) }

// A Binding is a marker to put after a stretch of a sentence.
type Binding struct {
	Sentence *Sentence
	To       int
	Ref      string // with its form, if it has one
}

// IsMarked reports whether a marker follows an offset of a sentence.
func (d *Document) IsMarked(s *Sentence, to int) bool {
	return strings.HasPrefix(d.text.plain[s.places[to-1]+1:], figure.Mark)
}

// Bind returns the source with more markers, and no other change.
func (d *Document) Bind(bindings []Binding) string {
	p := &passage{}
	for _, b := range bindings {
		at := d.text.to[b.Sentence.places[b.To-1]]
		if !d.text.takesMarker(at - 1) {
			continue
		}
		marker := d.marker(b.Ref)
		if d.latex != nil {
			marker = ToLaTeX(marker, "")
		} else if end, ok := d.text.formulaAt(at); ok {
			at = end
		}
		if d.text.isMarkdown {
			at += len(emphasisEnd().FindString(d.text.Source[at:]))
		}
		p.edits = append(p.edits, edit{at, at, marker})
	}
	source, _ := d.apply([]*passage{p})
	return source
}

var emphasisEnd = lazy.Regexp(`^[*_]*`)
