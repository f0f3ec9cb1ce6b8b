package store

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"hash"
	"hash/crc32"
	"os"
	"path/filepath"
	"regexp"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"example.org/assay/datasets/lots"
)

// format is the version of the manifest and of the file that it points at.
const format = 1

// A Snapshot is a stored manifest: what the rows are, and how to know them.
type Snapshot struct {
	Format int `json:"format"`
	lots.Manifest
	Rows int `json:"rows"`
	// Digest identifies the feed, the date and the served rows in order.
	Digest string `json:"digest"`
	// UnitsAssumed counts the rows that name no unit, and are read as kg.
	UnitsAssumed int `json:"units_assumed,omitzero"`
	// Doubled are the houses at which nearly every row of a product has a twin.
	Doubled []lots.HouseProduct `json:"doubled,omitempty"`
	// Copies counts the rows that are repeated, or re-sent with part of their key missing.
	Copies int `json:"copies,omitzero"`
	// UndatedCopies counts, under derivation 1, the re-sent rows that the file does
	// not mark because they have no award time.
	UndatedCopies int `json:"undated_copies,omitzero"`
	// Derivation is the version of the rules behind pack_kg, resent, repeated and doubled.
	Derivation int `json:"derivation"`
	// Checksum is that of the Parquet file's bytes.
	Checksum string `json:"checksum"`
	// Outdated is set by the judgement if the file's own columns miss some copies.
	// The store makes up for that on every read, and other programs do not.
	Outdated bool `json:"outdated,omitzero"`

	file string // of the manifest, within the store
	lent bool   // see [Store.Borrow]
}

// A fileSum is a CRC and not a hash, because every read pays for it. It catches
// damage; [Store.Verify] also proves the rows against their digest.
type fileSum struct{ hash.Hash32 }

func newChecksum() fileSum { return fileSum{crc32.New(crc32.MakeTable(crc32.Castagnoli))} }

func (s fileSum) String() string { return fmt.Sprintf("crc32c:%08x", s.Sum32()) }

func checksum(data []byte) string {
	sum := newChecksum()
	_, _ = sum.Write(data) // a hash never fails
	return sum.String()
}

// day selects the snapshots of the same day.
func (snap Snapshot) day() Filter { return Filter{Feed: snap.Feed, From: snap.Date, To: snap.Date} }

func (snap Snapshot) rowsPath() string {
	return filepath.Join(partition(rowsTree, snap.Feed, snap.Date), snap.Digest+".parquet")
}

var (
	manifestName = regexp.MustCompile(`^\d{8}T\d{6}Z-[0-9a-f]{16}\.json$`)
	digestForm   = regexp.MustCompile(`^[0-9a-f]{64}$`)
)

// manifestPath returns where a manifest with these bytes belongs. The name
// holds their hash, so an edit cannot pass for what was written.
func (snap Snapshot) manifestPath(data []byte) string {
	sum := sha256.Sum256(data)
	name := snap.MeasuredAt.UTC().Format("20060102T150405Z") + "-" + hex.EncodeToString(sum[:8]) + ".json"
	return filepath.Join(partition(manifestTree, snap.Feed, snap.Date), name)
}

func (snap Snapshot) encode() ([]byte, error) {
	data, err := json.Marshal(snap, jsontext.WithIndent("  "))
	return append(data, '\n'), err
}

// readManifest reads the manifest at a path within the store.
func (s *Store) readManifest(name string) (Snapshot, error) {
	path := filepath.Join(s.dir, name)
	data, err := os.ReadFile(path)
	if err != nil {
		return Snapshot{}, &DiskError{err}
	}
	data = bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")) // as git may check it out
	var version struct {
		Format int `json:"format"`
	}
	if json.Unmarshal(data, &version) == nil && version.Format > format {
		return Snapshot{}, &NewerError{Path: path, Format: version.Format}
	}
	var snap Snapshot
	if err := json.Unmarshal(data, &snap); err != nil {
		return Snapshot{}, &DamagedError{path, errors.New("it is not a whole manifest")}
	}
	if snap.manifestPath(data) != name || !digestForm.MatchString(snap.Digest) {
		return Snapshot{}, &DamagedError{path, errors.New("it was edited or moved: its content does not match its name")}
	}
	snap.Manifest, snap.file = snap.Upgraded(), name
	snap.MeasuredAt = snap.MeasuredAt.In(lots.KST)
	return snap, nil
}
