package agent

import (
	"slices"

	"example.org/assay/reports"
	"example.org/assay/reports/layout"
	"example.org/assay/stats/result"
)

// Document lays the advice out as "assay compare" does its verdict, and adds
// the advisor's notes and follow-ups.
func (a Advice) Document(h result.Header) reports.Document {
	d := layout.Verdict(a.Language, h, a.Verdict)
	d.Notes = slices.Concat(d.Notes, a.Notes)
	if len(a.Next) > 0 {
		d.Notes = append(d.Notes, a.Language.Pick("You can ask next:", "이어서 물어보실 수 있습니다:"))
	}
	for _, next := range a.Next {
		d.Notes = append(d.Notes, "· "+next.Question)
	}
	return d
}
