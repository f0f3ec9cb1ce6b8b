package claims

import (
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.org/assay/claims/internal/document"
	"example.org/assay/claims/internal/prose"
)

// citable returns the claims as documents see them.
func (r *Registry) citable() map[string]document.Claim {
	claims := map[string]document.Claim{}
	for _, c := range r.Claims() {
		claims[c.ID] = document.Claim{Value: c.printed, Retracted: c.Retracted != "", Synthetic: c.Synthetic}
	}
	return claims
}

// documents parses the project's documents that are at or under one of the
// paths, or all of them. If onlyMarked is set it skips those with no marker.
func (r *Registry) documents(paths []string, onlyMarked bool) (docs []*document.Document, problems []Problem, err error) {
	names, err := document.List(r.root, PageName, Dir)
	if err == nil && len(paths) > 0 {
		names, err = within(names, paths)
	}
	if err != nil {
		return nil, nil, err
	}
	claims := r.citable()
	for _, name := range names {
		source, err := r.read(name, maxText)
		if err != nil {
			return nil, nil, err
		}
		if !onlyMarked || prose.HasMarkers(source) {
			d := document.Parse(name, source, claims)
			docs, problems = append(docs, d), append(problems, problemsIn(name, d.Mistakes)...)
		}
	}
	return docs, problems, nil
}

// within returns the names that are one of the paths, or under one.
func within(names, paths []string) ([]string, error) {
	var kept []string
	for _, p := range paths {
		p, before := path.Clean(filepath.ToSlash(p)), len(kept)
		for _, name := range names {
			if p == "." || name == p || strings.HasPrefix(name, p+"/") {
				kept = append(kept, name)
			}
		}
		if len(kept) == before {
			return nil, Problem{Position{File: p}, "the project has no Markdown there; give a path from its root"}
		}
	}
	slices.Sort(kept)
	return slices.Compact(kept), nil
}

// addCitations notes where a document cites a finding's claim, and makes the
// finding drift where the text disagrees.
func (f *Finding) addCitations(d *document.Document) {
	for _, c := range d.Citations {
		if c.ID != f.ID {
			continue
		}
		at := Position{d.Name, c.Line}
		if f.Cited = append(f.Cited, at); !c.Agrees() {
			f.addProse(Change{"text", c.Shown(), c.Published + " in the claim", at})
		}
	}
}
