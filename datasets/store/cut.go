package store

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
)

// Cut returns the draft's rows of some products, as cut from the snapshot with
// the digest parent. The result is no more complete than the draft, covers no
// product that the draft does not, and keeps the size of the whole day.
func (d Draft) Cut(parent string, products []string) (Draft, error) {
	if len(products) == 0 {
		return Draft{}, errors.New("a cut needs at least one product")
	}
	for _, product := range products {
		if !d.WholeDay() && !slices.Contains(d.Products, product) {
			return Draft{}, fmt.Errorf("the rows of %s do not cover %s", d.Date, product)
		}
	}
	cut := Draft{Manifest: cutManifest(d.Manifest, len(d.Rows), parent, products)}
	for i := range d.Rows {
		if _, ok := slices.BinarySearch(cut.Products, productOf(&d.Rows[i])); ok {
			cut.Rows = append(cut.Rows, d.Rows[i])
		}
	}
	return cut, nil
}

// cutManifest returns the manifest of a cut from so many rows.
func cutManifest(m lots.Manifest, rows int, parent string, products []string) lots.Manifest {
	if m.Completeness.Complete() {
		m.Announced = 0 // that was the total of another query
		if m.WholeDay() {
			m.DayTotal = rows
		}
	}
	m.Parent, m.Products, m.ServedOrder = parent, slices.Compact(slices.Sorted(slices.Values(products))), false
	m.Unseen = filter(m.Unseen, func(u lots.Unseen) bool { return slices.Contains(products, u.Product) })
	return m
}

// Traded returns the names of the products in the draft's rows, sorted.
func (d Draft) Traded() []string {
	names := map[string]bool{}
	for i := range d.Rows {
		names[productOf(&d.Rows[i])] = true
	}
	delete(names, "")
	return slices.Sorted(maps.Keys(names))
}

var productField = feed.Getter(feed.Product)

func productOf(row *feed.Row) string { return strings.TrimSpace(productField(row).Text()) }
