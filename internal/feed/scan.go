package feed

import (
	"bytes"

	"github.com/go-json-experiment/json/jsontext"
)

// Scan reads the row at the start of data, and returns the bytes that it took.
// It gives what [Decoder.Decode] gives, several times faster. If data ends
// within the row the error wraps [io.ErrUnexpectedEOF].
func (d *Decoder) Scan(data []byte, row *Row) (int, error) {
	if n := d.scanPlain(data, row); n > 0 && d.size <= MaxTextBytes {
		return n, nil
	}
	d.general.Reset(bytes.NewBuffer(data), jsontext.AllowDuplicateNames(true))
	err := d.Decode(&d.general, row)
	return int(d.general.InputOffset()), err
}

// scanPlain reads a row as the feed writes them: known names, each once, with
// strings or nulls. For anything else, valid or not, it returns 0. Its speed
// comes from validating a value only when it is first seen.
func (d *Decoder) scanPlain(data []byte, row *Row) int {
	*row = Row{}
	if len(data) == 0 || data[0] != '{' {
		return 0
	}
	rest, slot := data[1:], len(known)
	for {
		// Rows name their fields in one order, so the last row predicts this one.
		previous := slot
		rest = skipSpace(rest)
		if slot = int(d.follows[previous]); !hasPrefix(rest, keys[slot]) {
			name, _, _ := bytes.Cut(rest[min(1, len(rest)):], []byte(`"`))
			if slot = slots[Field(name)]; !hasPrefix(rest, keys[slot]) {
				return 0
			}
			d.follows[previous] = uint8(slot)
		}
		rest = skipSpace(rest[len(keys[slot]):])
		value, n := d.scanValue(slot, rest)
		if rest = skipSpace(rest[n:]); value == nil || row.values[slot] != nil || len(rest) == 0 {
			return 0
		}
		row.values[slot] = value
		switch rest[0] {
		case ',':
			rest = rest[1:]
		case '}':
			return len(data) - len(rest) + 1
		default:
			return 0
		}
	}
}

// scanValue reads the string or null at the start of data, or returns nil.
func (d *Decoder) scanValue(slot int, data []byte) (*Value, int) {
	if last := d.last[slot]; last.IsString() && hasPrefix(data, last.json) {
		return last, len(last.json)
	}
	if !hasPrefix(data, `"`) {
		if hasPrefix(data, Null.json) {
			return Null, len(Null.json)
		}
		return nil, 0
	}
	// If this quote is an escaped one, raw is not valid, and so was never seen.
	raw := jsontext.Value(data[:bytes.IndexByte(data[1:], '"')+2])
	if v := d.seen[slot][string(raw)]; v != nil {
		d.last[slot] = v
		return v, len(raw)
	}
	if len(raw) > MaxFieldBytes || !raw.IsValid() {
		return nil, 0
	}
	return d.share(slot, raw), len(raw)
}

func hasPrefix(data []byte, prefix string) bool {
	return len(data) >= len(prefix) && string(data[:len(prefix)]) == prefix
}

func skipSpace(data []byte) []byte {
	for len(data) > 0 && data[0] <= ' ' && (data[0] == ' ' || data[0] == '\n' || data[0] == '\r' || data[0] == '\t') {
		data = data[1:]
	}
	return data
}
