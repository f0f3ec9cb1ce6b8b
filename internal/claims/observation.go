package claims

import (
	"bytes"
	"cmp"
	"errors"
	"strings"

	"example.org/assay/internal/claims/internal/expr"
	"example.org/assay/internal/claims/internal/figure"
	"example.org/assay/internal/claims/internal/project"
	"example.org/assay/internal/claims/internal/registry"
	"example.org/assay/stats/result"
)

// An observation is what a claim's source gives now.
type observation struct {
	Output
	doc    any
	pinned project.Found
	header result.Header // zero unless the JSON is an envelope
}

func parseOutput(out Output) (*observation, error) {
	doc, header, err := expr.JSON(out.JSON)
	return &observation{Output: out, doc: doc, header: header}, err
}

// operands returns the published values of the claims that c does arithmetic
// on, as a document of the form {id: {name: value}}.
func (s *session) operands(c *Claim) *observation {
	doc := map[string]any{}
	o := &observation{doc: doc}
	for _, operand := range s.operandsOf(c) {
		operand = cmp.Or(s.accepted[operand.ID], operand)
		values := map[string]any{"n": float64(operand.Sample.N)}
		for _, v := range operand.Values {
			if f, ok := figure.Parse(v.Is); ok && !strings.HasPrefix(v.At, "text(") {
				values[registry.Label(v)] = f.Value().Number
			} else if strings.TrimSpace(v.Is) != "" {
				values[registry.Label(v)] = v.Is
			}
		}
		doc[operand.ID] = values
		o.header.Synthetic = o.header.Synthetic || operand.Synthetic
	}
	return o
}

func (o *observation) measured() string { return registry.Newest(o.snapshots()) }

func (o *observation) snapshots() []Snapshot { return registry.SnapshotsOf(o.header.Inputs) }

func (o *observation) rows() registry.Rows {
	return registry.Rows{Doc: o.doc, Unit: o.RowUnit, IsEnvelope: o.header.Sample.Unit != ""}
}

// parseOutput reads what the claim's program printed, or its saved result.
func (c *Claim) parseOutput(out Output) (*observation, error) {
	switch {
	case c.Chart == nil && c.Read+c.Match == "":
		return parseOutput(out)
	case out.Exit != 0: // only JSON shows that it is whole
		return nil, errors.New("what it printed may be cut short")
	case c.Chart != nil && !bytes.Contains(out.JSON, []byte("</svg>")):
		return nil, errors.New("it printed no SVG")
	case c.Chart != nil:
		return &observation{Output: Output{SVG: out.JSON}}, nil
	}
	read, err := expr.ReaderFor(c.Read, c.Match)
	if err != nil {
		return nil, err
	}
	rows, err := read(out.JSON)
	return &observation{Output: out, doc: expr.Compose(rows)}, err
}

// lostRows names a snapshot that was read and lacks rows, or returns "".
func (o *observation) lostRows() string {
	for _, in := range o.header.Inputs {
		if in.RowsLost > 0 {
			return "the snapshot of " + in.Date + " lacks rows that an earlier one had; use a whole one, or accept the loss"
		} else if in.Short {
			return "the snapshot of " + in.Date + " may lack lots that its day has; assay list says why. Get the whole day, or accept the loss"
		}
	}
	return ""
}
