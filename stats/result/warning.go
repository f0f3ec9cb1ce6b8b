package result

import (
	"fmt"
	"slices"
)

// A Warning is something that weakens a result. Programs branch on its code;
// its message is for people, and may be reworded, with other arguments.
//
// Each is declared once, as a Warn variable. Several may share a code.
type Warning struct {
	Code    string `json:"code"`
	Message string `json:"message"`
	// Korean is the message in Korean. A warning read from JSON has none.
	Korean string `json:"-"`
}

// With fills in the message's arguments, as [Text.With] does.
func (w Warning) With(args ...any) Warning {
	t := Text{w.Message, w.Korean}.With(args...)
	return Warning{w.Code, t.English, t.Korean}
}

// In returns the warning with its message in a language, if it has that form.
func (w Warning) In(l Language) Warning {
	if w.Korean != "" {
		w.Message = l.Pick(w.Message, w.Korean)
	}
	return w
}

// Add adds the warnings that the header does not have yet.
func (h *Header) Add(warnings ...Warning) {
	for _, w := range warnings {
		if !slices.ContainsFunc(h.Warnings, func(old Warning) bool { return old.Code == w.Code && old.Message == w.Message }) {
			h.Warnings = append(h.Warnings, w)
		}
	}
}

// Warn adds a warning of the caller's own, in one language.
func (h *Header) Warn(code, format string, args ...any) {
	h.Add(Warning{Code: code, Message: fmt.Sprintf(format, args...)})
}

// Translate puts the header's warnings into a language.
func (h *Header) Translate(l Language) {
	for i, w := range h.Warnings {
		h.Warnings[i] = w.In(l)
	}
}
