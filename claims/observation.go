package claims

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"golang.org/x/text/unicode/norm"

	"example.org/assay/claims/internal/expr"
	"example.org/assay/claims/internal/figure"
	"example.org/assay/stats/result"
)

// An observation is what a claim's source gives now.
type observation struct {
	Output
	doc    any
	pinned pinnedFiles
	header result.Header // zero unless the JSON is an envelope
}

func parseOutput(out Output) (*observation, error) {
	o := &observation{Output: out}
	data := bytes.TrimPrefix(out.JSON, []byte(byteOrderMark))
	if err := json.Unmarshal(data, &o.doc); err != nil {
		return nil, fmt.Errorf("that is not JSON: %w", err)
	}
	if !norm.NFC.IsNormal(data) || bytes.Contains(data, []byte(`\u`)) {
		o.doc = expr.Compose(o.doc)
	}
	// Another program's JSON may use the envelope's keys in its own way.
	var envelope struct {
		Inputs []result.Input `json:"inputs"`
	}
	if json.Unmarshal(data, &envelope) == nil {
		o.header.Inputs = slices.DeleteFunc(envelope.Inputs, func(in result.Input) bool { return in.Digest == "" })
	}
	object, _ := o.doc.(map[string]any)
	sample, _ := object["sample"].(map[string]any)
	o.header.Sample.Unit, _ = sample["unit"].(string)
	o.header.Synthetic, _ = object["synthetic"].(bool)
	return o, nil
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
				values[v.label()] = f.Value().Number
			} else if strings.TrimSpace(v.Is) != "" {
				values[v.label()] = v.Is
			}
		}
		doc[operand.ID] = values
		o.header.Synthetic = o.header.Synthetic || operand.Synthetic
	}
	return o
}

func snapshotOf(in result.Input) Snapshot {
	return Snapshot{
		Date: in.Date, Feed: in.Feed, MeasuredAt: in.MeasuredAt, Rows: in.Rows,
		Products: in.Products, Synthetic: in.Synthetic, Digest: in.Digest,
		Incomplete: in.Completeness == "partial" || in.Completeness == "unknown",
	}
}

func (o *observation) snapshots() []Snapshot {
	snaps := make([]Snapshot, len(o.header.Inputs))
	for i, in := range o.header.Inputs {
		snaps[i] = snapshotOf(in)
	}
	return snaps
}

func (o *observation) measured() string { return newest(o.snapshots()) }

// newest returns the date of the last measurement, or "" if none is known.
func newest(snaps []Snapshot) string {
	var date string
	for _, s := range snaps {
		if !s.MeasuredAt.IsZero() {
			date = max(date, s.MeasuredAt.Format(time.DateOnly))
		}
	}
	return date
}
