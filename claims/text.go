package claims

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.org/assay/claims/internal/figure"
	"example.org/assay/claims/internal/prose"
)

// A binding is a marker in a Markdown file, and the value that it names.
type binding struct {
	prose.Marker
	Position
	text *prose.Text
	id   string
	name string
}

// markdownFiles lists the project's Markdown. Folders that hold other people's
// text are left out: hidden ones, dependencies, and projects with their own
// claims. So is the page, which is compared whole.
func (r *Registry) markdownFiles() ([]string, error) {
	var names []string
	err := fs.WalkDir(os.DirFS(r.root), ".", func(name string, d fs.DirEntry, err error) error {
		switch ext := strings.ToLower(path.Ext(name)); {
		case errors.Is(err, fs.ErrPermission) && name != ".": // so git cannot publish it either
			return fs.SkipDir
		case err != nil:
			return err
		case d.IsDir() && name != "." && r.isForeign(name):
			return fs.SkipDir
		case d.Type().IsRegular() && name != PageName && (ext == ".md" || ext == ".markdown"):
			names = append(names, name)
		}
		return nil
	})
	return names, err
}

func (r *Registry) isForeign(dir string) bool {
	base := path.Base(dir)
	if base == "node_modules" || base == "vendor" || strings.HasPrefix(base, ".") && base != ".github" {
		return true
	}
	has := func(name string) bool {
		_, err := os.Stat(filepath.Join(r.root, dir, name))
		return err == nil
	}
	return has("pyvenv.cfg") || has(PageName) && has(Dir)
}

// bindings returns the markers that name a value, and a problem for each of the
// others.
func (r *Registry) bindings() (bindings []binding, problems []Problem, err error) {
	names, err := r.markdownFiles()
	if err != nil {
		return nil, nil, err
	}
	for _, name := range names {
		source, err := r.read(name, maxText)
		if err != nil {
			return nil, nil, err
		}
		if prose.HasMarkers(source) {
			b, p := r.bind(name, prose.Parse(source))
			bindings, problems = append(bindings, b...), append(problems, p...)
		}
	}
	return bindings, problems, nil
}

func (r *Registry) bind(file string, text *prose.Text) (bindings []binding, problems []Problem) {
	for _, m := range text.Markers {
		if m.Given {
			continue
		}
		b := binding{Marker: m, Position: Position{file, text.Line(m.End)}, text: text}
		b.id, b.name, _ = strings.Cut(m.Ref, ".")
		if message := b.mistake(r.Claim(b.id)); message != "" {
			problems = append(problems, Problem{b.Position, message})
		} else {
			bindings = append(bindings, b)
		}
	}
	return bindings, problems
}

func (b binding) mistake(c *Claim) string {
	if c == nil {
		return fmt.Sprintf("the marker names %q, and there is no such claim", b.id)
	}
	published, ok := c.printed(b.name)
	_, isFigure := figure.Parse(published)
	switch {
	case !ok:
		return fmt.Sprintf("the claim %s has no value named %q", c.ID, b.name)
	case isFigure && !b.IsFigure, b.Start == b.End && !b.shows(published):
		return fmt.Sprintf("the marker for %s must come straight after its value, before any unit", b.Ref)
	case c.Retracted != "" && !b.Struck:
		return fmt.Sprintf("%s is retracted; remove this number, or ~~strike it through~~", c.ID)
	case c.Synthetic && !saysSynthetic(b.text.Section(b.Start)):
		return fmt.Sprintf(`%s rests on synthetic data, and this section does not say "synthetic"`, c.ID)
	}
	return ""
}

func saysSynthetic(text string) bool {
	return strings.Contains(strings.ToLower(text), "synthetic") || strings.Contains(text, "합성")
}

// shows reports whether the text before the marker is a published value.
func (b binding) shows(published string) bool {
	if f, ok := figure.Parse(published); ok {
		return b.IsFigure && b.Figure.Rounds(f)
	}
	return b.words(published) > 0
}

// words returns the length of a text value that stands before the marker, or 0.
func (b binding) words(value string) int {
	for _, form := range []string{escape(value), value} {
		if strings.HasSuffix(b.text.Source[:b.End], form) && len(form) >= b.End-b.Start {
			return len(form)
		}
	}
	return 0
}

// published returns the value that the marker names. Before "13 of 54" a plain
// count is taken to be out of the sample.
func (b binding) published(c *Claim) string {
	published, _ := c.printed(b.name)
	if f, ok := figure.Parse(published); ok && b.Figure.HasOf && !f.HasOf && !f.Percent && f.Decimals == 0 {
		if b.name == "n" { // only the whole is bound
			return count(int(b.Figure.Number)) + " of " + published
		}
		return published + " of " + count(c.Sample.N)
	}
	return published
}

// textChanges returns the marked numbers that are not the claim's.
func textChanges(c *Claim, bindings []binding) []Change {
	var changes []Change
	for _, b := range bindings {
		if !b.shows(b.published(c)) {
			changes = append(changes, Change{"text", oneLine(b.text.Source[b.Start:b.End]), b.published(c) + " in the claim", b.Position})
		}
	}
	return changes
}

// rewriteText returns a file's text with each marked value as the claims have
// it. before holds the claims as they were, so that a value of several words
// is replaced whole. A value that would read as part of the text before it, as
// 200 does after "1,", is left for its author.
func (r *Registry) rewriteText(bindings []binding, before map[string]*Claim) (source string, problems []Problem) {
	source = bindings[0].text.Source
	limit := len(source)
	for _, b := range slices.Backward(bindings) {
		published := b.published(r.Claim(b.id))
		if b.shows(published) || published == "" || b.End > limit {
			continue
		}
		if old := before[b.id]; old != nil {
			if was, _ := old.printed(b.name); b.words(was) > 0 {
				b.Start = b.End - b.words(was)
			}
		}
		_, isFigure := figure.Parse(published)
		if isFigure {
			published = restate(b.Figure, published)
		} else {
			published = escape(published)
		}
		if last, ok := figure.Last(source[:b.Start] + published); isFigure && (!ok || last.Start != b.Start) {
			problems = append(problems, Problem{b.Position, published + " would run into the text before it; write it by hand"})
			continue
		}
		source, limit = source[:b.Start]+published+source[b.End:], b.Start
	}
	return source, problems
}
