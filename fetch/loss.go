package fetch

import (
	"cmp"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/loss"
)

// baselines returns the snapshots whose rows a look should still have. Rows that
// came from the feed count even if they were not trusted.
func (h history) baselines(m lots.Manifest) []store.Snapshot {
	return loss.Baselines(h[m.Date], m, func(s store.Snapshot) bool { return s.Completeness.Complete() || fromFeed(s) || rebuilt(s) })
}

// shrunk says what a snapshot has lost, if that is more than a revision. A fetch
// that sees the earlier one trusts no such look, but files are imported, stores
// can be merged, and manifests can be lost for a time.
func (h history) shrunk(snap store.Snapshot) string {
	if snap.RowsLost > 0 {
		return cmp.Or(snap.Note, "lost rows")
	}
	if !snap.WholeDay() || !snap.Completeness.Complete() {
		return ""
	}
	for _, earlier := range h.baselines(snap.Manifest) {
		if lost := loss.BySize(earlier, snap); lost.Rows > 0 {
			return lost.Note
		}
	}
	return ""
}

// loss says what a day lacks that its baselines had, beyond an ordinary revision.
func (c *Client) loss(m lots.Manifest, now loss.Tally, past history) string {
	return loss.Since(c.store, past.baselines(m), m, now, func(err error) {
		c.tell.notice("%s was compared with an earlier snapshot by size alone: %v", m.Date, err)
	}).Note
}
