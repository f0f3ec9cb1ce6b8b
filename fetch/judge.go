package fetch

import (
	"errors"
	"slices"
	"strings"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/loss"
)

// acceptedThat reports whether the owner has accepted a day with these words.
func acceptedThat(before []store.Snapshot, words string) bool {
	return slices.ContainsFunc(before, func(s store.Snapshot) bool { return s.Accepted() && strings.Contains(s.Note, words) })
}

// withoutVenues begins the words with which an owner ends the wait for a market.
const withoutVenues = "has no rows of "

// judge decides how far to trust a day whose pages added up, from its rows and
// from what the store has seen before.
func (c *Client) judge(d *draft, past history) {
	if d.doubt != nil {
		return
	}
	const acceptIt = "If that is right, fetch this day again with --accept."
	var waived []string
	before := past.trusted(d.Manifest)
	switch flaw, rare := malformed(d.Rows); {
	case flaw == "", rare && acceptedThat(before, flaw):
	case rare && c.options.Accept:
		waived = append(waived, flaw)
	case rare:
		d.distrust(errors.New(flaw), acceptIt)
	default:
		d.distrust(errors.New(flaw), changedFields)
	}
	if !d.Completeness.Complete() {
		return
	}

	now := loss.Tally{}
	for i := range d.Rows {
		now.Add(&d.Rows[i])
	}
	lost := c.loss(d.Manifest, now, past)
	if lost != "" && !c.options.Accept {
		d.distrust(errors.New(lost), acceptIt)
		d.DayTotal = 0
		return
	} else if lost != "" {
		waived, d.RowsLost = append(waived, lost), 0
	}

	switch {
	case d.replayed || !d.Closed(): // a copy knows what its original knew, and an open day answers nothing
	case len(d.Rows) > 0:
		d.Awaited = c.awaited(d.Date, venuesIn(now), past, before)
		if c.options.Accept && len(waived) == 0 && len(d.Awaited) > 0 { // accepting anything else says nothing of who is late
			waived, d.Awaited = []string{withoutVenues + lots.VenueNames(d.Awaited)}, nil
		}
	case d.Date.IsDayOff() || lost != "":
	case c.options.Accept || slices.ContainsFunc(before, func(s store.Snapshot) bool { return s.Accepted() && s.Rows == 0 }):
		waived = []string{"was a holiday"}
	default:
		d.Completeness, d.Note = lots.Unknown, "no rows on a working day: a holiday or an outage"
		if !slices.ContainsFunc(past[d.Date], func(s store.Snapshot) bool { return s.Note == d.Note }) {
			c.tell.notice("%s has %s. It is not counted. If the markets were closed, fetch this day again with --accept", d.Date, d.Note)
		}
	}
	if len(waived) > 0 {
		d.Note = lots.AcceptedNote + strings.Join(waived, ", and ")
	}
}
