package rowfile

import (
	"hash/maphash"
	"math/bits"
	"strings"

	"example.org/assay/datasets/internal/memo"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
)

// Resent marks the rows of which the day holds a later copy. Some houses send
// a lot again and the feed keeps both. No row has a unique key and identical
// rows can be real, so only an earlier load time makes a row a copy, and a row
// that lacks part of the key never is one.
func Resent(from lots.Feed, rows []feed.Row) []bool {
	c := newCopyFinder(from, len(rows))
	for i := range rows {
		c.add(&rows[i])
	}
	resent, _ := c.finish()
	return resent
}

// A copyFinder does the work of [Resent] on rows that come one at a time.
type copyFinder struct {
	settled bool
	sales   []sale // of each row

	market, marketCode, house, houseCode, slip, line, line2, awarded, product hashedField
}

// A sale is what a row shares with its copies, and when the row was loaded.
type sale struct {
	key    saleKey
	loaded *feed.Value // nil if the row lacks part of the key
}

// A saleKey is a hash of 127 bits, which no two sales will share. The last bit is
// set if the sale has no award time.
type saleKey [2]uint64

// A hashedField gives a field's part of a saleKey: a hash of its text without
// the padding, or zero if there is none. Each part has its own seeds.
type hashedField struct {
	slot  int
	seeds [2]maphash.Seed
	last  *feed.Value
	hash  saleKey // of last
	seen  memo.Table[saleKey]
}

func (f *hashedField) of(r *feed.Row) saleKey {
	if v := r.At(f.slot); v != f.last {
		f.last, f.hash = v, f.hashOf(v)
	}
	return f.hash
}

func (f *hashedField) hashOf(v *feed.Value) saleKey {
	if v == nil {
		return saleKey{}
	}
	hash, found := f.seen.At(v)
	if found {
		return *hash
	}
	*hash = saleKey{}
	if text := strings.TrimSpace(v.Text()); text != "" {
		*hash = saleKey{maphash.String(f.seeds[0], text), maphash.String(f.seeds[1], text) << 1}
	}
	return *hash
}

var loadedOf = feed.Getter(feed.LoadedAt)

func newCopyFinder(from lots.Feed, rows int) *copyFinder {
	c := &copyFinder{settled: from == lots.Settled, sales: make([]sale, 0, rows)}
	for field, f := range map[feed.Field]*hashedField{
		feed.Market: &c.market, feed.MarketCode: &c.marketCode, feed.House: &c.house, feed.HouseCode: &c.houseCode,
		feed.Slip: &c.slip, feed.Line: &c.line, feed.Line2: &c.line2, feed.AwardedAt: &c.awarded, feed.Product: &c.product,
	} {
		f.slot, f.seeds = Column{Field: field}.slot(), [...]maphash.Seed{maphash.MakeSeed(), maphash.MakeSeed()}
	}
	c.marketCode.seeds, c.houseCode.seeds = c.market.seeds, c.house.seeds // a name stands in for a code
	return c
}

func (c *copyFinder) add(r *feed.Row) {
	var none, line2 saleKey
	market, house, slip, line, awarded := c.marketCode.of(r), c.houseCode.of(r), c.slip.of(r), c.line.of(r), c.awarded.of(r)
	if market == none {
		market = c.market.of(r)
	}
	if house == none {
		house = c.house.of(r)
	}
	if c.settled || awarded == none {
		line2 = c.line2.of(r)
	}
	s := sale{loaded: loadedOf(r)}
	switch {
	case slip == none || line == none:
		s.loaded = nil
	case awarded == none:
		s.key[1] = 1
	case market == none || house == none || c.settled && line2 == none:
		s.loaded = nil
	}
	for _, part := range [...]saleKey{market, house, slip, line, line2, awarded, c.product.of(r)} {
		s.key[0] ^= part[0]
		s.key[1] ^= part[1]
	}
	c.sales = append(c.sales, s)
}

// finish marks the re-sent rows. It also counts those that look re-sent, but must
// be kept because they have no award time. The origin feed has many rows without one.
func (c *copyFinder) finish() (resent []bool, undated int) {
	// Nearly every sale comes once. A bit for a part of each key keeps most of those out of the map.
	words := make([]struct{ once, twice uint32 }, 1<<bits.Len(uint(len(c.sales)/2)))
	place := func(s sale) (word, bit uint32) { return uint32(s.key[0]) & uint32(len(words)-1), 1 << (s.key[0] >> 59) }
	for _, s := range c.sales {
		i, bit := place(s)
		words[i].twice |= words[i].once & bit
		words[i].once |= bit
	}
	var repeated []int
	latest := map[saleKey]string{}
	for i, s := range c.sales {
		if word, bit := place(s); words[word].twice&bit == 0 {
			continue
		}
		if at := strings.TrimSpace(s.loaded.Text()); at != "" {
			repeated, latest[s.key] = append(repeated, i), max(latest[s.key], at)
		}
	}
	resent = make([]bool, len(c.sales))
	for _, i := range repeated {
		switch s := c.sales[i]; {
		case strings.TrimSpace(s.loaded.Text()) == latest[s.key]:
		case s.key[1]&1 == 1:
			undated++
		default:
			resent[i] = true
		}
	}
	return resent, undated
}
