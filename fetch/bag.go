package fetch

import (
	"bytes"
	"cmp"
	"hash/maphash"
	"slices"
	"sync"

	"example.org/assay/internal/feed"
)

// A bag holds the rows that a query is proved to have.
//
// Identical rows can be real. They are also what is left when tied rows change
// order between two requests, so that one is sent twice and another never. A bag
// therefore holds a row as often as a single reply has shown it, and no more.
// Once it has as many rows as the query's total, it is exactly the query's rows.
type bag struct {
	mu   sync.Mutex
	rows map[uint64]copies // by hash
	size int
}

type copies struct {
	row *feed.Row
	n   int
}

func newBag() *bag { return &bag{rows: map[uint64]copies{}} }

var seed = maphash.MakeSeed()

// bagOf returns the rows of one reply, and the hash of each.
func bagOf(rows []feed.Row) (*bag, []uint64) {
	b, hashes := &bag{rows: make(map[uint64]copies, len(rows)), size: len(rows)}, make([]uint64, len(rows))
	var buf []byte
	for i := range rows {
		buf = rows[i].AppendJSON(buf[:0])
		hashes[i] = maphash.Bytes(seed, buf)
		b.rows[hashes[i]] = copies{&rows[i], b.rows[hashes[i]].n + 1}
	}
	return b, hashes
}

// merge adds what another bag proves, and returns the new size. It may be called
// from several goroutines at once.
func (b *bag) merge(other *bag) int {
	b.mu.Lock()
	defer b.mu.Unlock()
	for hash, c := range other.rows {
		if more := c.n - b.rows[hash].n; more > 0 {
			b.rows[hash], b.size = c, b.size+more
		}
	}
	return b.size
}

// proves reports whether the bag has each of these rows at least as often.
func (b *bag) proves(hashes []uint64) bool {
	counts := make(map[uint64]int, len(hashes))
	for _, hash := range hashes {
		if counts[hash]++; counts[hash] > b.rows[hash].n {
			return false
		}
	}
	return true
}

// split divides the rows by the value of a field, and leaves out those with none.
func (b *bag) split(f feed.Field) map[string]*bag {
	parts := map[string]*bag{}
	for hash, c := range b.rows {
		value := c.row.Get(f)
		if parts[value] == nil {
			parts[value] = newBag()
		}
		parts[value].rows[hash] = c
		parts[value].size += c.n
	}
	delete(parts, "")
	return parts
}

// sorted returns the rows newest award first, in an order that depends only on
// their content, so that the same day gets the same digest.
func (b *bag) sorted() []feed.Row {
	type keyed struct {
		copies
		awarded string
		json    []byte
	}
	all := make([]keyed, 0, len(b.rows))
	for _, c := range b.rows {
		all = append(all, keyed{c, c.row.Get(feed.AwardedAt), c.row.AppendJSON(nil)})
	}
	slices.SortFunc(all, func(a, b keyed) int { return cmp.Or(cmp.Compare(b.awarded, a.awarded), bytes.Compare(a.json, b.json)) })
	rows := make([]feed.Row, 0, b.size)
	for _, k := range all {
		for range k.n {
			rows = append(rows, *k.row)
		}
	}
	return rows
}
