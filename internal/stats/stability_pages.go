package stats

import (
	"maps"
	"slices"

	"example.org/assay/datasets/lots"
)

// PageStability says whether a day's first page shows the same markets as the
// day before's.
type PageStability struct {
	SameMarkets Rate    `json:"same_markets"`
	SameLargest Rate    `json:"same_largest"`
	Overlap     Summary `json:"overlap"` // markets on both pages, over those on either
}

// SumPages compares the first pages of adjacent trading days.
func SumPages(pages map[lots.Date][]Share) PageStability {
	var same, largest tally
	var overlaps []float64
	dates := slices.Sorted(maps.Keys(pages))
	for i := 1; i < len(dates); i++ {
		a, b := pages[dates[i-1]], pages[dates[i]]
		if len(a) == 0 || len(b) == 0 || !adjacent(dates[i-1], dates[i], func(lots.Date) bool { return false }) {
			continue
		}
		both := 0
		for _, s := range a {
			if slices.ContainsFunc(b, func(t Share) bool { return s.Market == t.Market }) {
				both++
			}
		}
		either := len(a) + len(b) - both
		same.add(both == either)
		largest.add(a[0].Market == b[0].Market)
		overlaps = append(overlaps, float64(both)/float64(either))
	}
	return PageStability{same.rate(), largest.rate(), summarize(overlaps)}
}
