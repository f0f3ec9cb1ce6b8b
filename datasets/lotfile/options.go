package lotfile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"example.org/assay/datasets/internal/cells"
	"example.org/assay/datasets/internal/columns"
	"example.org/assay/datasets/internal/hint"
	"example.org/assay/datasets/internal/tabular"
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
	// Accept says that the rows are right even if they lack some that an earlier
	// snapshot of their day has.
	Accept bool
	// DayTotal is the number of rows in the whole day, if that is known.
	DayTotal int
	// Feed is the rows' feed. Without it, rows with fields that only the
	// settled feed has are that feed's, and all others the realtime feed's.
	// Totals are refused unless it is [lots.Totals].
	Feed lots.Feed

	// Date and Market stand in for a missing column.
	Date   lots.Date
	Market string
	// OneDay says that several files or sheets with no date are all of Date.
	OneDay bool

	// Map names columns whose headers are not known, as "금액=price". The right
	// side is any known header, with or without a unit in brackets, or "-" to
	// drop the column.
	Map []string
	// Sheet is the one sheet of a workbook to read. Without it, every visible
	// sheet that holds lots is read.
	Sheet string
	// Rows is a jq program that picks the rows out of nested JSON, as
	// ".markets[].items[]" does, and may reshape them. $file is the file's name.
	Rows string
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
func ParseScope(s string) (Scope, error) { return choose("scope", s, WholeDay, Products) }

// Check reports the first option that is malformed or lacks another.
func (o Options) Check() error { return hint.Spell(o.check(), asField) }

func (o Options) check() error {
	switch {
	case o.Complete != "" && o.MeasuredAt.IsZero():
		return hint.New("rows keep arriving for days, so a day is complete only as of some moment", "%s needs %s", hint.Complete, hint.MeasuredAt)
	case o.OneDay && o.Date == "":
		return hint.New("nothing says which day that is", "%s needs %s", hint.OneDay, hint.Date)
	case o.DayTotal < 0:
		return hint.New("a day's total cannot be negative", "correct %s", hint.DayTotal)
	}
	if err := o.mapping().Check(); err != nil {
		return err
	}
	if _, err := o.program(); err != nil {
		return err
	}
	return cmp.Or(checkSet(o.Complete, ParseScope), checkSet(o.Feed, lots.ParseFeed), checkSet(o.Date, lots.ParseDate),
		checkSet(o.Encoding, ParseEncoding), checkSet(o.Decimal, ParseDecimal), checkSet(o.DateOrder, ParseDateOrder))
}

// SpellOptions returns an error of [Read] or [Options.Check], with the options
// that would settle it written as spell does. An option comes as its field's name
// in snake case, such as date_order, and with the value to give it, or "".
func SpellOptions(err error, spell func(option, value string) string) error {
	return hint.Spell(err, spell)
}

// asField spells an option for a Go program.
func asField(option, value string) string {
	field := "Options."
	for word := range strings.SplitSeq(option, "_") {
		field += strings.ToUpper(word[:1]) + word[1:]
	}
	if value == "" {
		return field
	}
	return fmt.Sprintf("%s %q", field, value)
}

// program compiles Rows. It returns nil if there is none.
func (o *Options) program() (*tabular.Program, error) {
	if o.Rows == "" {
		return nil, nil
	}
	p, err := tabular.Compile(o.Rows)
	if err != nil {
		return nil, hint.Add(fmt.Errorf("what picks the rows is not a jq program: %w", err), "correct %s", hint.Rows)
	}
	return p, nil
}

// mapping returns the options that say how columns are read.
func (o *Options) mapping() *columns.Options {
	return &columns.Options{
		Map: o.Map, Date: o.Date, Market: o.Market, Feed: o.Feed, EncodingGiven: o.Encoding != "",
		Notation: cells.Notation{Decimal: cells.Decimal(o.Decimal), Order: cells.Order(o.DateOrder)},
	}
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
func ParseDecimal(s string) (Decimal, error) { return choose("decimal mark", s, Point, Comma) }

// A DateOrder is the order of year, month and day in a date such as 08/07/26.
type DateOrder string

// The orders.
const (
	YMD DateOrder = "ymd"
	MDY DateOrder = "mdy"
	DMY DateOrder = "dmy"
)

// ParseDateOrder returns the order named s.
func ParseDateOrder(s string) (DateOrder, error) { return choose("date order", s, YMD, MDY, DMY) }

// An Encoding is a way of saving text as bytes.
type Encoding string

// The encodings.
const (
	UTF8    Encoding = "utf-8"
	CP949   Encoding = "cp949" // Korean Windows; it includes EUC-KR
	UTF16LE Encoding = "utf-16le"
	UTF16BE Encoding = "utf-16be"
)

// ParseEncoding returns the encoding named s.
func ParseEncoding(s string) (Encoding, error) {
	switch columns.Fold(s) {
	case "utf8":
		return UTF8, nil
	case "cp949", "euckr", "ms949", "windows949":
		return CP949, nil
	case "utf16", "utf16le":
		return UTF16LE, nil
	case "utf16be":
		return UTF16BE, nil
	}
	return "", fmt.Errorf("there is no encoding %q; choose utf-8, cp949, utf-16le or utf-16be", s)
}

// choose returns the one of the choices that is named s.
func choose[T ~string](what, s string, choices ...T) (T, error) {
	if slices.Contains(choices, T(s)) {
		return T(s), nil
	}
	last := len(choices) - 1
	list := strings.ReplaceAll(strings.Trim(fmt.Sprint(choices[:last]), "[]"), " ", ", ")
	return "", fmt.Errorf("there is no %s %q; choose %s or %s", what, s, list, choices[last])
}
