package claims

import "example.org/assay/claims/internal/document"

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
	docs, err := r.prose(o.Paths)
	if err != nil {
		return nil, err
	}
	scan := &Scan{}
	for _, d := range docs {
		scan.add(Position{d.Name, 1}, d, o.Likely)
	}
	if len(o.Paths) > 0 {
		return scan, nil
	}
	for _, f := range r.sections() {
		scan.add(f.position("about"), document.Parse(f.name, []byte(f.About), nil), o.Likely)
		for _, c := range f.Claims {
			scan.add(c.position("note"), document.Parse(f.name, []byte(c.Note), nil), o.Likely)
		}
	}
	return scan, nil
}

// add counts the numbers of a document that starts at a position.
func (s *Scan) add(start Position, d *document.Document, likely bool) {
	numbers, inCode := d.Numbers()
	t := Tally{Numbers: len(numbers), InCode: inCode}
	for _, n := range numbers {
		switch {
		case n.Cited:
			t.Bound++
		case n.Given:
			t.Given++
		case likely && !n.LooksMeasured:
			t.Numbers, t.Plain = t.Numbers-1, t.Plain+1
		default:
			s.Unbound = append(s.Unbound, Number{Position{start.File, start.Line + n.Line - 1}, n.Text, n.Context})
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
