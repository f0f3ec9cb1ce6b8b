package rowfile

import (
	"math"
	"slices"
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
		if i > 0 && sizeOf(r) == sizeOf(&rows[i-1]) && unitOf(r) != nil && unitOf(r) == unitOf(&rows[i-1]) {
			packs[i] = packs[i-1]
			continue
		}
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
	var (
		product, slip, awarded = text(feed.Product), text(feed.Slip), text(feed.AwardedAt)
		market, marketCode     = text(feed.Market), text(feed.MarketCode)
		house, houseCode       = text(feed.House), text(feed.HouseCode)
		line, line2, loaded    = text(feed.Line), text(feed.Line2), text(feed.LoadedAt)
	)
	ids := make(map[string]int, len(rows))
	idOf := make([]int, len(rows))
	latest := make([]string, 1, len(rows)+1) // by id; id 0 is for rows with no key
	var key []byte
	for i := range rows {
		r := &rows[i]
		sale := [...]string{codeOr(marketCode, market, r), codeOr(houseCode, house, r), slip(r), line(r), awarded(r), "-", product(r)}
		if from == lots.Settled {
			sale[5] = line2(r)
		}
		at := loaded(r)
		if at == "" || slices.Contains(sale[:6], "") {
			continue
		}
		key = key[:0]
		for _, s := range sale {
			key = append(append(key, s...), 0xFF) // which no UTF-8 holds
		}
		id := ids[string(key)]
		if id == 0 {
			id, latest = len(latest), append(latest, "")
			ids[string(key)] = id
		}
		idOf[i], latest[id] = id, max(latest[id], at)
	}
	resent := make([]bool, len(rows))
	for i, id := range idOf {
		resent[i] = loaded(&rows[i]) < latest[id]
	}
	return resent
}

func codeOr(code, name func(*feed.Row) string, r *feed.Row) string {
	if s := code(r); s != "" {
		return s
	}
	return name(r)
}
