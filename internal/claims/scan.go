package claims

import (
	"context"

	"example.org/assay/internal/claims/internal/document"
)

// A Scan counts the numbers in a project's prose: in all, by file, and those that are unbound.
type Scan = document.Scan

// ScanOptions narrow a scan.
type ScanOptions struct {
	// Paths are files and folders, from the project's root. With none, the scan
	// covers all Markdown, and the free text that claim files give to the page.
	Paths []string
	// Likely passes over the unmarked numbers that do not look measured: whole
	// numbers below 1,000 with no unit of time, size or ratio.
	Likely bool
}

// Scan lists the numbers in running text, headings and tables that no marker
// binds. Nothing in a file can take that file out of the scan.
func (r *Registry) Scan(o ScanOptions) (*Scan, error) {
	scan, err := document.ScanFiles(r.root, r.session(context.Background(), Options{}).citable(nil), o.Paths, o.Likely)
	if err != nil || len(o.Paths) > 0 {
		return scan, err
	}
	for _, f := range r.sections() {
		document.ScanText(scan, f.position("about"), f.About, o.Likely)
		for _, c := range f.Claims {
			document.ScanText(scan, c.position("note"), c.Note, o.Likely)
		}
	}
	return scan, nil
}
