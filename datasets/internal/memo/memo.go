// Package memo remembers what was worked out for a value. Rows share their values,
// so a column of a million rows mostly has a few thousand.
package memo

import (
	"unsafe"

	"example.org/assay/internal/feed"
)

// A Table holds results for recent values. It is several times faster than a
// map, and does not grow: a new value takes the place of an old one.
type Table[T any] [1 << placeBits]entry[T]

const placeBits = 11

type entry[T any] struct {
	value  *feed.Value
	result T
}

// At returns the place of a value's result, and whether the result is there. If
// it is not, the caller must put it there. The value must not be nil.
func (t *Table[T]) At(v *feed.Value) (result *T, found bool) {
	const golden = 0x9E3779B97F4A7C15 // it spreads neighbouring addresses
	e := &t[uint64(uintptr(unsafe.Pointer(v)))*golden>>(64-placeBits)]
	found, e.value = e.value == v, v
	return &e.result, found
}
