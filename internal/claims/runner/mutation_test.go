package runner_test

import (
	"math/rand/v2"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"
)

// An edit is one change to one file of the project. An empty text removes the file.
type edit struct {
	kind, file, text string
	harmless         bool
}

// A mutator makes the edits of one kind to a file's text.
type mutator func(r *rand.Rand, text string) []string

// replacing makes one edit for each match of a pattern and each replacement of it.
func replacing(pattern string, with ...string) mutator {
	re := regexp.MustCompile(pattern)
	return func(_ *rand.Rand, text string) (edited []string) {
		for _, at := range re.FindAllStringSubmatchIndex(text, -1) {
			for _, template := range with {
				if next := text[:at[0]] + string(re.ExpandString(nil, template, text, at)) + text[at[1]:]; next != text {
					edited = append(edited, next)
				}
			}
		}
		return edited
	}
}

// mistyping changes, doubles and drops digits in the first group of each match.
func mistyping(pattern string) mutator {
	re := regexp.MustCompile(pattern)
	return func(r *rand.Rand, text string) (edited []string) {
		for _, at := range re.FindAllStringSubmatchIndex(text, -1) {
			for i := at[2]; i < at[3]; i++ {
				if text[i] < '0' || text[i] > '9' {
					continue
				}
				edited = append(edited, text[:i]+string('0'+(text[i]-'0'+byte(2+r.IntN(7)))%10)+text[i+1:]) // never a neighbour, which may be a fair rounding
				if i == at[2] && text[i] != '0' {
					edited = append(edited, text[:i+1]+text[i:], text[:i]+text[i+1:])
				}
			}
		}
		return edited
	}
}

func times(n int, change func(*rand.Rand, string) string) mutator {
	return func(r *rand.Rand, text string) (edited []string) {
		for range n {
			edited = append(edited, change(r, text))
		}
		return edited
	}
}

func once(change func(string) string) mutator {
	return times(1, func(_ *rand.Rand, text string) string { return change(text) })
}

// reflow wraps the paragraphs at a random width, inside markers too.
func reflow(r *rand.Rand, text string) string {
	blocks, width := strings.Split(text, "\n\n"), 20+r.IntN(100)
	for i, block := range blocks {
		if strings.HasPrefix(block, "#") || strings.HasPrefix(block, "|") {
			continue
		}
		var lines []string
		for _, word := range strings.Fields(block) {
			if last := len(lines) - 1; last >= 0 && (len(lines[last])+len(word) < width || word == ">") { // which would start a quotation
				lines[last] += " " + word
			} else {
				lines = append(lines, word)
			}
		}
		blocks[i] = strings.Join(lines, "\n")
	}
	return strings.Join(blocks, "\n\n")
}

// shuffling reorders the blocks between blank lines, but for the first and the last.
func shuffling(r *rand.Rand, text string) string {
	blocks := strings.Split(text, "\n\n")
	middle := blocks[1 : len(blocks)-1]
	r.Shuffle(len(middle), func(i, j int) { middle[i], middle[j] = middle[j], middle[i] })
	return strings.Join(blocks, "\n\n")
}

func flipAByte(r *rand.Rand, text string) string {
	b := []byte(text)
	b[r.IntN(len(b))] ^= 1 << r.IntN(8)
	return string(b)
}

const (
	notes       = `note\.(ko\.md|qmd)$`
	block       = `^table\.md$`
	otherBlocks = `\.(tex|html)$`
	claimFile   = `\.yaml$`
	marker      = `<!-- claim: [\w.]+ -->`
)

