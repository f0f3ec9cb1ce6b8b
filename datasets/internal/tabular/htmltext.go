package tabular

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/net/html"
)

// A pageText is the text that a browser would show for a cell, or between tables.
type pageText struct {
	text    []byte // with a newline where a line ends
	tagged  bool   // a tag has come since the last words
	hiding  string // the name of the element that hides what is being read, or ""
	nesting int    // open elements of that name
}

// add adds the text between two tags. A style sheet may hide or move any element,
// so digits that a tag parts are put on two lines, and never make one number.
func (p *pageText) add(text []byte) {
	if p.hiding != "" {
		return
	}
	if words := bytes.TrimSpace(text); p.tagged && len(words) > 0 {
		last, _ := utf8.DecodeLastRune(bytes.TrimRight(bytes.TrimSpace(p.text), ".,"))
		if first, _ := utf8.DecodeRune(bytes.TrimLeft(words, ".,")); unicode.IsDigit(last) && unicode.IsDigit(first) {
			p.endLine()
		}
		p.tagged = false
	}
	p.text = append(p.text, bytes.ReplaceAll(text, []byte("\n"), []byte(" "))...)
}

func (p *pageText) endLine() {
	if p.hiding == "" {
		p.text = append(p.text, '\n')
	}
}

// follow takes note of a start or end tag, and of whether its element is hidden.
func (p *pageText) follow(name string, start, hidden bool) {
	switch p.tagged = true; {
	case name == p.hiding && start:
		p.nesting++
	case name == p.hiding:
		if p.nesting--; p.nesting == 0 {
			p.hiding = ""
		}
	case p.hiding == "" && start && hidden && !slices.Contains([]string{"br", "hr", "img", "input", "wbr"}, name): // those have no end
		p.hiding, p.nesting = name, 1
	}
}

// take returns the text so far without needless white space, and begins anew.
func (p *pageText) take() string {
	var lines []string
	for line := range strings.Lines(string(p.text)) {
		if words := strings.Fields(line); len(words) > 0 {
			lines = append(lines, strings.Join(words, " "))
		}
	}
	*p = pageText{text: p.text[:0]}
	return strings.Join(lines, "\n")
}

var (
	hiddenStyle = regexp.MustCompile(`(?i)display\s*:\s*none|visibility\s*:\s*hidden|mso-hide\s*:\s*all|(font-size|opacity)\s*:\s*0(p[xt])?\s*(;|!|$)`)
	// hiddenClass matches the usual classes of text that is for screen readers, or for no one.
	hiddenClass = regexp.MustCompile(`(^|\s)(blind|sr[-_]only|visually-hidden|hidden|hide|d-none)(\s|$)`)
)

// isHidden reads a tag's attributes, and reports whether they hide its element.
func isHidden(in *html.Tokenizer) bool {
	for more := true; more; {
		var key, value []byte
		key, value, more = in.TagAttr()
		if name := string(key); name == "hidden" || name == "style" && hiddenStyle.Match(value) || name == "class" && hiddenClass.Match(value) {
			return true
		}
	}
	return false
}
