package fetch

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
)

const acceptIt = "If that is right, fetch this day again with --accept."

// describe finishes the manifest of a day whose pages added up: with what is wrong
// with its rows, who is awaited, and what the owner accepts. Whether it has lost
// rows is for the store to judge.
func (c *Client) describe(d *draft, past history) error {
	if d.doubt != nil {
		return nil
	}
	before := past.trusted(d.Manifest)
	wasAccepted := func(test func(store.Judged) bool) bool { return slices.ContainsFunc(before, test) }
	var waived []string
	switch flaw, rare := malformed(d.Feed, d.Rows); {
	case flaw == "", rare && wasAccepted(func(j store.Judged) bool { return j.Accepted.Flaw == flaw }):
	case rare && c.options.Accept:
		d.Accepted.Flaw, waived = flaw, append(waived, flaw)
	case rare:
		d.distrust(errors.New(flaw), acceptIt)
	default:
		d.distrust(errors.New(flaw), changedFields)
	}
	if !d.Completeness.Complete() {
		return nil
	}
	lost := false
	if c.options.Accept || len(d.Rows) == 0 { // otherwise a loss changes nothing here
		j, err := c.store.Try(d.Stream())
		if err != nil {
			return err
		}
		if lost = j.RowsLost > 0 || j.Doubts.Lacking() != nil; lost && c.options.Accept {
			waived, d.Accepted.Loss = append(waived, cmp.Or(j.Note, "lost rows")), true
		}
	}
	switch {
	case d.Route == lots.Replayed || !d.Closed(): // a copy knows what its original knew, and an open day answers nothing
	case len(d.Rows) > 0:
		d.Awaited = c.awaited(d.Date, venuesIn(d.Rows), past, before)
		if c.options.Accept && len(waived) == 0 && len(d.Awaited) > 0 { // accepting anything else says nothing of who is late
			waived, d.Awaited, d.Accepted.Absence = []string{"has no rows of " + lots.VenueNames(d.Awaited)}, nil, true
		}
	case d.Date.IsDayOff() || lost:
	case c.options.Accept || wasAccepted(func(j store.Judged) bool { return j.Rows == 0 && (j.Accepted.Holiday || j.Accepted.Loss) }):
		waived, d.Accepted.Holiday = []string{"was a holiday"}, true
	default:
		d.Completeness, d.Note = lots.Unknown, "no rows on a working day: a holiday or an outage"
		if !slices.ContainsFunc(past[d.Date], func(j store.Judged) bool { return unexplainedEmpty(j.Snapshot) }) {
			c.tell.notice("%s has %s. It is not counted. If the markets were closed, fetch this day again with --accept", d.Date, d.Note)
		}
	}
	if len(waived) == 0 && c.options.Accept { // as with an import, it then speaks of snapshots that are not held yet
		waived, d.Accepted.Loss = []string{"may have lost rows"}, true
	}
	if len(waived) > 0 {
		d.Note = "accepted that it " + strings.Join(waived, ", and ")
	}
	return nil
}

// report tells of the store's judgement of a day that came whole. It is an error if the day does not answer.
func (c *Client) report(j store.Judged) error {
	if j.Doubts.Unchecked {
		held, _ := c.store.Snapshots(store.Filter{Feed: j.Feed, From: j.Date, To: j.Date}) // history has told of any error
		for _, snap := range held {
			if err := c.store.Check(snap); err != nil {
				c.tell.notice("%s was compared with another snapshot by size alone: %v", j.Date, err)
				break
			}
		}
	}
	switch j.Doubts.Incomplete {
	case store.SetAside:
		return distrusted(j.Date, errors.New(j.Note), acceptIt)
	case store.FewMarkets:
		c.tell.notice("%s is not whole: %s", j.Date, j.Note)
	}
	return nil
}
