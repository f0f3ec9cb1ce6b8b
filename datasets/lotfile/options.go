package lotfile

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"example.org/assay/datasets/lots"
)

// Options say what the files do not. The zero Options adds nothing.
type Options struct {
	// MeasuredAt is when the rows were taken from the feed. Without it the
	// manifests bear Now, marked as assumed.
	MeasuredAt time.Time
	// Now is the time of the import. If it is zero the system's clock is read.
	Now time.Time
	// Complete declares that the rows are all that there were. It needs MeasuredAt.
	Complete Scope
	// DayTotal is the number of rows in the whole day, if that is known.
	DayTotal int
	// Feed is the rows' feed. Without it, rows with fields that only the
	// settled feed has are that feed's, and all others the realtime feed's.
	Feed lots.Feed

	// Date and Market stand in for a missing column.
	Date   lots.Date
	Market string
}

// A Scope is what a set of rows is declared to be complete for.
type Scope string

// The scopes.
const (
	WholeDay Scope = "day"      // every lot of each day
	Products Scope = "products" // every lot of each product that appears on a day
)

// ParseScope returns the scope named s.
func ParseScope(s string) (Scope, error) {
	if scope := Scope(s); scope == WholeDay || scope == Products {
		return scope, nil
	}
	return "", fmt.Errorf("there is no scope %q; choose day or products", s)
}

// Check reports the first option that is malformed or lacks another.
func (o Options) Check() error {
	switch {
	case o.Complete != "" && o.MeasuredAt.IsZero():
		return errors.New("--complete needs --measured-at: rows keep arriving for days, so a day is complete only as of some moment")
	case o.DayTotal < 0:
		return errors.New("--day-total cannot be negative")
	}
	return cmp.Or(checkSet(o.Complete, ParseScope), checkSet(o.Feed, lots.ParseFeed), checkSet(o.Date, lots.ParseDate))
}

func checkSet[T ~string](value T, parse func(string) (T, error)) error {
	if value == "" {
		return nil
	}
	_, err := parse(string(value))
	return err
}
