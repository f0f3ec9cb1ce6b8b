package claims

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"example.org/assay/datasets/userfile"
)

const (
	// Dir is the folder of claim files, under a project's root.
	Dir = "claims"
	// BundleDir holds the rows that the claims need, if the project has a bundle.
	BundleDir = Dir + "/bundle"
	// PageName is the generated page, beside that folder.
	PageName = "CLAIMS.md"

	format = 1 // the version of a claim file

	byteOrderMark = "\ufeff"

	maxClaimFile = 4 << 20
	maxText      = 64 << 20
	maxJSON      = 64 << 20
)

// A Registry is the claims of one project.
type Registry struct {
	root   string
	files  []*file
	drafts map[string][]byte // documents that an edit is about to create
}

// A file is one claim file, and one section of the page.
type file struct {
	Title  string                `yaml:"title"`
	About  string                `yaml:"about"`
	Order  int                   `yaml:"order"`
	Claims []*Claim              `yaml:"claims"`
	Data   map[string][]Snapshot `yaml:"data"`

	name  string
	saved []byte // what is on disk
	text  []byte
	tree  yaml.Node
	// verbatim is the file as written, if it is not in composed form (NFC).
	verbatim *file
}

// A Problem is a mistake at one line of a file.
type Problem struct {
	Position
	Message string `json:"message"`
}

func (p Problem) Error() string { return p.Where() + ": " + p.Message }

func problemsIn(file string, mistakes userfile.Mistakes) (problems []Problem) {
	for _, m := range mistakes {
		problems = append(problems, Problem{Position{file, max(m.Line, 1)}, m.Message})
	}
	return problems
}

// An UnknownError names an id that no claim has.
type UnknownError struct {
	ID string
}

func (e *UnknownError) Error() string { return fmt.Sprintf("there is no claim %q in %s/", e.ID, Dir) }

// Load reads the claim files of the project at root. It reports every mistake
// in them as a [Problem]. A project with no claim files has an empty registry.
func Load(root string) (*Registry, error) {
	entries, err := os.ReadDir(filepath.Join(root, Dir))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	r := &Registry{root: root}
	var errs []error
	for _, e := range entries {
		if !isClaimFile(e.Name()) {
			continue
		}
		name := path.Join(Dir, e.Name())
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
	return slices.SortedFunc(slices.Values(r.files), func(a, b *file) int {
		return cmp.Or(cmp.Compare(cmp.Or(a.Order, math.MaxInt), cmp.Or(b.Order, math.MaxInt)), strings.Compare(a.name, b.name))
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
