package registry

import (
	"slices"
	"strings"
)

// Args are a command's arguments. In YAML they are a list, or one line that is
// split at its spaces.
type Args []string

// UnmarshalYAML reads either form.
func (a *Args) UnmarshalYAML(unmarshal func(any) error) error {
	var line string
	if unmarshal(&line) != nil {
		return unmarshal((*[]string)(a))
	}
	*a = strings.Fields(line)
	return nil
}

// MarshalYAML writes one line, unless an argument holds a space.
func (a Args) MarshalYAML() (any, error) {
	if line := strings.Join(a, " "); slices.Equal(strings.Fields(line), a) {
		return line, nil
	}
	return []string(a), nil
}

// String returns the arguments as one would type them to a shell.
func (a Args) String() string {
	words := slices.Clone(a)
	for i, word := range words {
		if word == "" || strings.ContainsAny(word, " \t\n\"'`$&|;<>()[]{}*?!#~\\") {
			words[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(words, " ")
}
