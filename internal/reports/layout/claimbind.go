package layout

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.org/assay/internal/claims"
	"example.org/assay/reports"
	"example.org/assay/stats/result"
)

// A Binding is what was found for the numbers of a text.
type Binding struct{ *claims.Binding }

// Bound returns the result of binding a text.
func Bound(b *claims.Binding) result.Envelope[Binding] {
	e := result.Envelope[Binding]{Result: Binding{b}}
	e.Sample = result.Sample{N: len(b.Numbers), Unit: "numbers"}
	for _, in := range b.Inputs() {
		e.AddInput(in)
	}
	return e
}

// Document has a row for each number and name, and then what needs attention.
func (b Binding) Document(result.Header) reports.Document {
	t := reports.Table{Columns: []string{"no.", "line", "text", "status", "found", "sample", "what it is"}}
	var notes, failures []string
	for i, m := range slices.Concat(b.Numbers, b.Names) {
		var number reports.Cell
		if i < len(b.Numbers) {
			number = reports.Int(i + 1)
		}
		found, where := cmp.Or(m.Found, &claims.Candidate{}), fmt.Sprintf("%s:%d: %s", b.File, m.Line, m.Text)
		t.Add(number, reports.Int(m.Line), reports.Text(m.Text), reports.Text(m.Status), reports.Text(found.Value), reports.Text(found.Sample.String()), reports.Text(found.Says))
		if len(m.Unread) > 0 {
			notes = append(notes, fmt.Sprintf("%s is left open for words that are not understood. If they do not narrow or alter it, give %s",
				where, claims.Args{"--plain", strings.Join(m.Unread, ",")}))
		}
		for j, c := range m.Candidates {
			note := fmt.Sprintf("%s may be: %s", where, c.Says)
			if i < len(b.Numbers) {
				note += fmt.Sprintf(" (--choose %d=%d)", i+1, j+1)
			}
			notes = append(notes, note)
		}
		for _, code := range slices.Sorted(maps.Keys(found.Doubts)) {
			notes = append(notes, fmt.Sprintf("%s has a doubt: %s (--despite %s)", where, found.Doubts[code], code))
		}
		if m.Status == claims.Differs {
			failures = append(failures, fmt.Sprintf("%s differs from %s. %s", where, found.Value, found.Says))
		}
	}
	lead := fmt.Sprintf("%d of %d numbers are bound, %d differ, %d are ambiguous and %d are unmatched.",
		b.Counts[claims.Bound], len(b.Numbers), b.Counts[claims.Differs], b.Counts[claims.Ambiguous], b.Counts[claims.Unmatched])
	d := reports.Document{Title: "Numbers in " + b.File, Lead: []string{lead}, Tables: []reports.Table{t}, Notes: notes}
	if b.Edit != nil {
		written := edit(b.Edit)
		d.Lead, d.Notes = append(d.Lead, written.Lead...), append(d.Notes, written.Notes...)
	}
	d.Notes = append(d.Notes, failures...)
	return d
}
