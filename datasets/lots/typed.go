package lots

import (
	"fmt"
	"strconv"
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

// ParseRelativeDate reads a date, "today", "yesterday" or "today-N".
func ParseRelativeDate(s string, today Date) (Date, error) {
	switch s {
	case "today":
		return today, nil
	case "yesterday":
		return today.AddDays(-1), nil
	}
	if back, ok := strings.CutPrefix(s, "today-"); ok {
		if n, err := strconv.ParseUint(back, 10, 16); err == nil {
			return today.AddDays(-int(n)), nil
		}
	}
	date, err := ParseDate(s)
	if err != nil {
		return "", fmt.Errorf("%w, today, yesterday or today-7", err)
	}
	return date, nil
}
