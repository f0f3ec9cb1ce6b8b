package claims

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"time"

	"example.org/assay/internal/claims/internal/expr"
	"example.org/assay/internal/claims/internal/project"
	"example.org/assay/internal/claims/internal/registry"
)

// validate reports every mistake that can be seen without running anything.
func (r *Registry) validate() error {
	var errs []error
	seen, charts := map[string]*Claim{}, map[string]string{}
	for _, f := range r.sections() {
		for _, c := range f.Claims {
			fail := func(err error, path ...any) {
				if err != nil {
					errs = append(errs, Problem{Position: c.position(path...), Message: err.Error()})
				}
			}
			if first := seen[c.ID]; first != nil {
				fail(fmt.Errorf("the id %q is taken, at %s", c.ID, first.Where()), "id")
			}
			c.validate(fail)
			if c.Chart != nil && charts[c.Chart.File] != "" {
				fail(fmt.Errorf("%s is the chart of %s too; give each a file of its own", c.Chart.File, charts[c.Chart.File]), "chart")
			} else if c.Chart != nil {
				charts[c.Chart.File] = c.ID
			}
			fail(r.validateOperands(c, seen), "over")
			if n := len(r.others(c, c.Replicates)); c.Replicates != "" && (n == 0 || c.Replicates == c.ID) {
				fail(fmt.Errorf("there is no other claim %q", c.Replicates), "replicates")
			} else if n > 1 {
				fail(fmt.Errorf("%q names %d claims, and a claim replicates one", c.Replicates, n), "replicates")
			}
			seen[c.ID] = c
		}
		for _, name := range slices.Sorted(maps.Keys(f.Data)) {
			for i, s := range f.Data[name] {
				if err := registry.ValidateSnapshot(s, f.Data[name][0]); err != nil {
					errs = append(errs, f.problem(err, "data", name, i))
				}
			}
		}
	}
	return errors.Join(errs...)
}

func validDate(s string) bool {
	_, err := time.Parse(time.DateOnly, s)
	return err == nil
}

// validateKeys returns the key of the claim's first mistake, and the mistake.
func (c *Claim) validateKeys() (string, error) {
	sources := 0
	for _, has := range []bool{c.Command != nil, c.Exec != nil, c.Recorded != "", c.Over != nil, c.Reported != ""} {
		if has {
			sources++
		}
	}
	switch {
	case !registry.ValidName(c.ID):
		return "id", fmt.Errorf("a claim needs an id of letters, digits, - and _, and has %q", c.ID)
	case strings.TrimSpace(c.Says) == "":
		return "says", errors.New(`a claim needs "says", its sentence`)
	case sources > 1, c.Retracted == "" && len(c.Command)+len(c.Exec)+len(c.Recorded)+len(c.Over)+len(c.Reported) == 0:
		return "id", errors.New("a claim needs exactly one of command, exec, recorded, over and reported")
	case c.Recorded != "" && !fs.ValidPath(c.Recorded):
		return "recorded", fmt.Errorf("%q must be a path from the project's root, such as results/run.json", c.Recorded)
	case c.checkable() && len(c.Values) == 0 && !c.generates():
		return "values", errors.New("a claim needs at least one value, a table or a chart")
	case (c.Reported != "" || c.Over != nil) && c.Sample.Unit == "":
		return "sample", errors.New("a claim needs its sample, such as {n: 6, unit: runs}")
	case c.Sample.N < 0 || c.Sample.Min < 0:
		return "sample", errors.New("a sample cannot be negative")
	case c.Measured != "" && !validDate(c.Measured):
		return "measured", fmt.Errorf("%q is not a date such as 2026-08-20", c.Measured)
	case c.Data != "" && len(c.Snapshots) == 0:
		return "data", fmt.Errorf(`there are no snapshots named %q under this file's "data"`, c.Data)
	}
	if _, unknown := registry.Fill(c.Says, c.printed); unknown != nil {
		var known string
		for _, v := range c.Values {
			known += "{" + v.Label() + "}, "
		}
		return "says", fmt.Errorf("%s names no value of this claim, which has %s{n}", unknown[0], known)
	}
	if _, unknown := registry.Fill(c.SaysKorean, c.printed); unknown != nil {
		return "says_ko", fmt.Errorf("%s names no value of this claim", unknown[0])
	}
	if _, err := expr.Parse(c.Sample.At); err != nil && c.Sample.At != "" {
		return "sample", err
	}
	return c.validateSource()
}

// validate calls fail with each of the claim's own mistakes, or nil, and its path.
func (c *Claim) validate(fail func(err error, path ...any)) {
	key, err := c.validateKeys()
	fail(err, key)
	names := map[string]bool{}
	for i, v := range c.Values {
		key, err := v.Validate(c.checkable())
		fail(err, "values", i, key)
		if names[v.Label()] {
			fail(errors.New("each value of a claim needs a name of its own"), "values", i, "name")
		}
		names[v.Label()] = true
	}
}

// validateOperands checks the claims that c does arithmetic on. Arithmetic must not
// depend on itself, or any value would pass.
func (r *Registry) validateOperands(c *Claim, earlier map[string]*Claim) error {
	for _, pattern := range c.Over {
		if len(r.others(c, pattern)) == 0 {
			return fmt.Errorf("there is no claim %q", pattern)
		}
	}
	for _, operand := range r.operandsOf(c) {
		switch {
		case operand.Over != nil && earlier[operand.ID] == nil:
			return fmt.Errorf("%s is arithmetic too, so it must come before this claim", operand.ID)
		case operand.Retracted != "" && c.Retracted == "":
			return fmt.Errorf("%s is retracted, so nothing can rest on it", operand.ID)
		}
	}
	return nil
}

// validateSource returns the key of the first mistake in what the claim reads and makes, and the mistake.
func (c *Claim) validateSource() (string, error) {
	isOwn, isParsed := c.Exec != nil || c.Recorded != "", c.Read+c.Match != ""
	for _, pattern := range c.Inputs {
		if err := project.CheckPattern(pattern); err != nil {
			return "inputs", err
		}
	}
	if _, err := expr.ReaderFor(c.Read, c.Match); isParsed && err != nil {
		return "read", err
	}
	switch {
	case c.Retracted != "":
	case c.Lots != nil && (c.Exec == nil || len(c.Lots) == 0):
		return "lots", errors.New("only a program is given lots, and they need a selection")
	case (len(c.Inputs) > 0 || isParsed) && !isOwn:
		return "id", errors.New("only a program or a saved result has inputs and a format")
	case c.Table != nil && (c.Table.At == "" || len(c.Table.Columns) == 0 || c.Reported != ""):
		return "table", errors.New("a table needs a source, the path of a list in it, and columns")
	case c.Chart == nil:
	case !fs.ValidPath(c.Chart.File) || path.Ext(c.Chart.File) != ".svg":
		return "chart", fmt.Errorf("%q must be a path from the project's root, such as charts/week.svg", c.Chart.File)
	case !slices.Contains([]string{"", "en", "ko"}, c.Chart.Language):
		return "chart", errors.New("a chart's language is en or ko")
	case !c.runs(), c.Exec != nil && (len(c.Values) > 0 || c.Table != nil || isParsed):
		return "chart", errors.New("a chart comes from a command, or from a program that prints only the SVG and has no values")
	}
	return "", nil
}
