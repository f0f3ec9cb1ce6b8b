package document

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.org/assay/internal/claims/internal/figure"
)

// A filling is a text to put in place of a placeholder, or of a table that differs.
type filling struct {
	start, end int
	text       string // as the source spells it
}

func (d *Document) readPlaceholders(claims map[string]Claim) {
	for _, p := range d.text.Placeholders() {
		id, _, _ := strings.Cut(p.Ref, ".")
		text, err := d.fill(p, claims)
		if d.latex != nil && (p.Ref != id || claims[id].Table == nil) {
			text = ToLaTeX(text, d.text.Source[p.Start:p.End])
		}
		if err == nil {
			d.fillings, err = append(d.fillings, filling{p.Start, p.End, text}), errors.New(`"assay claims update" fills it`)
		}
		d.Mistakes = append(d.Mistakes, Mistake{id, d.text.Line(p.Start), fmt.Sprintf("the placeholder for %s is not filled: %v", p.Ref, err)})
	}
}

// fill returns the figure and the marker that a placeholder stands for.
func (d *Document) fill(p Placeholder, claims map[string]Claim) (string, error) {
	id, name, _ := strings.Cut(p.Ref, ".")
	claim, ok := claims[id]
	switch {
	case !ok:
		return "", fmt.Errorf("there is no claim %q", id)
	case claim.Table != nil && name == "":
		return d.newBlock(p, claim.Table)
	}
	v, ok := claim.Value(name)
	if !ok || v.Text == "" {
		return "", fmt.Errorf("the claim %s has no value named %q", id, name)
	}
	formName, style := p.Style, ""
	if rest, ok := strings.CutPrefix(p.Style, "size "); ok {
		formName, style = "size", rest
	}
	if f, ok := findForm(formName); ok {
		var err error
		if v, err = f.show(v); err != nil {
			return "", err
		}
	} else {
		formName, style = "", p.Style
	}
	marker := d.marker(strings.TrimSpace(p.Ref + " " + formName))
	published, isFigure := v.figure()
	switch spans := figure.Find(style); {
	case style == "" && isFigure:
		return v.Text + marker, nil
	case style == "":
		return d.escape(v.Text) + marker, nil
	case !isFigure || len(spans) != 1 || spans[0].Start != 0:
		return "", fmt.Errorf("%q is no style for %s; write a figure such as 0.0만 or ▲0.0%%, or a form such as size or rose/fell", style, v.Text)
	default:
		unit := style[spans[0].End:]
		text, err := figure.Read("", spans[0].Figure, unit).Restate(published, v.Terms)
		return text + marker + unit, err
	}
}

func (d *Document) marker(ref string) string {
	if hasType(d.Name, []string{".mdx"}) {
		return "{/* claim: " + ref + " */}"
	}
	return "<!-- claim: " + ref + " -->"
}

// Revise fills the placeholders and the tables, and rewrites the cited values. It
// returns the document as it then is, with what is left among its mistakes.
func (d *Document) Revise(old, claims map[string]Claim) *Document {
	if len(d.fillings) > 0 {
		source, limit, inSource := d.Source, len(d.text.Source), d.offsets()
		for _, f := range slices.SortedFunc(slices.Values(d.fillings), func(a, b filling) int { return b.start - a.start }) {
			if f.end <= limit {
				source, limit = source[:inSource(f.start)]+d.form.String(f.text)+source[inSource(f.end):], f.start
			}
		}
		d = Parse(d.Name, []byte(source), claims)
	}
	source, left := d.Rewrite(old)
	if source != d.Source && len(left) > 0 { // a figure may fit once the word for its direction has turned
		d = Parse(d.Name, []byte(source), claims)
		source, left = d.Rewrite(old)
	}
	revised := *d
	revised.Source, revised.Mistakes = source, slices.Concat(d.Mistakes, left)
	return &revised
}
