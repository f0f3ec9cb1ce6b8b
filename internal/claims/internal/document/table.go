package document

import (
	"html"
	"slices"
	"strings"

	"example.org/assay/internal/claims/internal/registry"
	"example.org/assay/internal/lazy"
	"example.org/assay/internal/textfmt"
)

// A Syntax is how one kind of document writes a table. A claim keeps its table in Markdown.
type Syntax struct {
	// Write returns a claim's table in this syntax.
	Write func(lines []string) []string
	// Read returns the rows of a text, in a form to compare. It reports false if the text holds anything else.
	Read func(text string) ([]Row, bool)
}

// A Row is a line of a table, and its offset in a text.
type Row struct {
	Text   string
	Offset int
}

// The syntaxes.
var (
	Markdown = Syntax{slices.Clone[[]string], byLine(func(line string) bool { return strings.HasPrefix(line, "|") })}
	HTML     = Syntax{writeHTML, readHTML}
	LaTeX    = Syntax{writeLaTeX, readLaTeX}
)

var (
	latexLine    = lazy.Regexp(`^\\(?:begin\{tabular\}\{\w*\}|end\{tabular\}|hline)$|\\\\$`)
	markdownCell = lazy.Regexp(`((?:\\.|[^|\\])*)\|`)
	escaped      = lazy.Regexp(`\\(.)`)
	htmlRow      = lazy.Regexp(`(?is)<tr\b.*?</tr>`)
	htmlCell     = lazy.Regexp(`(?is)<t[hd]\b[^>]*>(.*?)</t[hd]>`)
	htmlFrame    = lazy.Regexp(`(?i)</?(?:table|thead|tbody|tr|colgroup|col|div)\b[^>]*>`)
)

func byLine(belongs func(line string) bool) func(string) ([]Row, bool) {
	return func(text string) (rows []Row, ok bool) {
		at := len(text) - len(strings.TrimLeft(text, " \t\r\n"))
		for line := range strings.Lines(strings.TrimSpace(text)) {
			if rows, at = append(rows, Row{line, at}), at+len(line); !belongs(strings.TrimSpace(line)) {
				return nil, false
			}
		}
		return rows, true
	}
}

// cells returns the plain texts of a claim's table, heading first, and which columns hold numbers.
func cells(lines []string) (rows [][]string, isNumeric map[int]bool) {
	isNumeric = map[int]bool{}
	for i, line := range lines {
		var row []string
		for column, m := range markdownCell().FindAllStringSubmatch(strings.TrimPrefix(line, "|"), -1) {
			row = append(row, escaped().ReplaceAllString(strings.TrimSpace(m[1]), "$1"))
			isNumeric[column] = isNumeric[column] || i == 1 && strings.HasSuffix(row[column], ":")
		}
		if i != 1 {
			rows = append(rows, row)
		}
	}
	return rows, isNumeric
}

func writeHTML(lines []string) []string {
	rows, isNumeric := cells(lines)
	out := []string{"<table>"}
	for i, row := range rows {
		line, tag := "<tr>", "td"
		if i == 0 {
			tag = "th"
		}
		for column, cell := range row {
			if line += "<" + tag; isNumeric[column] {
				line += ` style="text-align: right"`
			}
			line += ">" + html.EscapeString(cell) + "</" + tag + ">"
		}
		out = append(out, line+"</tr>")
	}
	return append(out, "</table>")
}

// readHTML reads the cells alone, since a formatter or a renderer of Markdown lays the tags out in its own way.
func readHTML(text string) (rows []Row, ok bool) {
	for _, at := range htmlRow().FindAllStringIndex(text, -1) {
		line := "|"
		for _, cell := range htmlCell().FindAllStringSubmatch(text[at[0]:at[1]], -1) {
			line += " " + textfmt.Markdown(html.UnescapeString(cell[1])) + " |"
		}
		rows = append(rows, Row{line, at[0]})
	}
	rest := htmlRow().ReplaceAllStringFunc(text, func(row string) string { return htmlCell().ReplaceAllString(row, "") })
	return rows, strings.TrimSpace(htmlFrame().ReplaceAllString(rest, "")) == ""
}

func writeLaTeX(lines []string) []string {
	escape := strings.NewReplacer(`\`, `\textbackslash{}`, "~", `\textasciitilde{}`, "^", `\textasciicircum{}`, "<", `\textless{}`, ">", `\textgreater{}`,
		"|", `\textbar{}`, "{", `\{`, "}", `\}`, "%", `\%`, "&", `\&`, "#", `\#`, "$", `\$`, "_", `\_`, "[", "{[}", "*", "{*}", registry.NoValue, "--")
	rows, isNumeric := cells(lines)
	columns := slices.Repeat([]string{"l"}, len(isNumeric))
	for column := range columns {
		if isNumeric[column] {
			columns[column] = "r"
		}
	}
	out := []string{`\begin{tabular}{` + strings.Join(columns, "") + "}", `\hline`}
	for i, row := range rows {
		for column, cell := range row {
			row[column] = latexSymbols(escape.Replace(cell))
		}
		if out = append(out, strings.Join(row, " & ")+` \\`); i == 0 {
			out = append(out, `\hline`)
		}
	}
	return append(out, `\hline`, `\end{tabular}`)
}

// readLaTeX takes an arrow that is written as a character for its macro.
func readLaTeX(text string) ([]Row, bool) {
	rows, ok := byLine(latexLine().MatchString)(text)
	for i, row := range rows {
		rows[i].Text = latexSymbols(row.Text)
	}
	return rows, ok
}

// Differences compares the rows that were read from a document with a claim's table.
func (s Syntax) Differences(rows []Row, lines []string) []registry.Difference {
	texts := func(rows []Row) (all []string) {
		for _, row := range rows {
			all = append(all, row.Text)
		}
		return all
	}
	want, _ := s.Read(strings.Join(s.Write(lines), "\n"))
	return registry.CompareTables(texts(rows), texts(want))
}
