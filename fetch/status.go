package fetch

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
)

// Health says whether a store is keeping up with the feeds.
type Health struct {
	// MustAct is set when a day or a file needs its owner, or the store is empty.
	MustAct bool         `json:"must_act"`
	Feeds   []FeedHealth `json:"feeds"` // those of which the store has a snapshot
	// Damage names each file that is missing, altered, unreadable or orphaned.
	Damage []string `json:"damage"`
	// UnfinishedWrite is set while a write is under way, and after one was killed.
	UnfinishedWrite bool `json:"unfinished_write"`
}

// FeedHealth is the state of one feed's days.
type FeedHealth struct {
	Feed      lots.Feed `json:"feed"`
	Synthetic bool      `json:"synthetic,omitzero"` // the store has no real day of it
	From      lots.Date `json:"from"`
	To        lots.Date `json:"to"`
	// LastFetch is when a fetch last stored a trusted day, and nil if none has.
	LastFetch *time.Time `json:"last_fetch"`
	// Final counts the days that are whole and past their revisions. Days has the others.
	Final int         `json:"final"`
	Days  []DayHealth `json:"days"`
}

// A State is why a day is not final.
type State string

// The states.
const (
	Damaged    State = "damaged"     // the rows that answer cannot be read, or newer ones are orphaned
	Missing    State = "missing"     // no snapshot is of the whole day
	Partial    State = "partial"     // the last look is not trusted
	Empty      State = "empty"       // a working day has no rows, and nobody has confirmed a holiday
	Open       State = "open"        // it was last seen before it closed
	Awaiting   State = "awaiting"    // a regular market or auction house has no rows
	Copies     State = "copies"      // some houses' rows seem to stand twice
	FewMarkets State = "few_markets" // the feed did not yet cover the country
	Revisable  State = "revisable"   // it is whole as far as is known, and rows may still arrive
)

// DayHealth is a day that is not final.
type DayHealth struct {
	Date    lots.Date    `json:"date"`
	State   State        `json:"state"`
	Detail  string       `json:"detail,omitzero"`
	Awaited []lots.Venue `json:"awaited,omitempty"`
	// DropsOn is the day from which the realtime feed may no longer have it, and
	// Dropped is set once that has come.
	DropsOn lots.Date `json:"drops_on,omitzero"`
	Dropped bool      `json:"dropped,omitzero"`
	MustAct bool      `json:"must_act"`
}

// grace is how long after a day closes its fetch may take before it is overdue.
const grace = 6 * time.Hour

// Status looks over a store as of now, without a request. It covers each feed
// from the store's first day to the last that has closed, unless the filter gives
// a feed or dates; the filter's other fields are not used. It checks every
// file's checksum, and leaves the digests to [store.Store.Verify].
func Status(ctx context.Context, s *store.Store, f store.Filter, now time.Time) (Health, error) {
	f = store.Filter{Feed: f.Feed, From: f.From, To: f.To}
	h := Health{UnfinishedWrite: s.Unfinished()}
	snaps, unreadable := s.List(f)
	if is[*store.DiskError](unreadable) {
		return h, unreadable
	} else if joined, ok := unreadable.(interface{ Unwrap() []error }); ok {
		for _, err := range joined.Unwrap() {
			h.Damage = append(h.Damage, err.Error())
		}
	}
	orphans, err := s.Orphans(f)
	if err != nil {
		return h, err
	}
	for _, o := range orphans {
		h.Damage = append(h.Damage, o.Err().Error())
	}
	sound := map[string]bool{} // by digest
	for _, snap := range snaps {
		if _, checked := sound[snap.Digest]; checked {
			continue
		}
		err := s.Check(snap.Snapshot)
		if sound[snap.Digest] = err == nil; is[*store.DamagedError](err) {
			h.Damage = append(h.Damage, err.Error())
		} else if err := cmp.Or(err, ctx.Err()); err != nil {
			return h, err
		}
	}

	for _, from := range lots.Feeds() {
		own := slices.DeleteFunc(slices.Clone(snaps), func(s store.Judged) bool { return s.Feed != from })
		if actual := slices.DeleteFunc(slices.Clone(own), func(s store.Judged) bool { return s.Synthetic }); len(actual) > 0 {
			own = actual
		}
		if len(own) > 0 {
			h.Feeds = append(h.Feeds, survey{from, now, historyOf(own), sound, orphans}.feedHealth(f))
		}
	}
	h.MustAct = len(h.Damage) > 0 || len(h.Feeds) == 0 || slices.ContainsFunc(h.Feeds, func(f FeedHealth) bool {
		return slices.ContainsFunc(f.Days, func(d DayHealth) bool { return d.MustAct })
	})
	return h, nil
}

