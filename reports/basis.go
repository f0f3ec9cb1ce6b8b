package reports

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.org/assay/stats/result"
)

// Basis says in two sentences what a result rests on: its sample, and its data
// with the dates of measurement.
func Basis(h result.Header) []string {
	sample := fmt.Sprintf("Sample: n = %s %s", Int(h.Sample.N), h.Sample.Unit)
	if h.Sample.N == 1 {
		sample = strings.TrimSuffix(sample, "s")
	}
	if h.Sample.Repeated > 0 {
		sample += fmt.Sprintf(", %s of them identical to others", Int(h.Sample.Repeated))
	}
	var left []string
	for _, reason := range slices.Sorted(maps.Keys(h.Sample.Excluded)) {
		left = append(left, fmt.Sprintf("%s %s", Int(h.Sample.Excluded[reason]), reason))
	}
	if len(left) > 0 {
		sample += " (left out: " + strings.Join(left, ", ") + ")"
	}
	if len(h.Inputs) == 0 {
		return []string{sample + ".", "Data: no snapshot."}
	}
	synthetic := 0
	for _, in := range h.Inputs {
		if in.Synthetic {
			synthetic++
		}
	}
	kind := "snapshot"
	if len(h.Inputs) > 1 {
		kind += "s"
	}
	if synthetic > 0 && synthetic < len(h.Inputs) {
		kind += fmt.Sprintf(", %s of them SYNTHETIC,", Int(synthetic))
	} else if h.Synthetic {
		kind = "SYNTHETIC " + kind
	}
	completeness := distinct(h.Inputs, func(in result.Input) string { return in.Completeness })
	return []string{sample + ".", fmt.Sprintf("Data: %s %s of %s (%s), measured %s KST.",
		Int(len(h.Inputs)), kind, span(h.Inputs, settled), strings.Join(completeness, ", "), span(h.Inputs, measured))}
}

// footer returns the sentences below a document's tables.
func (d Document) footer(h result.Header) []string {
	if len(d.Basis) > 0 {
		return slices.Concat(d.Notes, d.Basis)
	}
	return slices.Concat(d.Notes, Basis(h))
}

func settled(in result.Input) string  { return in.Date }
func measured(in result.Input) string { return in.MeasuredAt.Format("2006-01-02 15:04") }

func distinct(inputs []result.Input, get func(result.Input) string) []string {
	values := make([]string, len(inputs))
	for i, in := range inputs {
		values[i] = get(in)
	}
	slices.Sort(values)
	return slices.Compact(values)
}

// span returns the inputs' one value, or the range of their values.
func span(inputs []result.Input, get func(result.Input) string) string {
	values := distinct(inputs, get)
	if len(values) <= 1 {
		return strings.Join(values, "")
	}
	return values[0] + " to " + values[len(values)-1]
}
