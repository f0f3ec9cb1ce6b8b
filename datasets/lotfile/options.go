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

	// Map names columns whose headers are not known, as "금액=price". The right
	// side is any known header, with or without a unit in brackets, or "-" to
	// drop the column.
	Map []string
	// Sheet is the one sheet of a workbook to read. Without it, every visible
	// sheet that holds lots is read.
	Sheet string
	// Encoding, Decimal and DateOrder are found from a file where it shows them.
	Encoding  Encoding
	Decimal   Decimal
	DateOrder DateOrder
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
	for _, entry := range o.Map {
		if header, target := cutMapping(entry); header == "" || target != string(ignoredRole) && meaningOf(target).role == "" {
			return fmt.Errorf("--map %q must be COLUMN=FIELD, with the file's header on the left. "+
				"The usual fields are date, market, product, variety, price, quantity, unit_size, unit and spec", entry)
		}
	}
	return cmp.Or(checkSet(o.Complete, ParseScope), checkSet(o.Feed, lots.ParseFeed), checkSet(o.Date, lots.ParseDate),
		checkSet(o.Encoding, ParseEncoding), checkSet(o.Decimal, ParseDecimal), checkSet(o.DateOrder, ParseDateOrder))
}

func checkSet[T ~string](value T, parse func(string) (T, error)) error {
	if value == "" {
		return nil
	}
	_, err := parse(string(value))
	return err
}

// A Decimal is the mark between a number's whole part and its fraction.
type Decimal string

// The decimal marks.
const (
	Point Decimal = "point" // 12,500.5
	Comma Decimal = "comma" // 12.500,5
)

// ParseDecimal returns the decimal mark named s.
func ParseDecimal(s string) (Decimal, error) {
	if d := Decimal(s); d == Point || d == Comma {
		return d, nil
	}
	return "", fmt.Errorf("there is no decimal mark %q; choose point or comma", s)
}

func (d Decimal) other() Decimal {
	if d == Comma {
		return Point
	}
	return Comma
}

// A DateOrder is the order of year, month and day in a date such as 08/07/26.
type DateOrder string

// The orders.
const (
	YMD DateOrder = "ymd"
	MDY DateOrder = "mdy"
	DMY DateOrder = "dmy"
)

// ParseDateOrder returns the order named s.
func ParseDateOrder(s string) (DateOrder, error) {
	if o := DateOrder(s); o == YMD || o == MDY || o == DMY {
		return o, nil
	}
	return "", fmt.Errorf("there is no date order %q; choose ymd, mdy or dmy", s)
}
