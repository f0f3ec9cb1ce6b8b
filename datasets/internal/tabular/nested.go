package tabular

import (
	"bytes"
	"io"
	"iter"
	"regexp"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"example.org/assay/datasets/internal/hint"
)

var errNested = hint.New("its rows are nested, or are not objects with named fields", "pick them out with %s and a jq program", hint.Rows)

// rowScore is how many known columns make an object a row.
const rowScore = 4

// element stands for any place of an array in a path.
const element = "[]"

// rowPaths yields the path of each object that looks like a row, as far as the JSON is sound.
func (r *objectReader) rowPaths(content io.Reader) iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		in := jsontext.NewDecoder(content, jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
		var path []string
		var names [][]string // of each open object or array
		var last []string    // the names of the last row, which the next one mostly repeats
		for {
			r.in.allowRow()
			kind, length := in.StackIndex(in.StackDepth())
			token, err := in.ReadToken()
			top := len(path) - 1
			switch k := token.Kind(); {
			case err != nil:
				return
			case k == '{' || k == '[':
				path, names = append(path, element), append(names, nil)
			case k == '}' || k == ']':
				if len(names[top]) >= rowScore && (slices.Equal(names[top], last) || r.HeaderScore(names[top]) >= rowScore) {
					if last = names[top]; !yield(path[:top]) {
						return
					}
				}
				path, names = path[:top], names[:top]
			case kind == '{' && length%2 == 0:
				if path[top] = token.String(); len(names[top]) < MaxColumns && in.PeekKind() != '{' && in.PeekKind() != '[' {
					names[top] = append(names[top], path[top])
				}
			}
		}
	}
}

// holdsNestedRows reports whether the file's first row lies deeper than rows are looked for.
func (r *objectReader) holdsNestedRows() bool {
	for path := range r.rowPaths(bytes.NewReader(r.head)) {
		if len(path) > 0 && path[0] == element {
			path = path[1:]
		}
		return len(path) > 0 && (len(path) != 2 || !slices.Contains(listNames, path[0]) || path[1] != element)
	}
	return false
}

// innerValue matches a member whose value is an object, an array of anything but objects, or JSON as text.
var innerValue = regexp.MustCompile(`":\s*(\{\s*"|(\[\s*){1,2}["\d]|"\[?\{\s*\\")`)

// holdsNoRow reports whether the file begins with nested values, and with nothing that looks like a row.
func (r *objectReader) holdsNoRow() bool {
	for range r.rowPaths(bytes.NewReader(r.head)) {
		return false
	}
	return innerValue.Match(r.head) && !bytes.Contains(r.head, []byte(`"complete_products"`)) &&
		(len(r.head) == headBytes || jsontext.Value(r.head).IsValid())
}

// plainName matches a member's name that is part of a file's layout, and no date, code or market.
var plainName = regexp.MustCompile(`^[A-Za-z_]+$`)

// suggestProgram returns errNested, with a program that picks every row of the file if there is a plain one.
func (r *objectReader) suggestProgram() error {
	var common []string
	for path := range r.rowPaths(r.in) {
		if common == nil {
			common = slices.Clone(path)
		} else if len(path) != len(common) {
			return errNested
		}
		for i, name := range path {
			if name != common[i] || !plainName.MatchString(name) {
				common[i] = element
			}
		}
	}
	var program strings.Builder
	for i, name := range common {
		if name != element || i == 0 {
			program.WriteByte('.')
		}
		program.WriteString(name)
	}
	return hint.New("its rows are nested", "pick them out with a jq program, such as %s", hint.Rows.To("%.200s", &program))
}
