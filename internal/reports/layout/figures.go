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

// OnFeed is what the commands of some claims gave on another feed.
type OnFeed struct {
	result.Header // has the warnings of all that gave a result
	Feed          string
	Found         map[string]claims.Replication // by the claim's id
	Missing       map[string][]string           // the ids of those that gave nothing, by the reason
}

// Figures lays out a check with a row for each published figure, beside what was
// found. A claim that replicates another of those checked stands beside it, value
// by value where the names are the same, and so does what another feed gave.
// Those are counted apart, since other data re-derives nothing.
func Figures(registry *claims.Registry, r *claims.Report, on OnFeed) reports.Document {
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
	count := figureCount{synthetic: on.Synthetic}
	for _, f := range originals.Claims {
		c, onFeed := registry.Claim(f.ID), on.Found[f.ID]
		if len(c.Values) == 0 {
			count.add(f.Status, false)
			t.Add(reports.Text(f.ID), reports.Cell{}, reports.Cell{}, reports.Cell{}, reports.Text(c.Sample.String()), reports.Text(f.Status), reports.Cell{})
		}
		for i, v := range c.Values {
			var elsewhere []string
			if onFeed.Values != nil && onFeed.Values[i] != "" {
				elsewhere = []string{fmt.Sprintf("%s (%s, %s)", onFeed.Values[i], onFeed.Sample, on.Feed)}
			}
			for _, other := range byOriginal[f.ID] {
				if found := foundValue(registry.Claim(other.ID), other, v.Name); found != "" {
					elsewhere, shown[other.ID] = append(elsewhere, fmt.Sprintf("%s (%s)", found, other.Sample)), true
				}
			}
			count.add(f.Status, elsewhere != nil)
			t.Add(reports.Text(f.ID), reports.Text(v.Name), reports.Text(v.String()), reports.Text(foundValue(c, f, v.Name)),
				reports.Text(c.Sample.String()), reports.Text(f.Status), reports.List(elsewhere))
		}
	}

	d := reports.Document{Title: count.String(), Tables: []reports.Table{t}}
	for _, w := range on.Warnings {
		d.Notes = append(d.Notes, fmt.Sprintf("On %s: %s", on.Feed, w.Message))
	}
	for _, reason := range slices.Sorted(maps.Keys(on.Missing)) {
		d.Notes = append(d.Notes, fmt.Sprintf("Not replicated on %s, because %s: %s.", on.Feed, reason, strings.Join(on.Missing[reason], ", ")))
	}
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
		d.Notes = append(d.Notes, "A consistent claim is only arithmetic over other published figures, and counts as not checked.")
	}
	if originals.Counts[claims.Reported] > 0 {
		d.Notes = append(d.Notes, "No data can re-derive a reported claim; \"assay claims show ID\" says why.")
	}
	d.Notes = append(d.Notes, remarks(r)...)
	return d
}

// A figureCount counts each published figure once, under the best evidence for it.
type figureCount struct {
	rederived, differ, replicated, unchecked int
	synthetic                                bool
}

func (n *figureCount) add(status claims.Status, replicated bool) {
	switch {
	case status == claims.Holds || status == claims.Fragile:
		n.rederived++
	case status == claims.Drifted:
		n.differ++
	case replicated:
		n.replicated++
	default:
		n.unchecked++
	}
}

func (n figureCount) String() string {
	line := fmt.Sprintf("Of %d published figures: %d re-derived, %d replicated on other data, %d not checked",
		n.rederived+n.differ+n.replicated+n.unchecked, n.rederived, n.replicated, n.unchecked)
	if n.differ > 0 {
		line += fmt.Sprintf(", %d in claims that drifted", n.differ)
	}
	if n.synthetic {
		line += ". The other feed's data is SYNTHETIC"
	}
	return line + "."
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
