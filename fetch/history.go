package fetch

import (
	"slices"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
)

// A history is the judged snapshots of some days of one feed, oldest first.
type history map[lots.Date][]store.Judged

func historyOf(judged []store.Judged) history {
	h := history{}
	for _, j := range judged {
		h[j.Date] = append(h[j.Date], j)
	}
	return h
}

// history returns the snapshots that can be read, of some days and their neighbours.
func (c *Client) history(from, to lots.Date) history {
	judged, err := c.store.List(store.Filter{Feed: c.options.Feed, From: from.AddDays(-nearDays), To: to.AddDays(nearDays)})
	if err != nil {
		c.tell.noticeOnce(err.Error())
	}
	return historyOf(judged)
}

// trusted returns the complete snapshots of which m is a later look.
func (h history) trusted(m lots.Manifest) []store.Judged {
	return slices.DeleteFunc(slices.Clone(h[m.Date]), func(j store.Judged) bool {
		return j.Doubts.Incomplete != "" || j.Synthetic != m.Synthetic || j.MeasuredAt.After(m.MeasuredAt)
	})
}

// newest returns a day's newest snapshot of a kind that is as good as a fetch can make it.
func (h history) newest(date lots.Date, kind func(store.Judged) bool) (store.Judged, bool) {
	for _, j := range slices.Backward(h[date]) {
		if (j.Doubts.Usable() || j.Doubts.Incomplete == store.FewMarkets) && !j.TimeAssumed && kind(j) {
			return j, true
		}
	}
	return store.Judged{}, false
}

// distrustedLook returns a snapshot that is newer than j, does not answer, and that
// a fetch could put right: one of the whole day, or one that has lost rows.
func distrustedLook(j store.Judged) *store.Snapshot {
	if newer := j.Doubts.PassedOver; newer != nil && (newer.WholeDay() || newer.RowsLost > 0) {
		return newer
	}
	return nil
}

func realDay(j store.Judged) bool    { return j.WholeDay() && !j.Synthetic }
func fromReplay(j store.Judged) bool { return j.Route == lots.Replayed }

// unexplainedEmpty reports whether a snapshot says that nothing traded on a
// working day, and nobody has confirmed the holiday.
func unexplainedEmpty(s store.Snapshot) bool {
	return s.Rows == 0 && s.Route == lots.Fetched && !s.Date.IsDayOff() && !s.Accepted.Holiday && !s.Accepted.Loss
}
