package claims

import (
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.org/assay/claims/internal/document"
	"example.org/assay/claims/internal/expr"
	"example.org/assay/claims/internal/figure"
)

// texts are the documents of a project, and what kept some markers from being read.
type texts struct {
	docs       []*document.Document
	problems   []claimProblem
	passedOver []Problem
}

// A claimProblem is a problem that concerns one claim.
type claimProblem struct {
	id string
	Problem
}

func (t *texts) addMistakes(file string, mistakes ...document.Mistake) {
	for _, m := range mistakes {
		t.problems = append(t.problems, claimProblem{m.ID, Problem{Position{file, m.Line}, m.Message}})
	}
}

// problemsOf returns the problems of the claims with these ids, or all of them.
func (t *texts) problemsOf(ids []string) (problems []Problem) {
	for _, p := range t.problems {
		if len(ids) == 0 || slices.Contains(ids, p.id) {
			problems = append(problems, p.Problem)
		}
	}
	return problems
}

// citable returns the claims as documents see them. The findings give the
// unrounded values of those that were recomputed.
func (r *Registry) citable(findings []Finding) map[string]document.Claim {
	exact := map[string][]*figure.Quantity{}
	for _, f := range findings {
		exact[f.ID] = f.exact
	}
	claims := map[string]document.Claim{}
	for _, c := range r.Claims() {
		value := func(name string) (document.Value, bool) {
			text, ok := c.printed(name)
			v := document.Value{Name: name, Text: text}
			if i := c.valueIndex(name); i >= 0 {
				v.Name, v.Terms = c.Values[i].label(), c.wording().Terms(i)
				v.Terms.Loose = c.Values[i].Is == "" || c.Values[i].Within != ""
				v.IsText = expr.IsText(c.Values[i].At) && !v.Terms.Loose
				v.Terms.Bare = v.Terms.Bare && c.Command == nil         // our own results are never scaled
				if _, pins := c.sealParts(); c.Pinned() && pins == "" { // older claims did not have to speak of a fall
					v.Terms.MayFall = v.Terms.Distance
				}
				if exact[c.ID] != nil {
					v.Terms.Exact = exact[c.ID][i]
				}
			}
			return v, ok
		}
		claim := document.Claim{Value: value, Retracted: c.Retracted != "", Synthetic: c.Synthetic}
		if c.Table != nil {
			claim.Table = c.Table.Lines
		}
		if c.Chart != nil {
			claim.Chart = c.Chart.File
		}
		claims[c.ID] = claim
	}
	return claims
}

// markedTexts parses the documents that hold markers, and notes the other files that do.
func (r *Registry) markedTexts(findings []Finding) (*texts, error) {
	files, err := document.List(r.root, PageName, Dir)
	if err != nil {
		return nil, err
	}
	t, claims := &texts{}, r.citable(findings)
	for _, f := range files {
		if f.Skipped != "" {
			r.passOver(f, claims, t)
			continue
		}
		source, err := r.read(f.Name, maxText)
		if err != nil {
			return nil, err
		}
		if !document.MayCite(source, claims) {
			continue
		}
		d := document.Parse(f.Name, source, claims)
		t.docs = append(t.docs, d)
		t.addMistakes(d.Name, d.Mistakes...)
		for _, line := range d.Indented {
			t.passedOver = append(t.passedOver, Problem{Position{d.Name, line}, "its indentation makes it code"})
		}
	}
	for _, name := range slices.Sorted(maps.Keys(r.drafts)) {
		t.docs = append(t.docs, document.Parse(name, r.drafts[name], claims))
	}
	return t, nil
}

