package stats

import (
	"cmp"
	"slices"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/naming"
)

// A Share is one market's part of some rows.
type Share struct {
	Market string  `json:"market"`
	Rows   int     `json:"rows"`
	Share  float64 `json:"share"`
}

// RowCounts are rows by market name, whether or not a rule set can use them.
type RowCounts map[string]int

// CountRows counts the first n rows of a column of markets.
func CountRows(markets lots.Text, n int) RowCounts {
	counts := RowCounts{}
	for _, code := range markets.Codes[:min(n, len(markets.Codes))] {
		counts[markets.Names[code]]++
	}
	return counts
}

// RowCounts counts the pair's rows.
func (p Pair) RowCounts() RowCounts {
	counts := RowCounts{}
	for _, row := range p.rows() {
		counts[p.day.market.At(int(row))]++
	}
	return counts
}

func (c RowCounts) total() int {
	total := 0
	for _, n := range c {
		total += n
	}
	return total
}

// shares lists the markets, largest first. Rows that name no market are in the
// total only.
func (c RowCounts) shares() []Share {
	var shares []Share
	total := float64(c.total())
	for market, n := range c {
		if market != "" && market != "-" {
			shares = append(shares, Share{market, n, float64(n) / total})
		}
	}
	slices.SortFunc(shares, func(a, b Share) int { return cmp.Or(cmp.Compare(b.Rows, a.Rows), cmp.Compare(a.Market, b.Market)) })
	return shares
}

// absent names the markets of the roster that have no row.
func (c RowCounts) absent() []string {
	var names []string
	for _, m := range naming.Roster() {
		if c[m.Name] == 0 {
			names = append(names, m.Name)
		}
	}
	return names
}

// Markets say how rows are spread over the markets.
type Markets struct {
	Rows int `json:"rows"`
	// DayTotal is the size of the whole days that the rows come from, and
	// ShareOfDay the rows' part of it. Both are nil when it is not known.
	DayTotal      *int     `json:"day_total"`
	ShareOfDay    *float64 `json:"share_of_day"`
	MarketsSeen   int      `json:"markets_seen"`
	MarketsListed int      `json:"markets_listed"`
	Absent        []string `json:"absent"`          // listed, and without a row here
	LargestToNext *float64 `json:"largest_to_next"` // nil with fewer than two markets
	Markets       []Share  `json:"markets"`         // largest first
}

// SumMarkets adds up counts from days that hold dayTotal rows in all, or an
// unknown number if that is 0.
func SumMarkets(counts []RowCounts, dayTotal int) Markets {
	all := RowCounts{}
	for _, c := range counts {
		for market, n := range c {
			all[market] += n
		}
	}
	m := Markets{Rows: all.total(), MarketsListed: len(naming.Roster()), Absent: all.absent(), Markets: all.shares()}
	if m.MarketsSeen = len(m.Markets); m.MarketsSeen > 1 {
		m.LargestToNext = ratio(m.Markets[0].Rows, m.Markets[1].Rows)
	}
	if dayTotal > 0 {
		m.DayTotal, m.ShareOfDay = &dayTotal, ratio(m.Rows, dayTotal)
	}
	return m
}
