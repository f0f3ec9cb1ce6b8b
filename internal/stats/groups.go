package stats

import (
	"cmp"
	"slices"
	"strings"

	"example.org/assay/internal/stats/num"
)

// A Source is where a volume comes from.
type Source string

// The sources. One figure never has both.
const (
	FromLots   Source = "lots"   // what the feed shows, which lacks many private-treaty sales
	FromTotals Source = "totals" // what the auction houses settled
)

// Groups are some days' sales, summed by group.
type Groups struct {
	source Source
	sums   []groupSum      // in the order of their keys
	traced map[*group]bool // those that are neither new nor gone, even with no sum
}

type groupSum struct {
	*group
	counts
	weighed   int32 // the lots with a weight
	volume          // from the source
	median    float64
	distorted *Distortion
}

// A dayPart is a part, with the sales that hold its lots.
type dayPart struct {
	*Sales
	*part
}

func (p dayPart) lots() (perKg, kg []float64) {
	if p.perKg == nil { // see Together
		return nil, nil
	}
	return p.perKg[p.first:][:p.counts.lots], p.kg[p.first:][:p.counts.lots]
}

// SumGroups sums some days' lots. With [FromTotals] the volumes are those of the same days' totals.
func SumGroups(sold, settled []Sales, from Source) Groups {
	if from == FromLots {
		settled = nil
	}
	traced := map[*group]bool{}
	for _, s := range sold {
		for _, g := range s.traces {
			traced[g] = true
		}
		if from == FromLots {
			settled = append(settled, Sales{parts: s.unseen})
		}
	}
	size := 0
	days := slices.Concat(sold, settled)
	for _, s := range days {
		size += len(s.parts)
	}
	parts, keys, numbers := make([]dayPart, 0, size), make([]int32, 0, size), make(map[*group]int32, size/max(len(days), 1))
	for d := range days {
		for i := range days[d].parts {
			p := &days[d].parts[i]
			parts, keys = append(parts, dayPart{&days[d], p}), append(keys, numberOf(numbers, p.group))
		}
	}
	byGroup, g := new(num.Buckets).Sort(keys, int32(len(numbers))), Groups{from, make([]groupSum, len(numbers)), traced}
	var own []dayPart
	var prices []float64
	for number := range g.sums {
		own = own[:0]
		for _, place := range byGroup.Of(int32(number)) {
			own = append(own, parts[place])
		}
		g.sums[number], prices = sumParts(own, from, prices[:0])
	}
	slices.SortFunc(g.sums, func(a, b groupSum) int { return strings.Compare(a.key, b.key) })
	return g
}

// sumParts sums the parts of one group. It gathers their prices in a buffer, which it returns.
func sumParts(parts []dayPart, from Source, prices []float64) (groupSum, []float64) {
	s := groupSum{group: parts[0].group}
	var sold, settled volumeSum
	for _, p := range parts {
		if p.counts.lots == 0 {
			settled.add(p.volume)
			continue
		}
		perKg, _ := p.lots()
		prices = append(prices, perKg...)
		s.add(p.counts)
		sold.add(p.volume)
	}
	if s.median, s.weighed, s.volume = num.Median(prices), sold.rows, sold.total(); from == FromTotals {
		s.volume = settled.total()
	} else if s.known() {
		s.distorted = s.distortion(parts)
	}
	return s, prices
}

// Source returns where the volumes are from.
func (g Groups) Source() Source { return g.source }

// Len returns the number of groups.
func (g Groups) Len() int { return len(g.sums) }

// take removes the first group and returns it, if it has the key.
func (g *Groups) take(key string) *groupSum {
	for len(g.sums) > 0 && g.sums[0].key < key {
		g.sums = g.sums[1:]
	}
	if len(g.sums) == 0 || g.sums[0].key != key {
		return nil
	}
	first := &g.sums[0]
	g.sums = g.sums[1:]
	return first
}

// whole returns the volume of all the groups. That of lots is not known if only the totals show one of them.
func (g Groups) whole() volume {
	var sum volumeSum
	for i := range g.sums {
		if g.source == FromLots && g.sums[i].lots == 0 {
			return volume{}
		}
		sum.add(g.sums[i].volume)
	}
	return sum.total()
}

// ranks returns each group's place by median, from 1, or 0 if it has none, and whether it shares it.
func (g Groups) ranks(minLots int) (ranks []int, tied []bool) {
	ranks, tied = make([]int, len(g.sums)), make([]bool, len(g.sums))
	var order []int
	for i := range g.sums {
		if s := &g.sums[i]; int(s.lots-s.repeated) >= minLots && s.median > 0 && s.stated {
			order = append(order, i)
		}
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(g.sums[b].median, g.sums[a].median) })
	first := -1 // of the latest rank
	for place, i := range order {
		if first >= 0 && g.sums[i].median >= g.sums[first].median*(1-tolerance) {
			ranks[i], tied[i], tied[first] = ranks[first], true, true
		} else {
			ranks[i], first = place+1, i
		}
	}
	return ranks, tied
}
