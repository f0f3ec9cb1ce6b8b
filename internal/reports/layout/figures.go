package layout

import (
	"cmp"
	"fmt"
	"slices"

	"example.org/assay/internal/claims"
	"example.org/assay/reports"
)

// Figures lays out a check with a row for each published figure, beside what was
// found. A claim that replicates another of those checked stands beside it, value
// by value where the names are the same. It is counted apart, since other data
// re-derives nothing.
func Figures(registry *claims.Registry, r *claims.Report) reports.Document {
	originals := claims.Report{Counts: map[claims.Status]int{}}
	replications := claims.Report{Counts: map[claims.Status]int{}}
	byOriginal := map[string][]claims.Finding{}
	for _, f := range r.Claims {
		part, of := &originals, registry.Original(registry.Claim(f.ID))
		if slices.ContainsFunc(r.Claims, func(other claims.Finding) bool { return other.ID == of }) {
			part, byOriginal[of] = &replications, append(byOriginal[of], f)
		}
		part.Claims = append(part.Claims, f)
		part.Counts[f.Status]++
	}

	t := reports.Table{Columns: []string{"claim", "figure", "published", "ours", "sample", "status", "ours on other data"}}
	shown := map[string]bool{} // the replications that have a figure in the table
	for _, f := range originals.Claims {
		c := registry.Claim(f.ID)
		if len(c.Values) == 0 {
			t.Add(reports.Text(f.ID), reports.Cell{}, reports.Cell{}, reports.Cell{}, reports.Text(c.Sample.String()), reports.Text(f.Status), reports.Cell{})
		}
		for _, v := range c.Values {
			var elsewhere []string
			for _, other := range byOriginal[f.ID] {
				if found := foundValue(registry.Claim(other.ID), other, v.Name); found != "" {
					elsewhere, shown[other.ID] = append(elsewhere, fmt.Sprintf("%s (%s)", found, other.Sample)), true
				}
			}
			t.Add(reports.Text(f.ID), reports.Text(v.Name), reports.Text(v.String()), reports.Text(foundValue(c, f, v.Name)),
				reports.Text(c.Sample.String()), reports.Text(f.Status), reports.List(elsewhere))
		}
	}

	d := reports.Document{Title: "Published figures, and ours", Tables: []reports.Table{t}}
	for _, f := range replications.Claims {
		if !shown[f.ID] && f.Status == claims.Holds {
			d.Notes = append(d.Notes, fmt.Sprintf("Beside %s: %s", registry.Original(registry.Claim(f.ID)), f.Says))
		}
	}
	d.Notes = append(d.Notes, fmt.Sprintf("Subtotal: %d of %d published claims are re-derived from their own data (%s).",
		originals.Counts[claims.Holds]+originals.Counts[claims.Fragile], len(originals.Claims), originals.Summary()))
	if len(replications.Claims) > 0 {
		d.Notes = append(d.Notes, fmt.Sprintf("Replications on other data, which confirm no published number: %s.", replications.Summary()))
	}
	if originals.Counts[claims.Consistent] > 0 {
		d.Notes = append(d.Notes, "A consistent claim is only arithmetic over other published figures.")
	}
	if originals.Counts[claims.Reported] > 0 {
		d.Notes = append(d.Notes, "No data can re-derive a reported claim; \"assay claims show ID\" says why.")
	}
	d.Notes = append(d.Notes, remarks(r)...)
	return d
}

// foundValue returns what recomputing a claim gave for one of its values, or ""
// if that is not known.
func foundValue(c *claims.Claim, f claims.Finding, name string) string {
	i := slices.IndexFunc(c.Values, func(v claims.Value) bool { return v.Name == name })
	if i < 0 || !f.Recomputed {
		return ""
	}
	for _, change := range f.Changes {
		if change.What == cmp.Or(name, "value") {
			return change.New
		}
	}
	switch v := c.Values[i]; {
	case f.Status != claims.Holds && f.Status != claims.Fragile:
		return ""
	case v.Is == "" || v.Within != "":
		return "within that"
	default:
		return v.Is
	}
}
