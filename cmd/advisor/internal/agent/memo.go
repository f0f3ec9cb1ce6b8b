package agent

import (
	"sync"

	"golang.org/x/sync/singleflight"
)

// memoSize bounds a memo's entries. A reply takes about 10 kB.
const memoSize = 512

// A memo remembers values whose keys name all that they depend on, so that an
// entry is never stale. The zero memo is ready for use.
type memo[V any] struct {
	mu      sync.Mutex
	values  map[string]V
	flights singleflight.Group
}

// get returns the value of a key. Callers that miss together compute it once,
// and an error is not remembered.
func (m *memo[V]) get(key string, compute func() (V, error)) (V, error) {
	return shared(&m.flights, key, func() (V, error) {
		m.mu.Lock()
		v, ok := m.values[key]
		m.mu.Unlock()
		if ok {
			return v, nil
		}
		v, err := compute()
		if err == nil {
			m.put(key, v)
		}
		return v, err
	})
}

func (m *memo[V]) put(key string, v V) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.values == nil {
		m.values = map[string]V{}
	}
	for old := range m.values { // in no set order, so any entry may go
		if len(m.values) < memoSize {
			break
		}
		delete(m.values, old)
	}
	m.values[key] = v
}

// shared runs work, or waits for the run with that key that is under way.
func shared[V any](flights *singleflight.Group, key string, work func() (V, error)) (V, error) {
	v, err, _ := flights.Do(key, func() (any, error) { return work() })
	return v.(V), err
}
