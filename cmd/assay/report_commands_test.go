package main

import (
	"encoding/json"
	"fmt"
	"html"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.org/assay/cmd/internal/clitest"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/feed"
	"example.org/assay/internal/naming"
	"example.org/assay/stats/evidence"
	"example.org/assay/stats/result"
)

func TestEveryCardComesFromItsCommand(t *testing.T) {
	scorecard, err := os.ReadFile("../../reports/published/audits/trago-server.fruit-2026.json")
	if err != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]struct {
		flags    []string
		sections string // that the page has, so that no kind of card goes untested
	}{
		"undated": {[]string{"--products", "apple,배추"}, "opening gaps prices medians data findings ranks spreads tops first-page revisions audits claims"},
		"one day": {[]string{"--date", "2026-03-03", "--lang", "ko", "--min-lots", "4", "--rules", "published"}, "opening medians data findings ranks first-page revisions audits claims"},
	} {
		t.Run(name, func(t *testing.T) {
			dir, project := reportStore(t), t.TempDir()
			if err := os.WriteFile(filepath.Join(project, "tool.json"), scorecard, 0o666); err != nil {
				t.Fatal(err)
			}
			t.Chdir(project)
			runOn(t, dir, "claims", "add", "rows", "--says", "A day has {rows} rows.", "--at", "rows=result.rows", "--", "measure", "markets", "--date", "2026-03-05")
			_, text := writeReport(t, dir, "r.html", append(c.flags, "--scorecard", "tool.json")...)
			cards := cardsOf(text)
			var sections []string
			for _, card := range cards {
				sections = append(sections, card.section)
			}
			if got := strings.Join(slices.Compact(sections), " "); got != c.sections {
				t.Errorf("the sections are %q, want %q", got, c.sections)
			}
			before := checkCards(t, dir, cards)

			// Later days come, and the last day of each report is revised.
			drafts := []store.Draft{reportDay(reportDays), reportDay(reportDays + 1), reportDay(1), reportDay(reportDays - 1)}
			for i := range drafts[2:] {
				d := &drafts[2+i]
				for _, row := range d.Rows[:300] {
					row.Set(feed.Slip, "late "+row.Get(feed.Slip))
					d.Rows = append(d.Rows, row)
				}
				d.MeasuredAt, d.Announced, d.DayTotal = d.MeasuredAt.AddDate(0, 6, 0), len(d.Rows), len(d.Rows)
			}
			if _, err := store.At(dir).Put(t.Context(), drafts...); err != nil {
				t.Fatal(err)
			}
			for command, after := range checkCards(t, dir, cards) {
				if after != before[command] {
					t.Errorf("with later days, %s prints\n%s\nand before it printed\n%s", command, after, before[command])
				}
			}
		})
	}
}

func TestEveryCardOfRealDaysComesFromItsCommand(t *testing.T) {
	clitest.Reference(t)
	dir := t.TempDir()
	runOn(t, dir, "pull", "fruit-2026")
	runOn(t, dir, "pull", "settled-2026")
	_, text := writeReport(t, dir, "r.html", "--no-audits", "--no-claims")
	checkCards(t, dir, cardsOf(text))
}

// A card is the HTML of one, without its command.
type card struct{ section, html, command string }

// cardsOf returns a page's cards, but for its list of terms.
func cardsOf(page string) (cards []card) {
	page, _, _ = strings.Cut(page, `<section id="terms">`)
	for part := range strings.SplitSeq(`opening"`+page, `<section id="`) {
		id, _, _ := strings.Cut(part, `"`)
		for _, article := range submatches(`(?s)<article[^>]*>(.*?)</article>`, part) {
			body, code, _ := strings.Cut(article, "<code>")
			cards = append(cards, card{id, body, strings.TrimSpace(html.UnescapeString(tag.ReplaceAllString(code, "")))})
		}
	}
	return cards
}

var (
	tag       = regexp.MustCompile(`<[^>]*>`)
	dayOrTime = regexp.MustCompile(`(\d{4}-)?\d\d-\d\d|\d\d:\d\d`)
	numeral   = regexp.MustCompile(`\d(?:,\d{3}|\d)*(?:\.(\d+))?(%?)`)
)

func submatches(pattern, s string) (found []string) {
	for _, m := range regexp.MustCompile(pattern).FindAllStringSubmatch(s, -1) {
		found = append(found, m[1])
	}
	return found
}

