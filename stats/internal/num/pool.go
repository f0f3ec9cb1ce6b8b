package num

import "sync"

// A Pool lends large slices. Fresh memory must be cleared, and often mapped,
// which for a day of lots costs about as much as using it.
type Pool[T any] struct{ pool sync.Pool }

// Get returns a slice of n elements that hold anything.
func (p *Pool[T]) Get(n int) []T {
	if n >= smallSlice {
		if s, _ := p.pool.Get().(*[]T); s != nil && cap(*s) >= n {
			return (*s)[:n]
		}
	}
	return make([]T, n, n+n/16) // room for a slightly larger day
}

// Put takes back a slice that is no longer used.
func (p *Pool[T]) Put(s []T) {
	if cap(s) >= smallSlice {
		p.pool.Put(&s)
	}
}

const smallSlice = 1 << 12
