package naming

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
)

//go:embed english.txt
var englishTable string

var englishNames = sync.OnceValue(func() map[string]string {
	english := map[string]string{}
	for line := range strings.Lines(englishTable) {
		if names := strings.Split(strings.TrimSpace(line), ", "); !strings.HasPrefix(line, "#") {
			for _, korean := range names[1:] {
				english[korean] = names[0]
			}
		}
	}
	return english
})

// Products returns every spelling of the produce that has an English name.
func Products() []string {
	return slices.Concat(append(section("Products"), section("Produce that is no product in the code table")...)...)
}

// section returns the Korean spellings on each line under a heading of the table.
func section(heading string) (lines [][]string) {
	_, table, _ := strings.Cut(englishTable, "# "+heading+"\n")
	table, _, _ = strings.Cut(table, "\n\n#")
	for line := range strings.Lines(table) {
		lines = append(lines, strings.Split(strings.TrimSpace(line), ", ")[1:])
	}
	return lines
}

// English returns the English name of a market, a product or a common variety,
// or "" if it has none. It is for showing beside the Korean name, which alone
// identifies the thing in data and results.
func English(name string) string {
	if english, ok := englishNames()[name]; ok {
		return english
	}
	// The feed qualifies a variety in brackets: 수박(일반)(꼭지절단).
	var words []string
	for part := range strings.SplitSeq(strings.ReplaceAll(name, ")", ""), "(") {
		english, ok := englishNames()[part]
		if !ok {
			return ""
		}
		words = append(words, english)
	}
	return strings.Join(words, ", ")
}

// WithEnglish returns a name with its English one before it, as "Seoul Garak
// 서울가락", or the name alone if it has none.
func WithEnglish(name string) string {
	if english := English(name); english != "" {
		return english + " " + name
	}
	return name
}