// says returns a card's sentences, and the captions, labels and tooltips of its chart. Axes say nothing of the data.
func (c card) says() string {
	parts := []string{regexp.MustCompile(`(?s)<svg.*</svg>`).ReplaceAllString(c.html, "")}
	parts = append(parts, submatches(`aria-label="([^"]*)"`, c.html)...)
	if c.section != "ranks" { // see checkRanks
		parts = append(parts, submatches(`<g class="mark">(.*?)</g>`, c.html)...)
	}
	return strings.ReplaceAll(html.UnescapeString(tag.ReplaceAllString(strings.Join(parts, " "), " ")), "95%", "")
}

// checkCards runs each card's command as it is printed, and looks for the card's
// days and numbers in what that prints. It returns what each command printed.
func checkCards(t *testing.T, dir string, cards []card) map[string]string {
	t.Helper()
	printed := map[string]string{}
	for _, c := range cards {
		if c.command == "" {
			t.Fatalf("%s: no command under:\n%s", c.section, c.html)
		}
		says := c.says()
		if !numeral.MatchString(says) {
			continue // its command has nothing to measure
		}
		if printed[c.command] == "" {
			stdout, stderr := runAndHear(t, dir, shellWords(c.command)[1:]...)
			printed[c.command] = stdout + stderr
		}
		out := printed[c.command]
		for _, day := range dayOrTime.FindAllString(says, -1) {
			if !strings.Contains(out+c.command, day) {
				t.Errorf("%s: %s does not print %s, of: %s", c.section, c.command, day, says)
			}
		}
		numbers := numeral.FindAllStringSubmatch(dayOrTime.ReplaceAllString(out, ""), -1)
		for _, shown := range numeral.FindAllStringSubmatch(dayOrTime.ReplaceAllString(says, ""), -1) {
			if !slices.ContainsFunc(numbers, func(n []string) bool { return roundsTo(n, shown, strings.HasPrefix(out, "{")) }) {
				t.Errorf("%s: %s does not print %s, of: %s", c.section, c.command, shown[0], says)
			}
		}
		if c.section == "ranks" {
			checkRanks(t, c, out)
		}
	}
	return printed
}

// roundsTo compares two matches of [numeral]. In JSON a share is a fraction.
func roundsTo(printed, shown []string, isJSON bool) bool {
	value := func(match []string) float64 {
		x, _ := strconv.ParseFloat(strings.NewReplacer(",", "", "%", "").Replace(match[0]), 64)
		return x
	}
	x := value(printed)
	if isJSON && shown[2] == "%" {
		x *= 100
	} else if printed[2] != shown[2] {
		return false
	}
	return math.Abs(x-value(shown)) <= 0.5001*math.Pow10(-len(shown[1]))
}

// checkRanks finds in a chart each market's ranks, from the prices that compare printed.
func checkRanks(t *testing.T, c card, printed string) {
	t.Helper()
	var e result.Envelope[evidence.Verdict]
	if err := json.NewDecoder(strings.NewReader(printed)).Decode(&e); err != nil {
		t.Fatal(err)
	}
	prices := func(m evidence.Market) [3]float64 { return [3]float64{m.MeanPackage, m.Mean, m.Median} }
	for _, m := range e.Result.Markets {
		ranks := [3]int{1, 1, 1}
		for _, other := range e.Result.Markets {
			for i, price := range prices(other) {
				if price > prices(m)[i] {
					ranks[i]++
				}
			}
		}
		want := fmt.Sprintf(" · %d → %d → %d<", ranks[0], ranks[1], ranks[2])
		if !strings.Contains(c.html, m.Market+want) && !strings.Contains(c.html, naming.Latin(m.Market)+want) {
			t.Errorf("%s gives %s%s, and the chart does not", c.command, m.Market, want)
		}
	}
}

// shellWords splits a command whose only quoting is single quotes and \'.
func shellWords(command string) (words []string) {
	piece := regexp.MustCompile(`'[^']*'|\\'`)
	for _, word := range regexp.MustCompile(`(?:'[^']*'|\\'|[^ '\\<>$"])+`).FindAllString(command, -1) {
		words = append(words, piece.ReplaceAllStringFunc(word, func(s string) string {
			if s == `\'` {
				return "'"
			}
			return s[1 : len(s)-1]
		}))
	}
	return words
}
