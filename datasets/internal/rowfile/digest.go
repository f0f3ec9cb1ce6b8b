package rowfile

import (
	"crypto/sha256"
	"encoding/hex"

	"example.org/assay/datasets/feed"
	"example.org/assay/datasets/lots"
)

// Digest returns the SHA-256 of the feed's name, the date and each row's
// canonical JSON, each followed by a newline. It depends on nothing about
// Parquet or the derived columns. Claims pin it, so it never changes.
func Digest(from lots.Feed, date lots.Date, rows []feed.Row) string {
	h := sha256.New()
	buf := []byte(string(from) + "\n" + string(date) + "\n")
	for i := range rows {
		buf = append(rows[i].AppendJSON(buf), '\n')
		if len(buf) > 32<<10 {
			h.Write(buf)
			buf = buf[:0]
		}
	}
	h.Write(buf)
	return hex.EncodeToString(h.Sum(nil))
}
