package layout

import (
	"cmp"
	"strconv"

	"example.org/assay/internal/claims"
	"example.org/assay/reports"
	"example.org/assay/stats/result"
)

// A Trace is one claim as registered, and as found now.
type Trace struct {
	Claim   *claims.Claim  `json:"claim"`
	Finding claims.Finding `json:"finding"`
}

// Traced returns the result of showing a claim.
func Traced(c *claims.Claim, f claims.Finding) result.Envelope[Trace] {
	return claimsEnvelope(Trace{c, f}, f.Sample.N, f.Sample.Unit, f)
}

// trace lays out the way from a sentence to its command and its snapshots.
func trace(t Trace) reports.Document {
	c, f := t.Claim, t.Finding
	d := reports.Document{Title: heading(f), Lead: []string{c.Sentence()}}
	line := func(label, text string) {
		if text != "" {
			d.Lead = append(d.Lead, label+": "+text)
		}
	}
	line("Registered at", c.Where())
	for _, at := range f.Cited {
		line("Cited at", at.Where())
	}
	line("From", c.Source())
	if c.Exit != 0 {
		line("Exit code", strconv.Itoa(c.Exit))
	}
	if c.Sample.Min > 0 {
		line("Minimum sample", claims.Sample{N: c.Sample.Min, Unit: c.Sample.Unit}.String())
	}
	for _, s := range f.ValueSamples {
		line("Sample of "+s.Value, claims.Sample{N: s.N, Unit: s.Unit}.String())
	}
	line("Measured", c.Measured)
	line("Replicates", c.Replicates)
	line("Note", c.Note)
	if c.Frozen {
		line("Frozen", "it stays as published when its data is revised")
	}
	values := reports.Table{Title: "Values", Columns: []string{"name", "published", "at", "of"}}
	for _, v := range c.Values {
		values.Add(reports.Text(cmp.Or(v.Name, "value")), reports.Text(v.String()), reports.Text(v.At), reports.Text(v.Of))
	}
	snapshots := reports.Table{Title: "Snapshots", Columns: []string{"date", "feed", "measured", "rows", "digest"}}
	for _, s := range c.Snapshots {
		if s.Digest == "" {
			snapshots.Add(reports.Text(s.Date), reports.Text(s.Feed), reports.Cell{}, reports.Cell{}, reports.Text("not pinned"))
		} else {
			snapshots.Add(reports.Text(s.Date), reports.Text(s.Feed), moment(s.MeasuredAt), reports.Int(s.Rows), reports.Text(s.Digest))
		}
	}
	d.Tables = []reports.Table{values, snapshots}
	for _, r := range remarksOn(f) {
		d.Notes = append(d.Notes, r.text)
	}
	return d
}