// A survey is what a store holds of one feed.
type survey struct {
	feed    lots.Feed
	now     time.Time
	past    history
	sound   map[string]bool // by digest
	orphans []store.Orphan
}

func (s survey) feedHealth(f store.Filter) FeedHealth {
	first, lastClosed := slices.Min(slices.Collect(maps.Keys(s.past))), lots.DateOf(s.now)
	for s.now.Before(s.feed.Closes(lastClosed)) {
		lastClosed = lastClosed.AddDays(-1)
	}
	h := FeedHealth{Feed: s.feed, Synthetic: s.past[first][0].Synthetic, From: cmp.Or(f.From, first), To: min(cmp.Or(f.To, lastClosed), lastClosed)}
	for _, snaps := range s.past {
		for _, snap := range snaps {
			if snap.Completeness.Complete() && (snap.Route == lots.Fetched || snap.Route == lots.Replayed) && (h.LastFetch == nil || snap.MeasuredAt.After(*h.LastFetch)) {
				h.LastFetch = &snap.MeasuredAt
			}
		}
	}
	for date := h.From; date <= h.To; date = date.AddDays(1) {
		d := s.dayHealth(date)
		if d.State == "" {
			h.Final++
			continue
		}
		if s.feed == lots.Realtime {
			d.DropsOn = date.AddDays(retentionDays)
			d.Dropped = d.DropsOn <= lots.DateOf(s.now)
		}
		switch d.State {
		case Damaged:
			d.MustAct = true
		case Partial, Empty:
			d.MustAct = !d.Dropped
		case Missing, Open:
			d.MustAct = !d.Dropped && s.now.Sub(s.feed.Closes(date)) >= grace
		}
		h.Days = append(h.Days, d)
	}
	return h
}

// dayHealth returns a day's state, which is empty if the day is final.
func (s survey) dayHealth(date lots.Date) DayHealth {
	is := func(state State, detail string) DayHealth { return DayHealth{Date: date, State: state, Detail: detail} }
	if slices.ContainsFunc(s.orphans, func(o store.Orphan) bool { return o.Feed == s.feed && o.Date == date }) {
		return is(Damaged, "it has orphaned rows")
	}
	if len(s.past[date]) == 0 {
		return is(Missing, "")
	}
	best := store.Day{Date: date, Snapshots: s.past[date]}.Best()
	last := cmp.Or(distrustedLook(best), &best.Snapshot)
	switch {
	case !slices.ContainsFunc(s.past[date], func(j store.Judged) bool { return j.WholeDay() || j.RowsLost > 0 }):
		return is(Missing, "only some products are held")
	case !s.sound[best.Digest]:
		return is(Damaged, "its rows cannot be read")
	case best.Doubts.Incomplete == store.FewMarkets:
		return is(FewMarkets, best.Note)
	case unexplainedEmpty(*last) && last.Closed() && best.Rows == 0:
		return is(Empty, "a holiday or an outage")
	case !last.Completeness.Complete():
		return is(Partial, cmp.Or(last.Note, "its completeness is "+string(last.Completeness)))
	case slices.ContainsFunc(s.past[date], answersWithLoss):
		return is(Partial, "it may lack lots that another snapshot has")
	case !best.WholeDay():
		return is(Partial, "only some products are complete")
	case best.TimeAssumed:
		return is(Open, "when it was measured is not known")
	case best.Doubts.Open:
		return is(Open, "")
	case len(best.Awaited) > 0:
		return DayHealth{Date: date, State: Awaiting, Detail: lots.VenueNames(best.Awaited), Awaited: best.Awaited}
	case slices.ContainsFunc(s.past[date], answersWithCopies):
		return is(Copies, "no volume is given for some houses")
	case best.Revisable() && date > lots.DateOf(s.now).AddDays(-retentionDays):
		return is(Revisable, "")
	case best.Revisable():
		return is(Revisable, "it was last seen before its revisions were over")
	}
	return DayHealth{}
}

func answers(j store.Judged) bool           { return j.AnswersRest || len(j.AnswersFor) > 0 }
func answersWithLoss(j store.Judged) bool   { return answers(j) && j.Doubts.Short() }
func answersWithCopies(j store.Judged) bool { return answers(j) && len(j.Doubts.Doubled) > 0 }
