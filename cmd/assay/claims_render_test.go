package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"example.org/assay/cmd/internal/clitest"
	"example.org/assay/internal/textfmt"
)

// filled returns a document after its placeholders are filled from some saved numbers, and the folder that it is in.
func filled(t *testing.T, name, text string) (source, dir string) {
	dir = t.TempDir()
	for name, text := range map[string]string{name: text, "r.json": `{"won": 41394, "x": 4.46, "up": -0.035, "p": 0.00065, "ns": 1234, "rows": [{"d": 0.1}, {"d": -0.2}]}`} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	runIn(t, dir, "assay", "claims", "add", "a", "--says", "{won} won, {x}, {up}, {p}, {ns} ns.", "--recorded", "r.json", "--n", "3", "--unit", "runs",
		"--at", "won", "--at", "x", "--at", "up as 0.0%", "--type", "up=change", "--at", "p", "--at", "ns", "--table", "rows", "--column", "d as ▲0%")
	runIn(t, dir, "assay", "claims", "check", "--allow-recorded")
	data, err := os.ReadFile(filepath.Join(dir, name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data), dir
}

func runIn(t *testing.T, dir string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), args[0], args[1:]...)
	cmd.Dir = dir
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", args, err, out)
	}
	return string(out)
}

func TestWhatWeWriteRendersAsMarkdown(t *testing.T) {
	pandoc := clitest.Program(t, "pandoc")
	source, dir := filled(t, "a.md", "값은 **{{claim a.won}}**원이다. 등락은 **{{claim a.up}}**이다. So $t = {{claim a.x}}$ holds.\n")
	page := textfmt.OneLine(runIn(t, dir, pandoc, "--from", "gfm+tex_math_dollars", "--mathjax", "a.md"))
	for _, want := range []string{"<strong>41,394</strong><!--", "<strong>-3.5%</strong><!--", `\(t = 4.46\)</span><!--`} {
		if !strings.Contains(page, want) {
			t.Errorf("%s\nrenders without %s:\n%s", source, want, page)
		}
	}
	runIn(t, dir, pandoc, "--from", "gfm+tex_math_dollars", "--mathjax", "a.md", "--output", "a.html")
	runIn(t, dir, "assay", "claims", "check", "--allow-recorded")
}

func TestWhatWeWriteCompilesAsLaTeX(t *testing.T) {
	pdflatex := clitest.Program(t, "pdflatex")
	_, dir := filled(t, "a.tex", `\documentclass{article}
\newcommand{\assay}[1]{}
\begin{document}
It is {{claim a.up ▲0.0\%}}, or ${{claim a.up ▲0.0\%}}$, at $p = {{claim a.p 0.0×10}}$ or {{claim a.p 0.0×10}}, in {{claim a.ns 0.0 µs}}.

{{claim a}}
\end{document}
`)
	runIn(t, dir, pdflatex, "-halt-on-error", "-interaction=nonstopmode", "a.tex")
}
