package layout

import (
	"cmp"

	"example.org/assay/internal/claims"
	"example.org/assay/reports"
	"example.org/assay/stats/result"
)

// A ClaimList is claims as they were published.
type ClaimList struct {
	Claims []*claims.Claim `json:"claims"`
}

// Listed returns the result of listing claims.
func Listed(list []*claims.Claim) result.Envelope[ClaimList] {
	return claimsEnvelope(ClaimList{list}, len(list), "claims")
}

// Document has a row for each thing that a text can cite.
func (l ClaimList) Document(result.Header) reports.Document {
	t := reports.Table{Columns: []string{"cite as", "published", "sample", "where", "note"}}
	for _, c := range l.Claims {
		var notes []string
		for i, applies := range []bool{c.Frozen, c.Synthetic, c.Retracted != "", c.Reported != ""} {
			if applies {
				notes = append(notes, []string{"frozen", "synthetic", "retracted", "reported"}[i])
			}
		}
		add := func(ref, published string, sample claims.Sample) {
			t.Add(reports.Text(ref), reports.Text(published), reports.Text(sample.String()), reports.Text(c.Where()), reports.List(notes))
		}
		for _, v := range c.Values {
			add(c.ID+"."+cmp.Or(v.Name, "value"), v.String(), cmp.Or(v.Sample, c.Sample))
		}
		switch {
		case c.Table != nil:
			add(c.ID, "a table", c.Sample)
		case c.Chart == nil && len(c.Values) == 0:
			add(c.ID, "", c.Sample)
		}
		if c.Chart != nil {
			add(c.ID, c.Chart.File, c.Sample)
		}
	}
	return reports.Document{Title: "Claims", Lead: []string{"As published. Nothing was checked."}, Tables: []reports.Table{t}}
}
