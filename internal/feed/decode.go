package feed

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/go-json-experiment/json/jsontext"
)

// A Decoder reads rows from JSON. Its rows share their repeated values, which
// keeps a day in a few tens of megabytes. The zero Decoder is ready to use.
type Decoder struct {
	seen [len(known) + 1]map[string]*Value // by slot; the last is for unknown fields
	last [len(known) + 1]*Value
	size int

	follows [len(known) + 1]uint8 // the slot that came after each; the last is for the first
	general jsontext.Decoder      // for the rows that scanPlain leaves
}

// MaxTextBytes limits the memory that the distinct values of one day may take.
// Those of a real day take a small part of it.
const MaxTextBytes = 96 << 20

// valueOverhead is what a distinct value costs in memory besides its text.
const valueOverhead = 96

// Size estimates the memory that the values decoded so far take, in bytes.
func (d *Decoder) Size() int { return d.size }

// Decode reads one row, a JSON object. It finds repeated names itself, so in
// may be made with [jsontext.AllowDuplicateNames], which is much faster.
func (d *Decoder) Decode(in *jsontext.Decoder, row *Row) error {
	if open, err := in.ReadToken(); err != nil {
		return err
	} else if open.Kind() != '{' {
		return errors.New("a row must be an object of named fields")
	}
	*row = Row{}
	next := 0
	for n := 0; in.PeekKind() != '}'; n++ {
		name, err := in.ReadValue()
		if err != nil {
			return err
		}
		if n == MaxFields || len(name) > MaxFieldBytes {
			return fmt.Errorf("a row may have %d fields, with names of up to %d bytes", MaxFields, MaxFieldBytes)
		}
		field, slot := lookup(name, next)
		raw, err := in.ReadValue()
		if err != nil {
			return err
		}
		if len(raw) > MaxFieldBytes {
			return fmt.Errorf("%s is longer than the limit of %d bytes", field, MaxFieldBytes)
		}
		switch value := d.share(slot, raw); {
		case slot < len(known) && row.values[slot] == nil:
			row.values[slot], next = value, slot+1
		case slot == len(known) && row.Value(field) == nil:
			row.SetValue(field, value)
			d.size += len(field) + valueOverhead/3
		default:
			return fmt.Errorf("%s is given twice", field)
		}
	}
	if d.size > MaxTextBytes {
		return fmt.Errorf("the rows hold more distinct text than the limit of %d MB", MaxTextBytes>>20)
	}
	_, err := in.ReadToken()
	return err
}

// lookup finds the field of a quoted name, and its slot: len(known) for an
// unknown one. The feed writes names in order, so the slots from next on are
// tried first.
func lookup(quoted []byte, next int) (Field, int) {
	name := quoted[1 : len(quoted)-1]
	for i := next; i < len(known); i++ {
		if string(known[i]) == string(name) {
			return known[i], i
		}
	}
	name, _ = jsontext.AppendUnquote(nil, quoted) // the decoder has checked it
	if i, ok := slots[Field(name)]; ok {
		return known[i], i
	}
	return Field(name), len(known)
}

// share returns the value of valid JSON, reusing an earlier one if it can.
func (d *Decoder) share(slot int, raw jsontext.Value) *Value {
	if v := d.last[slot]; v != nil && v.json == string(raw) {
		return v
	}
	v := d.seen[slot][string(raw)]
	if v == nil {
		v = newValue(raw)
		if d.seen[slot] == nil {
			d.seen[slot] = map[string]*Value{}
		}
		key := v.json
		if key != string(raw) {
			key = string(raw)
			d.size += 2 * len(raw)
		}
		d.size += len(raw) + valueOverhead
		d.seen[slot][key] = v
	}
	d.last[slot] = v
	return v
}

func newValue(raw jsontext.Value) *Value {
	switch raw.Kind() {
	case 'n':
		return Null
	case '"':
		if bytes.IndexByte(raw, '\\') < 0 { // it is in canonical form
			s := string(raw)
			return &Value{text: s[1 : len(s)-1], json: s}
		}
		text, _ := jsontext.AppendUnquote(nil, raw) // the decoder has checked it
		return String(string(text))
	}
	compact, _ := jsontext.AppendFormat(nil, raw, jsontext.AllowDuplicateNames(true))
	s := string(compact)
	return &Value{text: s, json: s}
}

// DecodeAll reads an array of rows and appends them to rows. An error names
// the row of the array, counting from 1.
func (d *Decoder) DecodeAll(in *jsontext.Decoder, rows []Row) ([]Row, error) {
	if open, err := in.ReadToken(); err != nil {
		return nil, err
	} else if open.Kind() != '[' {
		return nil, errors.New("the rows must be an array")
	}
	for n := 1; in.PeekKind() != ']'; n++ {
		if n > MaxRows {
			return nil, fmt.Errorf("there are more rows than the limit of %d", MaxRows)
		}
		rows = append(rows, Row{})
		if err := d.Decode(in, &rows[len(rows)-1]); err != nil {
			return nil, fmt.Errorf("row %d: %w", n, err)
		}
	}
	_, err := in.ReadToken()
	return rows, err
}

// UnmarshalJSON reads one row.
func (r *Row) UnmarshalJSON(data []byte) error {
	return new(Decoder).Decode(jsontext.NewDecoder(bytes.NewBuffer(data)), r)
}
