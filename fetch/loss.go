package fetch

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/loss"
)

// baselines returns the snapshots whose rows a look should still have, newest
// first: all since the owner last accepted the day, so that small losses cannot
// add up unseen. Rows that came from the feed count even if they were not trusted.
func (h history) baselines(m lots.Manifest) (baselines []store.Snapshot) {
	for _, s := range slices.Backward(h[m.Date]) {
		if s.Synthetic != m.Synthetic || s.MeasuredAt.After(m.MeasuredAt) || !s.Completeness.Complete() && !fromFeed(s) && !rebuilt(s) {
			continue
		}
		if !slices.ContainsFunc(baselines, func(b store.Snapshot) bool { return b.Digest == s.Digest }) {
			baselines = append(baselines, s)
		}
		if loss.Accepted(s) {
			break
		}
	}
	return baselines
}

// shrunk says by how much a fetched snapshot is smaller than an earlier one, if
// that is more than a revision. A fetch that sees both trusts no such look, but
// stores can be merged, and manifests can be lost for a time.
func (h history) shrunk(snap store.Snapshot) string {
	if !fromFeed(snap) || !snap.WholeDay() {
		return ""
	}
	for _, earlier := range h.baselines(snap.Manifest) {
		if lost := wholeDay.losses(tally{{}: earlier.Rows}, tally{{}: snap.Rows}); earlier.Rows > 0 && len(lost) > 0 {
			return "lost " + lost[0] + since(earlier)
		}
	}
	return ""
}

func since(snap store.Snapshot) string { return " since " + snap.MeasuredAt.Format("2006-01-02 15:04") }

// loss says what a day lacks that its baselines had, beyond an ordinary revision.
func (c *Client) loss(m lots.Manifest, now tally, baselines []store.Snapshot) string {
	for _, snap := range baselines {
		var lost []string
		if then, err := c.tallyStored(snap); err == nil {
			maps.DeleteFunc(then, func(s stall, _ int) bool { return s == stall{} || !m.CompleteFor(s.product) }) // blank rows are no loss
			lost = losses(then, now)
		} else { // the feed will forget this day, so damage must not stop it being kept
			c.tell.notice("%s was compared with an earlier snapshot by size alone: %v", m.Date, err)
			if m.WholeDay() && snap.Rows > 0 {
				lost = wholeDay.losses(tally{{}: snap.Rows}, now)
			}
		}
		const named = 3
		switch {
		case len(lost) == 0:
			continue
		case len(now) == 0:
			return "went empty" + since(snap)
		case len(lost) > named:
			lost = append(lost[:named], "and others")
		}
		return "lost " + strings.Join(lost, ", ") + "," + since(snap)
	}
	return ""
}

// A grouping divides a day into parts, and says what is too much for one to lose.
type grouping struct {
	part    func(stall) (id, name string) // an empty id is in no part
	tooMuch func(lost, of int) bool
}

func halfOrMore(lost, of int) bool { return lost >= 5 && lost*2 >= of }

func orAll(tooMuch func(lost, of int) bool) func(lost, of int) bool {
	return func(lost, of int) bool { return lost == of || tooMuch(lost, of) }
}

var wholeDay = grouping{func(stall) (string, string) { return "day", "the day" }, orAll(loss.OverRevision)}

// losses names the parts of a day that lost too much: first those that are
// gone, and then the widest.
func losses(then, now tally) (lost []string) {
	houseID := func(s stall) string { return s.House }
	if then.hasHouseCodes() && now.hasHouseCodes() {
		houseID = func(s stall) string { return s.HouseCode }
	}
	inMarket := func(s stall, id, name string) (string, string) {
		if id == "" {
			return "", ""
		}
		return s.market().MarketCode + " " + id, name + " in " + s.Market
	}
	for _, g := range []grouping{
		wholeDay,
		{func(s stall) (string, string) { return s.product, s.product }, loss.OverRevision},
		{func(s stall) (string, string) { return s.market().MarketCode, s.Market }, orAll(loss.OverRevision)},
		{func(s stall) (string, string) { return inMarket(s, houseID(s), s.House) }, orAll(halfOrMore)},
		{func(s stall) (string, string) { return inMarket(s, s.product, s.product) }, halfOrMore},
	} {
		lost = append(lost, g.losses(then, now)...)
	}
	partly := func(s string) bool { return !strings.HasPrefix(s, everyRow) }
	gone := slices.DeleteFunc(slices.Clone(lost), partly)
	return append(gone, slices.DeleteFunc(lost, func(s string) bool { return !partly(s) })...)
}

const everyRow = "every row of "

// losses names the parts that lost too much, the largest loss first.
func (g grouping) losses(then, now tally) (lost []string) {
	type part struct {
		name     string
		of, lost int
	}
	parts := map[string]part{}
	for s, n := range then {
		if id, name := g.part(s); id != "" {
			parts[id] = part{max(name, parts[id].name), parts[id].of + n, parts[id].of + n}
		}
	}
	for s, n := range now {
		id, _ := g.part(s)
		if p, ok := parts[id]; ok {
			p.lost -= n
			parts[id] = p
		}
	}
	for _, p := range slices.SortedFunc(maps.Values(parts), func(a, b part) int {
		return cmp.Or(cmp.Compare(b.lost, a.lost), cmp.Compare(a.name, b.name))
	}) {
		if p.lost == p.of && g.tooMuch(p.lost, p.of) {
			lost = append(lost, everyRow+p.name)
		} else if g.tooMuch(p.lost, p.of) {
			lost = append(lost, fmt.Sprintf("%d of the %d rows of %s", p.lost, p.of, p.name))
		}
	}
	return lost
}

func (t tally) hasHouseCodes() bool {
	for s := range t {
		if s.HouseCode != "" {
			return true
		}
	}
	return false
}
