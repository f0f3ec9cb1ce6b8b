package claims

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"example.org/assay/internal/claims/internal/project"
)

const (
	// Dir is the folder of claim files, under a project's root.
	Dir = project.Dir
	// BundleDir holds the rows that the claims need, if the project has a bundle.
	BundleDir = Dir + "/bundle"
	// PageName is the generated page, beside that folder.
	PageName = project.PageName

	format = 2 // the version of a claim file

	byteOrderMark = "\ufeff"
)

// A Registry is the claims of one project.
type Registry struct {
	root  string
	files []*file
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
	// released are the claims as the text has them, if that is of format 1.
	released []*Claim
}

// An UnknownError names an id that no claim has.
type UnknownError struct {
	ID string
}

func (e *UnknownError) Error() string { return fmt.Sprintf("there is no claim %q in %s/", e.ID, Dir) }

// Load reads the claim files of the project at root. It reports every mistake
// in them as a [Problem]. A project with no claim files has an empty registry.
func Load(root string) (*Registry, error) { return load(root, nil) }

// load is [Load]. If settle is set, it is given each file that has a merge conflict.
func load(root string, settle func(f *file, ours, theirs []byte, line int) error) (*Registry, error) {
	entries, err := os.ReadDir(filepath.Join(root, Dir))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	r := &Registry{root: root}
	var errs []error
	for _, e := range entries {
		if !project.IsClaimFile(e.Name()) {
			continue
		}
		name := path.Join(Dir, e.Name())
		text, err := project.Read(root, name, project.MaxClaimFile)
		f := &file{name: name, saved: text}
		switch ours, theirs, conflict := project.Sides(text); {
		case err != nil:
		case conflict == 0:
			err = f.parse(text)
		case settle != nil:
			err = settle(f, ours, theirs, conflict)
		default:
			err = Problem{Position: Position{File: name, Line: conflict}, Message: project.ConflictMessage}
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

// Find returns the root of the project that a folder is in, as a path from that
// folder. Like git it looks in the parents, but not beyond the top of a
// repository. If there is no project, the folder itself is the place for one.
func Find(dir string) string { return project.Find(dir) }

func (r *Registry) read(name string) ([]byte, error) {
	return project.Read(r.root, name, project.MaxFile)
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
		if c := f.claim(id); c != nil {
			return c
		}
	}
	return nil
}

func (f *file) claim(id string) *Claim {
	if i := slices.IndexFunc(f.Claims, func(c *Claim) bool { return c.ID == id }); i >= 0 {
		return f.Claims[i]
	}
	return nil
}
