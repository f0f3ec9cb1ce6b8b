package store

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"

	"github.com/go-json-experiment/json"

	"example.org/assay/datasets/internal/rowfile"
	"example.org/assay/internal/userfile"
)

// A copiesCache is the path of a file that remembers the copies in an outdated
// snapshot, since finding them costs several times as much as a measurement. It
// only saves time, so its errors are ignored, and an empty one holds nothing.
//
// It is in the user's cache folder: reading a store must not change it, and
// nothing that comes with a stranger's store may stand in for the search.
type copiesCache string

// fewestCachedRows is the size below which the search is quick enough to repeat.
const fewestCachedRows = 10_000

func (s *Store) cacheOf(snap Snapshot) copiesCache {
	root, errRoot := os.UserCacheDir()
	file, errFile := filepath.Abs(filepath.Join(s.dirOf(snap), snap.rowsPath()))
	if errRoot != nil || errFile != nil || snap.Rows < fewestCachedRows {
		return ""
	}
	key := sha256.Sum256(fmt.Appendln(nil, file, snap.Checksum, rowfile.Derivation))
	return copiesCache(filepath.Join(root, "assay", "copies", fmt.Sprintf("%x.json", key)))
}

func (c copiesCache) load() (copies *rowfile.Copies, ok bool) {
	entry, _ := os.ReadFile(string(c))
	sum, data, _ := bytes.Cut(entry, []byte("\n"))
	ok = string(sum) == checksum(data) && json.Unmarshal(data, &copies) == nil && copies != nil
	return copies, ok
}

func (c copiesCache) save(copies *rowfile.Copies) {
	if data, err := json.Marshal(copies); err == nil && os.MkdirAll(filepath.Dir(string(c)), 0o700) == nil {
		_ = userfile.WriteFile(string(c), append([]byte(checksum(data)+"\n"), data...))
	}
}
