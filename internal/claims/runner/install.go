package runner

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"

	"example.org/assay/datasets/store"
	"example.org/assay/internal/userfile"
)

// install makes one bundle hold what another does. The new files arrive before
// the old ones go, rows first, so the claims have their data at every moment.
func install(from, to string) error {
	files := func(dir string, trees ...string) (names []string) {
		for _, tree := range trees {
			found, _ := fs.Glob(os.DirFS(dir), tree+"/feed=*/date=*/*") // the pattern is sound
			names = append(names, found...)
		}
		return names
	}
	wanted := files(from, "lots", "snapshots")
	for _, name := range wanted {
		if err := copyFile(filepath.Join(from, name), filepath.Join(to, name)); err != nil {
			return &store.DiskError{Err: err}
		}
	}
	for _, name := range files(to, "snapshots", "lots") {
		if slices.Contains(wanted, name) {
			continue
		}
		if err := os.Remove(filepath.Join(to, name)); err != nil {
			return &store.DiskError{Err: err}
		}
		_ = os.Remove(filepath.Join(to, path.Dir(name))) // only if that emptied it
	}
	// A manifest is named by its bytes, so git must not convert its line endings.
	if err := userfile.WriteFile(filepath.Join(to, ".gitattributes"), []byte("* -text\n")); err != nil {
		return &store.DiskError{Err: err}
	}
	return nil
}

func copyFile(from, to string) error {
	data, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(to), 0o777); err != nil {
		return err
	}
	return userfile.WriteFile(to, data)
}
