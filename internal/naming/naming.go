// Package naming knows what markets and products are called: in the feed, in English, and as people type them.
package naming

import (
	"strings"

	"golang.org/x/text/unicode/norm"
)

// Name returns a typed name as the feed would write it: trimmed, and with its
// Hangul composed, which some systems do not do.
func Name(typed string) string { return norm.NFC.String(strings.TrimSpace(typed)) }

// Names applies [Name] to each, and drops the empty ones.
func Names(typed []string) []string {
	var names []string
	for _, t := range typed {
		if name := Name(t); name != "" {
			names = append(names, name)
		}
	}
	return names
}
