// Package catalog names datasets, so that two people can be sure that they
// measure the same rows.
//
// A [Dataset] is a list of files pinned by address and SHA-256, with when they
// were measured, how complete they are and whose they are. Some are built in,
// anyone can write a dataset file, and [Publish] makes one of a store's snapshots.
// [Load] finds one, [Dataset.Pull] puts it into a store, all or nothing, and
// [Dataset.Filter] selects exactly its snapshots, whatever else the store holds.
package catalog

import (
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/go-json-experiment/json"

	"example.org/assay/datasets/store"
	"example.org/assay/internal/datasets/sample"
)

//go:embed builtin/*.yaml
var builtin embed.FS

// ErrUnknown is returned by [Load] for a name that is not built in.
var ErrUnknown = errors.New("there is no dataset")

// A Dataset is a named set of snapshots, and the way to them.
type Dataset struct {
	Name   string
	About  string
	Credit string
	// Citation and Digest are those of a dataset that [Publish] wrote.
	Citation, Digest string

	spec spec
	path string // or address of its file; empty if it is built in
}

// Names returns the names of the built-in datasets.
func Names() []string {
	entries, _ := builtin.ReadDir("builtin") // it is part of the program
	names := make([]string, len(entries))
	for i, e := range entries {
		names[i] = strings.TrimSuffix(e.Name(), ".yaml")
	}
	return names
}

// Load returns a built-in dataset by its name, or reads a dataset file. A path
// is told from a name by a separator or by the ending .yaml, .yml or .json.
func Load(nameOrFile string) (*Dataset, error) {
	if !isPath(nameOrFile) {
		data, err := builtin.ReadFile("builtin/" + nameOrFile + ".yaml")
		if err != nil {
			return nil, fmt.Errorf("%w %q", ErrUnknown, nameOrFile)
		}
		return parse(data, "", "")
	}
	if isAddress(nameOrFile) {
		return nil, fmt.Errorf("%s is a web address; pull it, and then give the dataset's name", nameOrFile)
	}
	if info, err := os.Stat(nameOrFile); err == nil && info.IsDir() {
		files, _ := fs.Glob(os.DirFS(nameOrFile), "*.yaml") // the pattern is sound
		if len(files) != 1 {
			return nil, fmt.Errorf("%s is a folder with %d dataset files; name one", nameOrFile, len(files))
		}
		return Load(filepath.Join(nameOrFile, files[0]))
	} else if err == nil && info.Size() > maxSpecBytes {
		return nil, fmt.Errorf("%s is no dataset file: it is larger than the limit of %d MB", nameOrFile, maxSpecBytes>>20)
	}
	data, err := os.ReadFile(nameOrFile)
	if err != nil {
		return nil, err
	}
	d, err := parse(data, nameOrFile, "")
	if err != nil {
		return nil, fmt.Errorf("%s: %w", nameOrFile, err)
	}
	return d, nil
}

func isPath(s string) bool {
	ext := strings.ToLower(filepath.Ext(s))
	return strings.ContainsAny(s, `/\`) || ext == ".yaml" || ext == ".yml" || ext == ".json"
}

// Imported returns the dataset that files become when they are imported under
// a name. The name may be a built-in one only if that has no files of its own.
func Imported(name string) (*Dataset, error) {
	if err := checkName(name); err != nil {
		return nil, err
	}
	d, err := Load(name)
	switch {
	case errors.Is(err, ErrUnknown):
		return &Dataset{Name: name}, nil
	case err == nil && d.CanPull():
		return nil, fmt.Errorf("%s is a built-in dataset, which holds only its own files; choose another name, or run: assay pull %[1]s", name)
	}
	return d, err
}

func checkName(name string) error {
	foreign := func(c rune) bool {
		return !unicode.IsLetter(c) && !unicode.IsDigit(c) && !strings.ContainsRune("._-", c)
	}
	if name == "" || len(name) > 100 || strings.ContainsFunc(name, foreign) || name[0] == '-' || name[0] == '.' || isPath(name) {
		return fmt.Errorf("%.40q cannot name a dataset; use letters, digits and hyphens, as in grapes-2026", name)
	}
	return nil
}

func (d *Dataset) isSample() bool { return d.Name == "sample" && d.path == "" }

// CanPull reports whether [Dataset.Pull] has anywhere to get the dataset from.
func (d *Dataset) CanPull() bool { return len(d.spec.Files) > 0 || d.isSample() }

// HowToGet says, in a sentence that ends with a command, how to put the dataset
// into a store.
func (d *Dataset) HowToGet() string {
	switch {
	case d.spec.Obtain != "":
		return d.spec.Obtain
	case !d.CanPull():
		return "With its files, run: assay import FILE... --as " + d.Name
	case d.path != "":
		return "Run: assay pull " + d.path
	}
	return "Run: assay pull " + d.Name
}

// Filter selects the dataset's snapshots and no others.
func (d *Dataset) Filter() store.Filter { return store.Filter{Dataset: d.Name, Edition: d.edition()} }

// edition identifies everything in the definition that shapes the snapshots.
// Moving a pinned file to another address, or rewording, makes no new edition.
// Stores hold editions, so what goes into one never changes.
func (d *Dataset) edition() string {
	if !d.CanPull() {
		return ""
	}
	if d.Digest != "" {
		return d.Digest[:16]
	}
	h := sha256.New()
	if o := sample.Default; d.isSample() {
		_, _ = fmt.Fprintln(h, o.From, o.Days, o.Rows, o.Seed) // a hash takes every write
	}
	_ = json.MarshalWrite(h, d.spec.Import, json.Deterministic(true), json.OmitZeroStructFields(true)) // only strings and numbers
	for _, f := range d.spec.Files {
		pin := f.SHA256
		if pin == "" {
			pin = f.Name + " " + f.URL
		}
		_, _ = fmt.Fprintln(h, pin, f.measuredAt.Unix())
	}
	return hex.EncodeToString(h.Sum(nil)[:8])
}
