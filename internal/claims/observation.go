package claims

import (
	"bytes"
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
	doc      any
	envelope any // that names its snapshots: the document, or that of the lots that a program read
	pinned   project.Found
	header   result.Header // zero unless the JSON is an envelope
}

func parseOutput(out Output) (*observation, error) {
	doc, header, err := expr.JSON(out.JSON)
	return &observation{Output: out, doc: doc, envelope: doc, header: header}, err
}

// current returns the claim with an id as this session has accepted it, or else as its file has it, or nil.
func (s *session) current(id string) *Claim {
	if c := s.accepted[id]; c != nil {
		return c
	}
	return s.Claim(id)
}

// currentOperands returns the claims that c does arithmetic on, among them those that are yet to be written.
func (s *session) currentOperands(c *Claim) (operands []*Claim) {
	for _, pattern := range c.Over {
		for _, operand := range s.others(c, pattern) {
			operands = append(operands, s.current(operand.ID))
		}
		for id, added := range s.accepted {
			if names(pattern, added) && id != c.ID && s.Claim(id) == nil {
				operands = append(operands, added)
			}
		}
	}
	return operands
}

// operands returns the published values of the claims that c does arithmetic
// on, as a document of the form {id: {name: value}}.
func (s *session) operands(c *Claim) *observation {
	doc := map[string]any{}
	o := &observation{doc: doc}
	for _, operand := range s.currentOperands(c) {
		values := map[string]any{"n": float64(operand.Sample.N)}
		for _, v := range operand.Values {
			if f, ok := figure.Parse(v.Is); ok && !expr.IsText(v.At) && v.Type != string(figure.Text) {
				values[v.Label()] = f.Value().Number
			} else if strings.TrimSpace(v.Is) != "" {
				values[v.Label()] = v.Is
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
