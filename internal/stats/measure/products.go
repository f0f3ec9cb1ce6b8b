package measure

import (
	"maps"
	"slices"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/naming"
)

// ProductsMeant returns the [naming.Product] of each typed name, among the selected days' rows.
// Damage is left to whoever reads those.
func ProductsMeant(s *store.Store, f store.Filter, typed []string) []string {
	if !slices.ContainsFunc(typed, naming.MayMeanAnother) {
		return typed
	}
	sel, _ := s.Days(f)
	held, meant := productsHeld(s, sel.Days), slices.Clone(typed)
	for i, name := range typed {
		meant[i] = naming.Product(name, held)
	}
	return meant
}

// productsHeld returns the products in those of some days' snapshots that can be read.
func productsHeld(s *store.Store, days []store.Day) []string {
	names, read := map[string]bool{}, map[string]bool{}
	for _, day := range days {
		for _, j := range day.Snapshots {
			if read[j.Digest] {
				continue
			}
			read[j.Digest] = true
			if table, err := s.Table(j.Snapshot, lots.Product); err == nil {
				for _, name := range table.Text(lots.Product).Names {
					names[name] = true
				}
				store.Recycle(table)
			}
		}
	}
	return slices.Collect(maps.Keys(names))
}
