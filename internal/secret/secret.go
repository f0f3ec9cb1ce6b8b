// Package secret keeps passwords, keys and tokens out of text that will be published.
//
// A secret is known by its look, by its name, or by its place in a URL. A short
// password that stands alone has none of these.
package secret

import (
	"slices"
	"strings"
	"unicode"

	"example.org/assay/internal/lazy"
)

const (
	mask = "{secret}"
	// name is how the names of secrets end.
	name = `(?:pass(?:word|wd|phrase)|[_-]pass|pwd?|secret|token|(?:api|service|[_-])key|비밀번호|인증키)`
)

var (
	// A value that begins with a brace is a placeholder, such as {key}, or an object.
	named       = lazy.Regexp(`(?i)(` + name + `["']?\s*[:=]\s*)(?:(")[^"{][^"]*|(')[^'{][^']*|[^\s"'{&][^\s&]*)`)
	namedFlag   = lazy.Regexp(`(?i)^-[\w-]*` + name + `$`)
	inURL       = lazy.Regexp(`(://[^\s/:@]*:)[^\s/]+@`)
	keyAlphabet = lazy.Regexp(`[\w%+/-]+=*`)
	longRun     = lazy.Regexp(`[A-Za-z0-9]{16,}`)
)

// Mask puts "{secret}" in place of each secret in a text.
func Mask(text string) string {
	text = inURL().ReplaceAllString(text, "${1}"+mask+"@")
	text = named().ReplaceAllString(text, "${1}${2}${3}"+mask)
	return keyAlphabet().ReplaceAllStringFunc(text, func(word string) string {
		if slices.ContainsFunc(longRun().FindAllString(word, -1), isMixed) {
			return mask
		}
		return word
	})
}

// MaskCommand masks the words of a command line, where a flag names the word after it.
func MaskCommand(words []string) []string {
	masked := make([]string, len(words))
	for i, word := range words {
		masked[i] = Mask(word)
		if i > 0 && namedFlag().MatchString(words[i-1]) && !strings.HasPrefix(word, "{") && !strings.HasPrefix(word, "--") {
			masked[i] = mask
		}
	}
	return masked
}

func isMixed(run string) bool {
	return strings.ContainsFunc(run, unicode.IsDigit) && strings.ContainsFunc(run, unicode.IsLetter)
}
