package spool

import (
	"cmp"
	"encoding/binary"
	"math/bits"

	"example.org/assay/datasets/internal/memo"
	"example.org/assay/internal/feed"
)

// A pack is rows in little memory. Each distinct value is held once, and a row
// holds only the fields in which it differs from the one before it.
type pack struct {
	// codes has for each row a mask of the feed's fields that changed, the code of
	// each, the number of its other fields, and a code for the name and value of each.
	codes  []byte
	values []*feed.Value // by code; 0 is an absent field
}

var knownFields = len(feed.Fields())

// A packer makes a pack.
type packer struct {
	pack
	id     uint32
	recent []memo.Table[recentCode] // by field; all packers share it
	size   int                      // about how many bytes it takes
	last   []*feed.Value
	codeOf []map[*feed.Value]uint32 // by field, since small maps stay in the cache; the last is for other fields
	names  map[feed.Field]*feed.Value
}

// A recentCode is the code that a packer has given a value.
type recentCode struct{ by, code uint32 }

func (s *Spool) newPacker() *packer {
	if s.packers++; s.recent == nil {
		s.recent = make([]memo.Table[recentCode], knownFields+1)
	}
	return &packer{
		id: s.packers, recent: s.recent,
		pack: pack{values: []*feed.Value{nil}}, last: make([]*feed.Value, knownFields),
		codeOf: make([]map[*feed.Value]uint32, knownFields+1), names: map[feed.Field]*feed.Value{},
	}
}

func (p *packer) add(row *feed.Row) {
	before, changed := len(p.codes), uint64(0)
	for i, last := range p.last {
		if v := row.At(i); v != last {
			p.last[i], changed = v, changed|1<<i
		}
	}
	for p.codes = binary.AppendUvarint(p.codes, changed); changed != 0; changed &= changed - 1 {
		i := bits.TrailingZeros64(changed)
		p.put(i, p.last[i])
	}
	others := row.Unknown()
	p.codes = binary.AppendUvarint(p.codes, uint64(len(others)))
	for _, field := range others {
		if p.names[field] == nil {
			p.names[field] = feed.String(string(field))
		}
		p.put(knownFields, p.names[field])
		p.put(knownFields, row.Value(field))
	}
	p.size += len(p.codes) - before
}

func (p *packer) put(field int, v *feed.Value) {
	if v == nil {
		p.codes = append(p.codes, 0)
		return
	}
	recent, found := p.recent[field].At(v)
	if !found || recent.by != p.id {
		*recent = recentCode{p.id, p.code(field, v)}
	}
	p.codes = binary.AppendUvarint(p.codes, uint64(recent.code))
}

// code returns a value's code, and gives it one if it is new.
func (p *packer) code(field int, v *feed.Value) uint32 {
	const overhead = 96 // what a distinct value costs in memory besides its text
	code, ok := p.codeOf[field][v]
	if !ok {
		if p.codeOf[field] == nil {
			p.codeOf[field] = map[*feed.Value]uint32{}
		}
		code, p.values = uint32(len(p.values)), append(p.values, v)
		p.codeOf[field][v] = code
		p.size += len(v.Text()) + overhead
	}
	return code
}

// each yields the rows, and reports whether it came to their end.
func (p *pack) each(yield func(*feed.Row) bool) bool {
	codes := numbers(p.codes)
	var known, whole feed.Row
	for len(codes) > 0 {
		for changed := codes.next(); changed != 0; changed &= changed - 1 {
			known.SetAt(bits.TrailingZeros64(changed), p.values[codes.next()])
		}
		row := &known
		if others := codes.next(); others > 0 {
			row, whole = &whole, known
			for range others {
				name := feed.Field(p.values[codes.next()].Text())
				row.SetValue(name, p.values[codes.next()])
			}
		}
		if !yield(row) {
			return false
		}
	}
	return true
}

// numbers is a run of varints.
type numbers []byte

func (n *numbers) next() uint64 {
	x, size := binary.Uvarint(*n)
	*n = (*n)[size:]
	return x
}

// appendValues appends the number of values, and each one's length and text. A
// value that is no string comes as JSON, with the lowest bit of its length set.
func (p *pack) appendValues(dst []byte) []byte {
	dst = binary.AppendUvarint(dst, uint64(len(p.values)))
	for _, v := range p.values[1:] {
		text, isJSON := v.Text(), uint64(0)
		if !v.IsString() {
			text, isJSON = `{"":`+cmp.Or(text, "null")+"}", 1
		}
		dst = append(binary.AppendUvarint(dst, uint64(len(text))<<1|isJSON), text...)
	}
	return dst
}

// decodePack reads what appendValues wrote, followed by the codes.
func decodePack(data numbers) (*pack, error) {
	p := &pack{values: make([]*feed.Value, data.next())}
	var decoder feed.Decoder
	var row feed.Row
	for code := 1; code < len(p.values); code++ {
		length := data.next()
		text := data[:length>>1]
		if data = data[len(text):]; length&1 == 0 {
			p.values[code] = feed.String(string(text))
		} else if _, err := decoder.Scan(text, &row); err != nil {
			return nil, err
		} else {
			p.values[code] = row.Value("")
		}
	}
	p.codes = data
	return p, nil
}
