package fetch

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"

	"example.org/assay/datasets/feed"
	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
)

// replaySource begins the source of a snapshot that came from a replay.
const replaySource = "replay at "

// inherit gives a draft the manifest in a replay's header, so that the copy is
// no more complete and no newer than the original. It also reports whether the
// replay's old days may be cut short.
func inherit(d *store.Draft, header string) (expires bool, err error) {
	var replay struct {
		Format   int  `json:"format"`
		CutShort bool `json:"cut_short"`
		Snapshot *struct {
			lots.Manifest
			Rows int `json:"rows"`
		} `json:"snapshot"`
	}
	err = json.Unmarshal([]byte(header), &replay)
	switch origin := replay.Snapshot; {
	case err != nil || replay.Format != 1:
		return false, &Error{d.Date, errors.New("the replay's " + feed.ReplayHeader + " header is not of format version 1"),
			"Use the same release of assay on both sides."}
	case origin == nil || origin.Date != d.Date || origin.Feed != d.Feed:
		return false, &Error{d.Date, fmt.Errorf("the replay holds no snapshot of this day on the %s feed", d.Feed),
			"That is not a day without trades. Run 'assay list' on the replay's store to see what it holds."}
	case origin.Rows != len(d.Rows):
		return false, inconsistent("the replay holds %d rows, and its pages gave %d", origin.Rows, len(d.Rows))
	}
	m := replay.Snapshot.Manifest
	m.Source = []string{replaySource + d.Source[0]}
	m.ServedOrder = m.ServedOrder && d.ServedOrder
	if m.Completeness == lots.Counted && m.Parent == "" {
		m.Announced = len(d.Rows)
	}
	d.Manifest = m
	return replay.CutShort, nil
}

const (
	// retentionDays is the age from which the realtime feed may have dropped a
	// day, or a part of it.
	retentionDays = 28
	// lookBackDays reaches past the longest holiday.
	lookBackDays = 7
)

func (c *Client) today() lots.Date { return lots.DateOf(c.options.Now()) }

// mayHaveExpired reports whether a day is near the end of the realtime feed's memory.
func (c *Client) mayHaveExpired(date lots.Date) bool {
	return date <= c.today().AddDays(-retentionDays)
}

// corroborate looks at older days where a day's own pages cannot prove it: when
// it is empty, and when it is old enough to have been cut short.
func (c *Client) corroborate(ctx context.Context, d *store.Draft, expires bool) error {
	empty, old := len(d.Rows) == 0, expires && c.mayHaveExpired(d.Date)
	if empty && !d.Closed() {
		return &Error{d.Date, errors.New("the feed has no rows, and the day has not closed"),
			fmt.Sprintf("Nothing was stored. Fetch it after %s KST.", d.Feed.Closes(d.Date).Format("2006-01-02 15:04"))}
	}
	if !empty && !old {
		return nil
	}
	switch found, err := c.olderDayAnswers(ctx, d.Date); {
	case found || err != nil:
		return err
	case empty && old:
		return &Error{d.Date, errUnproven, "The realtime feed forgets a day after about a month. Use --feed origin for older days."}
	case empty:
		return &Error{d.Date, errUnproven, "Nothing was stored: an outage looks the same as a day without trades. Try again later."}
	}
	if d.Completeness.Complete() {
		d.Completeness, d.DayTotal, d.Note = lots.Unknown, 0, "the oldest day that the feed keeps, so it may be cut short"
		c.tell.notice("%s is %s; it is not counted. Use --feed origin for the whole day", d.Date, d.Note)
	}
	return nil
}

var errUnproven = fmt.Errorf("the feed has no rows for this day, and none for the %d days before", lookBackDays)

// olderDayAnswers reports whether the day's query brings rows for one of the
// days before it.
func (c *Client) olderDayAnswers(ctx context.Context, date lots.Date) (bool, error) {
	for _, q := range c.queries(date) {
		for range lookBackDays {
			q.date = q.date.AddDays(-1)
			p, err := c.get(ctx, request{q, 1, 1})
			if err != nil {
				return false, fmt.Errorf("looking back at %s: %w", q.date, err)
			}
			if len(p.Rows) > 0 && p.Rows[0].Get(feed.Date) == string(q.date) {
				return true, nil
			}
		}
	}
	return false, nil
}

// A house is an auction house. Houses of different markets share names.
type house struct{ market, name string }

// loss says what a draft lacks that the last complete snapshot had, if that is
// all of its rows or a whole auction house. Revisions are far smaller than that.
func (c *Client) loss(d store.Draft) string {
	before := slices.DeleteFunc(c.held(d.Date), func(s store.Snapshot) bool {
		return !s.Completeness.Complete() || s.Synthetic != d.Synthetic || s.MeasuredAt.After(d.MeasuredAt)
	})
	if len(before) == 0 || !d.Completeness.Complete() {
		return ""
	}
	last := store.Day{Date: d.Date, Snapshots: before}.Best()
	t, err := c.store.Table(last, lots.MarketName, lots.House, lots.Product)
	if err != nil { // the feed will forget this day, so damage must not stop it being kept
		c.tell.notice("%s could not be compared with its last snapshot: %v", d.Date, err)
		return ""
	}
	seen := map[house]bool{}
	for i := range d.Rows {
		seen[house{d.Rows[i].Get(feed.Market), d.Rows[i].Get(feed.House)}] = true
	}
	var lost []string
	markets, houses, products := t.Text(lots.MarketName), t.Text(lots.House), t.Text(lots.Product)
	for i := range t.Len() {
		h := house{markets.At(i), houses.At(i)}
		if !seen[h] && (h.name != "" || len(d.Rows) == 0) && d.CompleteFor(products.At(i)) {
			seen[h], lost = true, append(lost, h.name+" in "+h.market)
		}
	}
	slices.Sort(lost)
	since := " since " + last.MeasuredAt.Format("2006-01-02 15:04")
	const named = 3
	switch {
	case len(lost) == 0:
		return ""
	case len(d.Rows) == 0:
		return "went empty" + since
	case len(lost) > named:
		return fmt.Sprintf("lost %d auction houses%s: %s and others", len(lost), since, strings.Join(lost[:named], ", "))
	}
	return "lost every row of " + strings.Join(lost, ", ") + since
}

// held returns the day's snapshots that can be read.
func (c *Client) held(date lots.Date) []store.Snapshot {
	snaps, err := c.store.Snapshots(store.Filter{Feed: c.options.Feed, From: date, To: date})
	if err != nil {
		c.tell.notice("%v", err)
	}
	return snaps
}
