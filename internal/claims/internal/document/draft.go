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
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.org/assay/internal/claims/internal/project"
	"example.org/assay/internal/lazy"
)

// Notes returns the documents of an edition: those that cite it, and have its name or a date in their path.
// The dates in those paths, and in those of the edition's charts, become dates of the edition.
func (c *Corpus) Notes(shift *Shift) ([]*Document, error) {
	notes := slices.DeleteFunc(slices.Clone(c.Docs), func(d *Document) bool {
		return shift.Source(d.Name) == d.Name || IsRendered(d.Name, c.Docs) || !slices.ContainsFunc(d.Cites(), shift.Has)
	})
	if len(notes) == 0 {
		return nil, errors.New("no document that cites the edition has its name or a date in its path, so there is no note to copy")
	}
	spans := shift.spans
	for _, d := range notes {
		spans = append(spans, SpanIn(d.Name))
	}
	for id, claim := range c.claims {
		if shift.Has(id) {
			spans = append(spans, SpanIn(claim.Chart))
		}
	}
	shift.spans = merged(spans)
	return notes, nil
}

// Drafts returns the next edition of each note.
func (c *Corpus) Drafts(notes []*Document, shift *Shift) (drafts []Draft, err error) {
	before := maps.Clone(c.claims) // under the names by which the drafts cite them
	for id, claim := range c.claims {
		if next := shift.Source(id); next != id {
			before[next] = claim
		}
	}
	files, err := c.texts()
	if err != nil {
		return nil, err
	}
	for _, d := range notes {
		draft := Draft{name: shift.Source(d.Name), before: before}
		if _, err := project.Read(c.root, draft.name, project.MaxFile); !errors.Is(err, fs.ErrNotExist) {
			return nil, cmp.Or(err, fmt.Errorf("%s exists, and would be overwritten", draft.name))
		}
		if draft.source, err = d.shifted(shift); err != nil {
			return nil, fmt.Errorf("in %s, %w", d.Name, err)
		}
		if id, ok := c.leftBehind(d, draft, shift); ok {
			return nil, fmt.Errorf("%s would still cite %s, since %s spells that name or its chart's in a way that cannot be renamed", draft.name, id, d.Name)
		}
		if part, ok := oldPart(draft.source, maps.Clone(files), shift); ok {
			return nil, fmt.Errorf("%s would include %s, which cites the old edition; put the edition's name in that file's path and in the include, so that it is copied too", draft.name, part)
		}
		drafts = append(drafts, draft)
	}
	return drafts, nil
}

var givenDate = lazy.Regexp(`(?:[\d./~ -]*\d[년월일.]? ?|` + monthName + `,? ?)+$`)

// shifted returns the document's source with the edition renamed and its dates moved. What
// a marker binds stays, so that it is rewritten from its old value like any other figure.
func (d *Document) shifted(shift *Shift) (string, error) {
	var bound []edit
	for _, c := range d.Citations {
		bound = append(bound, edit{start: d.text.from[c.start], end: d.text.to[c.end-1]})
		if _, isDate := c.day(); isDate && shift.Source(c.ID) != c.ID {
			bound[len(bound)-1].text = moved
		}
	}
	for _, m := range d.text.Markers { // a date that is given stays too
		if date := givenDate().FindString(d.text.plain[max(0, m.at-40):m.at]); m.Given && date != "" {
			bound = append(bound, edit{start: d.text.from[m.at-len(date)], end: m.start})
		}
	}
	for _, b := range d.Blocks {
		bound = append(bound, edit{start: b.start, end: b.end})
	}
	slices.SortFunc(bound, func(a, b edit) int { return a.start - b.start })
	var source, free strings.Builder
	done := 0
	for _, b := range append(bound, edit{start: len(d.text.Source), end: len(d.text.Source)}) {
		start := max(done, d.place(b.start))
		end := max(start, d.place(b.end))
		words := norm.NFC.String(d.Source[done:start])
		source.WriteString(shift.Text(words) + norm.NFC.String(d.Source[start:end]))
		free.WriteString(words + cmp.Or(b.text, "\n"))
		done = end
	}
	return source.String(), shift.Check(free.String())
}

// leftBehind returns a claim of the old edition that a draft cites only because its name was not found.
func (c *Corpus) leftBehind(note *Document, draft Draft, shift *Shift) (string, bool) {
	meant := map[string]int{}
	for _, id := range note.Cites() {
		meant[shift.Source(id)]++
	}
	for _, id := range Parse(draft.name, []byte(draft.source), c.claims).Cites() {
		if meant[id]--; meant[id] < 0 && shift.Has(id) {
			return id, true
		}
	}
	return "", false
}

// texts returns the content of the project's files that a document could take in, by name.
func (c *Corpus) texts() (map[string]string, error) {
	files, err := List(c.root, project.PageName, project.Dir)
	texts := map[string]string{}
	for _, f := range files {
		source, _ := project.Read(c.root, f.Name, project.MaxClaimFile) // what cannot be read cannot be taken in
		texts[norm.NFC.String(f.Name)] = norm.NFC.String(string(source))
	}
	return texts, err
}

// hyperlink matches a link that a reader follows, and a marker. Neither takes anything in.
var hyperlink = lazy.Regexp(`(?m)(?:^|[^!\[])\[[^\]]*\]\([^)]*\)|^ {0,3}\[[^\]\n]+\]:.*|<a\b[^>]*>|<!--\s*claim.*?-->|\\(?:assay|href|label|ref)\{[^}]*\}`)

// oldPart returns a file that cites the old edition, and that a source may take in, however it
// spells that: it names the file, or one that does, other than in a link. It takes files out as it reads them.
func oldPart(source string, files map[string]string, shift *Shift) (string, bool) {
	source = hyperlink().ReplaceAllStringFunc(source, func(link string) string {
		if strings.Contains(link, "[!") { // DocFX's [!INCLUDE [title](file)]
			return link
		}
		return " "
	})
	for _, name := range slices.Sorted(maps.Keys(files)) {
		text, unread := files[name]
		if !unread || !namesFile(source, path.Base(name)) {
			continue
		}
		if delete(files, name); slices.ContainsFunc(IDs([]byte(text)), shift.Has) {
			return name, true
		}
		if part, ok := oldPart(text, files, shift); ok {
			return part, true
		}
	}
	return "", false
}

// namesFile reports whether a source has a file's name, or has it without its ending where an argument stands.
func namesFile(source, name string) bool {
	stem := strings.TrimSuffix(name, path.Ext(name))
	if !strings.Contains(source, stem) {
		return false
	}
	found, _ := regexp.MatchString(`(?:^|[^\pL\pN_.-])`+regexp.QuoteMeta(name)+`|(?:[{"'/]\s*|\[\[|\\input\s+)`+regexp.QuoteMeta(stem)+`(?:[^\pL\pN_.-]|$)`, source) // a name that is no text names nothing
	return found
}

// A Draft is a document that is yet to be written.
type Draft struct {
	name, source string
	before       map[string]Claim // the claims as its text has them
}

// Add revises a draft, takes it in, and returns its file.
func (c *Corpus) Add(draft Draft, acceptTurns bool) project.File {
	d := c.revise(Parse(draft.name, []byte(draft.source), c.claims), Revision{Before: draft.before, AcceptTurns: acceptTurns})
	c.Docs = append(c.Docs, d)
	return project.File{Path: d.Name, New: []byte(d.Source)}
}
