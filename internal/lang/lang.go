// Package lang holds words in English and Korean side by side.
package lang

import (
	"fmt"
	"slices"
	"strings"
)

// A Language is one that results are worded in. The zero value is English.
type Language string

// The languages.
const (
	English Language = "en"
	Korean  Language = "ko"
)

// Parse returns the language with the code s.
func Parse(s string) (Language, error) {
	if l := Language(s); l == English || l == Korean {
		return l, nil
	}
	return "", fmt.Errorf("there is no language %q; choose en or ko", s)
}

// Pick returns the English or the Korean form of a text.
func (l Language) Pick(english, korean string) string {
	if l == Korean {
		return korean
	}
	return english
}

// Say picks the form of a sentence, and formats it as [Text.With] does.
func (l Language) Say(english, korean string, args ...any) string {
	args = slices.Clone(args)
	for i, arg := range args {
		if t, ok := arg.(Text); ok {
			args[i] = t.In(l)
		}
	}
	return fmt.Sprintf(l.Pick(english, korean), args...)
}

// A Text is the same words in both languages.
type Text struct{ English, Korean string }

// With fills in the verbs of both forms, as [fmt.Sprintf] does. An argument that
// is a Text is given in the language of the form.
func (t Text) With(args ...any) Text {
	return Text{English.Say(t.English, t.Korean, args...), Korean.Say(t.English, t.Korean, args...)}
}

// In returns the form in a language.
func (t Text) In(l Language) string { return l.Pick(t.English, t.Korean) }

// DidYouMean ends a sentence about an unknown name: with a question that offers
// the near names, or with a full stop if there are none.
func DidYouMean(near []string) Text {
	if len(near) == 0 {
		return Text{".", "."}
	}
	return Text{"; did you mean %s?", ". 혹시 찾으시는 이름이 있나요: %s."}.With(strings.Join(near, ", "))
}

// Some lists the first few items, and counts the rest, as in "a, b and 3 more".
func Some[S ~string](items []S, few int) Text {
	var shown []string
	for _, item := range items[:min(len(items), few)] {
		shown = append(shown, string(item))
	}
	list := strings.Join(shown, ", ")
	if len(items) <= few {
		return Text{list, list}
	}
	return Text{"%s and %d more", "%s 외 %d개"}.With(list, len(items)-few)
}
