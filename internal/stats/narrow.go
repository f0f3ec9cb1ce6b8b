package stats

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/naming"
)

// Narrowing picks out like goods, or the markets within a shipper's reach. A
// field left at zero picks everything.
type Narrowing struct {
	Variety string  `json:"variety,omitzero"` // its whole name
	PackKg  float64 `json:"pack_kg,omitzero"`
	// Origin is a province in its long or short form, a town, or both.
	Origin  string   `json:"origin,omitzero"`
	Grade   string   `json:"grade,omitzero"`
	Markets []string `json:"markets,omitempty"`
	// Houses are auction houses as people type them, each with its market before it or not.
	Houses []string `json:"houses,omitempty"`
}

// IsZero reports whether n picks everything.
func (n Narrowing) IsZero() bool {
	return len(n.Columns()) == 0 && n.PackKg == 0 && len(n.Markets) == 0
}

// Columns returns the columns that narrowing by n adds.
func (n Narrowing) Columns() []lots.Column {
	var columns []lots.Column
	if n.Variety != "" {
		columns = append(columns, lots.Variety)
	}
	if n.Origin != "" {
		columns = append(columns, lots.Origin)
	}
	if n.Grade != "" {
		columns = append(columns, lots.Grade)
	}
	if len(n.Houses) > 0 {
		columns = append(columns, lots.House)
	}
	return columns
}

// Takes reports whether n leaves a market, or a house, in.
func (n Narrowing) Takes(v lots.Venue) bool {
	return (len(n.Markets) == 0 || slices.Contains(n.Markets, v.Market)) && (len(n.Houses) == 0 || v.WholeMarket() || n.names(v))
}

func (n Narrowing) names(v lots.Venue) bool {
	return slices.ContainsFunc(n.Houses, func(typed string) bool { return naming.IsHouse(typed, v.Market, v.House) })
}

// Areas returns the names by which a Narrowing can pick an origin: its province
// or country, and then its town if it has one.
func Areas(origin string) []string {
	if province(origin) == "" {
		return nil
	}
	words := originWords(origin)
	if len(words) > 1 && (strings.HasSuffix(words[1], "시") || strings.HasSuffix(words[1], "군")) {
		return []string{words[0], words[1][:len(words[1])-len("시")]}
	}
	return words[:1]
}

// Narrow returns the part of the pair that n picks.
func (p Pair) Narrow(n Narrowing) Pair {
	if n.IsZero() {
		return p
	}
	return p.where(n.picker(&p.day.columns))
}

// picker returns the test of whether n picks a row.
func (n Narrowing) picker(c *columns) func(row int32) bool {
	var tests []func(row int32) bool
	byName := func(asked bool, column lots.Column, match func(name string) bool) {
		if asked {
			text := c.text(column)
			tests = append(tests, remembered(func(row int32) int32 { return text.Codes[row] }, func(row int32) bool { return match(text.At(int(row))) }))
		}
	}
	byName(len(n.Markets) > 0, lots.MarketName, func(name string) bool { return slices.Contains(n.Markets, name) })
	byName(n.Variety != "", lots.Variety, func(name string) bool { return name == n.Variety })
	byName(n.Grade != "", lots.Grade, func(name string) bool { return name == n.Grade })
	byName(n.Origin != "", lots.Origin, func(name string) bool { return inArea(name, n.Origin) })
	if len(n.Houses) > 0 {
		house := c.text(lots.House)
		tests = append(tests, remembered(func(row int32) [2]int32 { return [2]int32{c.market.Codes[row], house.Codes[row]} },
			func(row int32) bool {
				return n.names(lots.Venue{Market: c.market.At(int(row)), House: house.At(int(row))})
			}))
	}
	if n.PackKg != 0 {
		tests = append(tests, func(row int32) bool { return math.Abs(c.packKg(row)-n.PackKg) <= tolerance*n.PackKg })
	}
	return func(row int32) bool {
		return !slices.ContainsFunc(tests, func(passes func(int32) bool) bool { return !passes(row) })
	}
}

// remembered returns a test that is made once for all the rows with one key.
func remembered[K comparable](key func(row int32) K, test func(row int32) bool) func(row int32) bool {
	known := map[K]bool{}
	return func(row int32) bool {
		passes, ok := known[key(row)]
		if !ok {
			passes = test(row)
			known[key(row)] = passes
		}
		return passes
	}
}

// A Kind is a variety in one pack size, and how many lots of it were sold.
type Kind struct {
	Variety string  `json:"variety"`
	PackKg  float64 `json:"pack_kg,omitzero"`
	Lots    int     `json:"lots"`
}

// Kinds returns what the pair's lots are, commonest first. It reads the
// column [lots.Variety].
func (p Pair) Kinds() []Kind {
	variety := p.day.text(lots.Variety)
	counts := map[Kind]int{}
	for _, row := range p.usableRows() {
		counts[Kind{Variety: variety.At(int(row)), PackKg: p.day.packKg(row)}]++
	}
	kinds := make([]Kind, 0, len(counts))
	for k, n := range counts {
		kinds = append(kinds, Kind{k.Variety, k.PackKg, n})
	}
	slices.SortFunc(kinds, func(a, b Kind) int {
		return cmp.Or(cmp.Compare(b.Lots, a.Lots), cmp.Compare(a.Variety, b.Variety), cmp.Compare(a.PackKg, b.PackKg))
	})
	return kinds
}
