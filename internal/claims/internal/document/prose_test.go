package document

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.org/assay/internal/claims/internal/figure"
)

const page = "# 3 findings\n\n" +
	"It is **13 of 54**<!-- claim: flips.unit --> in 원주<!--claim best-->, at 95%<!-- given -->.\n" +
	"See [page 7](https://example.org/8) and `9<!-- claim: span -->`. <!-- 10, and claim this later -->\n\n" +
	"1. ~~11~~<!-- claim: old -->\n\n" +
	"## Synthetic\n\n| a | b |\n|---|---|\n| 1,200<!-- claim: cell --> | 14 |\n\n" +
	"```\n15<!-- claim: fence -->\n```\n\n" +
	"<table width=\"16\"><tr><td>17<!-- claim: html --></td></tr></table>\n"

func TestMarkers(t *testing.T) {
	text := parseMarkdown(page)
	var got []string
	for _, m := range text.Markers {
		c, _ := text.cite(m, Value{})
		if p, ok := figure.Marked(text.plain, m.at); ok {
			c.start = p.Start
		}
		got = append(got, fmt.Sprintf("%d %s=%s given=%v struck=%v", c.Line, m.Ref, c.Shown(), m.Given, text.isStruck(m)))
	}
	want := []string{
		"3 flips.unit=13 of 54 given=false struck=false", "3 best=원주 given=false struck=false", "3 =95% given=true struck=false",
		"6 old=11 given=false struck=true", "12 cell=1,200 given=false struck=false", "18 html=17 given=false struck=false",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestNumbers(t *testing.T) {
	d := Parse("a.md", []byte(page+"\nOn 10 August 2026, Aug. 3-8 and 8월 3~8일, in 2025 and on 14일, in August 25 markets sold 45 percent in 12일간.\n"), nil)
	inCode := d.NumbersInCode()
	var got []string
	for _, s := range d.Sentences() {
		for _, n := range s.Numbers {
			got = append(got, n.Text)
		}
	}
	if want := []string{"3", "13 of 54", "95%", "7", "11", "1,200", "14", "17", "25", "45 percent", "12"}; !slices.Equal(got, want) || inCode != 2 {
		t.Errorf("got %q and %d in code, want %q and 2", got, inCode, want)
	}
}

func TestSection(t *testing.T) {
	text := parseMarkdown(page)
	for needle, want := range map[string]bool{"13 of 54": false, "1,200": true} {
		if got := strings.Contains(text.Section(strings.Index(page, needle)), "Synthetic"); got != want {
			t.Errorf("%s is under the second heading: %v, want %v", needle, got, want)
		}
	}
}
