package driver

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"example.org/assay/audit/internal/confine"
	"example.org/assay/internal/lazy"
)

// The most that is copied for a run.
const (
	maxFolderBytes = 1 << 30
	maxFolderFiles = 50_000
)

// A Folder is the list of a tool's files, from which fresh copies are made.
// Installed packages are linked and not copied, and secrets are left out.
type Folder struct {
	Path string
	// Packages are the installed packages that a copy links to.
	Packages []string
	// Escapes are the other links that lead outside. Settings, such as .env, and
	// Withheld, which may hold the user's secrets, are left out.
	Escapes, Settings, Withheld []string

	resolved string // Path without symbolic links
	wanted   []string
	entries  []entry
	above    []string // the packages in folders above
}

// An entry is a file or folder to copy, or a link to make.
type entry struct {
	name     string // within the folder
	info     fs.FileInfo
	target   string // of a link
	withheld bool
}

func (e entry) isFile() bool { return e.target == "" && e.info.Mode().IsRegular() }

// ScanFolder lists the folder at an absolute path. It leaves out what cannot be
// read, and what may hold the user's secrets, unless that is on one of the wanted paths.
func ScanFolder(path string, wanted []string) (*Folder, error) {
	resolved, err := filepath.EvalSymlinks(path)
	if err != nil {
		return nil, err
	}
	f := &Folder{Path: path, resolved: resolved, wanted: wanted}
	for above := resolved; above != filepath.Dir(above); { // Node looks for packages there, too
		above = filepath.Dir(above)
		if packages := filepath.Join(above, "node_modules"); exists(packages) {
			f.above, f.Packages = append(f.above, packages), append(f.Packages, packages)
		}
	}
	var size int64
	err = filepath.WalkDir(resolved, func(path string, d fs.DirEntry, err error) error {
		name, _ := f.within(path)
		if name == "." || err != nil {
			return nil
		}
		e, copied := f.entry(name, path)
		if copied || e.target != "" {
			f.entries = append(f.entries, e)
		}
		if !copied {
			if d.IsDir() {
				return filepath.SkipDir
			}
			return nil
		}
		if size += e.info.Size(); size > maxFolderBytes || len(f.entries) > maxFolderFiles {
			return fmt.Errorf("%s is too large to copy for each run: it holds over 1 GB or %d files. "+
				"Start the audit in a folder that holds only the tool or, if the tool is installed elsewhere, set folder: empty in its profile",
				f.Path, maxFolderFiles)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	f.withhold()
	return f, nil
}

// The names of files that hold a user's secrets, and of those among them that hold variables.
// Python's cache repeats the programs that are withheld.
var (
	secrets  = lazy.Regexp(`^(\.(git|git-credentials|ssh|aws|netrc|npmrc|pypirc|envrc|assay-key)|secrets?\.(toml|json|ya?ml)|__pycache__)$`)
	settings = lazy.Regexp(`\.env(\.(local|dev|development|prod|production|test))*$|^\.dev\.vars$`)
)

// entry decides what becomes of one path, and reports whether it is copied. A
// link stays a link, or a stranger's could bring any file of the user's into the copy.
func (f *Folder) entry(name, path string) (e entry, copied bool) {
	e.name = name
	target, err := filepath.EvalSymlinks(path)
	if err != nil || secrets().MatchString(filepath.Base(name)) {
		return e, false
	}
	if e.info, err = os.Stat(target); err != nil {
		return e, false
	}
	switch _, inside := f.within(target); {
	case settings().MatchString(filepath.Base(name)) && !e.info.IsDir():
		f.Settings = append(f.Settings, name)
		return e, false
	case holdsPackages(target) && target != f.resolved:
		e.target, f.Packages = target, append(f.Packages, target)
	case target == path && f.private(path, e.info):
		f.Withheld = append(f.Withheld, filepath.ToSlash(name))
		return e, false
	case target != path && inside:
		e.target = target
	case target != path:
		e.target, f.Escapes = target, append(f.Escapes, filepath.ToSlash(name))
	}
	return e, e.target == "" && (e.info.IsDir() || e.info.Mode().IsRegular())
}

// private reports whether only its owner may read something in a folder that others
// may read. That is how people mark a secret, whatever they name it.
func (f *Folder) private(path string, info fs.FileInfo) bool {
	const othersRead = 0o044
	parent, err := os.Stat(filepath.Dir(path))
	return err == nil && parent.Mode()&othersRead != 0 && info.Mode()&othersRead == 0 && !f.isWanted(path)
}

func (f *Folder) isWanted(path string) bool {
	return slices.ContainsFunc(f.wanted, func(wanted string) bool { return confine.Holds(path, wanted) || confine.Holds(wanted, path) })
}

// holdsPackages reports whether a folder is Node's packages, or a Python or conda environment.
func holdsPackages(path string) bool {
	return filepath.Base(path) == "node_modules" || exists(filepath.Join(path, "pyvenv.cfg")) || exists(filepath.Join(path, "conda-meta"))
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// within returns an absolute path's name in the folder, and whether it lies there.
func (f *Folder) within(path string) (string, bool) {
	for _, root := range []string{f.Path, f.resolved} {
		if name, err := filepath.Rel(root, path); err == nil && filepath.IsLocal(name) {
			return name, true
		}
	}
	return "", false
}

// Copy makes a copy under root, and returns its path. The copy lies as deep as
// the original, so that a tool which writes to ../data stays under root.
func (f *Folder) Copy(root string) (string, error) {
	mirror := func(path string) string {
		return filepath.Join(root, strings.TrimPrefix(path, filepath.VolumeName(path)))
	}
	dir := mirror(f.resolved)
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return "", err
	}
	for _, packages := range f.above {
		if err := link(packages, mirror(packages)); err != nil {
			return "", err
		}
	}
	for _, e := range f.entries {
		from, to := filepath.Join(f.resolved, e.name), filepath.Join(dir, e.name)
		var err error
		switch name, inside := f.within(e.target); {
		case inside && name != e.name:
			err = link(filepath.Join(dir, name), to)
		case e.target != "":
			err = link(e.target, to)
		case e.info.IsDir():
			err = os.Mkdir(to, 0o700)
		case !e.withheld:
			err = copyFile(from, to, e.info)
		}
		if err != nil {
			return "", err
		}
	}
	return dir, nil
}

// copyFile keeps the mode and the time, by which tools judge their caches.
func copyFile(from, to string, info fs.FileInfo) error {
	in, err := os.Open(from)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, fs.ErrPermission) {
		return nil
	} else if err != nil {
		return err
	}
	defer func() { _ = in.Close() }()
	// A process that started now would inherit the open file, and a program
	// that is open for writing cannot be run.
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	out, err := os.OpenFile(to, os.O_WRONLY|os.O_CREATE|os.O_EXCL, info.Mode().Perm())
	if err != nil {
		return err
	}
	_, err = io.Copy(out, in)
	return cmp.Or(err, out.Close(), os.Chtimes(to, info.ModTime(), info.ModTime()))
}

var sourceName = lazy.Regexp(`\.(py|[cm]?[jt]sx?|go|java|kt|rb|php|sh|ya?ml|toml|properties|example|sample)$`)

// Sources returns the text of the folder's programs and settings, as far as they
// are of an ordinary size. If a command line names some, it returns those first.
func (f *Folder) Sources(command []string) (texts []string) {
	const mostFiles, largest = 300, 1 << 20
	for _, e := range f.entries {
		if !e.isFile() || e.info.Size() > largest || !sourceName().MatchString(e.name) {
			continue
		}
		named := slices.ContainsFunc(command, func(arg string) bool { return strings.HasSuffix(filepath.Clean(arg), e.name) })
		if !named && len(texts) >= mostFiles {
			continue
		}
		text, _ := os.ReadFile(filepath.Join(f.resolved, e.name)) // a file that cannot be read tells nothing
		if texts = append(texts, string(text)); named {
			texts[0], texts[len(texts)-1] = texts[len(texts)-1], texts[0]
		}
	}
	return texts
}
