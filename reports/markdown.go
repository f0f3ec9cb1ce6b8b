package reports

import (
	"bytes"
	"fmt"
	"io"

	"github.com/olekukonko/tablewriter/renderer"

	"example.org/assay/reports/textfmt"
	"example.org/assay/stats/result"
)

// writeMarkdown includes the warnings, since the text will be pasted far from
// the terminal that showed them.
func writeMarkdown(w io.Writer, h result.Header, d Document) error {
	var buf bytes.Buffer
	fmt.Fprintf(&buf, "## %s\n\n", textfmt.Markdown(d.Title))
	for _, line := range d.Lead {
		fmt.Fprintf(&buf, "%s\n\n", textfmt.Markdown(line))
	}
	for _, t := range d.Tables {
		if len(t.Rows) == 0 {
			continue
		}
		if t.Title != "" {
			fmt.Fprintf(&buf, "### %s\n\n", textfmt.Markdown(t.Title))
		}
		if err := t.render(&buf, renderer.NewMarkdown(), textfmt.Markdown); err != nil {
			return err
		}
		buf.WriteByte('\n')
	}
	for _, line := range d.footer(h) {
		fmt.Fprintf(&buf, "- %s\n", textfmt.Markdown(line))
	}
	for _, warning := range h.Warnings {
		fmt.Fprintf(&buf, "- Warning: %s\n", textfmt.Markdown(warning.Message))
	}
	_, err := w.Write(buf.Bytes())
	return err
}
