package fetch

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
)

// loss says what a day lacks that its trusted snapshots had, beyond an ordinary
// revision. Besides the last of them it looks at the largest since a loss was
// accepted, so that small losses cannot add up unseen.
func (c *Client) loss(m lots.Manifest, now tally, before []store.Snapshot) string {
	for i, snap := range slices.Backward(before) {
		if accepted(snap) {
			before = before[i:]
			break
		}
	}
	if len(before) == 0 {
		return ""
	}
	last := store.Day{Date: m.Date, Snapshots: before}.Best()
	baselines := []store.Snapshot{last}
	if largest := slices.MaxFunc(before, func(a, b store.Snapshot) int { return cmp.Compare(a.Rows, b.Rows) }); largest.Rows > last.Rows {
		baselines = append(baselines, largest)
	}
	for _, snap := range baselines {
		var lost []string
		if then, err := c.tallyStored(snap); err == nil {
			maps.DeleteFunc(then, func(s stall, _ int) bool { return !m.CompleteFor(s.product) })
			lost = losses(then, now)
		} else { // the feed will forget this day, so damage must not stop it being kept
			c.tell.notice("%s was compared with its last snapshot by size alone: %v", m.Date, err)
			if m.WholeDay() {
				lost = wholeDay.losses(tally{{}: snap.Rows}, now)
			}
		}
		since := " since " + snap.MeasuredAt.Format("2006-01-02 15:04")
		const named = 3
		switch {
		case len(lost) == 0:
			continue
		case len(now) == 0:
			return "went empty" + since
		case len(lost) > named:
			lost = append(lost[:named], "and others")
		}
		return "lost " + strings.Join(lost, ", ") + "," + since
	}
	return ""
}

// A grouping divides a day into parts, and says what is too much for one to lose.
type grouping struct {
	part    func(stall) (id, name string) // an empty id is in no part
	tooMuch func(lost, of int) bool
}

// The thresholds. The floors let a small part lose a lot or two to a correction.
func overRevision(lost, of int) bool { return lost >= 5 && lost*20 > of || lost >= 3 && lost*2 >= of }
func halfOrMore(lost, of int) bool   { return lost >= 5 && lost*2 >= of }
func orAll(tooMuch func(lost, of int) bool) func(lost, of int) bool {
	return func(lost, of int) bool { return lost == of || tooMuch(lost, of) }
}

var wholeDay = grouping{func(stall) (string, string) { return "day", "the day" }, orAll(overRevision)}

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
		{func(s stall) (string, string) { return s.product, s.product }, overRevision},
		{func(s stall) (string, string) { return s.market().MarketCode, s.Market }, orAll(overRevision)},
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
