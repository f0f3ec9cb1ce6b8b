package fetch

import (
	"errors"
	"slices"
	"strings"
	"time"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
)

// acceptedNote begins the note of a snapshot that is trusted on its owner's word.
const acceptedNote = "accepted that it "

func accepted(s store.Snapshot) bool { return strings.HasPrefix(s.Note, acceptedNote) }

// judge decides how far to trust a day whose pages added up, from its rows and
// from what the store has seen before.
func (c *Client) judge(d *draft, past history) {
	if d.doubt != nil {
		return
	}
	const acceptIt = "If that is right, fetch this day again with --accept."
	var waived []string
	if flaw, rare := malformed(d.Rows); rare && c.options.Accept {
		waived = append(waived, flaw)
	} else if rare {
		d.distrust(errors.New(flaw), acceptIt)
	} else if flaw != "" {
		d.distrust(errors.New(flaw), changedFields)
	}
	if !d.Completeness.Complete() {
		return
	}

	now, before := tallyRows(d.Rows), past.trusted(d.Manifest)
	loss := c.loss(d.Manifest, now, before)
	if loss != "" && !c.options.Accept {
		d.distrust(errors.New(loss), acceptIt)
		d.DayTotal = 0
		return
	} else if loss != "" {
		waived = append(waived, loss)
	}

	switch {
	case d.replayed || !d.Closed(): // a copy knows what its original knew, and an open day answers nothing
	case len(d.Rows) > 0:
		d.Awaited = c.awaited(d.Date, now.venues(), past, before)
		if c.options.Accept && len(waived) > 0 { // accepting a loss says nothing of who is late
			d.Awaited = stillAwaited(before, now.venues())
		} else if c.options.Accept && len(d.Awaited) > 0 {
			waived, d.Awaited = []string{"has no rows of " + lots.VenueNames(d.Awaited)}, nil
		}
	case isSunday(d.Date) || loss != "":
	case c.options.Accept || slices.ContainsFunc(before, func(s store.Snapshot) bool { return accepted(s) && s.Rows == 0 }):
		waived = []string{"was a holiday"}
	default:
		d.Completeness, d.Note = lots.Unknown, "no rows on a working day: a holiday or an outage"
		if !slices.ContainsFunc(past[d.Date], func(s store.Snapshot) bool { return s.Note == d.Note }) {
			c.tell.notice("%s has %s. It is not counted. If the markets were closed, fetch this day again with --accept", d.Date, d.Note)
		}
	}
	if len(waived) > 0 {
		d.Note = acceptedNote + strings.Join(waived, ", and ")
	}
}

func isSunday(date lots.Date) bool { return date.Time().Weekday() == time.Sunday }
