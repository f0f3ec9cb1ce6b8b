package result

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
