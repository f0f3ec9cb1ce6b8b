package registry

import "strings"

// A SavedRow is what a saved page shows of one claim.
type SavedRow struct {
	Line       int
	Status     string
	smallPrint string
}

// SavedRows returns the rows of a saved page, by the ids of their claims.
func SavedRows(saved []byte) map[string]SavedRow {
	rows := map[string]SavedRow{}
	for i, line := range strings.Split(string(saved), "\n") {
		status, rest, _ := strings.Cut(strings.TrimPrefix(line, "| `"), "`")
		if _, smallPrint, ok := strings.Cut(rest, "<sub>`"); ok {
			id, rest, _ := strings.Cut(smallPrint, "`")
			rows[id] = SavedRow{i + 1, status, rest}
		}
	}
	return rows
}

// Shows reports whether the row gives this source for its claim.
func (r SavedRow) Shows(source string) bool {
	return strings.HasPrefix(r.smallPrint, " · "+code(source))
}

// Source returns the source that the row gives for its claim, or "" if it needed escaping.
func (r SavedRow) Source() string {
	rest, ok := strings.CutPrefix(r.smallPrint, " · `")
	if !ok {
		return ""
	}
	source, _, _ := strings.Cut(rest, "`")
	return source
}
