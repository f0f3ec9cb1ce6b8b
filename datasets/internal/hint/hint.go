// Package hint adds to an error the options that would settle it.
//
// The same option is a field to a Go program, a key to a dataset file and a flag
// to a command. So an error's own text gives only the cause, and whoever knows
// the reader has [Spell] write out its hints.
package hint

import (
	"errors"
	"fmt"
	"slices"
	"unicode"
)

// An Option is an option of an import, under its key in a dataset file, and perhaps a value for it.
type Option struct{ key, value string }

// The options.
var (
	Complete   = Option{key: "complete"}
	Date       = Option{key: "date"}
	DateOrder  = Option{key: "date_order"}
	DayTotal   = Option{key: "day_total"}
	Decimal    = Option{key: "decimal"}
	Encoding   = Option{key: "encoding"}
	Feed       = Option{key: "feed"}
	Map        = Option{key: "map"}
	Market     = Option{key: "market"}
	MeasuredAt = Option{key: "measured_at"}
	OneDay     = Option{key: "one_day"}
	Rows       = Option{key: "rows"}
	Sheet      = Option{key: "sheet"}
)

// To returns the option with a value.
func (o Option) To(format string, args ...any) Option {
	return Option{o.key, fmt.Sprintf(format, args...)}
}

// String lets an Option stand for %s. [Spell] replaces it before it is printed.
func (o Option) String() string { return o.key }

type hinted struct {
	error
	format string
	args   []any
}

func (h *hinted) Unwrap() error { return h.error }

// Add returns err with a hint, whose arguments may be Options. A hint goes on
// the error's own line unless it begins with a capital.
func Add(err error, format string, args ...any) error { return &hinted{err, format, args} }

// New returns an error with a cause and a hint.
func New(cause, format string, args ...any) error { return Add(errors.New(cause), format, args...) }

type spelled struct {
	err   error
	hints string
}

func (s *spelled) Error() string { return s.err.Error() + s.hints }
func (s *spelled) Unwrap() error { return s.err }

// Spell returns err with its hints after its text, the innermost first, and each
// Option in them as spell writes it. What it returns may be spelled anew.
func Spell(err error, spell func(key, value string) string) error {
	if s, ok := err.(*spelled); ok { //nolint:errorlint // a wrapped one is part of another text
		err = s.err
	}
	hints := ""
	for h, ok := errors.AsType[*hinted](err); ok; h, ok = errors.AsType[*hinted](h.error) {
		args := slices.Clone(h.args)
		for i, arg := range args {
			if o, ok := arg.(Option); ok {
				args[i] = spell(o.key, o.value)
			}
		}
		separator := "; "
		if unicode.IsUpper(rune(h.format[0])) {
			separator = "\n"
		}
		hints = separator + fmt.Sprintf(h.format, args...) + hints
	}
	if hints == "" {
		return err
	}
	return &spelled{err, hints}
}
