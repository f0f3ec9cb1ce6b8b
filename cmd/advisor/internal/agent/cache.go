package agent

import (
	"sync"

	"golang.org/x/sync/singleflight"
)

// cacheSize bounds a cache's entries. A reply takes about 10 kB.
const cacheSize = 512

// A cache never expires an entry, so a key must name all that its value depends on.
type cache[V any] struct {
	mu      sync.Mutex
	values  map[string]V
	flights singleflight.Group
}

// get returns the value of a key. Callers that miss together compute it once,
// and an error is not remembered.
func (m *cache[V]) get(key string, compute func() (V, error)) (V, error) {
	return joinFlight(&m.flights, key, func() (V, error) {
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

func (m *cache[V]) put(key string, v V) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.values == nil {
		m.values = map[string]V{}
	}
	for old := range m.values { // in no set order, so any entry may go
		if len(m.values) < cacheSize {
			break
		}
		delete(m.values, old)
	}
	m.values[key] = v
}

// joinFlight runs work, or waits for the run with that key that is under way.
func joinFlight[V any](flights *singleflight.Group, key string, work func() (V, error)) (V, error) {
	v, err, _ := flights.Do(key, func() (any, error) { return work() })
	return v.(V), err
}
