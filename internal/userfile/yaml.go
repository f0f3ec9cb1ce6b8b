package userfile

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"
)

// A Mistake is something wrong in a YAML text. Line is 0 if it is not known.
type Mistake struct {
	Line    int
	Message string
}

// Mistakes is the error of [DecodeYAML].
type Mistakes []Mistake

func (ms Mistakes) Error() string {
	lines := make([]string, len(ms))
	for i, m := range ms {
		if lines[i] = m.Message; m.Line > 0 {
			lines[i] = fmt.Sprintf("line %d: %s", m.Line, m.Message)
		}
	}
	return strings.Join(lines, "\n")
}

// DecodeYAML reads the first document of a text into the struct v. The key
// "format" must give a version from 1 to newest, and every other key must be a
// field of v. Any error is of type [Mistakes].
func DecodeYAML[T any](text []byte, newest int, v *T) error {
	file := struct {
		Format int
		Fields *T `yaml:",inline"`
	}{Fields: v}
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	decoder.KnownFields(true)
	err := decoder.Decode(&file)
	if err == nil && 1 <= file.Format && file.Format <= newest {
		return nil
	}
	// The version comes first, since a later format has keys that are unknown here.
	if mistakes := checkVersion(text, newest); mistakes != nil {
		return mistakes
	}
	return explain(text, err)
}

// checkVersion returns the mistake in a text's syntax or its version, if any.
func checkVersion(text []byte, newest int) Mistakes {
	var doc yaml.Node
	if err := yaml.Unmarshal(text, &doc); err != nil && !utf8.Valid(text) {
		return mistakeAt(text, "this line is not UTF-8; save the file in that encoding", func(line string) bool { return !utf8.ValidString(line) })
	} else if err != nil {
		return explain(text, err)
	}
	remedy := fmt.Sprintf(`add the line "format: %d"`, newest)
	if doc.IsZero() {
		return Mistakes{{0, "it is empty; " + remedy}}
	}
	var head struct{ Format yaml.Node }
	var version int
	if err := doc.Decode(&head); err != nil {
		return explain(text, err)
	} else if err := head.Format.Decode(&version); err != nil {
		return explain(text, err)
	}
	if version < 1 {
		return Mistakes{{max(head.Format.Line, doc.Line), "it does not say its version; " + remedy}}
	}
	if err := CheckFormat(version, newest); err != nil {
		return Mistakes{{head.Format.Line, err.Error()}}
	}
	return nil
}

// mistakeAt puts a message on the first line that is at fault.
func mistakeAt(text []byte, message string, atFault func(line string) bool) Mistakes {
	return Mistakes{{slices.IndexFunc(strings.Split(string(text), "\n"), atFault) + 1, message}}
}

// explain rewords the decoder's errors, which speak of Go types.
func explain(text []byte, err error) Mistakes {
	// For these two the decoder gives no line, or an earlier one.
	if bad, ok := errors.AsType[*time.ParseError](err); ok {
		value := regexp.MustCompile(`^[^#]*:\s+['"]?` + regexp.QuoteMeta(strings.ToValidUTF8(bad.Value, "")) + `['"]?\s*(?:[,}#]|$)`)
		return mistakeAt(text, fmt.Sprintf("%q is not a time such as 2026-08-20T18:42:10+09:00", bad.Value), value.MatchString)
	}
	if strings.Contains(err.Error(), "tab character") {
		return mistakeAt(text, "indent with spaces, not tabs", regexp.MustCompile(`^ *\t`).MatchString)
	}
	messages := []string{err.Error()}
	if typeErr, ok := errors.AsType[*yaml.TypeError](err); ok {
		messages = typeErr.Errors
	}
	parts := regexp.MustCompile(`(?s)^(?:yaml: )?(?:line (\d+): )?(?:field (.+) not found in type.*|cannot unmarshal !!(\w+).* into (\S+).*|(.*))$`)
	var mistakes Mistakes
	for _, message := range messages {
		m := parts.FindStringSubmatch(message)
		line, _ := strconv.Atoi(m[1]) // 0 if there is none
		switch key, found, goType := m[2], m[3], m[4]; {
		case key != "" && strings.Trim(key, "0123456789.%") == "":
			message = "a number with a comma needs quotes inside { }"
		case key != "":
			message = fmt.Sprintf("there is no key %q here", key)
		case goType != "":
			message = expected(goType, found)
		default:
			message = m[5]
		}
		mistakes = append(mistakes, Mistake{line, message})
	}
	return mistakes
}

// expected says what belongs where a value of another YAML kind was found.
func expected(goType, found string) string {
	switch {
	case goType == "int":
		return "a whole number belongs here"
	case goType == "float64":
		return "a number belongs here"
	case goType == "bool":
		return "true or false belongs here"
	case goType == "time.Duration":
		return "write a time with its unit, as 90s"
	case strings.HasPrefix(goType, "[]"):
		return "a list belongs here"
	case goType == "string":
		return "a text belongs here; one that begins with { or [ needs quotes"
	case found == "map", found == "seq" && strings.Contains(goType, "."): // a named type may be a text or a struct
		return "this value is of the wrong kind; a text that begins with { or [ needs quotes"
	}
	return "a set of keys and values belongs here"
}
