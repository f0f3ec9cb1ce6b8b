package measure

import (
	"slices"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
)

// An opening tells how many markets were open on a day: how many have a row of any product.
type opening struct {
	anyRow  bool
	markets int
	asked   int // of those, the ones that the query takes in
}

// manyMarkets is from how many markets on it means something that a day has under half of them. It was chosen, not derived.
const manyMarkets = 10

// mostlyClosedBeside reports whether under half as many markets were open as on another day, and fewer of those asked about.
func (o opening) mostlyClosedBeside(other opening) bool {
	return other.markets >= manyMarkets && 2*o.markets < other.markets && o.asked < other.asked
}

func openingOf(s *store.Store, day store.Day, q Query) (opening, error) {
	table, err := s.Table(snapshotFor(day, q).Snapshot, lots.MarketName)
	if err != nil {
		return opening{}, err
	}
	defer store.Recycle(table)
	o := opening{anyRow: day.Best().Rows > 0}
	for _, market := range table.Text(lots.MarketName).Names[1:] { // the first name is empty
		if o.markets++; q.Narrowing.Takes(lots.Venue{Market: market}) {
			o.asked++
		}
	}
	return o, nil
}

// wasOpen reports whether a day has a row from any of the markets or houses that a query names, or it names none.
func wasOpen(s *store.Store, day store.Day, q Query) (bool, error) {
	if len(q.Narrowing.Markets)+len(q.Narrowing.Houses) == 0 {
		return true, nil
	}
	j := snapshotFor(day, q)
	houses, err := housesOf(s, j.Snapshot)
	return slices.ContainsFunc(houses, q.Narrowing.Takes) || slices.ContainsFunc(j.Doubts.Awaited, q.Narrowing.Takes), err
}

// snapshotFor returns the snapshot that shows who was open on a day.
func snapshotFor(day store.Day, q Query) store.Judged {
	if best := day.Best(); len(q.Products) == 0 || best.WholeDay() && best.Doubts.Usable() {
		return best
	}
	return day.For(q.Products[0])
}
