package registry

import (
	"fmt"
	"math"
	"strings"

	"example.org/assay/internal/claims/internal/expr"
	"example.org/assay/internal/claims/internal/figure"
)

// A Sample is how many things a claim rests on, and how many it needs.
type Sample struct {
	N    int    `yaml:"n" json:"n"`
	Unit string `yaml:"unit" json:"unit"`
	Min  int    `yaml:"min,omitempty" json:"min"`
	// At is the path of N, if that is not sample.n.
	At string `yaml:"at,omitempty" json:"at,omitempty"`
}

// String returns the size with its unit, as in "54 pairs".
func (s Sample) String() string {
	if s.Unit == "" {
		return ""
	}
	if s.N == 1 { // a unit is plural
		return "1 " + strings.TrimSuffix(s.Unit, "s")
	}
	return figure.Count(s.N) + " " + s.Unit
}

// A NamedSample is the sample of a value that comes from one row of a result.
type NamedSample struct {
	Value string `json:"value"` // its name
	N     int    `json:"n"`
	Unit  string `json:"unit"`
}

func (s NamedSample) String() string { return s.Value + ": " + Sample{N: s.N, Unit: s.Unit}.String() }

// Repeated is the key under which an envelope says how many of a sample may be
// copies of the others. A claim's sample is without them.
const Repeated = "repeated"

// cases is the unit of a row that gives its size as "n". It may be that of the whole.
const cases = "cases"

// sameUnit reports whether a row counts what the whole sample does. A product's days are its pairs.
func sameUnit(unit string, whole Sample) bool {
	return unit == whole.Unit || unit == cases || unit == "days" && whole.Unit == "pairs"
}

// Rows are a document whose objects may state samples of their own.
type Rows struct {
	Doc        any
	Unit       string // the key under which they do, besides the unit of the whole
	IsEnvelope bool   // so that "n" is such a key too
}

// SampleOf returns the smallest sample among the rows that a value is taken from,
// with its path. It is zero if the value rests on the claim's whole sample.
func (r Rows) SampleOf(v Value, whole Sample) (smallest Sample) {
	for key, sources := range expr.Sources(v.At, r.Doc) {
		s := r.sizeIn(sources, key, whole.Unit)
		isPart := s.Unit != "" && (!sameUnit(s.Unit, whole) || s.N < whole.N)
		if isPart && (smallest.Unit == "" || s.N < smallest.N) {
			smallest = s
		}
	}
	// "5 of 9" shows its sample already, so that matters only if it is too small.
	if f, _ := figure.Parse(v.Is); f.HasOf && v.Of != "" && (smallest.N >= whole.Min || !sameUnit(smallest.Unit, whole)) {
		return Sample{}
	}
	return smallest
}

// sizeIn returns the size of the innermost object that states one: under the name
// of the sample's unit or of the rows' unit, or in an envelope under "n".
func (r Rows) sizeIn(sources []expr.Source, key, unit string) Sample {
	names := []string{unit, r.Unit}
	if r.IsEnvelope {
		names = []string{"n", unit, r.Unit}
	}
	for _, source := range sources {
		_, isText := source.Object[key].(string)
		isShare := key == "share" || isText && source.Object["share"] != nil // or the name of what has that share
		for _, name := range names {
			n, ok := source.Number(name)
			switch {
			case !ok || n < 0 || n > math.MaxInt32 || n != math.Trunc(n):
				continue
			case key == name, isShare && name != "n", source.Path == "sample": // a count or a share of the whole
				return Sample{}
			}
			if repeated, ok := source.Number(Repeated); ok && r.IsEnvelope {
				n -= repeated
			}
			s := Sample{N: int(n), Unit: strings.ReplaceAll(name, "_", " "), At: source.Path + "." + name}
			if name == "n" {
				s.Unit = cases
			}
			if before, ok := source.Number(name + "_before"); ok && key == "change" && before < n {
				s.N, s.At = int(before), s.At+"_before"
			}
			return s
		}
	}
	return Sample{}
}

// Thinnest returns the smallest sample that an item of the list at a path states, if any does.
func (r Rows) Thinnest(at string, whole Sample) (smallest Sample) {
	items, _ := expr.List(at, r.Doc) // a path that fails is a drift
	for _, item := range items {
		row, _ := item.(map[string]any)
		if s := r.sizeIn([]expr.Source{{Object: row}}, "", whole.Unit); s.Unit != "" && (smallest.Unit == "" || s.N < smallest.N) {
			smallest = Sample{N: s.N, Unit: s.Unit}
		}
	}
	return smallest
}

// Shortfall says how a sample, or that of a value in the same unit, is below the
// minimum. It returns "" if none is.
func Shortfall(whole Sample, values []NamedSample) string {
	subject, n, unit := "it has", whole.N, whole.Unit
	for _, v := range values {
		if sameUnit(v.Unit, whole) && v.N < n && whole.N >= whole.Min {
			subject, n, unit = v.Value+" rests on", v.N, v.Unit
		}
	}
	if n >= whole.Min {
		return ""
	}
	return fmt.Sprintf("%s %s and needs %s, so %s more", subject, Sample{N: n, Unit: unit}, figure.Count(whole.Min), figure.Count(whole.Min-n))
}
