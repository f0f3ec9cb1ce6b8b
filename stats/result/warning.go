package result

import (
	"slices"

	"example.org/assay/internal/lang"
	"example.org/assay/internal/warn"
)

// A Language is one that results are worded in. The zero value is English.
type Language = lang.Language

// The languages.
const (
	English = lang.English
	Korean  = lang.Korean
)

// A Warning is something that weakens a result. Programs branch on its Code.
// Its Message is for people, and may be reworded.
type Warning = warn.Warning

// Add adds the warnings that the header does not have yet.
func (h *Header) Add(warnings ...Warning) {
	for _, w := range warnings {
		if !slices.ContainsFunc(h.Warnings, func(old Warning) bool { return old.Code == w.Code && old.Message == w.Message }) {
			h.Warnings = append(h.Warnings, w)
		}
	}
}

// Translate puts the header's warnings into a language.
func (h *Header) Translate(l Language) {
	for i, w := range h.Warnings {
		h.Warnings[i] = w.In(l)
	}
}

// Pressing returns the warnings that could change the answer, once each, in a language.
func (h Header) Pressing(l Language) []Warning { return warn.Pressing(l, h.Warnings) }

// Asides says the other warnings in a few words, to end the line about the data.
func (h Header) Asides(l Language) string { return warn.Asides(l, h.Warnings) }
