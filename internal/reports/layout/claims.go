package layout

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.org/assay/internal/claims"
	"example.org/assay/internal/warn"
	"example.org/assay/reports"
	"example.org/assay/stats/result"
)

// Checked returns the result of checking claims.
func Checked(r *claims.Report) result.Envelope[*claims.Report] {
	return claimsEnvelope(r, len(r.Claims), "claims", r.Claims...)
}

// claimsEnvelope wraps a result with what its claims were recomputed from. Each claim
// has its own synthetic mark, so the whole is marked only if all of its data is made up.
func claimsEnvelope[T any](v T, n int, unit string, findings ...claims.Finding) result.Envelope[T] {
	h := result.Header{Sample: result.Sample{N: n, Unit: unit}}
	for _, f := range findings {
		for _, in := range f.Inputs() {
			h.AddInput(in)
		}
	}
	if h.Synthetic && slices.ContainsFunc(h.Inputs, func(in result.Input) bool { return !in.Synthetic }) {
		h.Synthetic, h.Warnings = false, nil
		h.Add(warn.SomeSynthetic)
	}
	return result.Envelope[T]{Header: h, Result: v}
}

// check lays out a check: a line for each claim, and then what needs attention.
func check(r *claims.Report) reports.Document {
	t := reports.Table{Columns: []string{"id", "status", "cause", "sample", "measured", "data"}}
	recomputed, onCopies := 0, 0
	for _, f := range r.Claims {
		t.Add(reports.Text(f.ID), reports.Text(f.Status), reports.Text(f.Cause), reports.Text(samples(f)), reports.Text(f.Measured), textIf(f.Synthetic, "synthetic"))
		if f.Recomputed {
			recomputed++
		}
		if f.OnCopies {
			onCopies++
		}
	}
	lead := fmt.Sprintf("%s. Recomputed from data: %d of %d.", r.Summary(), recomputed, len(r.Claims))
	if onCopies > 0 {
		lead += fmt.Sprintf(" On copies of the pinned snapshots, which only the originals can prove: %d.", onCopies)
	}
	return reports.Document{Title: "Claims", Lead: []string{lead}, Tables: []reports.Table{t}, Notes: append(whatWasRead(r), remarks(r)...)}
}

// samples gives a claim's sample, after those of its values that have their own.
func samples(f claims.Finding) string {
	var parts []string
	for _, s := range f.ValueSamples {
		if text := (claims.Sample{N: s.N, Unit: s.Unit}).String(); !slices.Contains(parts, text) {
			parts = append(parts, text)
		}
	}
	if parts == nil {
		return f.Sample.String()
	}
	return strings.Join(parts, ", ") + " (of " + f.Sample.String() + ")"
}

// whatWasRead says which markers a check saw, and which it did not.
func whatWasRead(r *claims.Report) (lines []string) {
	if len(r.Read) > 0 {
		lines = append(lines, "Read for markers: "+strings.Join(r.Read, ", ")+".")
	}
	for _, p := range r.PassedOver {
		lines = append(lines, p.Where()+" holds markers, and was passed over: "+p.Message+".")
	}
	for _, p := range r.Mixed {
		lines = append(lines, p.Error()+".")
	}
	if r.Unrecorded > 0 {
		lines = append(lines, fmt.Sprintf(`Markers not yet recorded, whose loss would not be seen: %d. "assay claims update --text" records them.`, r.Unrecorded))
	}
	return lines
}

// A remark is one thing to say about a claim, and the line that it concerns.
type remark struct {
	claims.Position
	text string
}

// detail returns a finding's detail, with the flag that would mend it.
func detail(f claims.Finding) string {
	if f.NeedsExec {
		return "it starts a program, which needs --allow-exec"
	}
	return f.Detail
}

// withRemedy returns a problem with the command that would mend it.
func withRemedy(p claims.Problem) claims.Problem {
	if p.File == claims.PageName {
		p.Message += `; run "assay claims update --text"`
	}
	return p
}

func remarksOn(f claims.Finding) []remark {
	var all []remark
	if f.Detail != "" {
		all = append(all, remark{f.Position, detail(f)})
	}
	for _, code := range slices.Sorted(maps.Keys(f.Doubts)) {
		if !strings.Contains(f.Detail, code) {
			all = append(all, remark{f.Position, "with the doubt that " + f.Doubts[code]})
		}
	}
	for _, c := range f.Changes {
		all = append(all, remark{c.Position, c.String()})
	}
	for _, r := range f.Revisions {
		all = append(all, remark{f.Position, r.String()})
	}
	for _, c := range f.Elsewhere {
		all = append(all, remark{c.Position, c.String()})
	}
	return all
}

func heading(f claims.Finding) string {
	text := f.ID + " " + string(f.Status)
	if f.Cause != "" {
		text += " (" + string(f.Cause) + ")"
	}
	if f.Synthetic {
		text += ", on synthetic data"
	}
	return text
}

// remarks puts the failures last, where a terminal leaves them in view, and
// names together the claims that lack the same data.
func remarks(r *claims.Report) []string {
	var lines, failures, reasons []string
	lacking := map[string][]string{}
	for _, f := range r.Claims {
		switch {
		case f.Status == claims.Reported: // CLAIMS.md and show give the reason
			continue
		case f.Status == claims.NotChecked && len(f.Elsewhere) == 0:
			reason := detail(f)
			if lacking[reason] == nil {
				reasons = append(reasons, reason)
			}
			lacking[reason] = append(lacking[reason], f.ID)
			continue
		}
		for _, remark := range remarksOn(f) {
			if line := fmt.Sprintf("%s: %s: %s", remark.Where(), heading(f), remark.text); f.Status == claims.Drifted {
				failures = append(failures, line)
			} else {
				lines = append(lines, line)
			}
		}
	}
	for _, reason := range reasons {
		lines = append(lines, fmt.Sprintf("Not checked (%s): %s", strings.Join(lacking[reason], ", "), reason))
	}
	for _, p := range r.Problems {
		failures = append(failures, withRemedy(p).Error())
	}
	return append(lines, failures...)
}

// Edited returns the result of a command that wrote claims.
func Edited(changes *claims.Edit) result.Envelope[*claims.Edit] {
	return claimsEnvelope(changes, len(changes.Accepted), "changes", changes.Claims...)
}

// edit lays out what was accepted and written, and what is left.
func edit(e *claims.Edit) reports.Document {
	t := reports.Table{Columns: []string{"id", "what", "old", "new"}}
	for _, a := range e.Accepted {
		t.Add(reports.Text(a.ID), reports.Text(a.What), reports.Text(a.Old), reports.Text(a.New))
	}
	lead := "No file needed a change."
	if len(e.Files) > 0 {
		lead = "Wrote " + strings.Join(e.Files, ", ") + "."
	}
	var notes []string
	for _, s := range e.Sentences {
		notes = append(notes, s.Where()+" said: "+s.Old, s.Where()+" says: "+s.New)
	}
	return reports.Document{Title: "Claims", Lead: []string{lead}, Tables: []reports.Table{t}, Notes: append(notes, remarks(&e.Report)...)}
}
