package reports

import (
	"bytes"
	"io"

	"github.com/olekukonko/tablewriter"
	"github.com/olekukonko/tablewriter/renderer"
	"github.com/olekukonko/tablewriter/tw"

	"example.org/assay/reports/textfmt"
	"example.org/assay/stats/result"
)

// Printable replaces the characters that would break a line or drive a
// terminal with spaces.
func Printable(s string) string { return textfmt.Line(s) }

func writeTerminal(w io.Writer, h result.Header, d Document) error {
	var buf bytes.Buffer
	paragraph := func(lines ...string) {
		for _, line := range lines {
			buf.WriteString(Printable(line) + "\n")
		}
		if len(lines) > 0 {
			buf.WriteByte('\n')
		}
	}
	paragraph(d.Title)
	paragraph(d.Lead...)
	for _, t := range d.Tables {
		if len(t.Rows) == 0 {
			continue
		}
		if t.Title != "" {
			buf.WriteString(Printable(t.Title) + "\n")
		}
		if err := t.render(&buf, renderer.NewBlueprint(), Printable); err != nil {
			return err
		}
		buf.WriteByte('\n')
	}
	paragraph(d.footer(h)...)
	_, err := w.Write(buf.Bytes()[:buf.Len()-1])
	return err
}

// render draws the table with its columns of numbers aligned to the right.
func (t Table) render(w io.Writer, style tw.Renderer, escape func(string) string) error {
	header := make([]string, len(t.Columns))
	align := make(tw.Alignment, len(t.Columns))
	for i, name := range t.Columns {
		header[i], align[i] = escape(name), tw.AlignLeft
	}
	rows := make([][]string, len(t.Rows))
	for i, row := range t.Rows {
		for j, cell := range row {
			rows[i] = append(rows[i], escape(cell.text))
			if cell.isNum {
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
