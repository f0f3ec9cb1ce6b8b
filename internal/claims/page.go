package claims

import (
	"cmp"
	"errors"
	"io/fs"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.org/assay/internal/claims/internal/figure"
	"example.org/assay/internal/claims/internal/registry"
	"example.org/assay/internal/textfmt"
)

// Page returns CLAIMS.md. It depends on the claim files alone.
func (r *Registry) Page() []byte {
	var sections []registry.Section
	for _, f := range r.sections() {
		s := registry.Section{File: f.name, Title: cmp.Or(textfmt.OneLine(f.Title), f.name), About: f.About}
		counts := Report{Counts: map[Status]int{}}
		var contents []string
		for _, c := range f.Claims {
			counts.Counts[c.Standing()]++
			s.Rows, contents = append(s.Rows, c.row(r.Original(c))), append(contents, c.content())
		}
		s.Summary, s.Fingerprint = counts.Summary(), registry.Fingerprint(contents...)
		sections = append(sections, s)
	}
	return registry.Page(sections)
}

func (c *Claim) row(original string) registry.Row {
	row := registry.Row{
		ID: c.ID, Status: string(c.Standing()), Sentence: c.Sentence(), Sample: c.Sample.String(), Measured: c.Measured,
		Retracted: c.Retracted, Reported: c.Reported, Note: c.Note, Replicates: original, Unavailable: c.Unavailable, Synthetic: c.Synthetic,
	}
	if c.Standing() == Insufficient {
		row.Needed = figure.Count(c.Sample.Min)
	}
	for _, s := range c.valueSamples(nil, c.Sample) {
		row.RowSamples = append(row.RowSamples, s.String())
	}
	if c.Pinned() {
		row.Data, row.Frozen = c.Data, c.Frozen
	}
	if c.Over == nil && c.Source() != "" {
		row.Sources = []string{c.Source()}
	}
	for _, v := range c.Values {
		if c.Over != nil {
			row.Sources = append(row.Sources, v.At)
		}
		if !strings.Contains(row.Sentence, v.String()) {
			row.Values = append(row.Values, registry.Label(v)+": "+v.String())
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
	saved = norm.NFC.Bytes(saved)
	differs := func(r *Registry) int { return registry.FirstDifference(saved, norm.NFC.Bytes(r.Page())) }
	if line := differs(r); line > 0 && differs(r.asSaved(saved, false)) > 0 && differs(r.asSaved(saved, true)) > 0 {
		return []Problem{{Position: Position{File: PageName, Line: line}, Message: "it is not what the claim files give"}}
	}
	return nil
}

// asSaved returns the same claims in the order of a saved page, and if verbatim is set
// with their letters as written. Neither changes what the page says.
func (r *Registry) asSaved(saved []byte, verbatim bool) *Registry {
	rows, same := registry.SavedRows(saved), &Registry{}
	for _, f := range r.files {
		if verbatim && f.verbatim != nil {
			f = f.verbatim
		}
		f = new(*f)
		f.Claims = slices.SortedStableFunc(slices.Values(f.Claims), func(a, b *Claim) int { return rows[a.ID].Line - rows[b.ID].Line })
		same.files = append(same.files, f)
	}
	return same
}
