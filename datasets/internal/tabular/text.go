package tabular

import (
	"bytes"
	"errors"
	"io"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gogs/chardet"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/korean"
	xunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// encodings are those that text may be saved in. UTF-8 needs no decoder.
var encodings = map[string]encoding.Encoding{
	"utf-8":    nil,
	"cp949":    korean.EUCKR,
	"utf-16le": xunicode.UTF16(xunicode.LittleEndian, xunicode.UseBOM),
	"utf-16be": xunicode.UTF16(xunicode.BigEndian, xunicode.UseBOM),
	"utf-32le": utf32.UTF32(utf32.LittleEndian, utf32.UseBOM),
}

const byteOrderMark = "\uFEFF"

// wideASCII matches in UTF-16, at an even place if the high byte comes first.
var wideASCII = regexp.MustCompile(`\x00[!-~]\x00[!-~]\x00`)

// detectEncoding returns the likeliest Unicode encoding of a text, or CP949 if
// none fits: Korean has no other.
func detectEncoding(head []byte) string {
	if bytes.HasPrefix(head, []byte(byteOrderMark)) { // chardet lets a few stray bytes outvote the mark
		return "utf-8"
	} else if at := wideASCII.FindIndex(head); at != nil { // chardet knows UTF-16 only by its mark
		return []string{"utf-16be", "utf-16le"}[at[0]%2]
	}
	candidates, _ := chardet.NewTextDetector().DetectAll(head) // it fails only if there are none
	for _, c := range candidates {
		if _, ok := encodings[strings.ToLower(c.Charset)]; ok {
			return strings.ToLower(c.Charset)
		}
	}
	return "cp949"
}

// readText decodes a text, and reads it in the format that its start shows.
func readText(src *source, visit func(*Table) error) error {
	if src.encoding = src.Encoding; src.encoding == "" {
		src.encoding = detectEncoding(src.head)
	}
	if e := encodings[src.encoding]; e != nil {
		if err := src.readFrom(e.NewDecoder().Reader(src.in.source)); err != nil {
			return err
		}
	}
	for ; src.startsWith(byteOrderMark); src.head = src.head[len(byteOrderMark):] {
		src.marked = true
		_, _ = io.CopyN(io.Discard, src.in.source, int64(len(byteOrderMark))) // it is in the buffer
	}
	switch start := bytes.TrimSpace(src.head); {
	case len(start) == 0:
		return errors.New("it is empty, or begins with nothing but blanks")
	case bytes.Count(start[:min(len(start), 2048)], []byte{0}) > 2:
		return errors.New("it is not text, nor xlsx, Parquet or Arrow; if it is compressed other than by gzip or zip, unpack it")
	case isJSON(start):
		return readJSON(src, visit)
	case isXML(start) && htmlTag.Match(start):
		return readHTML(src, visit)
	case isXML(start):
		return readXML(src, visit)
	}
	return readDelimited(src, visit)
}

// isJSON tells JSON from a table with a title such as "[8월 시세]".
func isJSON(start []byte) bool {
	next := bytes.TrimSpace(start[1:])
	return start[0] == '{' || start[0] == '[' && (len(next) == 0 || strings.IndexByte(`{[]"`, next[0]) >= 0)
}

// isXML tells XML from a table with a title such as "<8월 시세>".
func isXML(start []byte) bool {
	return len(start) > 1 && start[0] == '<' && start[1] < utf8.RuneSelf && (unicode.IsLetter(rune(start[1])) || start[1] == '?' || start[1] == '!')
}
