package textfmt

import "strings"

// OneLine joins a text's words with single spaces.
func OneLine(s string) string { return strings.Join(strings.Fields(s), " ") }
