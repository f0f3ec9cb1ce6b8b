package document

import (
	"regexp"
	"strings"

	"example.org/assay/internal/lazy"
	"example.org/assay/internal/textfmt"
)

// A Placeholder stands for a figure and its marker, or for a table, until it is filled:
//
//	{{claim week.change ▲0.0%}}
type Placeholder struct {
	Ref, Style string
	Start, End int
}

// A blockSpan is the lines between the two markers of a generated table.
type blockSpan struct {
	ID         string
	Start, End int // End is 0 if the second marker is missing
}

// The words of a block's two markers. The first is followed by the id.
const (
	BlockStart = "claim-table: "
	BlockEnd   = "end claim-table"
)

var (
	placeholder      = lazy.Regexp(`\{\{\s*claim(?::\s*|\s+)([\pL\pN][\pL\pN_.-]*)(?:\s+((?:[^{}|]|\{,\})*?))?\s*\}\}`)
	blockMarker      = lazy.Regexp(`(?i)<!--\s*` + blockWords + `\s*-->`)
	latexBlockMarker = lazy.Regexp(`(?im)%+[ \t]*` + blockWords + `[ \t\r]*$`)
)

const blockWords = `(?:claim-table\s*:\s*([^\s>]+?)|end\s+claim-table)`

// tagRefs returns what the placeholders, blocks and LaTeX markers of a source name.
func tagRefs(source string) (refs []string) {
	for hint, pattern := range map[string]*regexp.Regexp{"{{": placeholder(), "-table": blockMarker(), "claim-table": latexBlockMarker(), `\assay`: latexMarker()} {
		if !strings.Contains(source, hint) {
			continue
		}
		for _, m := range pattern.FindAllStringSubmatch(source, -1) {
			ref, _, _ := strings.Cut(m[1], " ")
			refs = append(refs, ref)
		}
	}
	return refs
}

// Placeholders returns those that are not in code.
func (t *Text) Placeholders() (all []Placeholder) {
	for _, m := range placeholder().FindAllStringSubmatchIndex(t.Source, -1) {
		if t.codeKind[m[0]] == notCode {
			style := strings.ReplaceAll(textfmt.OneLine(t.Source[max(m[4], 0):max(m[5], 0)]), "{,}", ",")
			all = append(all, Placeholder{t.Source[m[2]:m[3]], style, m[0], m[1]})
		}
	}
	return all
}

// blocks returns those that are not in code.
func (t *Text) blocks() (all []blockSpan) {
	for _, m := range blockMarker().FindAllStringSubmatchIndex(t.Source, -1) {
		switch last := len(all) - 1; {
		case t.codeKind[m[0]] != notCode:
		case m[2] >= 0:
			all = append(all, blockSpan{ID: t.Source[m[2]:m[3]], Start: m[1]})
		case last >= 0 && all[last].End == 0:
			all[last].End = m[0]
		}
	}
	return all
}
