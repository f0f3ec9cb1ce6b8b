package document

import (
	"regexp"
	"strings"
	"testing"

	"example.org/assay/internal/claims/internal/figure"
	"example.org/assay/internal/claims/internal/registry"
)

func claimOf(published string) map[string]Claim {
	return map[string]Claim{"w": {Value: func(name string) (Value, bool) {
		v := registry.Value{Name: "v", Is: published, Type: map[string]string{"ns": "ns", "won": "won", "change": "change"}[name]}
		return v.Stated(figure.Type{}, nil), name != "typo"
	}}}
}

// revise returns the document after a revision from some claims to others.
func revise(d *Document, before, claims map[string]Claim) *Document {
	d, _ = d.Revise(Revision{Before: before, AcceptTurns: true}, claims)
	return d
}

func agrees(d *Document) bool {
	for _, c := range d.Citations {
		if c.Err != nil {
			return false
		}
	}
	return len(d.Mistakes) == 0 && len(d.Citations) > 0
}

// Each text is filled for one value, and must then fail for another and be rewritten to it.
func TestPlaceholders(t *testing.T) {
	markers := regexp.MustCompile(`<!--.*?-->|\\assay\{.*?\}|\{/\*.*?\*/\}`)
	for _, tc := range [][6]string{
		{"a.md", "{{claim w.won}}원", "41,394", "41,394원", "5,000", "5,000원"},
		{"a.md", "{{ claim: w 0.0만 }}", "41,394", "4.1만", "52,600", "5.3만"},
		{"a.md", "{{claim w 1만 1,000}}", "41,394", "4만 1,394", "52,600", "5만 2,600"},
		{"a.md", "{{claim w 0 million}}", "123,456,789", "123 million", "9,000,000", "9 million"},
		{"a.md", "{{claim w.change ▲0.0%}}", "1.2%", "▲1.2%", "-3.5%", "▼3.5%"},
		{"a.mdx", "{{claim w +0.0%}}", "1.2%", "+1.2%", "-3.5%", "-3.5%"},
		{"a.md", "p = {{claim w .00}}", "0.091", "p = .09", "0.21", "p = .21"},
		{"a.md", "{{claim w.ns 0.0 µs}}", "1,234", "1.2 µs", "2,500", "2.5 µs"},
		{"a.md", "{{claim w size}} {{claim w 올랐다/내렸다}}", "1.2%", "1.2% 올랐다", "-3.5%", "3.5% 내렸다"},
		{"a.md", "It {{claim w went up/went down}} {{claim w size 0%}}", "-3.1%", "It went down 3%", "3.1%", "It went up 3%"},
		{"a.md", "the {{claim w rank}}", "2", "the 2nd", "12", "the 12th"},
		{"a.md", "{{claim w 0.0e0}}", "0.000654", "6.5e-4", "-0.000654", "-6.5e-4"},
		{"a.md", "{{claim w 0.00×10}}", "-0.00065", "-6.5 × 10⁻⁴", "0.00065", "6.5 × 10⁻⁴"},
		{"a.md", "{{claim w 월일}}에", "2026-11-03", "11월 3일에", "2026-01-03", "1월 3일에"},
		{"a.md", "on {{claim w day-month-year}}", "2026-08-13", "on 13 August 2026", "2026-08-03", "on 3 August 2026"},
		{"a.tex", `is \textbf{{{claim w}}} % 5`, "1.2%", `is \textbf{1.2\%} % 5`, "-3.5%", `is \textbf{-3.5\%} % 5`},
		{"a.tex", `$41{,}394$\assay{w}`, "41,394", `$41{,}394$`, "-5,000", `$-5{,}000$`},
		{"a.tex", `${{claim w 1{,}000}}$`, "41,394", `$41{,}394$`, "5,000", `$5{,}000$`},
		{"a.tex", `41\,394\assay{w}`, "41,394", `41\,394`, "394", `394`},
	} {
		source, old := tc[1], claimOf(tc[2])
		for i := 2; i < 6; i += 2 {
			claims := claimOf(tc[i])
			d := Parse(tc[0], []byte(source), claims)
			if agrees(d) && (i == 4 || strings.Contains(source, "{{")) {
				t.Errorf("%q passes for %s", source, tc[i])
			}
			source = revise(d, old, claims).Source
			if got := markers.ReplaceAllString(source, ""); got != tc[i+1] || !agrees(Parse(tc[0], []byte(source), claims)) {
				t.Errorf("%q for %s gives %q, want %q and that it agrees", tc[1], tc[i], source, tc[i+1])
			}
		}
	}
}

func TestWhatIsNotFilled(t *testing.T) {
	for source, mistakes := range map[string]int{
		"{{ w.v }} {{claim .ID}} {{ claim.w }} {{ claim | upper }} `{{claim w}}`\n\n```\n{{claim w}}\n```\n":               0,
		"---\ntitle: {{claim w}}\n---\n\n<title>{{claim w}}</title>\n\n<img alt=\"{{claim w}}\">\n\n$1 < {{claim w}} < 2$": 4,
		"{{claim x}} {{claim w.typo}} {{claim w banana}} {{claim w 월일}} {{claim w rose/fell}} {{claim w rank}}":            6,
	} {
		claims := claimOf("0")
		if d := revise(Parse("a.md", []byte(source), claims), claims, claims); d.Source != source || len(d.Mistakes) != mistakes {
			t.Errorf("%q became %q, with %v", source, d.Source, d.Mistakes)
		}
	}
}

func TestFalseLaTeX(t *testing.T) {
	for _, source := range []string{`$-$3.5\assay{w}`, `$-3.5$\assay{w}`, `$$-3.5$$\assay{w}`, `\(-3.5\)\assay{w}`, `\emph{-3.5}\assay{w}`, `\emph{by}-3.5\assay{w}`, `-\textbf{3.5}\assay{w}`, `--3.5\assay{w}`, `$10^{3.5}$\assay{w}`, `3.5\%\assay{w}`, `3.5\assay{w}\%`, `$p > 3.6$\assay{w}`, `$p \leq 3$\assay{w}`} {
		if agrees(Parse("a.tex", []byte(source), claimOf("3.5"))) {
			t.Errorf("%s passes for 3.5", source)
		}
	}
}