// mutations are the kinds of edit, each for the files whose names match. That an edit is
// harmless or not follows from how it is made, and owes nothing to the code under test.
var mutations = []struct {
	kind, files string
	harmless    bool
	mutate      mutator
}{
	{"digit", notes, false, mistyping(`(?:[^<] |[(+▲▼–*])(\d[\d,.]*(?:만 [\d,]+| of \d+)?)%?\**<!-- claim`)},
	{"sign", notes, false, replacing(`([ *])(\d[\d,.]*%?\**<!-- claim: (?:price\.[^d]|count|trade|speed))`, "$1-$2", "$1–$2", "$1▼$2", "$1− $2", "$1±$2")},
	{"sign", notes, false, replacing(`[+▲](\d)`, "-$1", "▼$1", "−$1", "+-$1")},
	{"sign", notes, false, replacing(`[–▼](\d)`, "$1", "▲$1", "+$1")},
	{"direction", notes, false, replacing(`올랐다`, "내렸다", "하락했다", "떨어졌다")},
	{"direction", notes, false, replacing(`내렸다`, "올랐다", "상승했다", "였다")},
	{"direction", notes, false, replacing(`rose`, "fell", "dropped", "declined")},
	{"direction", notes, false, replacing(`fell|lower`, "rose", "higher")},
	{"comparison", notes, false, replacing(`p < `, "p > ", "p ≥ ", "p &gt; ")},
	{"scale", notes, false, replacing(`(\d|>)억`, "${1}만", "${1}조", "${1}천", "$1")},
	{"scale", notes, false, replacing(`(\d|>)만`, "${1}억", "${1}천", "$1")},
	{"scale", notes, false, replacing(`million`, "billion", "thousand")},
	{"scale", notes, false, replacing(`(\d)%(\**<!--)`, "$1$2")},
	{"unit", notes, false, replacing(`µs|\bns\b`, "ms", "s", "MB")},
	{"unit", notes, false, replacing(`(won|원)/kg`, "$1/g", "$1/t", "kg", "$1 a tonne", "$1/box", "yen")},
	{"name", notes, false, replacing(`원주(<!--)`, "춘천$1", "남원주$1", "원$1")},
	{"date", notes, false, mistyping(`(2026-\d\d-\d\d)<!--`)},
	{"marker", notes, false, replacing(`\d(%?\**)`+marker, "7777$1", "7777$1<!-- given -->")},
	{"marker", notes, false, replacing(`\d(%?\**)<!-- claim: ((?:price|trade|speed)[\w.]+) -->`, "7777$1<!-- Claim: $2 -->", "7777$1<!-- claim: ${2}x -->", "7777$1<!-- claim $2 ->")},
	{"marker", notes, false, replacing(`price\.median`, "price.before", "count.n")},
	{"marker", notes, false, replacing(`\n\n([^#|\n][^\n]*?)\d(%?\**<!--)`, "\n\n```\n${1}7777$2", "\n\n    ${1}7777$2")},
	{"label", notes, false, replacing(`Synthetic|가상 데이터`, "Weekly")},
	{"deletion", notes, false, once(func(string) string { return "" })},

	{"claim value", claimFile, false, mistyping(`is: ['"]?(-?[\d,.]+(?: of \d+)?)`)},
	{"claim value", claimFile, false, replacing(`is: 원주`, "is: 춘천")},
	{"claim sample", claimFile, false, mistyping(`\{n: (\d+), unit: (?:lots|rows)`)},
	{"claim sample", claimFile, false, replacing(`(lots|rows), min: \d+`, "$1, min: 900")},
	{"claim path", claimFile, false, replacing(`group=원주`, "group=춘천", "group=원쥬")},
	{"claim path", claimFile, false, replacing(`change<-1%`, "change<-90%", "change<banana", "change<100%")},
	{"claim sentence", claimFile, false, replacing(`rose by`, "fell by")},
	{"claim sentence", claimFile, false, replacing(`\} ns`, "} ms")},
	{"claim command", claimFile, false, replacing(`--to 2026-03-10`, "--to 2026-03-11", "--to 2026-03-09", "")},
	{"claim command", claimFile, false, replacing(`--from 2026-03-02`, "--from 2026-03-03")},
	{"claim command", claimFile, false, replacing(`--products 사과`, "--products 배")},
	{"claim doubt", claimFile, false, replacing(`despite: \[days_missing\]`, "", "despite: [distorted]")},
	{"claim pins", claimFile, false, replacing(`    - \{date: .*\n`, "")},
	{"claim pins", claimFile, false, mistyping(`digest: [a-f]*(\d)`)},
	{"deletion", claimFile, false, replacing(`(?s)  - id: .*?\n\n`, "")},
	{"deletion", claimFile, false, once(func(string) string { return "" })},
	{"page", `CLAIMS`, false, mistyping(`\| (\d+) (?:lots|rows|runs)`)},

	{"bundle", `bundle/.*=`, false, times(3, flipAByte)},
	{"bundle", `bundle/.*=`, false, once(func(text string) string { return text[:len(text)/2] })},
	{"bundle", `bundle/.*=`, false, once(func(string) string { return "" })},
	{"data", `^data/lots/.*-(02|03|09|10)/`, false, times(3, flipAByte)},
	{"data", `^saved`, false, mistyping(`": ([1-9]\d*)`)},
	{"data", `^saved`, false, replacing(`0\.00065`, "0.0012", "0.0065")}, // the first still rounds to 0.001
	{"data", `^saved`, false, once(func(string) string { return "" })},

	{"block", block, false, mistyping(`\| ([▲▼]?\d[\d,.]*)`)},
	{"block", block, false, replacing(`▲|▼`, "▲", "▼", "")},
	{"block", block, false, replacing(`원주|춘천|안동|시장|median`, "구미")},
	{"block", block, false, replacing(`(?m)^\|.*\n`, "", "$0$0")},
	{"block", block, false, replacing(`(\| 원주.*\n)(\|.*\n)`, "$2$1")},
	{"block", block, false, replacing(`<!-- (end )?claim-table.*`, "", "```\n$0")},
	{"block", block, false, replacing(`(?s)<!-- claim-table.*end claim-table -->`, "", "{{claim markets}}")},
	{"block", block, false, replacing(`Synthetic`, "Weekly")},
	{"block", otherBlocks, false, mistyping(`[>&] ?([▲▼]?\d[\d,.]*)`)},
	{"block", otherBlocks, false, replacing(`▲|▼|원주|median|Synthetic`, "")},
	{"block", otherBlocks, false, replacing(`(?m)^(<tr|.* & |.*claim-table).*\n`, "")},
	{"block pin", claimFile, false, mistyping(`\| (\d+,\d+) \|`)},
	{"block pin", claimFile, false, replacing(`sort -median`, "sort median")},
	{"chart", `\.svg$`, false, times(20, flipAByte)},
	{"chart", `\.svg$`, false, once(func(string) string { return "" })},
	{"chart pin", claimFile, false, replacing(`lang: ko`, "lang: en")},
	{"chart or input pin", claimFile, false, mistyping(`sha256: [a-f]*(\d)`)},
	{"input", `\.csv$`, false, mistyping(`(?m)^(\d+,\d+)`)},
	{"input", `\.csv$`, false, once(func(text string) string { return text + "4,15\n" })},
	{"input", `\.csv$`, false, once(func(string) string { return "" })},
	{"input pin", claimFile, false, replacing(`runs/\*`, "runs/a", "*")},

	{"padding", block, true, replacing(` \| `, "|", "    |  ")},
	{"padding", otherBlocks, true, replacing(` & |</td>`, " $0  ")},
	{"CRLF", `\.svg$|` + otherBlocks, true, once(func(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") })},
	{"reflow", notes, true, times(30, reflow)},
	{"reorder", notes + `|` + claimFile, true, times(10, shuffling)},
	{"CRLF", `\.(md|qmd|yaml|lock)$|^saved`, true, once(func(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") })},
	{"byte order mark", `\.(qmd|yaml|lock)$|^saved|ko\.md`, true, once(func(text string) string { return "\ufeff" + text })},
	{"decomposed", `\.(md|qmd|yaml)$`, true, once(norm.NFD.String)},
	{"emphasis", notes, true, replacing(` (\d[\d,.]*%?)(<!--)`, " **$1**$2")},
	{"marker spacing", notes, true, replacing(`<!-- claim: ([\w.]+) -->`, "<!--claim:$1-->")},
	{"grouping", notes, true, replacing(`(\d),(\d{3}<!--)`, "$1$2")},
	{"wording", notes, true, replacing(`\.\n\n`, ". 끝. See 3 more notes.\n\n")},
	{"comment", claimFile, true, replacing(`(  - id: )`, "  # Checked in March.\n$1")},
}

// TestMutations makes single careless edits to a project that passes. The page is written
// again after each edit of a claim, as an author would, so that a stale page fails nothing.
// TestMutations tries every edit with ASSAY_LONG. Otherwise it tries a seeded
// tenth of each mutation's edits, and at least one.
func TestMutations(t *testing.T) {
	p := newWeekly(t)
	random := rand.New(rand.NewPCG(1, 2))
	var edits, tried []edit
	choice := rand.New(rand.NewPCG(3, 4))
	for _, m := range mutations {
		before := len(edits)
		for _, name := range p.names() {
			if !regexp.MustCompile(m.files).MatchString(name) || name == "CLAIMS.md" && m.files == notes || name == "CLAIMS.md" && m.kind == "reorder" {
				continue
			}
			for _, text := range m.mutate(random, p.read(name)) {
				edits = append(edits, edit{m.kind, name, text, m.harmless})
			}
		}
		if len(edits) == before {
			t.Errorf("a mutation of the kind %q matches nothing", m.kind)
		}
		for i, place := range choice.Perm(len(edits) - before) {
			if i%10 == 0 || os.Getenv("ASSAY_LONG") != "" {
				tried = append(tried, edits[before+place])
			}
		}
	}
	counts := map[bool]int{}
	for _, e := range edits {
		counts[e.harmless]++
	}
	for _, e := range tried {
		if err := p.checkWith(e); (err == nil) != e.harmless {
			t.Errorf("%s in %s, at %s: the check gives %v", e.kind, e.file, difference(p.read(e.file), e.text), err)
		}
	}
	if t.Logf("%d edits that must fail, and %d harmless ones; tried %d", counts[false], counts[true], len(tried)); counts[false] < 500 {
		t.Error("that is too few")
	}
}

// difference quotes an edited text where it first differs.
func difference(old, edited string) string {
	at := 0
	for at < min(len(old), len(edited)) && old[at] == edited[at] {
		at++
	}
	return strconv.Quote(strings.ToValidUTF8(edited[max(0, at-25):min(len(edited), at+50)], ""))
}
