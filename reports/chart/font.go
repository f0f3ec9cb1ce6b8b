package chart

import (
	"html"
	"strings"

	"example.org/assay/reports"
)

// A font is a way of setting text.
type font struct {
	size        float64
	bold, muted bool
	color       string
	length      float64 // to which the text is condensed, if set
	anchor      string  // "middle" or "end"; text starts at its point if empty
}

var (
	plain = font{size: 12}
	small = font{size: 11, muted: true}
)

func (f font) centred() font { f.anchor = "middle"; return f }
func (f font) right() font   { f.anchor = "end"; return f }

func (f font) strong(bold bool) font { f.bold = bold; return f }

// width returns the room that s needs. The reader's fonts are not known, so the
// widths of the characters are those of a wide one.
func (f font) width(s string) float64 {
	ems := 0.0
	for _, r := range s {
		switch {
		case r >= 0x1100 || strings.ContainsRune("MWmw%@", r): // Hangul, and all that comes after it
			ems++
		case strings.ContainsRune(" .,:;'/()*-fijlrtI·", r):
			ems += 0.37
		case r >= 'a' && r <= 'z':
			ems += 0.61
		case r >= '0' && r <= '9':
			ems += 0.64
		default:
			ems += 0.8
		}
	}
	if f.bold {
		ems *= 1.1
	}
	return ems * f.size
}

// cut splits s after as many characters as fit in the room, and at least one.
func (f font) cut(s string, room float64) (head, rest string) {
	for i, r := range s {
		if room -= f.width(string(r)); room < 0 && i > 0 {
			return s[:i], s[i:]
		}
	}
	return s, ""
}

// fit shortens s if it needs more than the room.
func (f font) fit(s string, room float64) string {
	if f.width(s) <= room+0.01 {
		return s
	}
	head, _ := f.cut(s, room-f.width("…"))
	return head + "…"
}

// wrap breaks s into lines, at its spaces where it can.
func (f font) wrap(s string, room float64) []string {
	var lines []string
	for s = strings.Join(strings.Fields(s), " "); s != ""; {
		line, rest := f.cut(s, room)
		if space := strings.LastIndexByte(line, ' '); space > 0 && rest != "" && rest[0] != ' ' {
			line, rest = s[:space], s[space:]
		}
		lines, s = append(lines, line), strings.TrimPrefix(rest, " ")
	}
	return lines
}

// margin returns the room for the widest of some items' labels, up to a limit.
func margin[T any](f font, limit float64, items []T, label func(T) string) float64 {
	room := 0.0
	for _, item := range items {
		room = max(room, f.width(label(item)))
	}
	return min(room, limit)
}

// notXML holds the two characters that are printable and yet end an XML document.
var notXML = strings.NewReplacer("\ufffe", "\ufffd", "\uffff", "\ufffd")

func escape(s string) string { return html.EscapeString(notXML.Replace(reports.Printable(s))) }
