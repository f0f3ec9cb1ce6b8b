package document

import (
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.org/assay/internal/claims/internal/project"
)

// A Scan counts the numbers in a project's prose.
type Scan struct {
	Tally
	Files   []FileTally `json:"files"`
	Unbound []Unbound   `json:"unbound"`
}

// A Tally counts numbers by what binds them.
type Tally struct {
	Numbers int `json:"numbers"`
	Bound   int `json:"bound"`
	// Given counts those marked as no measurement. They are not bound.
	Given int `json:"given"`
	// Share is Bound out of Numbers, or 0 if there are none.
	Share float64 `json:"share"`
	// InCode and Plain count the numbers that are not among Numbers: those in
	// code, and those that were passed over as no likely measurement.
	InCode int `json:"in_code"`
	Plain  int `json:"plain"`
}

// A FileTally is the tally of one file.
type FileTally struct {
	File string `json:"file"`
	Tally
}

// A Unbound is a figure that nothing binds.
type Unbound struct {
	project.Position
	Text    string `json:"text"`
	Context string `json:"context"`
}

// ScanFiles counts the numbers of the documents that are at or under one of the paths, or of all.
// One that is not plain Markdown counts only if it has markers, or is named. With likely it
// passes over the unmarked numbers that do not look measured.
func ScanFiles(root string, claims map[string]Claim, paths []string, likely bool) (*Scan, error) {
	files, err := List(root, project.PageName, project.Dir)
	if err != nil {
		return nil, err
	}
	paths = slices.Clone(paths)
	for i, p := range paths {
		paths[i] = path.Clean(filepath.ToSlash(p))
	}
	files = slices.DeleteFunc(files, func(f File) bool { return f.Skipped != "" && !slices.Contains(paths, f.Name) })
	for i := range paths {
		if !slices.ContainsFunc(files, func(f File) bool { return isUnder(f.Name, paths[i]) }) {
			return nil, problemAt(paths[i], 0, "the project has no Markdown there; give a path from its root")
		}
	}
	scan := &Scan{}
	for _, f := range files {
		if len(paths) > 0 && !slices.ContainsFunc(paths, func(p string) bool { return isUnder(f.Name, p) }) {
			continue
		}
		source, err := project.Read(root, f.Name, project.MaxFile)
		if err != nil {
			return nil, err
		}
		if IsMarkdown(f.Name) || slices.Contains(paths, f.Name) || IDs(source) != nil {
			scan.add(project.Position{File: f.Name, Line: 1}, Parse(f.Name, source, claims), likely)
		}
	}
	return scan, nil
}

func isUnder(name, folder string) bool {
	return folder == "." || name == folder || strings.HasPrefix(name, folder+"/")
}

// ScanText adds the numbers of some Markdown that stands at a place in a claim file.
func ScanText(scan *Scan, at project.Position, text string, likely bool) {
	scan.add(at, Parse(at.File, []byte(text), nil), likely)
}

// add counts the numbers of a document that starts at a position.
func (s *Scan) add(start project.Position, d *Document, likely bool) {
	t := Tally{InCode: d.NumbersInCode()}
	for _, sentence := range d.Sentences() {
		for _, n := range sentence.Numbers {
			switch t.Numbers++; {
			case n.Citation != nil || n.InTable:
				t.Bound++
			case n.Given:
				t.Given++
			case likely && !n.LooksMeasured():
				t.Numbers, t.Plain = t.Numbers-1, t.Plain+1
			default:
				const width = 40 // to either side
				context := strings.ToValidUTF8(sentence.Text[max(0, n.From-width):min(len(sentence.Text), n.To+width)], "")
				s.Unbound = append(s.Unbound, Unbound{project.Position{File: start.File, Line: start.Line + n.Line - 1}, n.Text, strings.TrimSpace(context)})
			}
		}
	}
	if t == (Tally{}) {
		return
	}
	if len(s.Files) == 0 || s.Files[len(s.Files)-1].File != start.File {
		s.Files = append(s.Files, FileTally{File: start.File})
	}
	s.Files[len(s.Files)-1].include(t)
	s.include(t)
}

func (t *Tally) include(u Tally) {
	t.Numbers, t.Bound, t.Given = t.Numbers+u.Numbers, t.Bound+u.Bound, t.Given+u.Given
	t.InCode, t.Plain = t.InCode+u.InCode, t.Plain+u.Plain
	t.Share = float64(t.Bound) / float64(max(t.Numbers, 1))
}
