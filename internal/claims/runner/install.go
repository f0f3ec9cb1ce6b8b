package runner

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.org/assay/internal/userfile"
)

// recordName lists the files that were written into a bundle, which alone may be deleted from it.
const recordName = ".written"

// checkPlace refuses a bundle that is the store, or through which a link could lead a write elsewhere.
func (r *Runner) checkPlace() error {
	dir := r.bundle.Dir()
	bundle, errBundle := os.Stat(dir)
	if held, err := os.Stat(r.store.Dir()); err == nil && errBundle == nil && os.SameFile(held, bundle) {
		return fmt.Errorf("%s is also the store; keep the store in another folder", dir)
	}
	return filepath.WalkDir(filepath.Dir(dir), func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type()&fs.ModeSymlink != 0 && (name == filepath.Dir(dir) || strings.HasPrefix(name, dir)) {
			return fmt.Errorf("%s is a link, and a bundle is written only inside its project; remove the link", name)
		}
		return nil // what is not there is no link
	})
}

// install makes one bundle hold what another does, and returns the files that it left because it did not write
// them. The new files arrive before the old ones go, rows first, so the claims have their data at every moment.
func install(from, to string) (foreign []string, err error) {
	wanted, held := filesIn(from, "lots", "snapshots"), filesIn(to, "snapshots", "lots")
	ours := written(to, held)
	for _, name := range wanted {
		if !slices.Contains(held, name) {
			ours[name] = true
		}
	}
	record := func() error {
		return writeFile(to, recordName, []byte(strings.Join(slices.Sorted(maps.Keys(ours)), "\n")+"\n"))
	}
	// A manifest is named by its bytes, so git must not convert its line endings.
	if err := cmp.Or(record(), writeFile(to, ".gitattributes", []byte("* -text\n"))); err != nil {
		return nil, err
	}
	for _, name := range wanted {
		data, err := os.ReadFile(filepath.Join(from, name))
		if err == nil && ours[name] {
			err = writeFile(to, name, data)
		}
		if err != nil {
			return nil, err
		}
	}
	for _, name := range held {
		switch {
		case slices.Contains(wanted, name):
		case !ours[name]:
			foreign = append(foreign, name)
		default:
			if err := os.Remove(filepath.Join(to, name)); err != nil {
				return nil, err
			}
			delete(ours, name)
			_ = os.Remove(filepath.Join(to, path.Dir(name))) // only if that emptied it
		}
	}
	return foreign, record()
}

// written returns the files that were written into a bundle. One of format 1 has no record
// of them. It is all a bundle's own, unless it was ever written to as a store, which leaves a lock.
func written(dir string, held []string) map[string]bool {
	has := func(name string) bool {
		_, err := os.Stat(filepath.Join(dir, name))
		return err == nil
	}
	record, _ := os.ReadFile(filepath.Join(dir, recordName)) // without it, nothing is known to be ours
	names, ours := strings.Fields(string(record)), map[string]bool{}
	if !has(recordName) && has(".gitattributes") && !has(".lock") {
		names = held
	}
	for _, name := range names {
		ours[name] = true
	}
	return ours
}

func filesIn(dir string, trees ...string) (names []string) {
	for _, tree := range trees {
		found, _ := fs.Glob(os.DirFS(dir), tree+"/feed=*/date=*/*") // the pattern is sound
		names = append(names, found...)
	}
	return names
}

func writeFile(dir, name string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o777); err != nil {
		return err
	}
	return userfile.WriteFile(filepath.Join(dir, name), data)
}
