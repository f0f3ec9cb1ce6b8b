package lots

import "strings"

// Upgraded returns a manifest that was read from a file, with today's fields. One
// that has no route is from a release that kept the route in the form of the
// source, and the acceptance in the words of the note.
func (m Manifest) Upgraded() Manifest {
	if m.Route == "" {
		m.Route, m.Accepted = routeInSource(m), acceptanceInNote(m.Note)
	}
	return m
}

func routeInSource(m Manifest) Route {
	switch {
	case len(m.Source) == 0 && m.Completeness == Unknown:
		return Rebuilt
	case len(m.Source) != 1:
		return Imported
	case strings.HasPrefix(m.Source[0], "replay at "):
		return Replayed
	case strings.HasPrefix(m.Source[0], "http") && m.Completeness != Declared && m.Dataset == "":
		return Fetched
	}
	return Imported
}

func acceptanceInNote(note string) (a Acceptance) {
	words, accepted := strings.CutPrefix(note, "accepted that it ")
	if !accepted {
		return a
	}
	a = Acceptance{Holiday: words == "was a holiday", Absence: strings.HasPrefix(words, "has no rows of ")}
	a.Loss = strings.HasPrefix(words, "lost ") || strings.HasPrefix(words, "went empty")
	if strings.HasPrefix(words, "has no usable ") {
		a.Flaw, _, a.Loss = strings.Cut(words, ", and lost ")
	}
	return a
}
