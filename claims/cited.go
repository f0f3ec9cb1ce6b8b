package claims

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"example.org/assay/claims/internal/cited"
	"example.org/assay/claims/internal/document"
	"example.org/assay/datasets/userfile"
)

// citedName is the file that records where the claims are cited.
const citedName = Dir + "/cited.lock"

// citations compares the documents with the record of their markers.
type citations struct {
	saved         []byte // nil in a project that has recorded none
	recorded, now cited.Record
	lost          []cited.Loss
	unrecorded    int
}

func (r *Registry) citations(t *texts) (*citations, error) {
	c := &citations{now: cited.Record{}}
	for _, d := range t.docs {
		if document.IsRendered(d.Name, t.docs) {
			continue
		}
		for _, block := range d.Blocks {
			c.now.Add(d.Name, block.ID+".(table)", 1)
		}
		for _, citation := range d.Citations {
			c.now.Add(d.Name, citation.ID+"."+citation.Name, 1)
		}
	}
	var err error
	if c.saved, err = r.read(citedName, maxClaimFile); err == nil {
		c.recorded, err = cited.Parse(c.saved)
	}
	if mistakes, ok := errors.AsType[userfile.Mistakes](err); ok {
		return nil, problemsIn(citedName, mistakes)[0]
	} else if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	c.lost, c.unrecorded = c.recorded.Compare(c.now, func(name string) bool {
		_, err := r.read(name, maxText)
		return !errors.Is(err, fs.ErrNotExist)
	})
	return c, nil
}

func idOf(l cited.Loss) string { id, _, _ := strings.Cut(l.Ref, "."); return id }

// accept forgets the lost citations of the claims with these ids, or of all.
func (c *citations) accept(ids []string) (accepted []Accepted) {
	c.lost = slices.DeleteFunc(c.lost, func(l cited.Loss) bool {
		if len(ids) > 0 && !slices.Contains(ids, idOf(l)) {
			return false
		}
		what := fmt.Sprintf("markers for %s in %s", l.Ref, l.Document)
		accepted = append(accepted, Accepted{idOf(l), Change{what, fmt.Sprint(l.Was), fmt.Sprint(l.Now), Position{File: l.Document}}})
		return true
	})
	return accepted
}

// report adds a problem for each lost citation.
func (c *citations) report(t *texts) {
	for _, l := range c.lost {
		t.addMistakes(l.Document, document.Mistake{ID: idOf(l), Message: fmt.Sprintf(
			`it has lost %d of its %d markers for %s; put them back, or accept that with "assay claims update"`, l.Was-l.Now, l.Was, l.Ref)})
	}
}

// text returns the record to save, which still holds what is lost, or nil if it is the same.
func (c *citations) text() ([]byte, error) {
	for _, l := range c.lost {
		c.now.Add(l.Document, l.Ref, l.Was-l.Now)
	}
	if c.now.Equal(c.recorded) {
		return nil, nil
	}
	return c.now.Text()
}
