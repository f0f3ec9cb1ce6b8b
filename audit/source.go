package audit

import (
	"slices"

	"example.org/assay/audit/internal/truth"
	"example.org/assay/audit/replay"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
	"example.org/assay/internal/warn"
)

// A source is where a tool gets its rows, as its first run shows.
type source struct {
	feed   lots.Feed
	totals bool                 // it reads only katSale
	about  func(*feed.Row) bool // the products that it asked for
}

// rows returns a day's rows as the tool is sent them.
func (s source) rows(day replay.Day) []feed.Row {
	if s.feed == lots.Settled && day.Feed != lots.Settled {
		day = day.Origin()
	}
	if s.totals {
		return day.Totals()
	}
	return day.Rows
}

// sales returns a product's rows of a day, as the tool is sent them.
func (a *auditor) sales(day *replay.Day, product string) []feed.Row {
	part := replay.Day{Manifest: day.Manifest}
	for i := range day.Rows {
		if day.Rows[i].Get(feed.Product) == product {
			part.Rows = append(part.Rows, day.Rows[i])
		}
	}
	return a.source.rows(part)
}

// answer returns the right reply about some rows of one product.
func (a *auditor) answer(s truth.Statistic, sales []feed.Row) truth.Answer {
	if !a.claim().Answers() {
		return truth.Answer{}
	}
	return s.Answer(a.spec.Scope, s.Lots(a.source.feed, sales))
}

// note records what a run's requests say of the tool, and of how far the replay
// can stand in for the feed.
func (a *auditor) note(t *traffic) {
	for _, x := range t.exchanges {
		if x.Service == "" { // another service on the feed's host
			a.refused = append(a.refused, feedHost+x.Path)
		}
		a.unknown, a.unlisted = append(a.unknown, x.Unknown...), append(a.unlisted, x.Unlisted...)
	}
	if a.source.about != nil {
		return
	}
	xs := t.feedExchanges()
	a.source = source{feed: t.scene.Day.Feed, about: t.askedFor(slices.Concat(productCodes, productNames))}
	if len(xs) > 0 && !slices.ContainsFunc(xs, func(x replay.Exchange) bool { return x.Feed != lots.Settled }) {
		a.source.feed = lots.Settled
		a.source.totals = !slices.ContainsFunc(xs, func(x replay.Exchange) bool { return x.Service != replay.Totals })
	}
	switch {
	case a.source.totals:
		a.card.Add(warn.DerivedTotals)
	case a.source.feed != t.scene.Day.Feed:
		a.card.Add(warn.DerivedOrigin)
	}
}
