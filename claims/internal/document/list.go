package document

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
)

// List returns the names of a project's documents. It leaves out the generated
// page, which is compared whole, and folders that hold other people's text:
// hidden ones, dependencies, and projects with their own page and claims folder.
func List(root, page, claimsDir string) ([]string, error) {
	has := func(dir, name string) bool {
		_, err := os.Stat(filepath.Join(root, dir, name))
		return err == nil
	}
	isForeign := func(dir, base string) bool {
		return base == "node_modules" || base == "vendor" || strings.HasPrefix(base, ".") && base != ".github" ||
			has(dir, "pyvenv.cfg") || has(dir, page) && has(dir, claimsDir)
	}
	var names []string
	err := fs.WalkDir(os.DirFS(root), ".", func(name string, d fs.DirEntry, err error) error {
		switch ext := strings.ToLower(path.Ext(name)); {
		case errors.Is(err, fs.ErrPermission) && name != ".": // git cannot read it either, so it is not published
			return fs.SkipDir
		case err != nil:
			return err
		case d.IsDir() && name != "." && isForeign(name, d.Name()):
			return fs.SkipDir
		case d.Type().IsRegular() && name != page && (ext == ".md" || ext == ".markdown"):
			names = append(names, name)
		}
		return nil
	})
	return names, err
}