// passOver notes a file that is no document, if it cites a claim. A nested project
// checks its own claims, so a marker there for one of ours would be read by nobody.
func (r *Registry) passOver(f document.File, claims map[string]document.Claim, t *texts) {
	name := filepath.Join(r.root, f.Name)
	if info, err := os.Stat(name); err != nil || !info.Mode().IsRegular() || info.Size() > maxClaimFile {
		return
	}
	source, _ := os.ReadFile(name) // what cannot be read is not published
	ids := slices.DeleteFunc(document.IDs(source), func(id string) bool { _, ours := claims[id]; return !ours && (f.Project == "" || id == "") })
	if len(ids) > 0 {
		t.passedOver = append(t.passedOver, Problem{Position{File: f.Name}, f.Skipped})
	}
	if len(ids) == 0 || f.Project == "" {
		return
	}
	nested, err := Load(filepath.Join(r.root, f.Project))
	for _, c := range document.Parse(f.Name, source, claims).Citations {
		if err == nil && nested.Claim(c.ID) == nil {
			message := fmt.Sprintf("nothing checks this marker: %s has a %s folder of its own, without the claim %s; merge the two", f.Project, Dir, c.ID)
			t.addMistakes(f.Name, document.Mistake{ID: c.ID, Line: c.Line, Message: message})
		}
	}
}

// prose parses the documents that are at or under one of the paths, or all of them.
// One that is not plain Markdown counts only if it has markers, or is named.
func (r *Registry) prose(paths []string) ([]*document.Document, error) {
	files, err := document.List(r.root, PageName, Dir)
	if err != nil {
		return nil, err
	}
	files = slices.DeleteFunc(files, func(f document.File) bool { return f.Skipped != "" })
	paths = slices.Clone(paths)
	for i, p := range paths {
		paths[i] = path.Clean(filepath.ToSlash(p))
		if !slices.ContainsFunc(files, func(f document.File) bool { return isUnder(f.Name, paths[i]) }) {
			return nil, Problem{Position{File: paths[i]}, "the project has no Markdown there; give a path from its root"}
		}
	}
	var docs []*document.Document
	claims := r.citable(nil)
	for _, f := range files {
		if len(paths) > 0 && !slices.ContainsFunc(paths, func(p string) bool { return isUnder(f.Name, p) }) {
			continue
		}
		source, err := r.read(f.Name, maxText)
		if err != nil {
			return nil, err
		}
		if document.IsMarkdown(f.Name) || slices.Contains(paths, f.Name) || document.IDs(source) != nil {
			docs = append(docs, document.Parse(f.Name, source, claims))
		}
	}
	return docs, nil
}

func isUnder(name, folder string) bool {
	return folder == "." || name == folder || strings.HasPrefix(name, folder+"/")
}

// revisedValue returns what other data gave in place of a published value.
func (f *Finding) revisedValue(name string) (string, bool) {
	i := slices.IndexFunc(f.Changes, func(c Change) bool { return c.What == name && c.File == f.File })
	if i < 0 || f.Cause != CauseData {
		return "", false
	}
	return f.Changes[i].New, true
}

// addCitations notes where the documents cite each finding's claim, and makes the
// finding drift where a text disagrees.
func (t *texts) addCitations(findings []Finding) {
	byID := map[string]*Finding{}
	for i, f := range findings {
		byID[f.ID] = &findings[i]
	}
	for _, d := range t.docs {
		for _, b := range d.Blocks {
			if f := byID[b.ID]; f != nil {
				f.Cited = append(f.Cited, Position{d.Name, b.Line})
				if _, ok := f.revisedValue("table"); ok && b.Differences == nil {
					f.Changes = append(f.Changes, Change{"table", "these rows", "others", Position{d.Name, b.Line}})
				}
				for _, row := range b.Differences {
					f.addProse(Change{"table", row.Old, row.New + " in the claim", Position{d.Name, row.Line}})
				}
			}
		}
		for _, image := range d.Images {
			if f, at := byID[image.ID], (Position{d.Name, image.Line}); f != nil {
				f.Cited = append(f.Cited, at)
				if _, ok := f.revisedValue("chart"); ok {
					f.Changes = append(f.Changes, Change{"chart", "this picture", "another", at})
				}
			}
		}
		for _, c := range d.Citations {
			f, at := byID[c.ID], Position{d.Name, c.Line}
			if f == nil {
				continue
			}
			if f.Cited = append(f.Cited, at); !c.Agrees() {
				stated, published := c.Sides()
				f.addProse(Change{"text", stated, published + " in the claim", at})
			} else if found, ok := f.revisedValue(c.Name); ok && !c.Survives(found) {
				f.Changes = append(f.Changes, Change{"text of " + c.Name, c.Shown(), found, at})
			}
		}
	}
}
