package leaks

import (
	"bytes"
	"net/url"
	"regexp"
	"slices"
	"strings"
)

// A rule finds one kind of leak. It is given a text and the same in lower case,
// and returns offsets.
type rule struct {
	name string
	find func(text, lower []byte) []int
}

// keyRules returns the rules for the forms that keys take, and for one known key.
func keyRules(key string) []rule {
	const digit64 = `(?:[A-Za-z0-9+/]|%2[BFbf])`
	rules := []rule{
		// The older keys of data.go.kr are 64 bytes in base64, raw or percent-encoded.
		// A checksum has the same form, and names its algorithm.
		pattern("a data.go.kr service key", `(?:^|[^A-Za-z0-9+/%])(?:sha512-[A-Za-z0-9+/]+|(`+digit64+`{86}(?:==|%3[Dd]%3[Dd])))`, "==", "%3d%3d"),
		// The newer ones are 64 hexadecimal digits, as a hash is, so a name must say so.
		pattern("a data.go.kr service key", `(?i)(?:key|token|secret|인증키)[^0-9a-z\n]{1,12}([0-9a-f]{64})\b`, "key", "token", "secret", "인증키"),
		pattern("an API token", `\b(sk-[A-Za-z0-9_-]{32,}|gh[pousr]_[A-Za-z0-9]{36,}|github_pat_\w{50,}|AKIA[A-Z0-9]{16}\b|AIza[\w-]{35})`,
			"sk-", "ghp_", "gho_", "ghu_", "ghs_", "ghr_", "github_pat_", "akia", "aiza"),
		pattern("a private key", `(-----BEGIN [A-Z ]*PRIVATE KEY-----)`, "private key"),
	}
	key = strings.TrimSpace(strings.TrimPrefix(key, "\ufeff"))
	if decoded, err := url.PathUnescape(key); err == nil {
		key = decoded
	}
	if key == "" {
		return rules
	}
	return append(rules, literal("your own service key", key, url.QueryEscape(key), url.QueryEscape(url.QueryEscape(key))))
}

// pattern matches the first group of an expression. It is tried only on the
// lines that hold one of the hints, which is much faster.
func pattern(name, expression string, hints ...string) rule {
	re, hinted := regexp.MustCompile(expression), literal("", hints...)
	return rule{name, func(text, lower []byte) (offsets []int) {
		end := 0
		for _, at := range hinted.find(text, lower) {
			if at < end {
				continue
			}
			start := bytes.LastIndexByte(text[:at], '\n') + 1
			line, _, _ := bytes.Cut(text[start:], []byte("\n"))
			end = start + len(line)
			if slices.ContainsFunc(re.FindAllSubmatchIndex(line, -1), func(m []int) bool { return m[2] >= 0 }) {
				offsets = append(offsets, start)
			}
		}
		return offsets
	}}
}

// literal matches any of some spellings, whatever the case of their Latin letters.
func literal(name string, spellings ...string) rule {
	return rule{name, func(_, lower []byte) (offsets []int) {
		for _, s := range spellings {
			needle := fold([]byte(s))
			for at := 0; ; at += len(needle) {
				i := bytes.Index(lower[at:], needle)
				if i < 0 {
					break
				}
				at += i
				offsets = append(offsets, at)
			}
		}
		slices.Sort(offsets)
		return offsets
	}}
}

// fold lowers the ASCII letters of a text in any encoding, and keeps every offset.
func fold(text []byte) []byte {
	lower := slices.Clone(text)
	for i, c := range lower {
		if 'A' <= c && c <= 'Z' {
			lower[i] += 'a' - 'A'
		}
	}
	return lower
}
