package expr

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/go-json-experiment/json"
	"golang.org/x/text/unicode/norm"

	"example.org/assay/stats/result"
)

// JSON decodes a document. If that is an envelope, the header has its snapshots, the
// unit of its sample and its mark of synthetic data.
func JSON(data []byte) (doc any, header result.Header, err error) {
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	if err := json.Unmarshal(data, &doc, spellings); err != nil {
		return nil, header, fmt.Errorf("that is not JSON: %w", err)
	}
	if !norm.NFC.IsNormal(data) || bytes.Contains(data, []byte(`\u`)) {
		doc = Compose(doc)
	}
	// Another program's JSON may use the envelope's keys in its own way.
	var envelope struct {
		Inputs []result.Input `json:"inputs"`
	}
	if json.Unmarshal(data, &envelope) == nil {
		header.Inputs = slices.DeleteFunc(envelope.Inputs, func(in result.Input) bool { return in.Digest == "" })
	}
	object, _ := doc.(map[string]any)
	sample, _ := object["sample"].(map[string]any)
	header.Sample.Unit, _ = sample["unit"].(string)
	header.Synthetic, _ = object["synthetic"].(bool)
	return doc, header, nil
}

// spellings keeps how JSON spells a number, where that says more than its value: 1.10 may be a name.
var spellings = json.WithUnmarshalers(json.UnmarshalFromFunc(func(dec *jsontext.Decoder, v *any) error {
	if dec.PeekKind() != '0' {
		return errors.ErrUnsupported
	}
	raw, err := dec.ReadValue()
	if err != nil {
		return err
	}
	text := string(raw)
	x, err := strconv.ParseFloat(text, 64)
	switch {
	case IsVersion(dec.StackPointer().LastToken()):
		*v = text
	case strconv.FormatFloat(x, 'f', -1, 64) != text:
		*v = Cell{Number: x, Text: text}
	default:
		*v = x
	}
	return err
}))
