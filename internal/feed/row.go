package feed

import (
	"bytes"
	"cmp"
	"iter"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

// A Row is one lot as it was served. The zero Row has no fields. A Row may be
// copied by assignment: changing the copy leaves the original alone.
type Row struct {
	values [len(known)]*Value
	others []member // fields that this release does not know, by name
}

type member struct {
	field Field
	value *Value
}

// Value returns a field's value, or nil if the row lacks the field.
func (r *Row) Value(f Field) *Value {
	if i, ok := slots[f]; ok {
		return r.values[i]
	}
	if i, ok := r.findOther(f); ok {
		return r.others[i].value
	}
	return nil
}

// SetValue sets a field, known or not. A nil value removes it.
func (r *Row) SetValue(f Field, v *Value) {
	if i, ok := slots[f]; ok {
		r.values[i] = v
		return
	}
	i, found := r.findOther(f)
	r.others = slices.Clone(r.others)
	if found {
		r.others = slices.Delete(r.others, i, i+1)
	}
	if v != nil {
		r.others = slices.Insert(r.others, i, member{f, v})
	}
}

func (r *Row) findOther(f Field) (int, bool) {
	return slices.BinarySearchFunc(r.others, f, func(m member, f Field) int { return cmp.Compare(m.field, f) })
}

// Get returns a field's text without its padding, or "" if it has none.
func (r *Row) Get(f Field) string { return strings.TrimSpace(r.Value(f).Text()) }

// Set sets a field to a string.
func (r *Row) Set(f Field, s string) { r.SetValue(f, String(s)) }

// Getter returns a function that does what [Row.Value] does for one field,
// without looking up its name for every row.
func Getter(f Field) func(*Row) *Value {
	if i, ok := slots[f]; ok {
		return func(r *Row) *Value { return r.values[i] }
	}
	return func(r *Row) *Value { return r.Value(f) }
}

// Setter is to [Row.SetValue] what [Getter] is to [Row.Value].
func Setter(f Field) func(*Row, *Value) {
	if i, ok := slots[f]; ok {
		return func(r *Row, v *Value) { r.values[i] = v }
	}
	return func(r *Row, v *Value) { r.SetValue(f, v) }
}

// At returns the value of the ith of [Fields]. It is for loops over all of them.
func (r *Row) At(i int) *Value { return r.values[i] }

// SetAt sets the ith of [Fields].
func (r *Row) SetAt(i int, v *Value) { r.values[i] = v }

// All yields the fields that the row has, in the order of their names.
func (r *Row) All() iter.Seq2[Field, *Value] {
	return func(yield func(Field, *Value) bool) {
		others := r.others
		for i, v := range &r.values {
			for ; len(others) > 0 && others[0].field < known[i]; others = others[1:] {
				if !yield(others[0].field, others[0].value) {
					return
				}
			}
			if v != nil && !yield(known[i], v) {
				return
			}
		}
		for _, m := range others {
			if !yield(m.field, m.value) {
				return
			}
		}
	}
}

// Unknown returns the row's fields that are not among [Fields].
func (r *Row) Unknown() []Field {
	var fields []Field
	for _, m := range r.others {
		fields = append(fields, m.field)
	}
	return fields
}

// Equal reports whether two rows have the same fields with the same values.
func (r *Row) Equal(s *Row) bool {
	return slices.EqualFunc(r.values[:], s.values[:], (*Value).Equal) &&
		slices.EqualFunc(r.others, s.others, func(a, b member) bool { return a.field == b.field && a.value.Equal(b.value) })
}

// AppendJSON appends the row's canonical form: one JSON object with its names
// in byte order, no white space and the fewest escapes. Equal rows have the
// same form, and digests are made of it, so it never changes.
func (r *Row) AppendJSON(dst []byte) []byte {
	dst = append(dst, '{')
	if len(r.others) == 0 { // nearly every row, and half the work of a digest
		for i, v := range &r.values {
			if v == nil {
				continue
			}
			key, n := &paddedKeys[i], len(dst)
			dst = slices.Grow(dst, len(key))[:n+len(key)]
			*(*paddedKey)(dst[n:]) = *key
			dst = append(append(dst[:n+len(keys[i])], v.json...), ',')
		}
	} else {
		dst = r.appendMembers(dst)
	}
	return append(bytes.TrimSuffix(dst, []byte(",")), '}')
}

func (r *Row) appendMembers(dst []byte) []byte {
	for f, v := range r.All() {
		dst, _ = jsontext.AppendQuote(dst, string(f)) // mends bad UTF-8 as it reports it
		dst = append(append(append(dst, ':'), v.json...), ',')
	}
	return dst
}

// MarshalJSON returns the canonical form.
func (r Row) MarshalJSON() ([]byte, error) { return r.AppendJSON(nil), nil }
