//go:build !race

// The race detector would make this take many minutes, so its builds leave it out.

package measure_test

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/stats/num"
	"example.org/assay/reports"
	"example.org/assay/stats/result"
)

var record = flag.String("record", "", "the `file` in which the calibration saves its counts")

// rounds returns how often a calibration shuffles: as in the published counts
// with ASSAY_LONG, and otherwise only the first few times of that sequence.
func rounds(few, published int) int {
	if os.Getenv("ASSAY_LONG") != "" {
		return published
	}
	return few
}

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
				if product.At(row) != name || table.Flags(lots.Resent)[row] || !(price[row] > 0 && kg[row] > 0 && quantity[row] > 0) {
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
// test and hide the fault that it looks for.
func TestLeadCalibration(t *testing.T) {
	decks := realDecks(t)
	fields := []*score{{Markets: 2}, {Markets: 5}, {Markets: 32}}
	t.Run("markets", func(t *testing.T) {
		for _, all := range fields {
			t.Run(fmt.Sprint(all.Markets), func(t *testing.T) {
				t.Parallel()
				for _, name := range slices.Sorted(maps.Keys(sizings)) {
					s, r := &score{Markets: all.Markets}, num.Random(t.Name(), name)
					for range rounds(1, 5) {
						for _, d := range decks {
							d.play(r, sizings[name](r, d, s.Markets), s, all)
						}
					}
					t.Logf("%s hands: %+v", name, *s)
				}
				if all.FalseLead.share() > 0.05 || all.CloseRace.share() > 0.1 || all.Found.share() < 0.9 || all.Covered.share() < 0.93 {
					t.Errorf("out of bounds: %+v", *all)
				}
			})
		}
	})
	saveCounts(t, len(decks), "pairs", fields)
}

// saveCounts writes a calibration's counts to the file of -record, if there is one.
func saveCounts[T any](t *testing.T, n int, unit string, counts T) {
	t.Helper()
	if *record == "" {
		return
	}
	var saved bytes.Buffer
	err := reports.WriteJSON(&saved, result.Envelope[T]{Header: result.Header{Sample: result.Sample{N: n, Unit: unit}}, Result: counts})
	if err := errors.Join(err, os.WriteFile(*record, saved.Bytes(), 0o666)); err != nil {
		t.Fatal(err)
	}
}

// A score counts what happened in the deals to so many markets.
type score struct {
	Markets   int   `json:"markets"`
	FalseLead count `json:"false_lead"` // clear, though no market is dearer
	CloseRace count `json:"close_race"` // clear, though two doubled markets are equally dear
	Found     count `json:"found"`      // clear, for the one doubled market
	Covered   count `json:"covered"`    // an interval holds the median of the whole deck
}

type count struct {
	K int `json:"k"`
	N int `json:"n"`
}

func (c *count) add(hit bool) {
	if c.N++; hit {
		c.K++
	}
}

func (c *count) share() float64 { return float64(c.K) / float64(c.N) }

// play deals with no market doubled, with one and with two.
func (d deck) play(r *rand.Rand, hands []int, scores ...*score) {
	for doubled := range 3 {
		p := d.deal(r, hands, doubled)
		if !p.Measurable() {
			continue
		}
		contest := p.Contest()
		isClear := contest.Lead == stats.Clear
		for _, s := range scores {
			switch doubled {
			case 0:
				s.FalseLead.add(isClear)
				for _, m := range contest.Markets {
					if m.Interval != nil {
						s.Covered.add(m.Interval[0] <= d.median && d.median <= m.Interval[1])
					}
				}
			case 1:
				s.Found.add(isClear && slices.Equal(p.Top(stats.ByMedian), []string{"0"}))
			case 2:
				s.CloseRace.add(isClear)
			}
		}
	}
}
