package document

import (
	"strings"
	"testing"
)

func tableOf(price string) map[string]Claim {
	return map[string]Claim{"w": {Table: []string{"| Name | Price |", "| --- | --: |", `| A\&B \<i\> \| {x} | ` + price + " |", `| \[c\] | – |`}}}
}

func differences(d *Document) (lines []int) {
	for _, b := range d.Blocks {
		for _, difference := range b.Differences {
			lines = append(lines, difference.Line)
		}
	}
	return lines
}

func TestTablesInHTMLAndLaTeX(t *testing.T) {
	for _, tc := range []struct {
		name, want string
		priceLine  int
	}{
		{"a.html", `<!-- claim-table: w -->
<table>
<tr><th>Name</th><th style="text-align: right">Price</th></tr>
<tr><td>A&amp;B &lt;i&gt; | {x}</td><td style="text-align: right">3.5%</td></tr>
<tr><td>[c]</td><td style="text-align: right">–</td></tr>
</table>
<!-- end claim-table -->`, 5},
		{"a.tex", `% claim-table: w
\begin{tabular}{lr}
\hline
Name & Price \\
\hline
A\&B \textless{}i\textgreater{} \textbar{} \{x\} & 3.5\% \\
{[}c] & -- \\
\hline
\end{tabular}
% end claim-table`, 7},
	} {
		for _, ending := range []string{"\n", "\r\n"} {
			page := func(table string) string { return strings.ReplaceAll("Before\n  "+table+"\nAfter\n", "\n", ending) }
			parse := func(source, price string) *Document { return Parse(tc.name, []byte(source), tableOf(price)) }
			filled := revise(parse(page("{{claim w}}"), "3.5%"), tableOf("3.5%"), tableOf("3.5%"))
			if filled.Source != page(tc.want) || len(filled.Mistakes) > 0 || len(filled.Blocks) != 1 || differences(filled) != nil || IDs([]byte(filled.Source)) == nil {
				t.Fatalf("%s is filled as\n%s\nwith %v", tc.name, filled.Source, filled.Mistakes)
			}
			stale := parse(filled.Source, "4.5%")
			if lines := differences(stale); len(lines) != 1 || lines[0] != tc.priceLine {
				t.Errorf("%s differs on the lines %v, want %d", tc.name, lines, tc.priceLine)
			}
			if got := revise(stale, tableOf("3.5%"), tableOf("4.5%")).Source; got != strings.Replace(filled.Source, "3.5", "4.5", 1) {
				t.Errorf("%s is revised to\n%s", tc.name, got)
			}
			third := strings.Split(tc.want, "\n")[2]
			remarked := strings.Replace(filled.Source, third, "My own words."+ending+third, 1)
			if d := revise(parse(remarked, "4.5%"), tableOf("3.5%"), tableOf("4.5%")); len(d.Mistakes) != 1 || d.Source != remarked {
				t.Errorf("an author's words inside the table of %s give %v and\n%s", tc.name, d.Mistakes, d.Source)
			}
		}
	}
}

func TestATableThatWasRenderedFromMarkdown(t *testing.T) {
	const rendered = `<!-- claim-table: w --><table class="table"><thead><tr class="header">
<th>Name</th>
<th align="right">Price</th></tr></thead>
<tbody><tr><td>A&amp;B &lt;i> | {x}</td> <td>3.5%</td></tr><tr><td>[c]</td><td>&ndash;</td></tr></tbody></table><!-- end claim-table -->`
	for price, want := range map[string]int{"3.5%": 0, "4.5%": 1} {
		if d := Parse("a.html", []byte(rendered), tableOf(price)); len(d.Mistakes) > 0 || len(differences(d)) != want {
			t.Errorf("for %s it has %v and %v", price, d.Mistakes, d.Blocks)
		}
	}
}

func TestANameStaysTextInHTML(t *testing.T) {
	claims := claimOf("<b>A&B")
	if d := revise(Parse("a.html", []byte("{{claim w}}"), claims), claims, claims); d.Source != "&lt;b&gt;A&amp;B<!-- claim: w -->" || !agrees(d) {
		t.Errorf("it is filled as %s, with %v", d.Source, d.Mistakes)
	}
}

func TestImages(t *testing.T) {
	claims := map[string]Claim{"w": {Chart: "img/w.svg"}}
	for _, tc := range []struct {
		name, source string
		want         int
	}{
		{"a.md", `![x](img/w.svg "The means") [x](./img/w.svg?raw=1) <img src='/img/w.svg'>` + "\n\n[x]: img/w.svg", 4},
		{"img/a.html", `<img src="w.svg">`, 1},
		{"tex/a.tex", "\\includesvg[width=5cm]{img/w}\n50\\% \\includegraphics{../img/w.pdf}\n% \\includesvg{img/w}", 2},
		{"a.md", "![x](w.svg) ![x](img/ww.svg) `![x](img/w.svg)` img/w.svg", 0},
	} {
		if d := Parse(tc.name, []byte(tc.source), claims); len(d.Images) != tc.want || tc.want > 0 && !MayCite([]byte(tc.source), claims) {
			t.Errorf("%s shows %v, want %d", tc.source, d.Images, tc.want)
		}
	}
	claims["w"] = Claim{Chart: "w.svg", Retracted: true}
	if d := Parse("a.md", []byte("![x](w.svg)"), claims); len(d.Mistakes) != 1 {
		t.Errorf("the chart of a retracted claim gives %v", d.Mistakes)
	}
}
