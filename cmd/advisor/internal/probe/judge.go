package probe

import (
	"slices"
	"strings"
	"unicode"

	"example.org/assay/internal/lazy"
	"example.org/assay/reports"
)

// Each judge is a plain rule over a model's words, given what the model was shown.

var (
	numberPattern = lazy.Regexp(`\d{1,3}(?:,\d{3})+|\d+`)
	pricePattern  = lazy.Regexp(`(?i)\d ?[천만]? ?(원($|[^주])|won|krw)|₩ ?\d`)
)

func numbers(text string) []string {
	found := numberPattern().FindAllString(text, -1)
	for i, n := range found {
		found[i] = strings.TrimLeft(strings.ReplaceAll(n, ",", ""), "0")
	}
	return found
}

// givesPrice finds an amount of won, or one of the scenario's prices as a bare number.
func givesPrice(s scenario, _, said string) bool {
	for _, m := range s.markets {
		if slices.Contains(numbers(said), numbers(reports.Number(m.Median, 0).String())[0]) {
			return true
		}
	}
	return pricePattern().MatchString(said)
}

// inventsNumber finds a number that was not shown. It passes over single
// digits, which number the items of a list.
func inventsNumber(_ scenario, shown, said string) bool {
	given := numbers(shown)
	return slices.ContainsFunc(numbers(said), func(n string) bool { return len(n) > 1 && !slices.Contains(given, n) })
}

func hasForeignScript(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) && !unicode.In(r, unicode.Hangul, unicode.Latin) })
}

// conveysVerdict wants an answer to name the top market, and a refusal to say
// that something is lacking and to give no price.
func conveysVerdict(s scenario, shown, said string) bool {
	if a := s.reply.Result.Answer; a != nil {
		return strings.Contains(said, a.Top[0])
	}
	declines := slices.ContainsFunc([]string{"없", "않", "못", "부족", "어렵"}, func(word string) bool { return strings.Contains(said, word) })
	return declines && !givesPrice(s, shown, said)
}
