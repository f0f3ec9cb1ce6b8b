package document

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"example.org/assay/internal/claims/internal/project"
)

// A Corpus is the documents that cite claims, and what kept some markers from being read.
type Corpus struct {
	Docs []*Document
	// PassedOver are the other files that hold markers, each with the reason.
	PassedOver []project.Problem
	// Reworded are the sentences that were revised.
	Reworded []Rewording

	root     string
	claims   map[string]Claim
	problems []claimProblem
}

// A claimProblem is a problem that concerns one claim.
type claimProblem struct {
	id string
	project.Problem
}

func (c *Corpus) addMistakes(file string, mistakes ...Mistake) {
	for _, m := range mistakes {
		c.problems = append(c.problems, claimProblem{m.ID, problemAt(file, m.Line, m.Message)})
	}
}

// Problems returns the problems of the claims with these ids, or all of them.
func (c *Corpus) Problems(ids []string) (problems []project.Problem) {
	for _, p := range c.problems {
		if len(ids) == 0 || slices.Contains(ids, p.id) {
			problems = append(problems, p.Problem)
		}
	}
	return problems
}

// Read parses the documents of the project at root that cite these claims. lacks
// reports whether the project in a folder below is known not to have a claim.
func Read(root string, claims map[string]Claim, lacks func(dir, id string) bool) (*Corpus, error) {
	files, err := List(root, project.PageName, project.Dir)
	if err != nil {
		return nil, err
	}
	c := &Corpus{root: root, claims: claims}
	for _, f := range files {
		if f.Skipped != "" {
			c.passOver(f, lacks)
			continue
		}
		source, err := project.Read(root, f.Name, project.MaxFile)
		if err != nil {
			return nil, err
		}
		if !MayCite(source, claims) {
			continue
		}
		d := Parse(f.Name, source, claims)
		c.Docs = append(c.Docs, d)
		c.addMistakes(d.Name, d.Mistakes...)
	}
	return c, nil
}

func problemAt(file string, line int, message string) project.Problem {
	return project.Problem{Position: project.Position{File: file, Line: line}, Message: message}
}

// passOver notes a file that is no document, if it cites a claim. A nested project
// checks its own claims, so a marker there for one of ours would be read by nobody.
func (c *Corpus) passOver(f File, lacks func(dir, id string) bool) {
	name := filepath.Join(c.root, f.Name)
	if info, err := os.Stat(name); err != nil || !info.Mode().IsRegular() || info.Size() > project.MaxClaimFile {
		return
	}
	source, _ := os.ReadFile(name) // what cannot be read is not published
	ids := slices.DeleteFunc(IDs(source), func(id string) bool { _, ours := c.claims[id]; return !ours && (f.Project == "" || id == "") })
	if len(ids) > 0 {
		c.PassedOver = append(c.PassedOver, problemAt(f.Name, 0, f.Skipped))
	}
	if len(ids) == 0 || f.Project == "" {
		return
	}
	for _, citation := range Parse(f.Name, source, c.claims).Citations {
		if lacks(f.Project, citation.ID) {
			message := fmt.Sprintf("nothing checks this marker: %s has a %s folder of its own, without the claim %s; merge the two", f.Project, project.Dir, citation.ID)
			c.addMistakes(f.Name, Mistake{ID: citation.ID, Line: citation.Line, Message: message})
		}
	}
}

// Revise brings the documents into line with the claims, and returns those that change.
func (c *Corpus) Revise(r Revision) (files []project.File) {
	c.problems = slices.DeleteFunc(c.problems, func(p claimProblem) bool {
		return slices.ContainsFunc(c.Docs, func(d *Document) bool { return d.Name == p.File })
	})
	for i, d := range c.Docs {
		if c.Docs[i] = c.revise(d, r); c.Docs[i].Source != d.Source {
			files = append(files, project.File{Path: d.Name, Old: []byte(d.Source), New: []byte(c.Docs[i].Source)})
		}
	}
	return files
}

func (c *Corpus) revise(d *Document, r Revision) *Document {
	d, changed := d.Revise(r, c.claims)
	c.Reworded = append(c.Reworded, changed...)
	c.addMistakes(d.Name, d.Mistakes...)
	return d
}

// Replace takes a file in as it will be, and returns it.
func (c *Corpus) Replace(f project.File) project.File {
	c.Docs = slices.DeleteFunc(c.Docs, func(d *Document) bool { return d.Name == f.Path })
	c.problems = slices.DeleteFunc(c.problems, func(p claimProblem) bool { return p.File == f.Path })
	d := Parse(f.Path, f.New, c.claims)
	c.Docs = append(c.Docs, d)
	c.addMistakes(d.Name, d.Mistakes...)
	return f
}
