package feed

import (
	"math"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

// A Value is what a field holds. The feed sends strings and, rarely, null;
// other people's copies also hold bare numbers. Values never change, so rows
// share them. A nil *Value is an absent field.
type Value struct {
	text string
	json string
}

// Null is the JSON null.
var Null = &Value{json: "null"}

// String returns a string value. Bytes that are not UTF-8 become U+FFFD.
func String(s string) *Value {
	s = strings.ToValidUTF8(s, "\uFFFD")
	quoted, _ := jsontext.AppendQuote(make([]byte, 0, len(s)+2), s) // fails only on bad UTF-8
	v := &Value{text: s, json: string(quoted)}
	if len(quoted) == len(s)+2 {
		v.text = v.json[1 : len(s)+1]
	}
	return v
}

// Number returns x as the feed writes numbers: a string with three decimals,
// or more where three would round it.
func Number(x float64) *Value {
	s := strconv.FormatFloat(x, 'f', 3, 64)
	if back, _ := strconv.ParseFloat(s, 64); back != x {
		s = strconv.FormatFloat(x, 'f', -1, 64)
	}
	return String(s)
}

// Text returns a string's content, the JSON of any other value, and "" for a
// null or absent one.
func (v *Value) Text() string {
	if v == nil {
		return ""
	}
	return v.text
}

// IsString reports whether v is a JSON string.
func (v *Value) IsString() bool { return v != nil && v.json[0] == '"' }

// Float reads v as a decimal number. Magnitudes that no sale could have count
// as unreadable, so that no ratio of two numbers overflows.
func (v *Value) Float() (float64, bool) {
	s := strings.TrimSpace(v.Text())
	x, err := strconv.ParseFloat(s, 64)
	if size := math.Abs(x); err != nil || strings.ContainsFunc(s, isGoSyntax) || x != 0 && !(size >= 1e-9 && size <= 1e15) {
		return 0, false
	}
	return x, true
}

// isGoSyntax reports whether c belongs to Go's 0x10p0 or 1_000, which ParseFloat accepts.
func isGoSyntax(c rune) bool { return c == 'x' || c == 'X' || c == '_' }

// Equal reports whether v and w are the same JSON, or both absent.
func (v *Value) Equal(w *Value) bool { return v == w || v != nil && w != nil && v.json == w.json }
