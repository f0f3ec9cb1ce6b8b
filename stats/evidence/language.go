package evidence

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// A Language is one that verdicts are worded in.
type Language string

// The languages.
const (
	English Language = "en"
	Korean  Language = "ko"
)

// ParseLanguage returns the language with the code s.
func ParseLanguage(s string) (Language, error) {
	if l := Language(s); l == English || l == Korean {
		return l, nil
	}
	return "", fmt.Errorf("there is no language %q; choose en or ko", s)
}

// Pick returns the English or the Korean form of a text. Keeping the two side
// by side keeps them saying the same.
func (l Language) Pick(english, korean string) string {
	if l == Korean {
		return korean
	}
	return english
}

// Say picks the form of a sentence, and formats it.
func (l Language) Say(english, korean string, args ...any) string {
	return fmt.Sprintf(l.Pick(english, korean), args...)
}

func (h *hearing) say(english, korean string, args ...any) string {
	return h.q.Language.Say(english, korean, args...)
}

func (h *hearing) warn(code, english, korean string, args ...any) {
	h.out.Warn(code, "%s", h.say(english, korean, args...))
}

// grouped writes a number rounded to a whole, as 4,183.
func grouped[T int | float64](x T) string {
	s := strconv.FormatFloat(math.RoundToEven(float64(x)), 'f', 0, 64)
	for i := len(s) - 3; i > 0; i -= 3 {
		s = s[:i] + "," + s[i:]
	}
	return s
}

func kilos(kg float64) string { return strconv.FormatFloat(kg, 'g', 6, 64) + "kg" }

func list(names []string) string { return strings.Join(names, ", ") }

// count words a number of things, as "1 lot" or "184건".
func (h *hearing) count(n int, english string) string {
	if n != 1 {
		english += "s"
	}
	return grouped(n) + h.q.Language.Pick(" "+english, "건")
}

// goods names what was asked about, with its narrowing.
func (h *hearing) goods() string {
	words := []string{h.q.Product, h.q.Variety, "", h.q.Origin, h.q.Grade}
	if h.q.PackKg != 0 {
		words[2] = kilos(h.q.PackKg)
	}
	return strings.Join(strings.Fields(strings.Join(words, " ")), " ")
}
