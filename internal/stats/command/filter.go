package command

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.org/assay/datasets/store"
	"example.org/assay/internal/datasets/catalog"
	"example.org/assay/internal/naming"
)

// An UnknownError is a name that means nothing, with the names that do.
type UnknownError struct {
	What, Name string
	Known      []string
}

func (e *UnknownError) Error() string { return fmt.Sprintf("there is no %s %q", e.What, e.Name) }

// A NotHeldError names a dataset that exists, and is not in the store.
type NotHeldError struct {
	Dataset string
	Get     string // a sentence on how to get it
}

func (e *NotHeldError) Error() string {
	return fmt.Sprintf("the store does not hold the dataset %s. %s", e.Dataset, e.Get)
}

// Filter returns the snapshots that the options choose in a store.
func (o *Options) Filter(s *store.Store) (store.Filter, error) {
	f, err := o.days()
	if err != nil || o.Dataset == "" {
		return f, err
	}
	d, err := catalog.Load(o.Dataset)
	if errors.Is(err, catalog.ErrUnknown) {
		f.Dataset = naming.Name(o.Dataset)
		if err := checkStoredName(s, f.Dataset); !is[*UnknownError](err) {
			return f, err
		}
		return asPublished(s, f, &UnknownError{"dataset", f.Dataset, Datasets(s)})
	} else if err != nil {
		return f, err
	}
	only := d.Filter()
	f.Dataset, f.Edition = only.Dataset, only.Edition
	// The narrow filter comes first because it reads fewer manifests.
	for _, probe := range []store.Filter{f, only} {
		if snaps, err := s.Snapshots(probe); len(snaps) > 0 || err != nil {
			return f, nil // the command reports a damaged manifest in its own way
		}
	}
	return asPublished(s, f, &NotHeldError{d.Name, d.HowToGet()})
}

// asPublished selects a dataset that the store does not hold, if it came within a published one.
func asPublished(s *store.Store, f store.Filter, otherwise error) (store.Filter, error) {
	snaps, _ := s.Snapshots(store.Filter{Dataset: f.Dataset, Edition: f.Edition, CameAs: true}) // the command reports damage
	if f.CameAs = true; len(snaps) == 0 {
		return f, otherwise
	}
	var within, editions []string
	for _, snap := range snaps {
		within = append(within, snap.Dataset)
		for _, m := range snap.CameAs {
			if m.Dataset == f.Dataset {
				editions = append(editions, m.Edition)
			}
		}
	}
	switch within = slices.Compact(slices.Sorted(slices.Values(within))); {
	case f.Edition != "": // it says which rows are meant
	case len(within) > 1:
		return f, fmt.Errorf("a dataset %s came with each of %s; give --dataset one of those, or pull it into a store of its own", f.Dataset, strings.Join(within, " and "))
	case len(slices.Compact(editions)) > 1:
		return f, severalDefinitions(f.Dataset)
	}
	return f, nil
}

func severalDefinitions(name string) error {
	return fmt.Errorf("the store holds several definitions of the dataset %s; give --dataset the file of the one that you mean", name)
}

// days returns the filter without its dataset.
func (o *Options) days() (store.Filter, error) {
	f := o.filter
	if o.date != "" {
		if f.From != "" || f.To != "" {
			return f, errors.New("give --date, or --from and --to, but not both")
		}
		f.From, f.To = o.date, o.date
	}
	if f.To != "" && f.From > f.To {
		return f, fmt.Errorf("--from %s is after --to %s", f.From, f.To)
	}
	return f, nil
}

// checkStoredName makes sure that a dataset's name means one thing in the store.
func checkStoredName(s *store.Store, name string) error {
	snaps, err := s.Snapshots(store.Filter{Dataset: name})
	switch {
	case len(snaps) == 0 && err != nil:
		return err
	case len(snaps) == 0:
		return &UnknownError{What: "dataset", Name: name}
	case slices.ContainsFunc(snaps, func(snap store.Snapshot) bool { return snap.Edition != snaps[0].Edition }):
		return severalDefinitions(name)
	}
	return nil
}

// Datasets returns the names of the built-in datasets and of the store's.
func Datasets(s *store.Store) []string {
	names := catalog.Names()
	snaps, _ := s.Snapshots(store.Filter{}) // the readable ones are enough for a hint
	for _, snap := range snaps {
		if snap.Dataset != "" && !slices.Contains(names, snap.Dataset) {
			names = append(names, snap.Dataset)
		}
	}
	return names
}
