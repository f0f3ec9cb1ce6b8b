package document

import (
	"iter"
	"slices"
	"strings"

	"example.org/assay/internal/claims/internal/figure"
	"example.org/assay/internal/lazy"
	"example.org/assay/internal/textfmt"
)

// A Marker binds the number or the word before it.
type Marker struct {
	Ref   string // "id" or "id.name"
	Form  string // what follows it, such as "size" or "rose/fell"
	Given bool   // the number is stated to be no measurement

	start, end int // in the source
	at         int // in the plain text
	// loose is set for a comment that only resembles a marker, and misspelled if it hardly does.
	loose, misspelled bool
	indented          bool // so it may be an example
}

const gap = `(?:\n[ \t>]*|\s)` // a line may break inside a marker, also in a quotation

var (
	exactMarker = lazy.Regexp(`^(?:<!--+|\{/\*)` + gap + `*(?:(given)|claims?(?:\s*:` + gap + `*([^>}]*?)|` + gap + `+([^\s>]+?)))` + gap + `*(?:--+>|\*/\})`)
	looseMarker = lazy.Regexp(`^(?:<![-–— ]*|\{/\*)\s*(?i:(claims?)(?:\s*[:：=]|\s)|c[ails]{2,3}[mn]{0,2}e?\s*:)\s*([\pL\pN_.-]*[\pL\pN_])\s*([-–— ]*>|\*/\})?`)
	struck      = lazy.Regexp(`(?:~~|</s>|</del>)[*_ ]*$`)
)

// reach is how far from its marker a figure or a word may stand.
const reach = 240

// comments returns all that may be a marker, in code or not.
func comments(source string) iter.Seq[Marker] {
	return func(yield func(Marker) bool) {
		for at := range len(source) {
			rest := source[at:min(at+2*reach, len(source))]
			if !strings.HasPrefix(rest, "<!") && !strings.HasPrefix(rest, "{/*") || at > 0 && source[at-1] == '\\' {
				continue
			}
			c := Marker{start: at}
			if m := exactMarker().FindStringSubmatch(rest); m != nil {
				c.end, c.Given, c.Ref = at+len(m[0]), m[1] != "", strings.TrimSpace(m[2]+m[3])
			} else if m := looseMarker().FindStringSubmatch(rest); m != nil {
				c.end, c.Ref, c.loose, c.misspelled = at+len(m[0]), m[2], true, m[1] == "" || m[3] == ""
			}
			c.Ref, c.Form, _ = strings.Cut(textfmt.OneLine(c.Ref), " ")
			if c.end > 0 && !yield(c) {
				return
			}
		}
	}
}

// Refs returns, quickly, what each marker of a source names, in code or not.
// That is "" for a number that is given.
func Refs(source string) (refs []string) {
	for c := range comments(source) {
		refs = append(refs, c.Ref)
	}
	return append(refs, tagRefs(source)...)
}

// findMarkers finds the markers, and then makes the plain text.
func (t *Text) findMarkers() {
	for m := range comments(t.Source) {
		switch kind := t.codeKind[m.start]; {
		case kind == notCode, kind == indented: // in MDX, a footnote or an admonition, indented text is prose
			m.indented = kind == indented && t.Source[m.start] != '{'
			t.Markers = append(t.Markers, m)
			if kind == indented {
				start := strings.LastIndexByte(t.Source[:m.start], '\n') + 1
				copy(t.visible[start:], t.lineText(t.Line(m.start)))
			}
		case !m.Given:
			t.Examples = append(t.Examples, Example{m.Ref, t.Line(m.start), kind == fenced})
		}
	}
	t.makePlain()
	t.Markers = slices.DeleteFunc(t.Markers, func(m Marker) bool { return m.misspelled && !t.followsFigure(m) })
}

func (t *Text) followsFigure(m Marker) bool {
	_, ok := figure.Marked(t.plain, m.at)
	return ok
}

// isDoubtful reports whether a comment is a marker only if it names a claim.
func (t *Text) isDoubtful(m Marker) bool {
	return m.misspelled || m.indented || m.loose && !t.followsFigure(m)
}

func (t *Text) isStruck(m Marker) bool {
	return struck().MatchString(t.Source[max(0, m.start-40):m.start]) || strings.HasPrefix(t.Source[m.end:], "~~")
}
