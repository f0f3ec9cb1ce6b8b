package document

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"sync"

	"golang.org/x/text/unicode/norm"

	"example.org/assay/internal/claims/internal/project"
)

// Notes returns the documents of an edition: those that cite it, and have its name or a date in their path.
func (c *Corpus) Notes(shift *Shift) ([]*Document, error) {
	notes := slices.DeleteFunc(slices.Clone(c.Docs), func(d *Document) bool {
		return shift.Text(d.Name) == d.Name || IsRendered(d.Name, c.Docs) || !slices.ContainsFunc(d.Cites(), shift.Has)
	})
	if len(notes) == 0 {
		return nil, errors.New("no document that cites the edition has its name or a date in its path, so there is no note to copy")
	}
	return notes, nil
}

// Drafts returns the next edition of each note.
func (c *Corpus) Drafts(notes []*Document, shift *Shift) (drafts []Draft, err error) {
	before := maps.Clone(c.claims) // under the names by which the drafts cite them
	for id, claim := range c.claims {
		if next := shift.Text(id); next != id {
			before[next] = claim
		}
	}
	for _, d := range notes {
		name := shift.Text(d.Name)
		if _, err := project.Read(c.root, name, project.MaxFile); !errors.Is(err, fs.ErrNotExist) {
			return nil, cmp.Or(err, fmt.Errorf("%s exists, and would be overwritten", name))
		}
		draft := Draft{name, shift.Text(norm.NFC.String(d.Source)), before}
		if id, ok := c.leftBehind(d, draft, shift); ok {
			return nil, fmt.Errorf("%s would still cite %s, since %s spells that name or its chart's in a way that cannot be renamed", name, id, d.Name)
		}
		if part, ok := c.oldPart(draft, shift); ok {
			return nil, fmt.Errorf("%s would include %s, which cites the old edition; put the edition's name in that file's path, so that it is copied too", name, part)
		}
		drafts = append(drafts, draft)
	}
	return drafts, nil
}

// leftBehind returns a claim of the old edition that a draft cites only because its name was not found.
func (c *Corpus) leftBehind(note *Document, draft Draft, shift *Shift) (string, bool) {
	meant := map[string]int{}
	for _, id := range note.Cites() {
		meant[shift.Text(id)]++
	}
	for _, id := range Parse(draft.name, []byte(draft.source), c.claims).Cites() {
		if meant[id]--; meant[id] < 0 && shift.Has(id) {
			return id, true
		}
	}
	return "", false
}

// include matches the file that a LaTeX or Quarto document takes in.
var include = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?:\\(?:input|include|subfile)\{|\{\{<\s*include\s+)([^\s{}>]+)`)
})

// oldPart returns a document that cites the old edition, and that a draft takes in.
func (c *Corpus) oldPart(draft Draft, shift *Shift) (string, bool) {
	for _, m := range include().FindAllStringSubmatch(draft.source, -1) {
		file := path.Clean(m[1])
		if path.Ext(file) == "" {
			file += ".tex"
		}
		for _, d := range c.Docs {
			if (d.Name == file || d.Name == path.Join(path.Dir(draft.name), file)) && slices.ContainsFunc(d.Cites(), shift.Has) {
				return d.Name, true
			}
		}
	}
	return "", false
}

// A Draft is a document that is yet to be written.
type Draft struct {
	name, source string
	before       map[string]Claim // the claims as its text has them
}

// Add revises a draft, takes it in, and returns its file.
func (c *Corpus) Add(draft Draft) project.File {
	d := Parse(draft.name, []byte(draft.source), c.claims).Revise(draft.before, c.claims)
	c.Docs = append(c.Docs, d)
	c.addMistakes(d.Name, d.Mistakes...)
	return project.File{Path: d.Name, New: []byte(d.Source)}
}
