package stats

import (
	"math"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/stats/num"
)

// A goodsKey is what lots must share to be the same goods. Texts are by their codes.
type goodsKey struct {
	variety, town, grade int32
	mg                   float64 // of a pack, rounded
}

// A slipKey is one slip's lots of some goods.
type slipKey struct{ goods, market, house, slip int32 }

// A quote is what one market paid for some goods on one day.
type quote struct {
	market   int32 // its place in Pair.Markets
	lots     int32
	logPrice float64
}

// quotes returns the quotes for each of the pair's goods, in the order of the
// markets, and counts what the lots do not say of their goods.
func (p Pair) quotes() (byGoods [][]quote, counts LotCounts) {
	s := p.goodsBySlip()
	var (
		slipLots = new(num.Buckets).Sort(s.slipOf, int32(len(s.slips)))
		goodsOf  = make([]int32, len(s.slips))
	)
	for i, slip := range s.slips {
		goodsOf[i] = slip.goods
	}
	goodsSlips := new(num.Buckets).Sort(goodsOf, s.goods) // a market's slips stay together
	all, byGoods := make([]quote, 0, len(s.slips)), make([][]quote, s.goods)
	var prices, logs []float64
	for goods := range s.goods {
		first, slips, n := len(all), goodsSlips.Of(goods), 0
		for i, slip := range slips {
			prices = prices[:0]
			for _, lot := range slipLots.Of(slip) {
				prices = append(prices, s.prices[lot])
			}
			logs, n = append(logs, num.MedianLog(prices)), n+len(prices)
			if market := s.slips[slip].market; i == len(slips)-1 || s.slips[slips[i+1]].market != market {
				all = append(all, quote{market, int32(n), num.Median(logs)})
				logs, n = logs[:0], 0
			}
		}
		byGoods[goods] = all[first:]
	}
	return byGoods, s.counts
}

// slipGroups are a pair's lots that have an origin, grouped by goods and slip.
type slipGroups struct {
	prices []float64 // of each lot, in won/kg
	slipOf []int32   // each lot's place in slips
	slips  []slipKey // in the order of the markets
	goods  int32     // how many there are
	counts LotCounts
}

func (p Pair) goodsBySlip() slipGroups {
	const lotsPerSlip, lotsPerGoods = 4, 16 // roughly, to make room
	n := 0
	for i := range p.Markets {
		n += p.Markets[i].Lots
	}
	var (
		d              = p.day
		towns, origin  = d.towns(), d.text(lots.Origin).Codes
		variety, grade = d.text(lots.Variety).Codes, d.text(lots.Grade).Codes
		house, slip    = d.text(lots.House).Codes, d.text(lots.Slip).Codes
		s              = slipGroups{prices: make([]float64, 0, n), slipOf: make([]int32, 0, n), slips: make([]slipKey, 0, n/lotsPerSlip)}
		goodsNumbers   = make(map[goodsKey]int32, n/lotsPerGoods)
		lastGoods      goodsKey // a lot is mostly like the one before, which saves looking it up
		key            slipKey
		number         int32
	)
	for market := range p.Markets {
		rows := p.Markets[market].rows
		slipNumbers := make(map[slipKey]int32, len(rows)/lotsPerSlip)
		first, last := int32(len(s.slips)), slipKey{market: -1}
		for _, row := range rows {
			goods := goodsKey{variety[row], towns[origin[row]], grade[row], math.Round(d.packKg(row) * 1e6)}
			if goods.town == 0 {
				s.counts.NoOrigin++
				continue
			}
			if goods.variety == 0 {
				s.counts.NoVariety++
			}
			if goods.grade == 0 {
				s.counts.NoGrade++
			}
			if goods.mg == 0 {
				s.counts.NoPack++
			}
			if goods != lastGoods {
				lastGoods, key.goods = goods, numberOf(goodsNumbers, goods)
			}
			if key.market, key.house, key.slip = int32(market), house[row], slip[row]; key != last {
				if last, number = key, first+numberOf(slipNumbers, key); int(number) == len(s.slips) {
					s.slips = append(s.slips, key)
				}
			}
			s.prices, s.slipOf = append(s.prices, d.perKg(row)), append(s.slipOf, number)
		}
	}
	s.goods, s.counts.Lots = int32(len(goodsNumbers)), n
	return s
}
