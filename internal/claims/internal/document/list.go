package document

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// A File is one of a project's files that may hold markers.
type File struct {
	Name string
	// Skipped says why it is not one of the project's documents, if it is not.
	Skipped string
	// Project is the folder of the nested project that it belongs to, if any.
	Project string
}

var (
	markdownTypes = []string{".md", ".markdown"}
	dialectTypes  = []string{".qmd", ".rmd", ".mdx", ".mdown", ".mkd"}
	htmlTypes     = []string{".html", ".htm"}
	latexTypes    = []string{".tex"}
	// otherTypes are texts into which people may put a marker, to no effect.
	otherTypes = []string{".txt", ".text", ".rst", ".adoc", ".org", ".typ", ".ipynb", ".svg", ".xml", ".xhtml", ".astro", ".vue", ".svelte", ".tmpl", ".inc", ".ltx", ".sty"}
)

func hasType(name string, types ...[]string) bool {
	return slices.Contains(slices.Concat(types...), strings.ToLower(path.Ext(name)))
}

// IsMarkdown reports whether a file is plain Markdown, which is prose whether or not it has markers.
func IsMarkdown(name string) bool { return hasType(name, markdownTypes) }

// IsDocument reports whether the markers in a file of this name are checked.
func IsDocument(name string) bool {
	return hasType(name, markdownTypes, dialectTypes, htmlTypes, latexTypes)
}

// List returns a project's documents, and the other texts that may hold markers. It
// leaves out generated pages, which are compared whole, and installed dependencies.
func List(root, page, claimsDir string) ([]File, error) {
	has := func(dir, name string) bool {
		_, err := os.Stat(filepath.Join(root, dir, name))
		return err == nil
	}
	var files []File
	folders := map[string]File{} // what the files of each have in common
	err := fs.WalkDir(os.DirFS(root), ".", func(name string, d fs.DirEntry, err error) error {
		switch {
		case errors.Is(err, fs.ErrPermission) && name != ".": // git cannot read it either, so it is not published
			return fs.SkipDir
		case err != nil || name == ".":
			return err
		}
		f, base := folders[path.Dir(name)], d.Name()
		f.Name = name
		switch isDocument := IsDocument(name); {
		case d.IsDir() && (base == ".git" || base == "node_modules" || has(name, "pyvenv.cfg")):
			return fs.SkipDir
		case d.IsDir():
			if base == "vendor" || strings.HasPrefix(base, ".") && base != ".github" {
				f.Skipped, f.Project = "its folder is hidden or vendored", ""
			} else if has(name, page) && has(name, claimsDir) && (f.Skipped == "" || f.Project != "") {
				f.Skipped, f.Project = "it belongs to the project in "+name, name
			}
			folders[name] = f
		case name == path.Join(f.Project, page):
		case isDocument && d.Type().IsRegular():
			files = append(files, f)
		case f.Skipped != "":
		case isDocument:
			files = append(files, File{Name: name, Skipped: "it is a link"})
		case d.Type().IsRegular() && hasType(name, otherTypes):
			files = append(files, File{Name: name, Skipped: "it is neither Markdown nor HTML"})
		}
		return nil
	})
	return files, err
}

// IsRendered reports whether a document is HTML that has the name of another
// one, from which it is likely made. Such a file may not be committed.
func IsRendered(name string, all []*Document) bool {
	stem := func(name string) string { return strings.TrimSuffix(path.Base(name), path.Ext(name)) }
	return hasType(name, htmlTypes) && slices.ContainsFunc(all, func(d *Document) bool { return !hasType(d.Name, htmlTypes) && stem(d.Name) == stem(name) })
}
