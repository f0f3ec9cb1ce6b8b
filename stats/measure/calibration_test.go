package measure_test

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/stats"
	"example.org/assay/stats/internal/num"
)

var deals = flag.Int("deals", 1, "how often the calibration deals each real pair, in each setting")

// A deck is a real pair's slips, and how many of them each market had.
type deck struct {
	slips  [][]lots.Lot
	hands  []int
	median float64
}

func realDecks(t *testing.T) []deck {
	t.Helper()
	s := fruit(t)
	snaps, err := s.Snapshots(store.Filter{})
	if err != nil {
		t.Fatal(err)
	}
	var decks []deck
	for _, snap := range snaps {
		table, err := s.Table(snap, slices.Concat(stats.DefaultMethod.Columns(), stats.SlipColumns)...)
		if err != nil {
			t.Fatal(err)
		}
		product, market, house, slip := table.Text(lots.Product), table.Text(lots.MarketName), table.Text(lots.House), table.Text(lots.Slip)
		price, kg, quantity := table.Numbers(lots.Price), table.Numbers(lots.PackKg), table.Numbers(lots.Quantity)
		for _, name := range snap.Products {
			d := deck{hands: make([]int, len(market.Names))}
			index := map[[3]int32]int{}
			var prices []float64
			for row := range table.Len() {
				if product.At(row) != name || table.IsResent(row) || !(price[row] > 0 && kg[row] > 0 && quantity[row] > 0) {
					continue
				}
				key := [3]int32{market.Codes[row], house.Codes[row], slip.Codes[row]}
				if _, ok := index[key]; !ok {
					index[key], d.slips = len(d.slips), append(d.slips, nil)
					d.hands[key[0]]++
				}
				d.slips[index[key]] = append(d.slips[index[key]],
					lots.Lot{Product: "p", Slip: fmt.Sprint(index[key]), Price: price[row], PackKg: kg[row], Quantity: 1})
				prices = append(prices, price[row]/kg[row])
			}
			d.hands, d.median = slices.DeleteFunc(d.hands, func(n int) bool { return n == 0 }), num.Median(prices)
			decks = append(decks, d)
		}
	}
	return decks
}

// deal gives whole slips to markets at random, so that none is truly dearer.
// Then it fills the first few markets well and doubles their prices.
func (d deck) deal(r *rand.Rand, hands []int, doubled int) stats.Pair {
	var dealt []lots.Lot
	order := r.Perm(len(d.slips))
	for market, hand := range hands {
		name, first := fmt.Sprint(market), len(dealt)
		for n := 0; len(order) > 0 && (n < hand || market < doubled && (n < 20 || len(dealt)-first < 200)); n++ {
			for _, lot := range d.slips[order[0]] {
				if lot.Market = name; market < doubled {
					lot.Price *= 2
				}
				dealt = append(dealt, lot)
			}
			order = order[1:]
		}
	}
	return stats.NewDay("2026-08-14", lots.TableOf(dealt), stats.Method{}).Pair("p")
}

// The ways of sizing the markets' hands: as real markets are, in equal shares,
// and just large enough to be trusted, where a bootstrap is at its weakest.
var sizings = map[string]func(r *rand.Rand, d deck, markets int) []int{
	"real": func(r *rand.Rand, d deck, markets int) []int {
		hands := slices.Clone(d.hands)
		r.Shuffle(len(hands), func(i, j int) { hands[i], hands[j] = hands[j], hands[i] })
		return hands[:min(markets, len(hands))]
	},
	"equal": func(_ *rand.Rand, d deck, markets int) []int {
		return slices.Repeat([]int{len(d.slips) / markets}, markets)
	},
	"small": func(r *rand.Rand, _ deck, markets int) []int {
		hands := make([]int, markets)
		for i := range hands {
			hands[i] = 1 + r.IntN(12)
		}
		return hands
	},
}

// The lead is calibrated on whole real slips: independent lots would pass this
// test and hide the fault that it looks for. Run it with -v -deals 10 for the
// rates of each setting.
func TestLeadCalibration(t *testing.T) {
	decks := realDecks(t)
	for _, markets := range []int{2, 5, 32} {
		t.Run(fmt.Sprint(markets, " markets"), func(t *testing.T) {
			t.Parallel()
			var all outcomes
			for _, name := range slices.Sorted(maps.Keys(sizings)) {
				var o outcomes
				r := num.Random(t.Name(), name)
				for range *deals {
					for _, d := range decks {
						d.play(r, sizings[name](r, d, markets), &o, &all)
					}
				}
				t.Logf("%s hands: %s", name, o)
			}
			t.Logf("in all: %s", all)
			if all[falseLead].share() > 0.05 || all[closeRace].share() > 0.1 || all[found].share() < 0.9 || all[covered].share() < 0.93 {
				t.Error("out of bounds")
			}
		})
	}
}

const (
	falseLead = iota // clear, though no market is dearer
	closeRace        // clear, though two doubled markets are equally dear
	found            // clear, for the one doubled market
	covered          // an interval holds the median of the whole deck
)

type (
	outcomes [covered + 1]outcome
	outcome  struct{ k, n int }
)

func (o outcome) share() float64 { return float64(o.k) / float64(o.n) }

func (o outcomes) String() string {
	return fmt.Sprintf("{k n} of false leads %v, false leads in a close race %v, doubled markets found %v, intervals that cover %v",
		o[falseLead], o[closeRace], o[found], o[covered])
}

func (d deck) play(r *rand.Rand, hands []int, scores ...*outcomes) {
	note := func(what int, hit bool) {
		for _, o := range scores {
			if o[what].n++; hit {
				o[what].k++
			}
		}
	}
	if p := d.deal(r, hands, 0); p.Measurable() {
		c := p.Contest()
		note(falseLead, c.Lead == stats.Clear)
		for _, m := range c.Markets {
			if m.Interval != nil {
				note(covered, m.Interval[0] <= d.median && d.median <= m.Interval[1])
			}
		}
	}
	if p := d.deal(r, hands, 1); p.Measurable() {
		note(found, p.Contest().Lead == stats.Clear && slices.Equal(p.Top(stats.ByMedian), []string{"0"}))
	}
	if p := d.deal(r, hands, 2); p.Measurable() {
		note(closeRace, p.Contest().Lead == stats.Clear)
	}
}
