package document

import (
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.org/assay/internal/lazy"
	"example.org/assay/internal/textfmt"
)

var (
	latexMarker = lazy.Regexp(`\\assay\s*\{\s*([^{}]*?)\s*\}`)
	latexToken  = lazy.Regexp(strings.Join([]string{
		latexMarker().String(), placeholder().String(), `<!--.*?-->`, `%[^\r\n]*`, `\{,\}`, `-{2,3}`,
		`(?s:\\begin\{(?:verbatim|lstlisting)\}.*?\\end\{(?:verbatim|lstlisting)\})`,
		`\\(?:label|ref|cite\w*|usepackage|documentclass|includegraphics|input|url|begin|end)\*?(?:\[.*?\])?\{[^{}]*\}`,
		`\\ensuremath\{(?:\\(?:times|uparrow|downarrow)|\^\{-?\d+\})\}`,
		`\\(?:leq?|geq?|textless|textgreater|textminus|mu|textmu)\b ?`, `\\[A-Za-z]+\*?`, `\\.`, `\$\$?`, `[{}~&<>]`,
	}, "|"))
	latexSigns = map[string]string{
		`\%`: "%", `\_`: "_", `\&`: "&", `\#`: "#", `\$`: "$", `{,}`: ",", `\,`: " ", `\ `: " ", `\;`: " ", "~": " ", "--": "–", "---": "—",
		"<": "&lt;", ">": "&gt;", `\textless`: "&lt;", `\textgreater`: "&gt;", `\le`: "≤", `\leq`: "≤", `\ge`: "≥", `\geq`: "≥", `\textminus`: "−",
		`\section`: "<h1>", `\section*`: "<h1>", `\subsection`: "<h2>", `\subsection*`: "<h2>", `\chapter`: "<h1>",
		"&": "<td>", `\\`: "<br>", `\item`: "<li>", `\mu`: "µ", `\textmu`: "µ",
		`\times`: "×", `\pm`: "±", `\sim`: "~", `\approx`: "≈", `\uparrow`: "↑", `\downarrow`: "↓", `\par`: "<p>", `\caption`: "<p>", `\footnote`: "<p>",
	}
)

// latexLayout matches the macros that change how a figure looks, and not what it says.
var latexLayout = lazy.Regexp(`^\\(?:\W|.*[{}]|(?:text(?:bf|it|rm|sf|sc|tt|normal)?|math(?:bf|it|rm|sf)|emph|underline|bm|bf|it|em|mbox|num|ensuremath|` +
	`(?:top|mid|bottom)rule|hline|multi(?:column|row)|noindent|centering|small|large|q?quad)$)`)

// latexSymbols spells what a base install of LaTeX has no character for.
func latexSymbols(text string) string {
	up, down := `\ensuremath{\uparrow}`, `\ensuremath{\downarrow}`
	text = strings.NewReplacer("▲", up, "↑", up, "▼", down, "▽", down, "↓", down, "×", `\ensuremath{\times}`, "−", "-").Replace(text)
	return exponent().ReplaceAllStringFunc(text, func(power string) string {
		return `\ensuremath{^{` + strings.Replace(norm.NFKC.String(power), "−", "-", 1) + "}}"
	})
}

var exponent = lazy.Regexp(`⁻?[` + superscripts + `]+`)

// FromLaTeX returns HTML that has the same words, figures and lines, and for each of its
// bytes, and its end, the offset in the source. The marker is \assay{id.name}, or \assay{given}.
func FromLaTeX(source string) (html string, places []int) {
	var b strings.Builder
	done, inMath := 0, false
	copyTo := func(end int) {
		for b.WriteString(source[done:end]); done < end; done++ {
			places = append(places, done)
		}
	}
	isDigit := func(i int) bool { return 0 <= i && i < len(source) && '0' <= source[i] && source[i] <= '9' }
	for _, at := range latexToken().FindAllStringSubmatchIndex(source, -1) {
		copyTo(at[0])
		token := source[at[0]:at[1]]
		text, isSign := latexSigns[token]
		if !isSign {
			text, isSign = latexSigns[strings.TrimSuffix(token, " ")]
		}
		switch {
		case at[2] >= 0 && source[at[2]:at[3]] == "given":
			text = "<!-- given -->"
		case at[2] >= 0:
			text = "<!-- claim: " + textfmt.OneLine(source[at[2]:at[3]]) + " -->"
		case at[4] >= 0, strings.HasPrefix(token, "<!--"):
			text = strings.ReplaceAll(token, `\%`, "%")
		case token[0] == '%' && latexBlockMarker().FindString(token) == token:
			text = "<!-- " + strings.TrimLeft(token, "%") + " -->"
		case token == `\,` && isDigit(at[0]-1) && isDigit(at[1]):
			text = ","
		case token[0] == '$':
			text, inMath = map[bool]string{false: "<span>", true: "</span>"}[inMath], !inMath
		case token == "}", token == `\)`, token == `\]`:
			text = "</span>"
		case strings.HasPrefix(token, `\ensuremath{^`):
			text = raised(strings.Trim(token[len(`\ensuremath`):], "^{}"))
		case strings.HasPrefix(token, `\ensuremath{`):
			text = latexSigns[strings.Trim(token[len(`\ensuremath`):], "{}")]
		case isSign:
		case token[0] == '\\' && !latexLayout().MatchString(token): // it stays in view, so that it is not understood
			text = token
		default:
			text = "<span>"
		}
		text += strings.Repeat("\n", strings.Count(token, "\n")-strings.Count(text, "\n"))
		for b.WriteString(text); len(places) < b.Len(); {
			places = append(places, at[0])
		}
		done = at[1]
	}
	copyTo(len(source))
	return b.String(), append(places, len(source))
}

// ToLaTeX returns a value, with or without its marker, as it is written in place of an old text.
func ToLaTeX(text, old string) string {
	escape := strings.NewReplacer(`\`, "", "%", `\%`, "_", `\_`, "&", `\&`, "#", `\#`, "$", `\$`, "–", "--")
	value, rest, marked := strings.Cut(text, "<!-- claim: ")
	value = latexSymbols(escape.Replace(value))
	for _, comma := range []string{"{,}", `\,`} {
		if strings.Contains(old, comma) {
			value = strings.ReplaceAll(value, ",", comma)
			break
		}
	}
	if ref, unit, _ := strings.Cut(rest, " -->"); marked {
		value += `\assay{` + ref + "}" + latexSymbols(escape.Replace(unit))
	}
	return value
}
