package lotfile

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/korean"
	xunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// An Encoding is a way of saving text as bytes.
type Encoding string

// The encodings.
const (
	UTF8    Encoding = "utf-8"
	CP949   Encoding = "cp949" // Korean Windows; it includes EUC-KR
	UTF16LE Encoding = "utf-16le"
	UTF16BE Encoding = "utf-16be"
	utf32LE Encoding = "utf-32le" // known by its mark only
)

// ParseEncoding returns the encoding named s.
func ParseEncoding(s string) (Encoding, error) {
	switch fold(s) {
	case "utf8":
		return UTF8, nil
	case "cp949", "euckr", "ms949", "windows949":
		return CP949, nil
	case "utf16", "utf16le":
		return UTF16LE, nil
	case "utf16be":
		return UTF16BE, nil
	}
	return "", fmt.Errorf("there is no encoding %q; choose utf-8, cp949, utf-16le or utf-16be", s)
}

func (e Encoding) decoder() *encoding.Decoder {
	switch e {
	case CP949:
		return korean.EUCKR.NewDecoder()
	case UTF16BE:
		return xunicode.UTF16(xunicode.BigEndian, xunicode.UseBOM).NewDecoder()
	case utf32LE:
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM).NewDecoder()
	}
	return xunicode.UTF16(xunicode.LittleEndian, xunicode.UseBOM).NewDecoder()
}

// guessEncoding judges the start of a text. Korean in CP949 is almost never
// valid UTF-8, and digits and commas in UTF-16 are half zeros.
func guessEncoding(head []byte) Encoding {
	var zeros [2]int
	for i, b := range head {
		if b == 0 {
			zeros[i%2]++
		}
	}
	valid, invalid := 0, 0
	for rest := head; len(rest) > 0 && utf8.FullRune(rest); {
		c, n := utf8.DecodeRune(rest)
		if rest = rest[n:]; c == utf8.RuneError && n == 1 {
			invalid++
		} else if n == 3 {
			valid++
		}
	}
	switch {
	case bytes.HasPrefix(head, []byte("\xff\xfe\x00\x00")):
		return utf32LE
	case bytes.HasPrefix(head, []byte("\xff\xfe")) || zeros[1] > len(head)/8 && zeros[1] > 2*zeros[0]:
		return UTF16LE
	case bytes.HasPrefix(head, []byte("\xfe\xff")) || zeros[0] > len(head)/8 && zeros[0] > 2*zeros[1]:
		return UTF16BE
	case invalid > valid && !bytes.HasPrefix(head, []byte(byteOrderMark)):
		return CP949
	}
	return UTF8
}

const byteOrderMark = "\uFEFF"

var errGarbled = errors.New("the text is garbled, as if UTF-8 had been saved through a wrong code page. " +
	"That loses characters for good, so save it again from its source as UTF-8")

// looksGarbled reports whether text is what UTF-8 Hangul becomes when it is
// read as CP949 or Latin-1: Chinese characters among the Hangul, replacement
// characters, or runs of accented letters.
func looksGarbled(text []byte) bool {
	var wide, odd int
	for _, c := range string(text) {
		if c >= 0x80 {
			wide++
			if isGarble(c) {
				odd++
			}
		}
	}
	return odd > 3 && odd*8 > wide
}

func isGarble(c rune) bool {
	return unicode.Is(unicode.Han, c) || c == unicode.ReplacementChar || c > 0xA0 && c < 0x100
}

// garbledName reports whether a market's name is what is left of a Korean one.
func garbledName(name string) bool {
	return strings.Contains(name, "??") || strings.ContainsFunc(name, isGarble)
}
