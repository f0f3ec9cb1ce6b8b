package claims

import (
	"fmt"
	"math"
	"strings"

	"example.org/assay/claims/internal/expr"
	"example.org/assay/claims/internal/figure"
)

// A ValueSample is the sample of a value that comes from one row of a result.
type ValueSample struct {
	Value string `json:"value"` // its name
	N     int    `json:"n"`
	Unit  string `json:"unit"`
}

func (s ValueSample) String() string { return s.Value + ": " + Sample{N: s.N, Unit: s.Unit}.String() }

// cases is the unit of a row that gives its size as "n". It may be that of the whole.
const cases = "cases"

// sameUnit reports whether a row counts what the whole sample does. A product's days are its pairs.
func sameUnit(unit string, whole Sample) bool {
	return unit == whole.Unit || unit == cases || unit == "days" && whole.Unit == "pairs"
}

// rowSample returns the smallest sample among the rows that a value is taken from,
// with its path. It is zero if the value rests on the claim's whole sample.
func (v Value) rowSample(o *observation, whole Sample) (smallest Sample) {
	for key, sources := range expr.Sources(v.At, o.doc) {
		s := sizeIn(sources, key, whole.Unit, o)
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
func sizeIn(sources []expr.Source, key, unit string, o *observation) Sample {
	names := []string{unit, o.RowUnit}
	if o.header.Sample.Unit != "" {
		names = []string{"n", unit, o.RowUnit}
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
			s := Sample{N: int(n), Unit: name, At: source.Path + "." + name}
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

// valueSamples returns the samples of the values that have their own: as an
// observation gives them, or as published if there is none.
func (c *Claim) valueSamples(o *observation, whole Sample) (samples []ValueSample) {
	for _, v := range c.Values {
		s := v.Sample
		if o != nil {
			s = v.rowSample(o, whole)
		}
		if s.Unit != "" {
			samples = append(samples, ValueSample{v.label(), s.N, s.Unit})
		}
	}
	if c.Table != nil {
		s := c.Table.Sample
		if o != nil {
			s = c.thinnestRow(o, whole)
		}
		if s.Unit != "" {
			samples = append(samples, ValueSample{"the thinnest row", s.N, s.Unit})
		}
	}
	return samples
}

// shortfall says how a sample, or that of a value in the same unit, is below the
// minimum. It returns "" if none is.
func shortfall(whole Sample, values []ValueSample) string {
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

// adoptRow makes {n} the sample of a row, if all the values come from that row.
func (c *Claim) adoptRow(o *observation) {
	if len(c.Values) == 0 {
		return
	}
	row := c.Values[0].rowSample(o, c.Sample)
	for _, v := range c.Values {
		if v.rowSample(o, c.Sample) != row {
			return
		}
	}
	if c.Sample.At == "" && row.Unit == c.Sample.Unit && strings.Contains(c.Says, "{n}") {
		c.Sample.N, c.Sample.At = row.N, row.At
	}
}
