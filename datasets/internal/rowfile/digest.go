package rowfile

import (
	"crypto/sha256"
	"encoding/hex"
	"hash"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
)

// Digest returns the SHA-256 of the feed's name, the date and each row's
// canonical JSON, each followed by a newline. It depends on nothing about
// Parquet or the derived columns. Claims pin it, so it never changes.
func Digest(from lots.Feed, date lots.Date, rows []feed.Row) string {
	d := NewDigester(from, date)
	for i := range rows {
		d.Add(&rows[i])
	}
	return d.Sum()
}

// A Digester makes a [Digest] of rows that come one at a time.
type Digester struct {
	hash hash.Hash
	buf  []byte
}

// NewDigester returns a digester of no rows yet.
func NewDigester(from lots.Feed, date lots.Date) *Digester {
	return &Digester{sha256.New(), []byte(string(from) + "\n" + string(date) + "\n")}
}

// Add adds the next row.
func (d *Digester) Add(row *feed.Row) {
	if d.buf = append(row.AppendJSON(d.buf), '\n'); len(d.buf) > 16<<10 {
		d.flush()
	}
}

// Sum returns the digest of the rows so far.
func (d *Digester) Sum() string {
	d.flush()
	return hex.EncodeToString(d.hash.Sum(nil))
}

func (d *Digester) flush() {
	d.hash.Write(d.buf)
	d.buf = d.buf[:0]
}
