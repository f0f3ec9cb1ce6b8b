package rowfile

import (
	"cmp"
	"fmt"
	"hash/maphash"
	"strings"

	"example.org/assay/datasets/internal/memo"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
)

// The parts of a sale that say whether two rows are copies: first those of its
// key, and then its values.
const (
	marketPart = iota
	marketCodePart
	housePart
	houseCodePart
	productPart
	slipPart
	linePart
	line2Part
	awardedPart
	loadedPart
	firstValuePart
)

var partColumns = [...]lots.Column{
	lots.MarketName, "market_code", lots.House, "house_code", lots.Product, lots.Slip, lots.Line, "line2", "awarded_at", lots.LoadedAt,
	lots.Variety, lots.Origin, lots.Grade, "size", "unit", lots.UnitSize, lots.Price, lots.Quantity,
}

// totalsPartColumns are the parts of a row of totals, which its method, packaging and sums tell from others.
var totalsPartColumns = [len(partColumns)]lots.Column{
	lots.MarketName, "market_code", lots.House, "house_code", lots.Product, lots.Slip, lots.Line, lots.SaleMethod, "awarded_at", lots.LoadedAt,
	lots.Variety, lots.Origin, lots.Grade, "size", "packaging", lots.UnitSize, lots.TotalWon, lots.TotalKg,
}

// A part is one cell of a row: its text without the padding, and a hash of that
// or of its number. An empty cell is zero.
type part struct {
	text string
	hash uint64
}

// A sale is what a row shares with its copies. Among a million rows, two hashes
// meet by chance on about one day in thirty million.
type sale struct {
	key, whole   uint64 // without and with its values
	values, slip uint64 // whole without its slip and lines, and the slip alone
	loaded       string
	house        int32 // in copyFinder.houses
	keyed        bool  // it has a slip, a line and a load time
	fullKey      bool  // and an award time, and all else that tells it from other sales
	dated        bool  // it has an award time
	resent       bool
}

// A copyFinder takes a day's rows one at a time, and keeps only their sales.
type copyFinder struct {
	settled bool
	columns [len(partColumns)]lots.Column
	sales   []sale
	houses  []lots.HouseProduct
	houseAt map[uint64]int32
	seeds   [len(partColumns)]maphash.Seed

	// The rest is for addRow.
	slots  [len(partColumns)]int
	values [len(partColumns)]*feed.Value // of the last row
	parts  [len(partColumns)]part
	seen   [len(partColumns)]memo.Table[part]
}

func newCopyFinder(from lots.Feed, rows int) *copyFinder {
	c := &copyFinder{settled: from == lots.Settled, columns: partColumns, sales: make([]sale, 0, rows), houseAt: map[uint64]int32{}}
	if from == lots.Totals {
		c.columns = totalsPartColumns
	}
	for i, name := range c.columns {
		c.seeds[i], c.slots[i] = maphash.MakeSeed(), columnByName[name].slot()
	}
	c.seeds[marketCodePart], c.seeds[houseCodePart] = c.seeds[marketPart], c.seeds[housePart] // a name stands in for a code
	return c
}

func (c *copyFinder) part(i int, cell Cell) part {
	switch text := strings.TrimSpace(cell.Text); {
	case text != "":
		return part{text, maphash.String(c.seeds[i], text)}
	case cell.Number != 0:
		return part{hash: maphash.Comparable(c.seeds[i], cell.Number)}
	}
	return part{}
}

func (c *copyFinder) addRow(r *feed.Row) {
	for i, slot := range c.slots {
		v := r.At(slot)
		if v == c.values[i] {
			continue
		}
		if c.values[i], c.parts[i] = v, (part{}); v == nil {
			continue
		}
		p, found := c.seen[i].At(v)
		if !found {
			*p = c.part(i, columnByName[c.columns[i]].Cell(v))
		}
		c.parts[i] = *p
	}
	c.addParts()
}

// addFile adds every row of a file, from its columns.
func (c *copyFinder) addFile(f *File) error {
	var codes [len(partColumns)][]int32
	var parts [len(partColumns)][]part
	for i, name := range c.columns {
		column, err := f.coded(columnByName[name])
		if err != nil {
			return fmt.Errorf("column %s: %w", name, err)
		}
		codes[i] = column.Codes
		defer spareCodes.Put(&column.Codes)
		for _, cell := range column.Cells {
			parts[i] = append(parts[i], c.part(i, cell))
		}
	}
	for row := range f.Len() {
		for i := range codes {
			c.parts[i] = parts[i][codes[i][row]]
		}
		c.addParts()
	}
	return nil
}

// addParts adds the sale of c.parts.
func (c *copyFinder) addParts() {
	p := &c.parts
	market, house := cmp.Or(p[marketCodePart].hash, p[marketPart].hash), cmp.Or(p[houseCodePart].hash, p[housePart].hash)
	place := market ^ house ^ p[productPart].hash
	at, known := c.houseAt[place]
	if !known {
		at, c.houseAt[place] = int32(len(c.houses)), int32(len(c.houses))
		c.houses = append(c.houses, lots.HouseProduct{Venue: lots.Venue{Market: p[marketPart].text, House: p[housePart].text}, Product: p[productPart].text})
	}
	s := sale{values: place ^ p[awardedPart].hash, slip: p[slipPart].hash, loaded: p[loadedPart].text, house: at}
	s.key = s.values ^ s.slip ^ p[linePart].hash
	s.whole = s.key ^ p[line2Part].hash
	if s.dated = p[awardedPart].hash != 0; c.settled || !s.dated {
		s.key = s.whole
	}
	for _, value := range p[firstValuePart:] {
		s.whole, s.values = s.whole^value.hash, s.values^value.hash
	}
	s.keyed = p[slipPart].hash != 0 && p[linePart].hash != 0 && s.loaded != ""
	// Slips are numbered within a house. Where that is not known, a copy must have the same values too.
	distinct := market != 0 && house != 0 && (!c.settled || !s.dated || p[line2Part].hash != 0)
	if s.fullKey = distinct && s.dated; !distinct {
		s.key = s.whole
	}
	c.sales = append(c.sales, s)
}
