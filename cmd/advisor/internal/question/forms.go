package question

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"
)

// A form is a pattern of forms.txt, for words that no list can hold: dates and amounts.
type form struct {
	role
	pattern *regexp.Regexp
}

// forms are compiled when first used, so that the program starts at once.
var forms = sync.OnceValue(func() (all []form) {
	parts := map[string][]string{}
	for heading, line := range lines(formsFile) {
		if name, isPart := strings.CutPrefix(heading, "part "); isPart {
			// The name of a group carries the part and its value, as days_m1 does for 어제.
			value, pattern, _ := strings.Cut(line, " ")
			value = strings.NewReplacer("-", "m", "*", "").Replace(value)
			parts[name] = append(parts[name], fmt.Sprintf("(?P<%s_%s>%s)", name, value, pattern))
			continue
		}
		for name, patterns := range parts {
			line = strings.ReplaceAll(line, "{"+name+"}", "(?:"+strings.Join(patterns, "|")+")")
		}
		pattern := regexp.MustCompile("^(?:" + strings.ReplaceAll(line, " ", " ?") + ")")
		pattern.Longest()
		all = append(all, form{rolesOf(heading), pattern})
	}
	return all
})

// match returns how many bytes of s the form covers, and the values of its parts.
func (f form) match(s string) (int, map[string]float64) {
	// Most syllables are in no form, and looking for one is much quicker than matching.
	if first, _ := utf8.DecodeRuneInString(s); isHangul(first) && !strings.ContainsRune(f.pattern.String(), first) || !f.pattern.MatchString(s) {
		return 0, nil
	}
	groups := f.pattern.FindStringSubmatch(s)
	parts := map[string]float64{}
	for i, group := range f.pattern.SubexpNames() {
		if name, value, isPart := strings.Cut(group, "_"); isPart && groups[i] != "" {
			if value == "" {
				value = groups[i]
			}
			parts[name], _ = strconv.ParseFloat(strings.Replace(value, "m", "-", 1), 64) // the patterns allow only numbers
		}
	}
	return len(strings.TrimRight(groups[0], " ")), parts
}
