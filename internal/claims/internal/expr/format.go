package expr

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/go-json-experiment/json"
)

// A Reader gives the rows of a text.
type Reader func(text []byte) ([]any, error)

// ReaderFor returns the reader of a named format, or else of a regular expression.
func ReaderFor(format, pattern string) (Reader, error) {
	read, ok := map[string]Reader{"csv": separated(','), "tsv": separated('\t'), "jsonl": jsonLines, "gobench": benchmarks}[format]
	switch {
	case format != "" && pattern != "":
		return nil, errors.New("give a format or a regular expression, but not both")
	case pattern != "":
		re, err := regexp.Compile("(?m)" + pattern)
		if err != nil {
			return nil, err
		}
		if strings.Join(re.SubexpNames(), "") == "" {
			return nil, errors.New(`the regular expression needs a named group, such as (?P<seconds>\S+)`)
		}
		read = matches(re)
	case !ok:
		return nil, fmt.Errorf("there is no format %q; choose csv, tsv, jsonl or gobench", format)
	}
	return func(text []byte) ([]any, error) {
		if !utf8.Valid(text) {
			return nil, errors.New("it is not UTF-8; save it in that encoding")
		}
		rows, err := read(bytes.ReplaceAll(bytes.TrimPrefix(text, []byte("\ufeff")), []byte("\r\n"), []byte("\n")))
		if err == nil && len(rows) == 0 {
			err = errors.New("no row was found in it")
		}
		return rows, err
	}, nil
}

// number leaves out codes: those with a leading zero, such as 007, and those too long to be held exactly.
var number = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^[-−+]?(?:(?:0|[1-9]\d{0,14}|[1-9]\d{0,2}(?:,\d{3})+)(?:\.\d+)?|\.\d+)(?:[eE][-+]?\d+|%)?$`)
})

// cell returns a number, a text, or nil for an empty cell. A version is a text.
func cell(column, text string) any {
	if text = strings.TrimSpace(text); text == "" {
		return nil
	}
	plain := strings.NewReplacer(",", "", "−", "-", "%", "e-2").Replace(text)
	if x, err := strconv.ParseFloat(plain, 64); err == nil && number().MatchString(text) && !IsVersion(column) {
		return Cell{x, text, true}
	}
	return text
}

func separated(comma rune) Reader {
	return func(text []byte) (rows []any, err error) {
		r := csv.NewReader(bytes.NewReader(text))
		r.Comma = comma
		records, err := r.ReadAll()
		if err != nil || len(records) == 0 {
			return nil, err
		}
		header := records[0]
		for i, name := range header {
			if header[i] = strings.TrimSpace(name); header[i] != "" && slices.Contains(header[:i], header[i]) {
				return nil, fmt.Errorf("two columns are named %q", header[i])
			}
		}
		for _, record := range records[1:] {
			if strings.TrimSpace(strings.Join(record, "")) == "" { // as spreadsheets leave below a table
				continue
			}
			row := map[string]any{}
			for i, name := range header {
				row[name] = cell(name, record[i])
			}
			rows = append(rows, row)
		}
		return rows, nil
	}
}

func jsonLines(text []byte) (rows []any, err error) {
	for i, line := range bytes.Split(text, []byte("\n")) {
		if len(bytes.TrimSpace(line)) == 0 {
			continue
		}
		var row any
		if err := json.Unmarshal(line, &row, spellings); err != nil {
			return nil, fmt.Errorf("line %d is not JSON: %w", i+1, err)
		}
		rows = append(rows, row)
	}
	return rows, nil
}

func matches(re *regexp.Regexp) Reader {
	return func(text []byte) (rows []any, err error) {
		for _, match := range re.FindAllSubmatch(text, -1) {
			row := map[string]any{}
			for i, name := range re.SubexpNames() {
				if name != "" && row[name] == nil {
					row[name] = cell(name, string(match[i]))
				}
			}
			rows = append(rows, row)
		}
		return rows, nil
	}
}
