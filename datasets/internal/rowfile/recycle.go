package rowfile

import (
	"sync"

	"example.org/assay/datasets/lots"
)

// Fresh memory must be cleared, and often mapped, which costs about as much as
// decoding a column into it. So the columns of finished tables are kept here.
var spareCodes, spareNumbers, spareFlags sync.Pool

// borrow returns a slice of length n, not zeroed.
func borrow[T any](n int) []T {
	var spare any
	switch any(*new(T)).(type) {
	case int32:
		spare = spareCodes.Get()
	case float64:
		spare = spareNumbers.Get()
	case bool:
		spare = spareFlags.Get()
	}
	if s, _ := spare.(*[]T); s != nil && cap(*s) >= n {
		return (*s)[:n]
	}
	return make([]T, n, n+n/16) // room for a slightly larger day
}

// Recycle keeps the columns of a table that [File.Table] made, for later tables.
func Recycle(t *lots.Table) {
	for _, c := range Layout() {
		switch {
		case !t.Has(c.Name):
		case c.Kind == Flag:
			spareFlags.Put(new(t.Flags(c.Name)))
		case c.Kind == Numeric:
			spareNumbers.Put(new(t.Numbers(c.Name)))
		default:
			spareCodes.Put(new(t.Text(c.Name).Codes))
		}
	}
}
