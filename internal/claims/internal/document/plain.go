package document

import (
	"html"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.org/assay/internal/claims/internal/figure"
	"example.org/assay/internal/lazy"
)

// A plainText is what a reader sees of a source, in the form that package figure reads.
type plainText struct {
	plain    string
	from, to []int // the bytes of the source that each byte stands for
}

var (
	entity    = lazy.Regexp(`^&#?\w{1,12};`)
	blankLine = lazy.Regexp(`^\n[ \t\r>]*\n`)
	// formula matches TeX between dollars, as GitHub and Pandoc find it, with the character after it.
	formula = lazy.Regexp(`(?:^|[^\\$])(\$\$[^$]+\$\$|\$[^\s$](?:[^$\n]*[^\s$\\])?\$)(?:\D|$)`)
)

// findFormulas notes the formulas of Markdown, and hides their dollars.
func (t *Text) findFormulas() {
	for _, at := range formula().FindAllSubmatchIndex(t.visible, -1) {
		t.formulas = append(t.formulas, [2]int{at[2], at[3]})
		for i := at[2]; i < at[3]; i++ {
			if t.visible[i] == '$' {
				t.visible[i] = 0
			}
		}
	}
}

// formulaAt returns the end of the formula that an offset lies in, if it does.
func (t *Text) formulaAt(offset int) (end int, ok bool) {
	for _, f := range t.formulas {
		if f[0] < offset && offset < f[1] {
			return f[1], true
		}
	}
	return 0, false
}

// noComments matches the places where a comment is text: front matter, and the title of a page.
var noComments = lazy.Regexp(`(?is)\A\x{feff}?---\r?\n.*?\n---|<title\b.*?</title>|<textarea\b.*?</textarea>|\\verb\|[^|\n]*\||\[[^\[\]\n]*\](?:\[\]|[^(\[]|\z)`)

// takesMarker reports whether a marker at an offset of the source would be hidden from readers.
func (t *Text) takesMarker(offset int) bool {
	if t.literal == nil {
		t.literal = append(noComments().FindAllStringIndex(t.Source, -1), []int{0, 0})
	}
	return t.visible[offset] != 0 && !slices.ContainsFunc(t.literal, func(at []int) bool { return at[0] <= offset && offset < at[1] })
}

// makePlain builds the plain text, and gives each marker its place in it.
func (t *Text) makePlain() {
	var plain []byte
	put := func(text string, from, to int) {
		if text == " " && (len(plain) == 0 || strings.HasSuffix(string(plain[len(plain)-1:]), " ") || plain[len(plain)-1] == 0) {
			return
		}
		for plain = append(plain, text...); len(t.from) < len(plain); {
			t.from, t.to = append(t.from, from), append(t.to, to)
		}
	}
	next := 0 // marker
	for at := 0; at < len(t.Source); {
		put(t.signs[at], at, at)
		rest := t.Source[at:]
		r, size := utf8.DecodeRuneInString(rest)
		text := rest[:size]
		switch isCode := t.codeKind[at] == inline; {
		case next < len(t.Markers) && t.Markers[next].start <= at:
			t.Markers[next].at, text, size = len(plain), figure.Mark, max(t.Markers[next].end-at, 0)
			next++
		case t.visible[at] == 0 && !isCode:
			text = ""
		case r == '\n' && blankLine().MatchString(rest):
			text = figure.Break
		case unicode.IsSpace(r):
			text = " "
		case r < ' ':
			text = "\ufffd"
		case isCode:
		case r == '&' && entity().MatchString(rest):
			size = len(entity().FindString(rest))
			text = strings.Map(func(r rune) rune {
				if unicode.IsSpace(r) || r < ' ' {
					return ' '
				}
				return r
			}, html.UnescapeString(rest[:size]))
		case r == '\\' && len(rest) > 1 && !t.isMarkdown && (rest[1] == '(' || rest[1] == ')'), r == '\ufeff',
			t.isMarkdown && strings.ContainsRune("*_~", r) && strings.HasPrefix(rest[1:], text): // emphasis that does not render
			text, size = "", max(size, 2)
		case r == '\\' && len(rest) > 1 && t.isMarkdown && strings.Contains("!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~", rest[1:2]):
			text, size = rest[1:2], 2
		}
		put(text, at, at+size)
		at += size
	}
	t.plain = string(plain)
	t.sentenceEnds = figure.SentenceEnds(t.plain)
}

// sentence returns where the sentence around an offset of the plain text starts and ends.
func (t *Text) sentence(at int) (start, end int) {
	i, _ := slices.BinarySearch(t.sentenceEnds, at+1)
	if end = len(t.plain); i < len(t.sentenceEnds) {
		end = t.sentenceEnds[i]
	}
	if i > 0 {
		start = t.sentenceEnds[i-1]
	}
	return start, end
}

// plainAt returns the offset in the plain text of one in the source.
func (t *Text) plainAt(offset int) int {
	at, _ := slices.BinarySearch(t.to, offset+1)
	return min(at, len(t.plain)-1)
}

// words returns a stretch of the plain text, for a message.
func (t *Text) words(start, end int) string {
	return strings.TrimSpace(strings.NewReplacer(figure.Mark, "", figure.Break, " ").Replace(strings.ToValidUTF8(t.plain[start:end], "")))
}
