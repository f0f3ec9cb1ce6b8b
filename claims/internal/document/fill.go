package document

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.org/assay/claims/internal/figure"
	"example.org/assay/claims/internal/prose"
	"example.org/assay/claims/internal/table"
	"example.org/assay/reports/textfmt"
)

// A Block is a generated table in a document.
type Block struct {
	ID   string
	Line int
	// Differences count their lines in the document.
	Differences []table.Difference

	start, end int
}

// A filling is a text to put in place of a placeholder, or of a table that differs.
type filling struct {
	start, end int
	text       string
}

func (d *Document) readPlaceholders(claims map[string]Claim) {
	for _, p := range d.text.Placeholders() {
		id, _, _ := strings.Cut(p.Ref, ".")
		text, err := d.fill(p, claims)
		if err == nil {
			d.fillings, err = append(d.fillings, filling{p.Start, p.End, text}), errors.New(`"assay claims update" fills it`)
		}
		d.Mistakes = append(d.Mistakes, Mistake{id, d.text.Line(p.Start), fmt.Sprintf("the placeholder for %s is not filled: %v", p.Ref, err)})
	}
}

// fill returns the figure and the marker that a placeholder stands for.
func (d *Document) fill(p prose.Placeholder, claims map[string]Claim) (string, error) {
	id, name, _ := strings.Cut(p.Ref, ".")
	claim, ok := claims[id]
	switch {
	case !ok:
		return "", fmt.Errorf("there is no claim %q", id)
	case claim.Table != nil && name == "":
		before, after := d.text.Source[:p.Start], strings.TrimLeft(d.text.Source[p.End:], " \r")
		if before != "" && !strings.HasSuffix(before, "\n") || after != "" && after[0] != '\n' || !d.holdsTables() {
			return "", errors.New("a table needs a line of its own, in Markdown")
		}
		return prose.BlockStart(id) + d.tableText(claim.Table) + prose.BlockEnd, nil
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
	published, isFigure := figure.Parse(v.Text)
	switch spans := figure.Find(style); {
	case style == "" && isFigure:
		return v.Text + marker, nil
	case style == "":
		return textfmt.Markdown(v.Text) + marker, nil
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

func (d *Document) holdsTables() bool {
	return hasType(d.Name, markdownTypes, dialectTypes) && !hasType(d.Name, []string{".mdx"})
}

// tableText returns what stands between the markers of a table.
func (d *Document) tableText(lines []string) string {
	text := "\n\n" + strings.Join(lines, "\n") + "\n\n"
	if strings.Contains(d.Source, "\r\n") {
		return strings.ReplaceAll(text, "\n", "\r\n")
	}
	return text
}

func (d *Document) readBlocks(claims map[string]Claim) {
	for _, b := range d.text.Blocks() {
		claim, line := claims[b.ID], d.text.Line(b.Start)
		body := d.text.Source[b.Start:max(b.Start, b.End)]
		var lines []string
		if text := strings.TrimSpace(body); text != "" {
			lines = strings.Split(text, "\n")
		}
		var problem string
		switch {
		case claim.Table == nil:
			problem = fmt.Sprintf("the marker names %q, and no such claim has a table", b.ID)
		case b.End == 0:
			problem = fmt.Sprintf("the table of %s needs %s after it", b.ID, prose.BlockEnd)
		case slices.ContainsFunc(lines, func(line string) bool { return !strings.HasPrefix(strings.TrimSpace(line), "|") }):
			problem = fmt.Sprintf("only the table of %s may stand between its markers; move the other lines out", b.ID)
		case claim.Retracted:
			problem = b.ID + " is retracted; remove its table"
		case claim.Synthetic && !saysSynthetic().MatchString(d.text.Section(b.Start)):
			problem = b.ID + unlabelled
		}
		if problem != "" {
			d.Mistakes = append(d.Mistakes, Mistake{b.ID, line, problem})
			continue
		}
		block := Block{b.ID, line, table.Compare(lines, claim.Table), b.Start, b.End}
		for i := range block.Differences {
			block.Differences[i].Line += d.text.Line(b.End - len(strings.TrimLeft(body, " \r\n")))
		}
		if d.Blocks = append(d.Blocks, block); block.Differences != nil {
			d.fillings = append(d.fillings, filling{b.Start, b.End, d.tableText(claim.Table)})
		}
	}
}

// Revise fills the placeholders and the tables, and rewrites the cited values. It
// returns the document as it then is, with what is left among its mistakes.
func (d *Document) Revise(old, claims map[string]Claim) *Document {
	if len(d.fillings) > 0 {
		source, limit, inSource := d.Source, len(d.text.Source), d.offsets()
		for _, f := range slices.SortedFunc(slices.Values(d.fillings), func(a, b filling) int { return b.start - a.start }) {
			if f.end <= limit {
				source, limit = d.replace(source, inSource(f.start), inSource(f.end), f.text), f.start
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
