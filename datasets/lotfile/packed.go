package lotfile

import (
	"encoding/binary"
	"math/bits"
	"slices"

	"example.org/assay/datasets/feed"
)

// packedRows are rows in little memory, with almost no pointer for the collector
// to follow. Each distinct value is held once, and a row holds only the fields
// in which it differs from the one before it. They never leave the process.
type packedRows struct {
	// codes has for each row a mask of the feed's fields that changed, the code of
	// each, the number of its other fields, and a code for the name and value of each.
	codes []byte

	// Code 0 is an absent field. Code i is the value that ends at ends[i] in text,
	// unless it is among the few that are no strings.
	text      []byte
	ends      []uint32
	notString map[uint64]*feed.Value
}

// packRows packs the rows at some places.
func packRows(rows []feed.Row, places []int32) *packedRows {
	p := &packedRows{codes: make([]byte, 0, 32*len(places)), ends: []uint32{0}, notString: map[uint64]*feed.Value{}}
	codes, names := map[*feed.Value]uint64{nil: 0}, map[feed.Field]*feed.Value{}
	put := func(v *feed.Value) {
		code, ok := codes[v]
		if !ok {
			code = uint64(len(p.ends))
			if codes[v] = code; !v.IsString() {
				p.notString[code] = v
			}
			p.text = append(p.text, v.Text()...)
			p.ends = append(p.ends, uint32(len(p.text)))
		}
		p.codes = binary.AppendUvarint(p.codes, code)
	}
	columns := servedColumns()
	last := make([]*feed.Value, len(columns))
	for _, place := range places {
		row, changed := &rows[place], uint64(0)
		for i := range columns {
			if v := columns[i].of(row); v != last[i] {
				last[i], changed = v, changed|1<<i
			}
		}
		for p.codes = binary.AppendUvarint(p.codes, changed); changed != 0; changed &= changed - 1 {
			put(last[bits.TrailingZeros64(changed)])
		}
		others := row.Unknown()
		p.codes = binary.AppendUvarint(p.codes, uint64(len(others)))
		for _, field := range others {
			if names[field] == nil {
				names[field] = feed.String(string(field))
			}
			put(names[field])
			put(row.Value(field))
		}
	}
	p.codes, p.text = slices.Clone(p.codes), slices.Clone(p.text) // without the room to grow
	return p
}

// size returns about how many bytes the rows take.
func (p *packedRows) size() int {
	return len(p.codes) + len(p.text) + 4*len(p.ends) + valueOverhead*len(p.notString)
}

// appendTo unpacks the rows.
func (p *packedRows) appendTo(rows []feed.Row) []feed.Row {
	values := make([]*feed.Value, len(p.ends))
	for code := 1; code < len(values); code++ {
		if values[code] = p.notString[uint64(code)]; values[code] == nil {
			values[code] = feed.String(string(p.text[p.ends[code-1]:p.ends[code]]))
		}
	}
	codes := p.codes
	next := func() uint64 {
		n, size := binary.Uvarint(codes)
		codes = codes[size:]
		return n
	}
	columns := servedColumns()
	var known feed.Row
	for len(codes) > 0 {
		for changed := next(); changed != 0; changed &= changed - 1 {
			columns[bits.TrailingZeros64(changed)].set(&known, values[next()])
		}
		rows = append(rows, known)
		for range next() {
			name := feed.Field(values[next()].Text())
			rows[len(rows)-1].SetValue(name, values[next()])
		}
	}
	return rows
}
