package stats

import (
	"maps"
	"slices"

	"example.org/assay/datasets/lots"
)

// SlipColumns are the columns that anything about slips adds.
var SlipColumns = []lots.Column{lots.House, lots.Slip}

// slips returns the market's rows by consignment, with the slips in an order
// that the order of the rows cannot change. A house's lots that have no slip
// number count as one slip, which makes intervals wider, never narrower.
func (m Market) slips() [][]int32 {
	house, slip := m.day.text(lots.House), m.day.text(lots.Slip)
	byKey := map[int64][]int32{}
	for _, row := range m.rows {
		key := int64(house.Codes[row])<<32 | int64(slip.Codes[row])
		byKey[key] = append(byKey[key], row)
	}
	slips := make([][]int32, 0, len(byKey))
	for _, key := range slices.Sorted(maps.Keys(byKey)) {
		slips = append(slips, byKey[key])
	}
	return slips
}

// numbered reports whether any of the market's lots has a slip number.
func (m Market) numbered() bool {
	slip := m.day.text(lots.Slip)
	return slices.ContainsFunc(m.rows, func(row int32) bool { return slip.Codes[row] != 0 })
}

// Slips returns the number of consignments behind the market's lots, or 0 if
// they have no slip numbers.
func (m Market) Slips() int {
	if !m.numbered() {
		return 0
	}
	return len(m.slips())
}
