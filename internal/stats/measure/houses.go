package measure

import (
	"fmt"
	"slices"
	"strings"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/naming"
	"example.org/assay/internal/stats"
)

// An AmbiguousError is a typed name that fits several auction houses.
type AmbiguousError struct {
	Typed  string
	Houses []string
}

func (e *AmbiguousError) Error() string {
	return fmt.Sprintf("%s may be %s; write the market before the house", e.Typed, strings.Join(e.Houses, " or "))
}

// checkHouses holds each house that a narrowing names to one market, among the houses that were seen.
func checkHouses(n stats.Narrowing, seen []lots.Venue) error {
	for _, typed := range n.Houses {
		var meant []string
		for _, v := range seen {
			if n.Takes(v) && naming.IsHouse(typed, v.Market, v.House) {
				meant = append(meant, v.Market+" "+naming.BareHouse(v.House))
			}
		}
		if meant = slices.Compact(slices.Sorted(slices.Values(meant))); len(meant) > 1 {
			return &AmbiguousError{typed, meant}
		}
	}
	return nil
}
