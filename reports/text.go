package reports

import (
	"bytes"
	"fmt"
	"io"
	"strings"

	"github.com/olekukonko/tablewriter"
	"github.com/olekukonko/tablewriter/renderer"
	"github.com/olekukonko/tablewriter/tw"

	"example.org/assay/internal/textfmt"
	"example.org/assay/stats/result"
)

// Printable replaces the characters that would break a line or drive a
// terminal with spaces.
func Printable(s string) string { return textfmt.Line(s) }

// A textStyle is how a terminal or Markdown shows the parts of a document.
type textStyle struct {
	escape                  func(string) string
	tables                  tw.Renderer
	title, tableTitle, note string // formats
	betweenLeads            string
}

func writeTerminal(w io.Writer, h result.Header, d Document) error {
	return textStyle{Printable, renderer.NewBlueprint(), "%s\n\n", "%s\n", "%s\n", "\n"}.write(w, d, d.footer(h))
}

// writeMarkdown includes the warnings, since the text will be pasted far from
// the terminal that showed them.
func writeMarkdown(w io.Writer, h result.Header, d Document) error {
	footer := d.footer(h)
	for _, warning := range d.Unsaid(h) {
		footer = append(footer, d.Language.Pick("Warning: ", "주의: ")+warning.Message)
	}
	return textStyle{textfmt.Markdown, renderer.NewMarkdown(), "## %s\n\n", "### %s\n\n", "- %s\n", "\n\n"}.write(w, d, footer)
}

func (s textStyle) write(w io.Writer, d Document, footer []string) error {
	var buf bytes.Buffer
	fmt.Fprintf(&buf, s.title, s.escape(d.Title))
	var lead []string
	for _, line := range d.Lead {
		lead = append(lead, s.escape(line))
	}
	if len(lead) > 0 {
		buf.WriteString(strings.Join(lead, s.betweenLeads) + "\n\n")
	}
	for _, t := range d.Tables {
		if t.Len() == 0 {
			continue
		}
		if t.Title != "" {
			fmt.Fprintf(&buf, s.tableTitle, s.escape(t.Title))
		}
		if err := t.render(&buf, s.tables, s.escape); err != nil {
			return err
		}
		buf.WriteByte('\n')
	}
	for _, line := range footer {
		fmt.Fprintf(&buf, s.note, s.escape(line))
	}
	_, err := buf.WriteTo(w)
	return err
}

// render draws the table with its columns of numbers aligned to the right.
func (t Table) render(w io.Writer, style tw.Renderer, escape func(string) string) error {
	header := make([]string, len(t.Columns))
	align := make(tw.Alignment, len(t.Columns))
	for i, name := range t.Columns {
		header[i], align[i] = escape(name), tw.AlignLeft
	}
	rows := make([][]string, t.Len())
	for i := range rows {
		for j, cell := range t.Row(i) {
			rows[i] = append(rows[i], escape(cell.String()))
			if cell.IsNumber() {
				align[j] = tw.AlignRight
			}
		}
	}
	table := tablewriter.NewTable(w, tablewriter.WithRenderer(style), tablewriter.WithAlignment(align),
		tablewriter.WithHeaderAutoFormat(tw.Off), tablewriter.WithHeaderAutoWrap(tw.WrapNone),
		tablewriter.WithRowAutoWrap(tw.WrapNone))
	table.Header(header)
	if err := table.Bulk(rows); err != nil {
		return err
	}
	return table.Render()
}
