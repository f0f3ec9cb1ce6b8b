package claims

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"example.org/assay/claims/internal/yamledit"
)

// parse replaces the file's content with what a text says.
func (f *file) parse(text []byte) error {
	text = bytes.TrimPrefix(text, []byte(byteOrderMark))
	*f = file{name: f.name, saved: f.saved, text: text}
	if !utf8.Valid(text) {
		return f.problemAt(func(line string) bool { return !utf8.ValidString(line) }, "this line is not UTF-8; save the file in that encoding")
	}
	if err := yaml.Unmarshal(text, &f.tree); err != nil {
		return f.yamlProblems(err)
	}
	var version struct{ Format int }
	if f.tree.Decode(&version) == nil && version.Format > format {
		return f.problem(fmt.Errorf("the file has format version %d, and this release reads up to %d; upgrade assay", version.Format, format), "format")
	}
	dec := yaml.NewDecoder(bytes.NewReader(text))
	dec.KnownFields(true)
	if err := dec.Decode(f); err != nil && !errors.Is(err, io.EOF) {
		return f.yamlProblems(err)
	}
	if second := new(yaml.Node); !errors.Is(dec.Decode(second), io.EOF) {
		return Problem{Position{f.name, max(second.Line, 1)}, "a claim file holds one YAML document; remove the ---"}
	}
	if f.Format != format {
		return f.problem(fmt.Errorf(`a claim file starts with "format: %d"`, format), "format")
	}
	for i, c := range f.Claims {
		if c == nil {
			return f.problem(errors.New("this claim is empty"), "claims", i)
		}
		c.file, c.index, c.Position, c.Snapshots = f, i, f.position("claims", i), f.Data[c.Data]
	}
	return nil
}

func (f *file) position(path ...any) Position {
	return Position{f.name, max(yamledit.Find(&f.tree, path...).Line, 1)}
}

func (f *file) problem(err error, path ...any) error {
	return Problem{f.position(path...), err.Error()}
}

// problemAt puts a problem on the first line that is at fault.
func (f *file) problemAt(atFault func(line string) bool, message string) error {
	return Problem{Position{f.name, max(slices.IndexFunc(strings.Split(string(f.text), "\n"), atFault)+1, 1)}, message}
}

// position returns the line of one of the claim's keys.
func (c *Claim) position(path ...any) Position {
	return c.file.position(append([]any{"claims", c.index}, path...)...)
}

var yamlError = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?s)^(?:yaml: )?(?:line (\d+): )?(?:field (\S+) not found in type.*|cannot unmarshal !!(\w+).* into (\S+)|(.*))$`)
})

// yamlProblems rewords the decoder's errors, which speak of Go types.
func (f *file) yamlProblems(err error) error {
	// For these two the decoder gives no line, or an earlier one.
	if bad, ok := errors.AsType[*time.ParseError](err); ok {
		return f.problemAt(func(line string) bool {
			return strings.Contains(line, "measured_at") && strings.Contains(line, bad.Value)
		},
			fmt.Sprintf("%q is not a time such as 2026-08-20T18:42:10+09:00", bad.Value))
	}
	if strings.Contains(err.Error(), "tab character") {
		return f.problemAt(func(line string) bool { return strings.HasPrefix(strings.TrimLeft(line, " "), "\t") }, "indent with spaces, not tabs")
	}
	messages := []string{err.Error()}
	if typeErr, ok := errors.AsType[*yaml.TypeError](err); ok {
		messages = typeErr.Errors
	}
	var problems []error
	for _, message := range messages {
		m := yamlError().FindStringSubmatch(message)
		line, _ := strconv.Atoi(m[1])
		switch key, found, into := m[2], m[3], m[4]; {
		case key != "" && strings.Trim(key, "0123456789.%") == "":
			message = "a number with a comma needs quotes inside { }"
		case key != "":
			message = fmt.Sprintf("there is no key %q here", key)
		case into == "string" && found == "map":
			message = "a text belongs here; put quotes around one that starts with {"
		case into != "":
			message = expected(into) + " belongs here"
		default:
			message = m[5]
		}
		problems = append(problems, Problem{Position{f.name, max(line, 1)}, message})
	}
	return errors.Join(problems...)
}

func expected(goType string) string {
	switch {
	case goType == "int":
		return "a whole number"
	case goType == "bool":
		return "true or false"
	case goType == "string":
		return "a text"
	case strings.HasPrefix(goType, "[]"):
		return "a list"
	}
	return "a set of keys and values"
}
