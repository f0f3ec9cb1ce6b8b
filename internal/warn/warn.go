// Package warn declares every warning once, with its code, its English and its
// Korean, and decides which are printed as warnings. Its tests read the module's
// source, and fail if a language is missing or a use gives the wrong number of arguments.
package warn

import "example.org/assay/internal/lang"

// A Warning is something that weakens a result. Programs branch on its code;
// its message is for people, and may be reworded, with other arguments.
// Several warnings may share a code.
type Warning struct {
	Code    string `json:"code"`
	Message string `json:"message"`
	// Korean is the message in Korean. A warning read from JSON has none.
	Korean string `json:"-"`
}

// With fills in the message's arguments, as [lang.Text.With] does.
func (w Warning) With(args ...any) Warning {
	t := lang.Text{English: w.Message, Korean: w.Korean}.With(args...)
	return Warning{w.Code, t.English, t.Korean}
}

// In returns the warning with its message in a language, if it has that form.
func (w Warning) In(l lang.Language) Warning {
	if w.Korean != "" {
		w.Message = l.Pick(w.Message, w.Korean)
	}
	return w
}
