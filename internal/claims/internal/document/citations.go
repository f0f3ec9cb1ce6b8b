package document

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"golang.org/x/text/unicode/norm"

	"example.org/assay/internal/claims/internal/project"
	"example.org/assay/internal/userfile"
)

// recordName is the file that records where the claims are cited.
const recordName = project.Dir + "/cited.lock"

// Citations compares the documents with the record of their markers.
type Citations struct {
	// Unrecorded counts the markers that the record lacks.
	Unrecorded int

	corpus        *Corpus
	saved         []byte // nil in a project that has recorded none
	recorded, now Record
	lost          []Loss
	conflict      int // the line of the record's first merge conflict
}

// CitationsOf compares a corpus with its project's record.
func CitationsOf(t *Corpus) (*Citations, error) {
	c := &Citations{corpus: t, now: Record{}}
	for _, d := range t.Docs {
		if IsRendered(d.Name, t.Docs) {
			continue
		}
		name := norm.NFC.String(d.Name)
		for _, block := range d.Blocks {
			c.now.Add(name, block.ID+".(table)", 1)
		}
		for _, image := range d.Images {
			c.now.Add(name, image.ID+".(chart)", 1)
		}
		for _, citation := range d.Citations {
			c.now.Add(name, citation.ID+"."+citation.Name, 1)
		}
	}
	var err error
	if c.saved, err = project.Read(t.root, recordName, project.MaxClaimFile); err == nil {
		var ours, theirs []byte
		ours, theirs, c.conflict = project.Sides(norm.NFC.Bytes(c.saved))
		c.recorded, err = parseRecords(ours, theirs)
	}
	if mistakes, ok := errors.AsType[userfile.Mistakes](err); ok {
		return nil, project.ProblemsIn(recordName, mistakes)[0]
	} else if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	c.lost, c.Unrecorded = c.recorded.Compare(c.now, func(name string) bool {
		_, err := project.Read(t.root, name, project.MaxFile)
		return !errors.Is(err, fs.ErrNotExist)
	})
	return c, nil
}

// Accept forgets the lost citations of the claims with these ids, or of all, and returns them.
func (c *Citations) Accept(ids []string) (accepted []Loss) {
	c.lost = slices.DeleteFunc(c.lost, func(l Loss) bool {
		if len(ids) > 0 && !slices.Contains(ids, l.ID()) {
			return false
		}
		accepted = append(accepted, l)
		return true
	})
	return accepted
}

// Report gives the corpus a problem for each lost citation.
func (c *Citations) Report() {
	for _, l := range c.lost {
		c.corpus.addMistakes(l.Document, Mistake{ID: l.ID(), Message: fmt.Sprintf(
			`it has lost %d of its %d markers for %s; put them back, or accept that with "assay claims update"`, l.Was-l.Now, l.Was, l.Ref)})
	}
}

// Conflict returns the problem of a record that git could not merge, if it is one.
func (c *Citations) Conflict() []project.Problem {
	if c.conflict == 0 {
		return nil
	}
	return []project.Problem{{Position: project.Position{File: recordName, Line: c.conflict}, Message: project.ConflictMessage}}
}

// Changed returns the record to save, which still holds what is lost, or nothing if it is the same.
func (c *Citations) Changed() ([]project.File, error) {
	for _, l := range c.lost {
		c.now.Add(l.Document, l.Ref, l.Was-l.Now)
	}
	if c.now.Equal(c.recorded) && c.conflict == 0 {
		return nil, nil
	}
	text, err := c.now.Text()
	return []project.File{{Path: recordName, Old: c.saved, New: text}}, err
}
