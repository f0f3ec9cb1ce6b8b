package document

import (
	"errors"
	"fmt"
	"strings"

	"example.org/assay/internal/claims/internal/registry"
)

// A Block is a generated table in a document.
type Block struct {
	ID   string
	Line int
	// Differences count their lines in the document.
	Differences []registry.Difference

	start, end int
}

func (d *Document) tableSyntax() Syntax {
	switch {
	case d.latex != nil:
		return LaTeX
	case hasType(d.Name, htmlTypes):
		return HTML
	}
	return Markdown
}

// comment returns one of a table's markers as the document writes it.
func (d *Document) comment(words string) string {
	if d.latex != nil {
		return "% " + words
	}
	return "<!-- " + words + " -->"
}

// newBlock returns the table, with its markers, that takes the place of a placeholder.
func (d *Document) newBlock(p Placeholder, lines []string) (string, error) {
	before, after := d.text.Source[:p.Start], strings.TrimLeft(d.text.Source[p.End:], " \t\r")
	if hasType(d.Name, htmlTypes, latexTypes) { // in Markdown, indentation has a meaning
		before = strings.TrimRight(before, " \t")
	}
	switch {
	case hasType(d.Name, []string{".mdx"}):
		return "", errors.New("MDX cannot hold a generated table")
	case before != "" && !strings.HasSuffix(before, "\n"), after != "" && after[0] != '\n':
		return "", errors.New("a table needs a line of its own")
	}
	return d.comment(BlockStart+p.Ref) + d.tableText(lines) + d.comment(BlockEnd), nil
}

// tableText returns what stands between the markers of a table.
func (d *Document) tableText(lines []string) string {
	gap := "\n\n"
	if hasType(d.Name, htmlTypes, latexTypes) {
		gap = "\n"
	}
	text := gap + strings.Join(d.tableSyntax().Write(lines), "\n") + gap
	if strings.Contains(d.Source, "\r\n") {
		return strings.ReplaceAll(text, "\n", "\r\n")
	}
	return text
}

func (d *Document) readBlocks(composed string, claims map[string]Claim) {
	for _, b := range d.text.blocks() {
		claim, line := claims[b.ID], d.text.Line(b.Start)
		start, end := b.Start, max(b.Start, b.End)
		if d.latex != nil {
			start, end = d.latex[start], d.latex[end]
		}
		body := composed[start:end]
		rows, onlyRows := d.tableSyntax().Read(body)
		var problem string
		switch {
		case claim.Table == nil:
			problem = fmt.Sprintf("the marker names %q, and no such claim has a table", b.ID)
		case b.End == 0:
			problem = fmt.Sprintf("the table of %s needs %s after it", b.ID, d.comment(BlockEnd))
		case !onlyRows:
			problem = fmt.Sprintf("only the table of %s may stand between its markers; move the other lines out", b.ID)
		case claim.Retracted:
			problem = b.ID + " is retracted; remove its table"
		case claim.Synthetic && !d.text.saysSynthetic(b.Start):
			problem = b.ID + unlabelled
		}
		if problem != "" {
			d.addMistake(b.ID, line, problem)
			continue
		}
		block := Block{b.ID, line, d.tableSyntax().Differences(rows, claim.Table), b.Start, b.End}
		for i, difference := range block.Differences {
			at := len(body) // where a row that is missing belongs
			if difference.Line < len(rows) {
				at = rows[difference.Line].Offset
			}
			block.Differences[i].Line = line + strings.Count(body[:at], "\n")
		}
		if d.Blocks = append(d.Blocks, block); block.Differences != nil {
			d.fillings = append(d.fillings, filling{edit{b.Start, b.End, d.tableText(claim.Table)}, b.ID, "the table of " + b.ID + " was not rewritten", true, rows})
		}
	}
}
