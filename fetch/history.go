package fetch

import (
	"slices"
	"strings"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
)

// A history is the snapshots of some days of one feed, oldest first.
type history map[lots.Date][]store.Snapshot

func historyOf(snaps []store.Snapshot) history {
	h := history{}
	for _, snap := range snaps {
		h[snap.Date] = append(h[snap.Date], snap)
	}
	return h
}

// history returns the snapshots that can be read, of some days and their neighbours.
func (c *Client) history(from, to lots.Date) history {
	snaps, err := c.store.Snapshots(store.Filter{Feed: c.options.Feed, From: from.AddDays(-nearDays), To: to.AddDays(nearDays)})
	if err != nil {
		c.tell.noticeOnce(err.Error())
	}
	return historyOf(snaps)
}

// trusted returns the complete snapshots of which m is a later look.
func (h history) trusted(m lots.Manifest) []store.Snapshot {
	return slices.DeleteFunc(slices.Clone(h[m.Date]), func(s store.Snapshot) bool {
		return !s.Completeness.Complete() || s.Synthetic != m.Synthetic || s.MeasuredAt.After(m.MeasuredAt)
	})
}

// newest returns a day's newest snapshot that is complete, was measured after
// the day closed, and is of a kind.
func (h history) newest(date lots.Date, kind func(store.Snapshot) bool) (store.Snapshot, bool) {
	for _, s := range slices.Backward(h[date]) {
		if s.Completeness.Complete() && s.Closed() && !s.TimeAssumed && kind(s) {
			return s, true
		}
	}
	return store.Snapshot{}, false
}

// doubted returns the day's newest snapshot if that is newer than a trusted one,
// and is itself not trusted.
func (h history) doubted(trusted store.Snapshot) (store.Snapshot, bool) {
	for _, s := range slices.Backward(h[trusted.Date]) {
		if s.WholeDay() && s.Synthetic == trusted.Synthetic {
			return s, !s.Completeness.Complete() && s.MeasuredAt.After(trusted.MeasuredAt)
		}
	}
	return store.Snapshot{}, false
}

func realDay(s store.Snapshot) bool { return s.WholeDay() && !s.Synthetic }

func fromReplay(s store.Snapshot) bool {
	return len(s.Source) == 1 && strings.HasPrefix(s.Source[0], replaySource)
}

// fromFeed reports whether a snapshot was fetched, and not from a replay.
func fromFeed(s store.Snapshot) bool {
	return s.Completeness != lots.Declared && s.Dataset == "" && len(s.Source) == 1 && strings.HasPrefix(s.Source[0], "http")
}

// rebuilt reports whether a snapshot's manifest may have been made from its rows
// alone, by [store.Store.Repair].
func rebuilt(s store.Snapshot) bool { return s.Completeness == lots.Unknown && len(s.Source) == 0 }

// unexplainedEmpty reports whether a snapshot says that nothing traded on a
// working day, and nobody has confirmed the holiday.
func unexplainedEmpty(s store.Snapshot) bool {
	return s.Rows == 0 && fromFeed(s) && !s.Date.IsDayOff() && !s.Accepted()
}
