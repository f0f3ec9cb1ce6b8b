package claims

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"example.org/assay/internal/claims/internal/figure"
	"example.org/assay/internal/claims/internal/registry"
	"example.org/assay/internal/textfmt"
)

// Page returns CLAIMS.md. It depends on the claim files alone.
func (r *Registry) Page() []byte {
	var sections []registry.Section
	for _, f := range r.sections() {
		s := registry.Section{Title: cmp.Or(textfmt.OneLine(f.Title), f.name), About: f.About}
		own, replications := Report{Counts: map[Status]int{}}, Report{Counts: map[Status]int{}}
		for _, c := range f.Claims {
			original := r.Original(c)
			if original == "" {
				own.Counts[c.Standing()]++
			} else {
				replications.Counts[c.Standing()]++
			}
			s.Rows = append(s.Rows, c.row(original))
		}
		if s.Summary = own.Summary(); len(replications.Counts) > 0 { // they confirm none of the others
			s.Summary = strings.TrimPrefix(s.Summary+". Replications on other data: ", "no claims. ") + replications.Summary()
		}
		sections = append(sections, s)
	}
	return registry.Page(sections)
}

func (c *Claim) row(original string) registry.Row {
	row := registry.Row{
		ID: c.ID, Status: string(c.Standing()), Sentence: c.Sentence(), Sample: c.Sample.String(), Measured: c.Measured,
		Retracted: c.Retracted, Reported: c.Reported, Note: c.Note, Replicates: original, Unavailable: c.Unavailable, Synthetic: c.Synthetic,
	}
	for _, code := range slices.Compact(slices.Sorted(slices.Values(slices.AppendSeq(slices.Clone(c.Despite), maps.Keys(c.Doubts))))) {
		row.Doubts = append(row.Doubts, strings.TrimSpace(c.Doubts[code]+" ("+code+")"))
	}
	if c.Standing() == Insufficient && registry.Shortfall(c.Sample, c.valueSamples(nil, c.Sample)) != "" {
		row.Needed = figure.Count(c.Sample.Min)
	}
	for _, s := range c.valueSamples(nil, c.Sample) {
		row.RowSamples = append(row.RowSamples, s.String())
	}
	if c.Pinned() {
		row.Data, row.Frozen = c.Data, c.Frozen
	}
	if c.Dated != nil {
		row.Sources = []string{"assay " + c.Dated.String()}
	} else if c.Over == nil && c.Source() != "" {
		row.Sources = []string{c.Source()}
	}
	for _, v := range c.Values {
		if c.Over != nil {
			row.Sources = append(row.Sources, v.At)
		}
		if !strings.Contains(row.Sentence, v.String()) {
			row.Values = append(row.Values, v.Label()+": "+v.String())
		}
	}
	if c.Chart != nil {
		row.Values = append(row.Values, "chart: "+c.Chart.File)
	}
	if len(c.Inputs) > 0 {
		row.Values = append(row.Values, "inputs: "+strings.Join(c.Inputs, ", "))
	}
	return row
}

// pageProblems compares CLAIMS.md with what the claim files give.
func (r *Registry) pageProblems() []Problem {
	saved, err := r.read(PageName)
	switch {
	case errors.Is(err, fs.ErrNotExist) && len(r.files) == 0:
		return nil
	case errors.Is(err, fs.ErrNotExist):
		return []Problem{{Position: Position{File: PageName}, Message: "it is missing"}}
	case err != nil:
		return []Problem{{Position: Position{File: PageName}, Message: err.Error()}}
	}
	if line := registry.FirstDifference(saved, r.Page()); line > 0 {
		return []Problem{{Position: Position{File: PageName, Line: line}, Message: "it is not what the claim files give"}}
	}
	return nil
}
