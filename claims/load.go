package claims

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"example.org/assay/claims/internal/yamledit"
)

const (
	// Dir is the folder of claim files, under a project's root.
	Dir = "claims"
	// PageName is the generated page, beside that folder.
	PageName = "CLAIMS.md"

	format = 1 // the version of a claim file

	byteOrderMark = "\ufeff"

	maxClaimFile = 4 << 20
	maxText      = 16 << 20
	maxJSON      = 64 << 20
)

// A Registry is the claims of one project.
type Registry struct {
	root  string
	files []*file
}

// A file is one claim file, and one section of the page.
type file struct {
	Format int                   `yaml:"format"`
	Title  string                `yaml:"title"`
	About  string                `yaml:"about"`
	Order  int                   `yaml:"order"`
	Claims []*Claim              `yaml:"claims"`
	Data   map[string][]Snapshot `yaml:"data"`

	name  string
	saved []byte // what is on disk
	text  []byte
	tree  yaml.Node
}

// A Problem is a mistake at one line of a file.
type Problem struct {
	Position
	Message string `json:"message"`
}

func (p Problem) Error() string { return p.Where() + ": " + p.Message }

// An UnknownError names an id that no claim has.
type UnknownError struct {
	ID string
}

func (e *UnknownError) Error() string { return fmt.Sprintf("there is no claim %q in %s/", e.ID, Dir) }

// Load reads the claim files of the project at root. It reports every mistake
// in them as a [Problem]. A project with no claim files has an empty registry.
func Load(root string) (*Registry, error) {
	r := &Registry{root: root}
	names, err := claimFiles(root)
	errs := []error{err}
	for _, name := range names {
		text, err := r.read(name, maxClaimFile)
		f := &file{name: name, saved: text}
		if err == nil {
			err = f.parse(text)
		}
		r.files, errs = append(r.files, f), append(errs, err)
	}
	if err := errors.Join(errs...); err != nil {
		return nil, err
	}
	if err := r.validate(); err != nil {
		return nil, err
	}
	return r, nil
}

func claimFiles(root string) ([]string, error) {
	entries, err := os.ReadDir(filepath.Join(root, Dir))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var names []string
	for _, e := range entries {
		if isClaimFile(e.Name()) {
			names = append(names, path.Join(Dir, e.Name()))
		}
	}
	return names, err
}

func isClaimFile(name string) bool {
	return !strings.HasPrefix(name, ".") && (path.Ext(name) == ".yaml" || path.Ext(name) == ".yml")
}

// read returns a file of the project. No name or link leads out of the project.
func (r *Registry) read(name string, limit int64) ([]byte, error) {
	f, err := os.OpenInRoot(r.root, filepath.FromSlash(name))
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(f, limit+1))
	if int64(len(data)) > limit {
		err = fmt.Errorf("%s is larger than the limit of %d MB", name, limit>>20)
	}
	return data, errors.Join(err, f.Close())
}

// Claims returns the claims in the order of the page.
func (r *Registry) Claims() []*Claim {
	var all []*Claim
	for _, f := range r.sections() {
		all = append(all, f.Claims...)
	}
	return all
}

// sections returns the files by their stated order, and then the rest by name.
func (r *Registry) sections() []*file {
	return slices.SortedStableFunc(slices.Values(r.files), func(a, b *file) int {
		switch {
		case a.Order == b.Order:
			return strings.Compare(a.name, b.name)
		case b.Order == 0 || a.Order != 0 && a.Order < b.Order:
			return -1
		}
		return +1
	})
}

// Claim returns the claim with an id, or nil.
func (r *Registry) Claim(id string) *Claim {
	for _, f := range r.files {
		for _, c := range f.Claims {
			if c.ID == id {
				return c
			}
		}
	}
	return nil
}

// selected returns the claims with these ids, or all of them.
func (r *Registry) selected(ids []string) ([]*Claim, error) {
	for _, id := range ids {
		if r.Claim(id) == nil {
			return nil, &UnknownError{id}
		}
	}
	return slices.DeleteFunc(r.Claims(), func(c *Claim) bool { return len(ids) > 0 && !slices.Contains(ids, c.ID) }), nil
}

// parse replaces the file's content with what a text says.
func (f *file) parse(text []byte) error {
	text = bytes.TrimPrefix(text, []byte(byteOrderMark))
	*f = file{name: f.name, saved: f.saved, text: text}
	for i, line := range bytes.Split(text, []byte("\n")) {
		if !utf8.Valid(line) {
			return Problem{Position{f.name, i + 1}, "this line is not UTF-8; save the file in that encoding"}
		}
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

// position returns the line of one of the claim's keys.
func (c *Claim) position(path ...any) Position {
	return c.file.position(append([]any{"claims", c.index}, path...)...)
}

var yamlError = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?s)^(?:yaml: )?(?:line (\d+): )?(?:field (\S+) not found in type.*|cannot unmarshal !!(\w+).* into (\S+)|(.*))$`)
})

// yamlProblems rewords the decoder's errors, which speak of Go types.
func (f *file) yamlProblems(err error) error {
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
