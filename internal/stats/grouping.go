package stats

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.org/assay/datasets/lots"
)

// groupable are the columns that prices can be grouped by.
var groupable = [...]lots.Column{lots.MarketName, lots.House, lots.Variety, lots.PackKg, lots.Origin, lots.Grade, lots.SaleMethod}

// A Grouping is the columns that split a product's lots, in order. The zero
// Grouping leaves them in one group.
type Grouping struct {
	columns [len(groupable)]lots.Column
	n       int
}

// GroupBy returns the grouping by some of [lots.MarketName], [lots.House],
// [lots.Variety], [lots.PackKg], [lots.Origin], [lots.Grade] and
// [lots.SaleMethod]. A column that is empty or repeated adds nothing.
func GroupBy(columns ...lots.Column) (g Grouping, err error) {
	for _, c := range columns {
		if c == "" || slices.Contains(g.Columns(), c) {
			continue
		}
		if !slices.Contains(groupable[:], c) {
			return Grouping{}, fmt.Errorf("prices cannot be grouped by %q", c)
		}
		g.columns[g.n] = c
		g.n++
	}
	return g, nil
}

// Columns returns the grouping's columns.
func (g Grouping) Columns() []lots.Column { return g.columns[:g.n:g.n] }

// Labels say what the lots of a group have in common. Only the fields that they
// were grouped by are set, and those only if the lots state them.
type Labels struct {
	// Market is also set for a house, since houses of two markets may share a name.
	Market  string  `json:"market,omitzero"`
	House   string  `json:"house,omitzero"`
	Variety string  `json:"variety,omitzero"`
	PackKg  float64 `json:"pack_kg,omitzero"` // to the milligram
	Origin  string  `json:"origin,omitzero"`  // the province and the town
	Grade   string  `json:"grade,omitzero"`
	Method  string  `json:"method,omitzero"`
}

// Of returns the label for a column of a grouping.
func (l Labels) Of(c lots.Column) string {
	if c == lots.PackKg {
		return strconv.FormatFloat(l.PackKg, 'f', -1, 64)
	}
	if text := l.text(c); text != nil {
		return *text
	}
	return ""
}

func (l *Labels) text(c lots.Column) *string {
	switch c {
	case lots.MarketName:
		return &l.Market
	case lots.House:
		return &l.House
	case lots.Variety:
		return &l.Variety
	case lots.Origin:
		return &l.Origin
	case lots.Grade:
		return &l.Grade
	case lots.SaleMethod:
		return &l.Method
	}
	return nil
}

// A groupCode stands for a row's cells in the columns of a grouping. Rows with
// the same code in one market have the same labels.
type groupCode struct {
	texts [len(groupable)]int32
	kg    float64
}

// coder returns a function that gives a row's code.
func (g Grouping) coder(d *Day) func(row int32) groupCode {
	var texts [][]int32
	for _, c := range g.Columns() {
		if c != lots.PackKg {
			texts = append(texts, d.text(c).Codes)
		}
	}
	byPack := len(texts) < g.n
	return func(row int32) (code groupCode) {
		for i, codes := range texts {
			code.texts[i] = codes[row]
		}
		if byPack {
			code.kg = d.kg[row]
		}
		return code
	}
}

// group returns the empty sales of a row's group, and a key that sorts it among the others.
func (g Grouping) group(d *Day, row int32) (key string, s *sales) {
	s = &sales{stated: g.n > 0, minLots: d.method.MinLots}
	var names []string
	for _, c := range g.Columns() {
		name := ""
		if c == lots.PackKg {
			s.labels.PackKg = math.Round(d.kg[row]*1e6) / 1e6
			name = s.labels.Of(c)
			key += fmt.Sprintf("%024.6f\x00", s.labels.PackKg)
		} else {
			if name = d.text(c).At(int(row)); c == lots.Origin {
				name = originTown(name)
			}
			if label := s.labels.text(c); label != nil {
				*label = name
			}
			key += name + "\x00"
		}
		if c == lots.House {
			s.labels.Market = d.market.At(int(row))
			key += s.labels.Market + "\x00"
		}
		names, s.stated = append(names, name), s.stated && name != "" && name != "-"
	}
	s.name = strings.Join(names, " / ")
	return strings.TrimSuffix(key, "\x00"), s
}
