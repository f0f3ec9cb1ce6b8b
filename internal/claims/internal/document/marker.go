package document

import (
	"html"
	"iter"
	"regexp"
	"strings"
	"sync"

	"example.org/assay/internal/claims/internal/figure"
	"example.org/assay/internal/textfmt"
)

// A Marker binds the number or the word before it.
type Marker struct {
	Ref   string // "id" or "id.name"
	Form  string // what follows it, such as "size" or "rose/fell"
	Given bool   // the number is stated to be no measurement
	// Doubtful is set for a comment that only resembles a marker. It is one if it names a claim.
	Doubtful bool
	// Start and End enclose the figure before the marker, or else the word.
	Start, End int
	Phrase     figure.Phrase
	IsFigure   bool
	Tail       string // the part of the figure that follows the marker, such as 억
	Struck     bool   // it is struck through
}

// A comment is a marker's own text.
type comment struct {
	Marker
	start, end int
	misspelled bool
}

type syntax struct{ exact, loose, closers, lastWord, inline, blankLine *regexp.Regexp }

var patterns = sync.OnceValue(func() syntax {
	const (
		gap  = `(?:\n[ \t>]*|\s)` // a line may break inside a marker, also in a quotation
		tags = `(?:a|b|i|s|u|em|del|code|mark|span|strong)`
	)
	re := regexp.MustCompile
	return syntax{
		exact:     re(`^(?:<!--+|\{/\*)` + gap + `*(?:(given)|claims?(?:\s*:` + gap + `*([^>}]*?)|` + gap + `+([^\s>]+?)))` + gap + `*(?:--+>|\*/\})`),
		loose:     re(`^(?:<![-–— ]*|\{/\*)\s*(?i:(claims?)(?:\s*[:：=]|\s)|c[ails]{2,3}[mn]{0,2}e?\s*:)\s*([\pL\pN_.-]*[\pL\pN_])\s*([-–— ]*>|\*/\})?`),
		closers:   re("(?:[*_~` ]|</" + tags + ">)*(?:\r?\n[ \t]*)?$"),
		lastWord:  re(`[\pL\pN]([\pL\pN_:.-]*[\pL\pN])?$`),
		inline:    re("^(?:[*_~`\\s>[]|\\]\\([^)]*\\)|(?s:<!--.*?-->)|</?" + tags + `\b[^>]*>)*$`),
		blankLine: re(`\n\s*\n`),
	}
})

// reach is how far from its marker a figure or a word may stand.
const reach = 240

// comments returns all that may be a marker, in code or not.
func comments(source string) iter.Seq[comment] {
	return func(yield func(comment) bool) {
		for at := range len(source) {
			rest := source[at:min(at+2*reach, len(source))]
			if !strings.HasPrefix(rest, "<!") && !strings.HasPrefix(rest, "{/*") || at > 0 && source[at-1] == '\\' {
				continue
			}
			c := comment{start: at}
			if m := patterns().exact.FindStringSubmatch(rest); m != nil {
				c.end, c.Given, c.Ref = at+len(m[0]), m[1] != "", strings.TrimSpace(m[2]+m[3])
			} else if m := patterns().loose.FindStringSubmatch(rest); m != nil {
				c.end, c.Ref, c.Doubtful, c.misspelled = at+len(m[0]), m[2], true, m[1] == "" || m[3] == ""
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

func (t *Text) findMarkers() {
	var found []comment
	for c := range comments(t.Source) {
		switch kind := t.codeKind[c.start]; {
		case kind == notCode, kind == indented && t.Source[c.start] == '{': // MDX has no indented code
			found = append(found, c)
			clear(t.visible[c.start:c.end])
		case !c.Given:
			t.Examples = append(t.Examples, Example{c.Ref, t.Line(c.start), kind == fenced, kind == indented})
		}
	}
	for _, c := range found {
		if m := t.bind(c); m.IsFigure || !c.misspelled {
			t.Markers = append(t.Markers, m)
		}
	}
}

// bind finds what stands before a marker.
func (t *Text) bind(c comment) Marker {
	closers := patterns().closers.FindString(t.Source[max(0, c.start-40):c.start]) // emphasis may close before the marker
	before, after := t.Source[:c.start-len(closers)], t.plain(c.end, c.end+reach)
	m := c.Marker
	m.Start, m.End = len(before), len(before)
	m.Struck = strings.Contains(closers, "~~") || strings.Contains(closers, "</s>") || strings.Contains(closers, "</del>") || strings.HasPrefix(t.Source[c.end:], "~~")
	if last, tail, ok := figure.Split(before, after); ok {
		m.Start, m.Tail, m.IsFigure = last.Start, tail, true
		m.Phrase = figure.Read(t.plain(last.Start-reach, last.Start), last.Figure, after[len(tail):])
		m.Doubtful = m.Doubtful && c.misspelled
	} else {
		m.Start -= len(patterns().lastWord.FindString(before[max(0, len(before)-reach):]))
	}
	return m
}

// plain returns a stretch of the source as a reader sees it. A NUL stands
// wherever a paragraph, an item or a cell ends.
func (t *Text) plain(start, end int) string {
	var b strings.Builder
	for at, end := max(start, 0), min(end, len(t.Source)); at < end; {
		from, hidden := at, t.visible[at] == 0
		for at < end && (t.visible[at] == 0) == hidden {
			at++
		}
		if run := t.Source[from:at]; !hidden {
			b.WriteString(run)
		} else if !patterns().inline.MatchString(run) {
			b.WriteByte(0)
		}
	}
	text := html.UnescapeString(patterns().blankLine.ReplaceAllString(b.String(), "\x00"))
	return strings.ReplaceAll(strings.ReplaceAll(text, `\`, ""), "\u00a0", " ")
}
