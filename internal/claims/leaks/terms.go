package leaks

import (
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/unicode/norm"
)

// readTerms returns a rule for each line of a file that is not blank or a
// comment. The file must be outside the repository, or it could itself be published.
func readTerms(path, root string) ([]rule, error) {
	if path == "" {
		return nil, nil
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	if inside, err := isInside(path, root); err != nil {
		return nil, err
	} else if inside {
		return nil, fmt.Errorf("%s is inside the repository, where it could be published; move it out", path)
	}
	if data = fromUTF16(data); !utf8.Valid(data) {
		data, _ = korean.EUCKR.NewDecoder().Bytes(data) // it replaces what it cannot read
	}
	var rules []rule
	for i, line := range strings.Split(strings.TrimPrefix(string(data), "\ufeff"), "\n") {
		if term := strings.TrimSpace(line); term != "" && term[0] != '#' {
			rules = append(rules, literal(fmt.Sprintf("the term on line %d of the list", i+1), spellings(term)...))
		}
	}
	if rules == nil {
		return nil, fmt.Errorf("%s lists no term", path)
	}
	return rules, nil
}

// spellings returns a term as files hold it: composed, decomposed, in CP949, in
// an address, and with JSON's escapes.
func spellings(term string) []string {
	term = norm.NFC.String(term)
	all := []string{term, norm.NFD.String(term), url.PathEscape(term), strings.Trim(strconv.QuoteToASCII(term), `"`)}
	if legacy, err := korean.EUCKR.NewEncoder().String(term); err == nil {
		all = append(all, legacy)
	}
	slices.Sort(all)
	return slices.Compact(all)
}

func isInside(path, root string) (bool, error) {
	top, err := os.Stat(root)
	if err != nil {
		return false, err
	}
	if path, err = filepath.Abs(path); err != nil {
		return false, err
	}
	if path, err = filepath.EvalSymlinks(path); err != nil {
		return false, err
	}
	for dir := filepath.Dir(path); dir != path; path, dir = dir, filepath.Dir(dir) {
		if info, err := os.Stat(dir); err == nil && os.SameFile(info, top) {
			return true, nil
		}
	}
	return false, nil
}
