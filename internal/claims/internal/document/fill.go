package document

import (
	"errors"
	"fmt"
	"strings"

	"example.org/assay/internal/claims/internal/figure"
	"example.org/assay/internal/lazy"
)

// A filling is a text to put in place of a placeholder, or of a table that differs.
type filling struct {
	edit
	id, wish string // the claim, and what to report if it is not done
	isTable  bool
	rows     []Row // of the table that stands there
}

func (d *Document) readPlaceholders(claims map[string]Claim) {
	for _, p := range d.text.Placeholders() {
		id, _, _ := strings.Cut(p.Ref, ".")
		f := filling{edit: edit{start: p.Start, end: p.End}, id: id, wish: "the placeholder for " + p.Ref + " is not filled", isTable: p.Ref == id && claims[id].Table != nil}
		var err error
		if f.isTable {
			f.text, err = d.newBlock(p, claims[id].Table)
		} else {
			f.edit, err = d.fill(p, claims)
		}
		m := Mistake{ID: id, Line: d.text.Line(p.Start), fillable: err == nil}
		if m.fillable {
			d.fillings, err = append(d.fillings, f), errors.New(`"assay claims update" fills it`)
		}
		m.Message = fmt.Sprintf("%s: %v", f.wish, err)
		d.Mistakes = append(d.Mistakes, m)
	}
}

// closers matches the end of emphasis and of a formula. A marker goes after them: before
// them it would keep the emphasis from closing ahead of a Korean particle, and show in the formula.
var closers = lazy.Regexp(`^\${0,2}[*_~]*`)

// fill returns the edit that puts a figure and its marker in place of a placeholder.
func (d *Document) fill(p Placeholder, claims map[string]Claim) (edit, error) {
	id, name, _ := strings.Cut(p.Ref, ".")
	claim, ok := claims[id]
	if !ok {
		return edit{}, fmt.Errorf("there is no claim %q", id)
	}
	if !d.text.takesMarker(p.Start) {
		return edit{}, errors.New("no marker can stand in front matter, a title, an attribute or a comment")
	}
	v, ok := claim.Value(name)
	if !ok || v.Text == "" {
		return edit{}, fmt.Errorf("the claim %s has no value named %q", id, name)
	}
	formName, style := p.Style, ""
	if rest, ok := strings.CutPrefix(p.Style, "size "); ok {
		formName, style = "size", rest
	}
	var err error
	if f, ok := findForm(formName); !ok {
		formName, style = "", p.Style
	} else if v, err = f.show(v); err != nil {
		return edit{}, err
	}
	shown, unit, err := d.inStyle(v, style)
	if err != nil {
		return edit{}, err
	}
	e, marker := edit{start: p.Start, end: p.End}, d.marker(strings.TrimSpace(p.Ref+" "+formName))
	if d.text.isMarkdown && unit == "" {
		e.end += len(closers().FindString(d.text.Source[p.End:]))
	}
	if end, ok := d.text.formulaAt(p.Start); ok && (e.end < end || strings.Trim(shown, "0123456789.,+-") != "") {
		return e, errors.New("in a formula it must be a plain number, and come last; end the formula after it, or before it")
	} else if !ok && strings.HasPrefix(d.text.Source[p.End:], "$") {
		e.end = p.End
	}
	if e.text = shown + d.text.Source[p.End:e.end] + marker + unit; d.latex != nil {
		e.text = ToLaTeX(e.text, d.text.Source[p.Start:p.End])
	}
	return e, nil
}

func (d *Document) marker(ref string) string {
	if hasType(d.Name, []string{".mdx"}) {
		return "{/* claim: " + ref + " */}"
	}
	return "<!-- claim: " + ref + " -->"
}

// inStyle returns a value as an example shows it, and the unit that ends the example.
func (d *Document) inStyle(v Value, style string) (shown, unit string, err error) {
	switch phrases := figure.Phrases(style); {
	case style == "" && v.Number == nil:
		return d.escape(v.Text), "", nil
	case style == "":
		return v.Text, "", nil
	case v.Number == nil || len(phrases) != 1 || phrases[0].Start != 0:
		return "", "", fmt.Errorf("%q is no style for %s; write a figure such as 0.0만 or ▲0.0%%, or a form such as size or rose/fell", style, v.Text)
	default:
		if v.Number.Percent && phrases[0].End == len(style) && !phrases[0].Percent {
			style += "%"
			phrases = figure.Phrases(style)
		}
		sign, digits, err := v.Number.Restate(phrases[0])
		return sign + digits, style[phrases[0].End:], err
	}
}
