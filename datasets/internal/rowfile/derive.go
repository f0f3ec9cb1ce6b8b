package rowfile

import (
	"cmp"
	"math"
	"strings"

	"example.org/assay/datasets/feed"
	"example.org/assay/datasets/lots"
)

// Derivation is the version of the rules in this file. Snapshots record it, so
// that a release that corrects a rule knows which files to derive again.
const Derivation = 1

// text returns a function that reads a field without its padding.
func text(f feed.Field) func(*feed.Row) string {
	get := feed.Getter(f)
	return func(r *feed.Row) string { return strings.TrimSpace(get(r).Text()) }
}

var unitOf, unitCodeOf = feed.Getter(feed.Unit), text(feed.UnitCode)

// UnitAssumed reports whether the row names no unit at all, and is read as kg.
func UnitAssumed(r *feed.Row) bool { return unitOf(r) == nil && unitCodeOf(r) == "" }

// PackKg returns each row's package weight, or NaN where it has none.
func PackKg(rows []feed.Row) []float64 {
	const kgCode = "12"
	sizeOf := feed.Getter(feed.UnitSize)
	packs := make([]float64, len(rows))
	for i := range rows {
		r := &rows[i]
		unit := unitOf(r).Text()
		if UnitAssumed(r) || unitOf(r) == nil && unitCodeOf(r) == kgCode {
			unit = "kg"
		}
		size, _ := sizeOf(r).Float()
		kg, ok := lots.Kilograms(size, unit)
		if !ok {
			kg = math.NaN()
		}
		packs[i] = kg
	}
	return packs
}

// Resent marks the rows of which the day holds a later copy. Some houses send
// a lot again and the feed keeps both. No row has a unique key and identical
// rows can be real, so only an earlier load time makes a row a copy, and a row
// that lacks part of the key never is one.
func Resent(from lots.Feed, rows []feed.Row) []bool {
	type sale struct{ product, market, house, slip, line, line2, awarded string }
	var (
		product, slip, awarded = text(feed.Product), text(feed.Slip), text(feed.AwardedAt)
		market, marketCode     = text(feed.Market), text(feed.MarketCode)
		house, houseCode       = text(feed.House), text(feed.HouseCode)
		line, line2, loaded    = text(feed.Line), text(feed.Line2), text(feed.LoadedAt)
	)
	ids := make(map[sale]int, len(rows))
	idOf := make([]int, len(rows))
	latest := []string{""} // by id; id 0 is for rows with no key
	for i := range rows {
		r := &rows[i]
		s := sale{
			product: product(r), market: cmp.Or(marketCode(r), market(r)), house: cmp.Or(houseCode(r), house(r)),
			slip: slip(r), line: line(r), awarded: awarded(r),
		}
		if from == lots.Settled {
			if s.line2 = line2(r); s.line2 == "" {
				continue
			}
		}
		if s.market == "" || s.house == "" || s.slip == "" || s.line == "" || s.awarded == "" || loaded(r) == "" {
			continue
		}
		id := ids[s]
		if id == 0 {
			id, latest = len(latest), append(latest, "")
			ids[s] = id
		}
		idOf[i], latest[id] = id, max(latest[id], loaded(r))
	}
	resent := make([]bool, len(rows))
	for i, id := range idOf {
		resent[i] = loaded(&rows[i]) < latest[id]
	}
	return resent
}
