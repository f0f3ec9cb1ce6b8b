package claims

import (
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"example.org/assay/claims/internal/figure"
	"example.org/assay/claims/internal/prose"
)

// A Scan counts the numbers in a project's prose.
type Scan struct {
	Tally
	Files   []FileTally `json:"files"`
	Unbound []Number    `json:"unbound"`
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
	// code, and those that [ScanOptions.Likely] passed over.
	InCode int `json:"in_code"`
	Plain  int `json:"plain"`
}

// A FileTally is the tally of one file.
type FileTally struct {
	File string `json:"file"`
	Tally
}

// A Number is a figure that nothing binds.
type Number struct {
	Position
	Text    string `json:"text"`
	Context string `json:"context"`
}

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
	names, err := r.markdownFiles()
	if err != nil {
		return nil, err
	}
	if names, err = within(names, o.Paths); err != nil {
		return nil, err
	}
	scan := &Scan{}
	for _, name := range names {
		source, err := r.read(name, maxText)
		if err != nil {
			return nil, err
		}
		text := prose.Parse(source)
		bindings, _ := r.bind(name, text)
		scan.add(Position{name, 1}, text, bindings, o.Likely)
	}
	for _, f := range r.sections() {
		if len(o.Paths) > 0 {
			break
		}
		scan.add(f.position("about"), prose.Parse([]byte(f.About)), nil, o.Likely)
		for _, c := range f.Claims {
			scan.add(c.position("note"), prose.Parse([]byte(c.Note)), nil, o.Likely)
		}
	}
	return scan, nil
}

// within returns the names that are one of the paths, or under one.
func within(names, paths []string) ([]string, error) {
	if len(paths) == 0 {
		return names, nil
	}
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

// add counts the numbers of a text that starts at a position.
func (s *Scan) add(start Position, text *prose.Text, bindings []binding, likely bool) {
	bound, given := map[int]bool{}, map[int]bool{}
	for _, b := range bindings {
		bound[b.End] = true
	}
	for _, m := range text.Markers {
		given[m.End] = m.Given
	}
	spans, inCode := text.Numbers()
	t := Tally{Numbers: len(spans), InCode: inCode}
	for _, span := range spans {
		switch {
		case bound[span.End]:
			t.Bound++
		case given[span.End]:
			t.Given++
		case likely && !looksMeasured(span, text.Source[span.End:]):
			t.Numbers, t.Plain = t.Numbers-1, t.Plain+1
		default:
			at := Position{start.File, start.Line + text.Line(span.Start) - 1}
			s.Unbound = append(s.Unbound, Number{at, oneLine(text.Source[span.Start:span.End]), text.Around(span)})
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

var measuredUnit = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^\s?(?:(?:[mµn]?s|seconds?|minutes?|[kMG]i?B|times|x|won)\b|[×배초원])`)
})

func looksMeasured(s figure.Span, after string) bool {
	return s.Percent || s.HasOf || s.Decimals > 0 || s.Number >= 1000 || measuredUnit().MatchString(after[:min(len(after), 12)])
}
