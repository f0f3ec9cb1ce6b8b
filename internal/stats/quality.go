package stats

import (
	"cmp"
	"maps"
	"slices"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/stats/num"
)

// QualityColumns are the columns that [Pair.Inspect] adds.
var QualityColumns = append([]lots.Column{lots.LoadedAt, lots.Resent, lots.Doubled, awardedColumn}, SuspectColumns...)

// With the market, house, slip and line, this tells which row is a copy of which.
const awardedColumn lots.Column = "awarded_at"

// An Inspection is what is wrong with one pair's rows.
type Inspection struct {
	houses     map[houseKey]*[numFaults]int32
	weights    map[string]*weights // by market
	late       tally               // of the rows with a load time
	lateChange tally
	unlike     int // see Quality.ResentUnlike
	suspects   []Suspect
}

type houseKey struct{ market, house string }

type weights struct {
	kept, resent num.Sum
	doubled      bool // so neither is known
}

// Inspect looks over a pair's rows. It judges the effect of late rows on the
// top market only if ranked is set, which suits a pair that may be compared.
func (p Pair) Inspect(ranked bool) Inspection {
	d := p.day
	house, loaded, quantity := d.text(lots.House), d.text(lots.LoadedAt), d.table.Numbers(lots.Quantity)
	resent, doubled := d.table.Flags(lots.Resent), d.table.Flags(lots.Doubled)
	nextDay, _ := loaded.Code(string(p.Date.AddDays(1))) // codes are in the order of their names
	in := Inspection{houses: map[houseKey]*[numFaults]int32{}, weights: map[string]*weights{}, suspects: p.Suspects()}
	var (
		last   = [2]int32{-1, -1} // neighbouring rows are mostly of one house
		faults *[numFaults]int32
		w      *weights
	)
	for _, row := range p.rows() {
		if at := [2]int32{d.market.Codes[row], house.Codes[row]}; at != last {
			market := d.market.At(int(row))
			last, faults, w = at, entry(in.houses, houseKey{market, house.At(int(row))}), entry(in.weights, market)
		}
		faults[d.fault(row)]++
		if kg := d.kg[row] * quantity[row]; kg > 0 && d.kg[row] > 0 && (kg < impossibleKg || d.method.Rules == lots.Published) {
			if resent[row] {
				w.resent.Add(kg)
			} else {
				w.kept.Add(kg)
				w.doubled = w.doubled || doubled[row]
			}
		}
		if loaded.Codes[row] != 0 {
			in.late.add(loaded.Codes[row] >= nextDay)
		}
	}
	if ranked && in.late.k == 0 && in.late.n > 0 {
		in.lateChange.add(false)
	} else if ranked && in.late.n > 0 {
		onTime := p.where(func(row int32) bool { return loaded.Codes[row] < nextDay })
		in.lateChange.add(Flipped(p.Top(ByMedian), onTime.Top(ByMedian)))
	}
	in.unlike = p.resentUnlike()
	return in
}

// resentUnlike counts the re-sent rows that share neither their price nor their
// quantity with a row that was kept in their place.
func (p Pair) resentUnlike() int {
	d := p.day
	if !d.table.Has(awardedColumn) {
		return 0
	}
	house, slip, line, awarded := d.text(lots.House), d.text(lots.Slip), d.text(lots.Line), d.text(awardedColumn)
	sale := func(row int32) [5]int32 {
		return [5]int32{d.market.Codes[row], house.Codes[row], slip.Codes[row], line.Codes[row], awarded.Codes[row]}
	}
	resent := d.table.Flags(lots.Resent)
	dropped := map[[5]int32][]int32{}
	for _, row := range p.rows() {
		if resent[row] {
			dropped[sale(row)] = append(dropped[sale(row)], row)
		}
	}
	if len(dropped) == 0 {
		return 0
	}
	quantity := d.table.Numbers(lots.Quantity)
	for _, kept := range p.rows() {
		if copies := dropped[sale(kept)]; len(copies) > 0 && !resent[kept] {
			dropped[sale(kept)] = slices.DeleteFunc(copies, func(row int32) bool {
				return d.price[row] == d.price[kept] || quantity[row] == quantity[kept]
			})
		}
	}
	n := 0
	for _, copies := range dropped {
		n += len(copies)
	}
	return n
}

// Quality says which rows cannot be used, and what the feed's habits cost.
type Quality struct {
	Rows    int     `json:"rows"`
	LeftOut LeftOut `json:"left_out"`
	// ResentUnlike counts the re-sent rows whose later copy has another price and
	// another quantity. Each may be a correction, or a sale of its own.
	ResentUnlike int `json:"resent_unlike"`
	// Late is the rows loaded after their day, of those with a load time, and
	// LateChangesTop the pairs whose top market is another without them.
	Late           Rate           `json:"late"`
	LateChangesTop Rate           `json:"late_changes_top"`
	Houses         []HouseQuality `json:"houses"`   // most rows left out first
	Markets        []ResentWeight `json:"markets"`  // most overstated first; none with a doubled house
	Suspects       []Suspect      `json:"suspects"` // those that are in no sum first
}

// HouseQuality is the rows left out at one auction house.
type HouseQuality struct {
	Market  string  `json:"market"`
	House   string  `json:"house"`
	Rows    int     `json:"rows"`
	LeftOut LeftOut `json:"left_out"`
}

// A ResentWeight is how far counting re-sent lots overstates a market's trade.
type ResentWeight struct {
	Market       string  `json:"market"`
	Tonnes       float64 `json:"tonnes"`
	ResentTonnes float64 `json:"resent_tonnes"`
	Overstated   float64 `json:"overstated"`
}

// SumQuality sums up inspections.
func SumQuality(pairs []Inspection) Quality {
	var late, lateChange tally
	var suspects []Suspect
	unlike := 0
	houses, markets := map[houseKey]*HouseQuality{}, map[string]*weights{}
	for _, in := range pairs {
		unlike, suspects = unlike+in.unlike, append(suspects, in.suspects...)
		late.merge(in.late)
		lateChange.merge(in.lateChange)
		for key, faults := range in.houses {
			h, out := entry(houses, key), leftOut(*faults)
			*h = HouseQuality{key.market, key.house, h.Rows + int(faults[usable]) + out.Total(), h.LeftOut.plus(out)}
		}
		for market, w := range in.weights {
			sum := entry(markets, market)
			sum.kept.Add(w.kept.Total())
			sum.resent.Add(w.resent.Total())
			sum.doubled = sum.doubled || w.doubled
		}
	}
	q := Quality{Suspects: SortSuspects(suspects), ResentUnlike: unlike, Late: late.rate(), LateChangesTop: lateChange.rate()}
	for _, h := range houses {
		q.Rows, q.LeftOut, q.Houses = q.Rows+h.Rows, q.LeftOut.plus(h.LeftOut), append(q.Houses, *h)
	}
	slices.SortFunc(q.Houses, func(a, b HouseQuality) int {
		return cmp.Or(cmp.Compare(b.LeftOut.Total(), a.LeftOut.Total()), cmp.Compare(a.Market, b.Market), cmp.Compare(a.House, b.House))
	})
	for _, market := range slices.Sorted(maps.Keys(markets)) {
		if kept, again := markets[market].kept.Total(), markets[market].resent.Total(); kept > 0 && !markets[market].doubled {
			q.Markets = append(q.Markets, ResentWeight{market, kept / 1000, again / 1000, again / kept})
		}
	}
	slices.SortStableFunc(q.Markets, func(a, b ResentWeight) int { return cmp.Compare(b.Overstated, a.Overstated) })
	return q
}
