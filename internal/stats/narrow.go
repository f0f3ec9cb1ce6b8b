package stats

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"example.org/assay/datasets/lots"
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
	return columns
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
	d := p.day
	byName := func(c lots.Column, match func(name string) bool) {
		text := d.text(c)
		matches := make([]bool, len(text.Names))
		for code, name := range text.Names {
			matches[code] = match(name)
		}
		p = p.where(func(row int32) bool { return matches[text.Codes[row]] })
	}
	if n.Variety != "" {
		byName(lots.Variety, func(name string) bool { return name == n.Variety })
	}
	if n.Grade != "" {
		byName(lots.Grade, func(name string) bool { return name == n.Grade })
	}
	if n.Origin != "" {
		byName(lots.Origin, func(name string) bool { return inArea(name, n.Origin) })
	}
	if len(n.Markets) > 0 {
		byName(lots.MarketName, func(name string) bool { return slices.Contains(n.Markets, name) })
	}
	if n.PackKg != 0 {
		p = p.where(func(row int32) bool { return math.Abs(d.kg[row]-n.PackKg) <= tolerance*n.PackKg })
	}
	return p
}

// A Kind is a variety in one pack size, and how many lots of it were sold.
type Kind struct {
	Variety string  `json:"variety"`
	PackKg  float64 `json:"pack_kg"`
	Lots    int     `json:"lots"`
}

// Kinds returns what the pair's lots are, commonest first. It reads the
// column [lots.Variety].
func (p Pair) Kinds() []Kind {
	variety := p.day.text(lots.Variety)
	counts := map[Kind]int{}
	for _, row := range p.usableRows() {
		counts[Kind{Variety: variety.At(int(row)), PackKg: p.day.kg[row]}]++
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
