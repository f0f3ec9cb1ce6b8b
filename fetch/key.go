package fetch

import (
	"errors"
	"net/url"
	"regexp"
	"strings"
	"unicode"

	"example.org/assay/internal/feed"
)

// ErrNoKey is the error of [New] for an empty key.
var ErrNoKey = errors.New("there is no key")

// A key is a service key in its raw form.
type key struct {
	raw   string
	forms *regexp.Regexp // the key, however a server may have escaped it
}

// parseKey takes a key as people paste it: raw or encoded, and perhaps with a
// byte order mark, a line end or quotation marks.
func parseKey(pasted string) (key, error) {
	raw := strings.Trim(pasted, "\uFEFF \t\r\n\"'")
	if feed.IsEncodedKey(raw) {
		if decoded, err := url.PathUnescape(raw); err == nil { // unlike QueryUnescape it keeps a +
			raw = decoded
		}
	}
	switch {
	case raw == "":
		return key{}, ErrNoKey
	case len(raw) > 512 || strings.ContainsFunc(raw, func(r rune) bool { return r <= ' ' || r >= unicode.MaxASCII }):
		return key{}, errors.New("the key is not one word of ASCII; copy it again from data.go.kr")
	}
	var pattern strings.Builder
	for _, r := range raw {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			pattern.WriteRune(r)
		} else {
			pattern.WriteString(`(?:%(?:25)*[[:xdigit:]]{2}|&#?\w+;|\\u\w{4}|\\?[^[:alnum:]])`)
		}
	}
	return key{raw: raw, forms: regexp.MustCompile(pattern.String())}, nil
}

// redact removes the key from a server's text, and shortens it.
func (k key) redact(text string) string {
	const shortestSecret, longest = 5, 300
	if len(k.raw) >= shortestSecret { // a replay's "x" would blot out half the words
		text = k.forms.ReplaceAllLiteralString(text, "[key]")
	}
	text = keyParameter.ReplaceAllString(text, "${1}[key]")
	if len(text) > longest {
		text = strings.ToValidUTF8(text[:longest], "") + "…"
	}
	return text
}

var (
	keyParameter = regexp.MustCompile(`(?i)(serviceKey(?:=|%3D))[^&\s<"]+`) // even if the server cut it short
	markup       = regexp.MustCompile(`(?is)<style.*?</style>|<script.*?</script>|<[^<>]*>`)
)

// quote returns the start of a reply, without the key, and a web page without its markup.
func (k key) quote(body []byte) string {
	const examined = 64 << 10
	text := string(body[:min(len(body), examined)])
	if strings.Contains(strings.ToLower(text), "<html") {
		text = markup.ReplaceAllLiteralString(text, " ")
	}
	return k.redact(strings.Join(strings.Fields(text), " "))
}

// scrub returns an error that holds the key neither in its text nor in its chain.
func (k key) scrub(err error) error {
	if unknown, ok := errors.AsType[*unknownReply](err); ok {
		return &unknownReply{k.scrub(unknown.err), unknown.start}
	}
	if reported, ok := errors.AsType[*feed.Error](err); ok {
		scrubbed := *reported
		scrubbed.Message = k.redact(reported.Message)
		return &scrubbed
	}
	if withAddress, ok := errors.AsType[*url.Error](err); ok {
		err = withAddress.Err
	}
	return errors.New(k.redact(err.Error()))
}
