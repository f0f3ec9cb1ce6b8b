package stats

import (
	"fmt"
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/naming"
	"example.org/assay/internal/stats/num"
)

// groupable are the columns that prices can be grouped by.
var groupable = [...]lots.Column{lots.MarketName, lots.House, lots.Variety, lots.PackKg, lots.Origin, lots.Grade, lots.SaleMethod}

// A Grouping is the columns that split a product's lots, in order. The zero
// Grouping leaves them in one group.
type Grouping struct {
	columns [len(groupable)]lots.Column
	n       int
	// groups has one copy of each group that was met, by key, so that days can be summed by its address.
	groups *sync.Map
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
	g.groups = new(sync.Map)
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

// A group is the rows that have the same labels.
type group struct {
	labels Labels
	name   string
	house  string // its bare name, in which two sources agree
	key    string // sorts it among the others; empty if the rows are not grouped
	stated bool   // it has every label of its grouping
}

var ungrouped = new(group)

// group returns the group of a row.
func (g Grouping) group(c *columns, row int32) *group {
	if g.n == 0 {
		return ungrouped
	}
	s := &group{stated: true}
	var names []string
	for _, column := range g.Columns() {
		name := ""
		if column == lots.PackKg {
			if kg := c.packKg(row); kg > 0 {
				s.labels.PackKg = math.Round(kg*1e6) / 1e6
				name = s.labels.Of(column)
			}
			s.key += fmt.Sprintf("%024.6f\x00", s.labels.PackKg)
		} else {
			if name = c.text(column).At(int(row)); column == lots.Origin {
				name = originTown(name)
			}
			*s.labels.text(column), s.key = name, s.key+name+"\x00"
		}
		if column == lots.House {
			s.labels.Market = c.market.At(int(row))
			s.key += s.labels.Market + "\x00"
		}
		names, s.stated = append(names, name), s.stated && name != "" && name != "-"
	}
	if known, ok := g.groups.Load(s.key); ok {
		return known.(*group)
	}
	s.name = strings.Join(names, " / ")
	s.house = naming.BareHouse(s.labels.House)
	known, _ := g.groups.LoadOrStore(s.key, s)
	return known.(*group)
}

// rowGroups number a day's rows, so that those of one group in one market have the same number.
type rowGroups struct {
	by      Grouping
	columns *columns
	numbers []int32  // of each row
	groups  []*group // by number, each found when it is first needed

	places, keys []int32 // for split
	buckets      num.Buckets
}

// of numbers the rows of a day, which is done once for all its products.
func (g Grouping) of(c *columns) *rowGroups {
	if c.groups != nil && c.groups.by == g {
		return c.groups
	}
	r, n := &rowGroups{by: g, columns: c, numbers: slices.Clone(c.market.Codes)}, len(c.market.Names)
	for _, column := range g.Columns() {
		switch column {
		case lots.MarketName:
		case lots.PackKg:
			sizes := map[uint64]int32{}
			n = r.refine(func(row int) int32 { return numberOf(sizes, math.Float64bits(math.Round(c.packKg(int32(row))*1e6))) })
		case lots.Origin:
			towns, origins := c.towns(), c.text(column).Codes
			n = r.refine(func(row int) int32 { return towns[origins[row]] })
		default:
			codes := c.text(column).Codes
			n = r.refine(func(row int) int32 { return codes[row] })
		}
	}
	r.groups, r.places, c.groups = make([]*group, n), make([]int32, n), r
	return r
}

// refine gives rows of one number different ones if their codes differ, and returns how many there are.
func (r *rowGroups) refine(code func(row int) int32) int {
	numbers, last, number := map[int64]int32{}, int64(-1), int32(0)
	for row, old := range r.numbers {
		if key := int64(old)<<32 | int64(code(row)); key != last { // neighbouring rows are mostly alike
			last, number = key, numberOf(numbers, key)
		}
		r.numbers[row] = number
	}
	return len(numbers)
}

// split divides some rows by their numbers, into n sets. These last until the next call.
func (r *rowGroups) split(rows []int32) (n int32, sets iter.Seq[[]int32]) {
	r.keys = r.keys[:0]
	for _, row := range rows {
		place := &r.places[r.numbers[row]] // from 1, and 0 between calls
		if *place == 0 {
			n++
			*place = n
		}
		r.keys = append(r.keys, *place-1)
	}
	for i, place := range r.buckets.Sort(r.keys, n).Places {
		r.buckets.Places[i], r.places[r.numbers[rows[place]]] = rows[place], 0
	}
	return n, func(yield func([]int32) bool) {
		for key := int32(0); key < n && yield(r.buckets.Of(key)); {
			key++
		}
	}
}

// newPart returns the empty part of a row's group and market.
func (r *rowGroups) newPart(row int32) part {
	g := &r.groups[r.numbers[row]]
	if *g == nil {
		*g = r.by.group(r.columns, row)
	}
	return part{group: *g, market: r.columns.market.At(int(row))}
}
