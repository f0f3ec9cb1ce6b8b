package claims

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"example.org/assay/internal/claims/internal/project"
	"example.org/assay/internal/claims/internal/registry"
)

// A Chart is an SVG file that a claim's command draws, or that its program prints.
type Chart struct {
	File     string `yaml:"file" json:"file"`
	Language string `yaml:"lang,omitempty" json:"lang,omitzero"` // of a command's chart
	SHA256   string `yaml:"sha256,omitempty" json:"sha256"`
}

func (c *Claim) generates() bool { return c.Table != nil || c.Chart != nil }

// chartDigest ignores the line endings, which git may convert.
func chartDigest(svg []byte) string {
	sum := sha256.Sum256(bytes.ReplaceAll(svg, []byte("\r\n"), []byte("\n")))
	return hex.EncodeToString(sum[:])
}

// generatedChanges returns how the table and the chart that the source gives differ from the pinned ones.
func (c *Claim) generatedChanges(o *observation) (changes []Change) {
	if c.Table != nil {
		made, err := registry.MakeTable(c.Table, o.rows(), c.Sample)
		if err != nil {
			return []Change{{"table", "a table", "nothing: " + err.Error(), c.position("table")}}
		}
		for _, d := range registry.CompareTables(c.Table.Lines, made.Lines) {
			changes = append(changes, Change{"table", d.Old, d.New, c.position("table", "lines", d.Line)})
		}
		if changes == nil && made.Sample != c.Table.Sample {
			changes = append(changes, Change{"sample of a row", c.Table.Sample.String(), made.Sample.String(), c.position("table", "sample")})
		}
	}
	if c.Chart != nil && c.Chart.SHA256 != chartDigest(o.SVG) {
		changes = append(changes, Change{"chart", c.Chart.File, "another picture", c.position("chart")})
	}
	return changes
}

// acceptGenerated pins the table and the chart that an observation gives.
func (c *Claim) acceptGenerated(o *observation) (err error) {
	if c.Chart != nil {
		c.Chart = &Chart{c.Chart.File, c.Chart.Language, chartDigest(o.SVG)}
	}
	if c.Table != nil {
		c.Table, err = registry.MakeTable(c.Table, o.rows(), c.Sample)
	}
	return err
}

// chartChanges compares the chart's file with its pin, which needs no data.
func (r *Registry) chartChanges(c *Claim) []Change {
	if c.Chart == nil || c.Retracted != "" {
		return nil
	}
	at := Position{File: c.Chart.File}
	switch svg, err := r.read(c.Chart.File); {
	case err != nil:
		return []Change{{"chart", c.Chart.File, "no such file", at}}
	case chartDigest(svg) != c.Chart.SHA256:
		return []Change{{"chart", c.Chart.File, "an edited file", at}}
	}
	return nil
}

// draw has an edit write the claim's chart. It replaces only the chart of the claim as it was, if it was.
func (s *session) draw(c, was *Claim, o *observation, e *Edit) error {
	if c.Chart == nil {
		return nil
	}
	old, err := s.read(c.Chart.File)
	switch {
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		return err
	case err == nil && chartDigest(old) == c.Chart.SHA256:
		return nil
	case err == nil && (was == nil || !was.sealed() && chartDigest(old) != was.Chart.SHA256):
		return fmt.Errorf("%s exists, and the chart would overwrite it; move it away", c.Chart.File)
	}
	e.charts = append(e.charts, project.File{Path: c.Chart.File, Old: old, New: o.SVG})
	return nil
}

// generatedSeal returns what the seal covers of the table and the chart.
func (c *Claim) generatedSeal() (parts []string) {
	if c.Table != nil {
		parts = slices.Concat([]string{c.Table.At}, c.Table.Columns, c.Table.Lines)
	}
	if c.Chart != nil {
		parts = append(parts, c.Chart.File, c.Chart.Language, c.Chart.SHA256)
	}
	return parts
}
