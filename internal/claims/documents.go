package claims

import (
	"fmt"
	"path/filepath"
	"slices"
	"sync"

	"example.org/assay/internal/claims/internal/document"
	"example.org/assay/internal/claims/internal/figure"
	"example.org/assay/internal/claims/internal/registry"
)

// citable returns the claims as documents see them. The findings give the
// unrounded values of those that were recomputed.
func (s *session) citable(findings []Finding) map[string]document.Claim {
	found := map[string]Finding{}
	for _, f := range findings {
		found[f.ID] = f
	}
	claims := map[string]document.Claim{}
	for _, c := range s.Claims() {
		values := sync.OnceValue(func() []document.Value { return s.wording(c, found[c.ID].exact).Values })
		find := func(name string) (document.Value, bool) {
			if i := c.valueIndex(name); i >= 0 {
				return values()[i], true
			}
			text, ok := c.printed(name)
			for _, own := range found[c.ID].ValueSamples { // format 1 may not have written it down
				if i := c.valueIndex(own.Value); name == own.Value+".n" && i >= 0 && c.Values[i].Sample.Unit == "" && found[c.ID].Status != Drifted {
					text = figure.Count(own.N)
				}
			}
			return Value{Name: name, Is: text, Type: string(figure.Tally)}.Stated(figure.Type{}, nil), ok
		}
		claim := document.Claim{Value: find, Retracted: c.Retracted != "", Synthetic: c.Synthetic}
		if c.Table != nil {
			claim.Table = c.Table.Lines
		}
		if c.Chart != nil {
			claim.Chart = c.Chart.File
		}
		claims[c.ID] = claim
	}
	return claims
}

// corpus reads the documents that cite the claims.
func (s *session) corpus(findings []Finding) (*document.Corpus, error) {
	nested := map[string]*Registry{}
	return document.Read(s.root, s.citable(findings), func(dir, id string) bool {
		if _, loaded := nested[dir]; !loaded {
			nested[dir], _ = Load(filepath.Join(s.root, dir)) // its own check reports its mistakes
		}
		return nested[dir] != nil && nested[dir].Claim(id) == nil
	})
}

// revisedValue returns what other data gave for something that a text can cite, by its name.
func (f *Finding) revisedValue(name string) (string, bool) {
	if f.Cause != CauseData && len(f.Revisions) == 0 {
		return "", false
	}
	for _, s := range f.ValueSamples {
		if name == s.Value+".n" {
			return figure.Count(s.N), true
		}
	}
	for _, c := range f.Changes {
		if c.File == f.File && c.What == "sample" && name == "n" {
			return figure.Count(f.Sample.N), true
		} else if c.File == f.File && c.What == name {
			return c.New, true
		}
	}
	return "", false
}

// addCitations notes where the documents cite each finding's claim, and makes the
// finding drift where a text disagrees.
func addCitations(findings []Finding, docs []*document.Document) {
	byID := map[string]*Finding{}
	for i, f := range findings {
		byID[f.ID] = &findings[i]
	}
	for _, d := range docs {
		for _, b := range d.Blocks {
			if f := byID[b.ID]; f != nil {
				f.Cited = append(f.Cited, Position{File: d.Name, Line: b.Line})
				if _, ok := f.revisedValue("table"); ok && b.Differences == nil {
					f.Changes = append(f.Changes, Change{"table", "these rows", "others", Position{File: d.Name, Line: b.Line}})
				}
				for _, row := range b.Differences {
					f.addProse(Change{"table", row.Old, row.New + " in the claim", Position{File: d.Name, Line: row.Line}})
				}
			}
		}
		for _, image := range d.Images {
			if f, at := byID[image.ID], (Position{File: d.Name, Line: image.Line}); f != nil {
				f.Cited = append(f.Cited, at)
				if _, ok := f.revisedValue("chart"); ok {
					f.Changes = append(f.Changes, Change{"chart", "this picture", "another", at})
				}
			}
		}
		for _, c := range d.Citations {
			f, at := byID[c.ID], Position{File: d.Name, Line: c.Line}
			if f == nil {
				continue
			}
			if f.Cited = append(f.Cited, at); c.Err != nil {
				stated, published := c.Sides()
				f.addProse(Change{"text", stated, explained(published+" in the claim", c.Err), at})
			} else if found, ok := f.revisedValue(c.Name); ok && found != c.Text && !c.Survives(found) {
				f.Changes = append(f.Changes, Change{"text of " + c.Name, c.Shown(), found, at})
			}
		}
	}
}

// mixedSnapshots names the first place where a text cites another snapshot of a day than it did further up.
func (r *Registry) mixedSnapshots(d *document.Document) []Problem {
	var earlier []*Claim
	for _, citation := range d.Citations {
		c := r.Claim(citation.ID)
		if c == nil || !c.Pinned() || slices.Contains(earlier, c) {
			continue
		}
		for _, other := range earlier {
			if date, ok := registry.Mixed(other.Snapshots, c.Snapshots); ok {
				return []Problem{{Position: Position{File: d.Name, Line: citation.Line}, Message: fmt.Sprintf(
					`%s and %s rest on different snapshots of %s; "assay claims update --latest" moves both to the newest`, other.ID, c.ID, date)}}
			}
		}
		earlier = append(earlier, c)
	}
	return nil
}
