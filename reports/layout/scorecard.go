package layout

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.org/assay/audit"
	"example.org/assay/reports"
	"example.org/assay/stats"
)

// scorecard lays out an audit: the checks, the shares behind the first two, and
// for each failure what shows it and what to fix.
func scorecard(s audit.Scorecard) reports.Document {
	d := reports.Document{Title: "Audit of " + toolName(s.Tool), Lead: []string{s.Headline}}
	checks := reports.Table{Columns: []string{"check", "result", "finding"}}
	for _, c := range s.Checks {
		checks.Add(reports.Text(c.Name), reports.Text(checkResult(c)), reports.Text(c.Finding))
		if c.Status == audit.Fail || c.Unjudged && cmp.Or(c.Changed, c.Control) != nil {
			d.Notes = append(d.Notes, checkNotes(c, s.First)...)
		}
	}
	d.Tables = []reports.Table{checks}
	if s.Coverage != nil {
		d.Tables = append(d.Tables, auditCoverage(*s.Coverage, s.First))
	} else {
		d.Notes = trialNotes("tool", s.First)
	}
	if s.Agreement != nil {
		d.Tables = append(d.Tables, agreement(*s.Agreement), disagreements(*s.Agreement))
	}
	if len(s.Refused) > 0 {
		d.Notes = append(d.Notes, "The tool also asked for these, and was refused: "+strings.Join(s.Refused, ", ")+".")
	}
	return d
}

func toolName(t audit.Tool) string {
	switch files := slices.Sorted(maps.Keys(t.Files)); {
	case t.Version != "":
		return fmt.Sprintf("%s (%s)", t.Name, t.Version)
	case len(files) > 0:
		return fmt.Sprintf("%s (sha256 %.12s)", t.Name, t.Files[files[0]])
	}
	return t.Name
}

func checkResult(c audit.Check) string {
	switch {
	case c.Known != "":
		return "fail (known)"
	case c.Unjudged:
		return "not applicable (unjudged)"
	}
	return strings.ReplaceAll(string(c.Status), "_", " ")
}

func checkNotes(c audit.Check, first audit.Trial) []string {
	notes := []string{strings.TrimSpace(c.Name + ": " + c.Change)}
	if trial := cmp.Or(c.Changed, c.Control); trial != nil {
		notes = append(notes, trialNotes("  tool", *trial)...)
	} else if c.Name == "coverage" {
		notes = append(notes, requestNotes("  tool", first)...)
	}
	if c.Known != "" {
		notes = append(notes, "  known: "+c.Known)
	}
	if c.Fix != "" {
		notes = append(notes, "  fix: "+c.Fix)
	}
	return notes
}

func trialNotes(subject string, t audit.Trial) []string {
	notes := requestNotes(subject, t)
	if said := strings.TrimSuffix(strings.TrimPrefix(t.Failure+": "+t.Excerpt, ": "), ": "); said != "" {
		notes = append(notes, subject+" said: "+said)
	}
	return notes
}

func requestNotes(subject string, t audit.Trial) []string {
	var notes []string
	for _, r := range t.Shown {
		got := cmp.Or(r.Fault, fmt.Sprintf("%s of %s rows", reports.Int(r.Rows), reports.Int(r.Total)))
		notes = append(notes, fmt.Sprintf("%s asked: %s → HTTP %d, %s", subject, r.Query, r.Status, got))
	}
	if t.Requests > len(t.Shown) {
		notes[len(notes)-1] += fmt.Sprintf(" (%s requests in all)", reports.Int(t.Requests))
	}
	return notes
}

// shareOf shows a share, and beside it that the day served was not a real whole one.
func shareOf(share *float64, served string) reports.Cell {
	if served == audit.WholeDay || share == nil {
		return percent(share)
	}
	return reports.Text(fmt.Sprintf("%s (%s)", percent(share), served))
}

func auditCoverage(c audit.Coverage, first audit.Trial) reports.Table {
	t := reports.Table{
		Title:   "Coverage of " + first.Date,
		Columns: []string{"rows", "received", "of", "share", "markets seen", "of traded", "of listed", "largest seen", "largest missed"},
	}
	market := func(s *stats.Share) reports.Cell {
		if s == nil {
			return reports.Text("none")
		}
		return reports.Text(fmt.Sprintf("%s %s", s.Market, shareOf(&s.Share, c.Served)))
	}
	add := func(label string, part stats.Coverage) {
		t.Add(reports.Text(label), reports.Int(part.Seen), orUnknown(part.Total, reports.Int), shareOf(part.Share, c.Served),
			reports.Int(part.MarketsSeen), orUnknown(part.MarketsTraded, reports.Int), reports.Int(part.MarketsListed),
			market(part.Largest), market(part.LargestMissed))
	}
	add("all served", c.Coverage)
	add(cmp.Or(first.Product, "asked for"), c.Relevant)
	return t
}

func agreement(g audit.Agreement) reports.Table {
	t := reports.Table{Title: "Agreement", Columns: rateColumns("its top market is top by", "pairs")}
	add := func(label string, r stats.Rate) {
		row := rateRow(label, r)
		row[3] = shareOf(r.Share, g.Served)
		t.Add(row...)
	}
	if g.Own != nil {
		add("its own statistic, "+g.Statistic, *g.Own)
	}
	add("assay's median won/kg", g.Median)
	return t
}

func disagreements(g audit.Agreement) reports.Table {
	const most = 5
	t := reports.Table{Columns: []string{"date", "product", "the tool's reply", "top by its own statistic", "rows received", "of"}}
	n := 0
	for _, p := range g.Pairs {
		if p.Market != "" && (g.Own == nil || slices.Contains(p.OwnTop, p.Market)) {
			continue
		}
		if n++; n <= most {
			t.Add(reports.Text(p.Date), reports.Text(p.Product), reports.Text(cmp.Or(p.Market, strings.ReplaceAll(p.Reply, "_", " "))),
				reports.List(p.OwnTop), reports.Int(p.Seen), reports.Int(p.Relevant))
		}
	}
	t.Title = fmt.Sprintf("Pairs without the right answer (%d of %d; the JSON has all)", len(t.Rows), n)
	return t
}
