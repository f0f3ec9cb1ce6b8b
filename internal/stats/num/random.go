package num

import (
	"hash/fnv"
	"math/rand/v2"
	"strings"
)

// Random returns a source that depends on the key alone. Seeding by names
// keeps the order of rows and of goroutines out of every result.
func Random(key ...string) *rand.Rand {
	h := fnv.New64a()
	h.Write([]byte(strings.Join(key, "\x00")))
	return rand.New(rand.NewPCG(h.Sum64(), 0))
}
