package num

import "slices"

// Buckets are the places of some keys, sorted by key and otherwise ascending.
type Buckets struct {
	Places []int32
	starts []int32 // of each key's places, and the end of the last
}

// Sort fills b, in the memory that it already has, with a counting sort of keys
// that lie in [0, n). It leaves the keys as they are, and returns b.
func (b *Buckets) Sort(keys []int32, n int32) *Buckets {
	b.Places, b.starts = Resize(b.Places, len(keys)), Resize(b.starts, int(n)+2)
	// One array holds the counts, then the next free places, and at last the
	// starts, each use one element further back.
	clear(b.starts)
	places, counts, next := b.Places, b.starts[2:], b.starts[1:]
	for _, key := range keys {
		counts[key]++
	}
	total := int32(0)
	for key, count := range counts {
		total += count
		counts[key] = total
	}
	for i, key := range keys {
		at := next[key]
		places[at], next[key] = int32(i), at+1
	}
	return b
}

// Of returns the places of one key.
func (b *Buckets) Of(key int32) []int32 { return slices.Clip(b.Places[b.starts[key]:b.starts[key+1]]) }

// Count returns how many keys lie in [from, to).
func (b *Buckets) Count(from, to int32) int { return int(b.starts[to] - b.starts[from]) }

// Resize returns a slice of length n, not zeroed, in the memory of s if it fits.
func Resize(s []int32, n int) []int32 { return slices.Grow(s[:0], n)[:n] }
